"""Find the recipes nearest to a step: weighted terms in common, held to recipes of the same kind."""

import math
import posixpath
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache

from harness.agent.strategies.steps.brief import Brief
from harness.agent.strategies.steps.clauses import Step
from harness.agent.strategies.steps.cues import meets_one, unmet
from harness.agent.strategies.steps.library import BUILT_IN, Example, Recipe, own_folder, read_recipes
from harness.agent.strategies.steps.wording import terms

_SAVE = r"(?:save|write|store|put)"
_RESULT_SAVED = re.compile(
    rf"(?:(?P<how>.+?),? (?:and|then) {_SAVE} .*|{_SAVE} (?P<what>(?:only |just )?(?:the|how) .+))"
    r" (?:to|in|into|as) \S+\.\w+\b.*",
    re.IGNORECASE,
)
_SUBJECTS = {
    "sql": r"\.db\b|sqlite",
    "json": r"\.json",
    "table": r"\b[ct]sv\b",
    "make": r"Makefile",
    "start-up": r"\.(?:bashrc|profile)",
}
_ABOUT_A_TARGET = r"(?:re)?point|target|lead|resolv|link"
_VERB_WEIGHT = 1.3
_BACKGROUND_WEIGHT = 0.75
_OTHER_KIND = 0.7
_SHORTLIST = 90
_BEST_WORDING = 0.4
"""The share of a recipe's nearest wording in its closeness. The rest is from all of them together."""


@dataclass(frozen=True)
class Kind:
    """What sort of job a step or a recipe is."""

    subjects: frozenset[str]
    only_shows: bool | None
    saves: bool
    writes_script: bool

    def distance(self, other: "Kind") -> float:
        shows = None not in (self.only_shows, other.only_shows) and self.only_shows != other.only_shows
        subjects = len(self.subjects ^ other.subjects)
        return (
            subjects
            + 1.5 * shows
            + (self.saves != other.saves) / 2
            + (self.writes_script != other.writes_script)
        )


def nearest(brief: Brief, most: int) -> tuple[Example, ...]:
    """Best first. Where a result goes says little about how to get it, so it is also sought as an answer."""
    found = list(_nearest(brief, most))
    saves = len(brief.new_names) == 1 and not brief.script
    if saves and (wanted := _RESULT_SAVED.fullmatch(brief.step.clause[:300])):
        text = wanted["how"] or wanted["what"]
        answers = _nearest(replace(brief, step=Step(text, text, is_question=True)), most)
        usable = [one for one in answers if one.recipe.only_shows and "\n" not in one.recipe.run.strip()]
        found = [one for one in found if all(one.recipe is not answer.recipe for answer in usable)]
        found += map(_saving, usable)
    return tuple(sorted(found, key=lambda example: -example.closeness)[:most])


def _saving(example: Example) -> Example:
    recipe = example.recipe.model_copy(update={"run": f"{example.recipe.run.strip()} > result.txt"})
    return Example(f"{example.ask.rstrip('?')}, and save the result to result.txt", recipe, example.closeness)


def _nearest(brief: Brief, most: int) -> tuple[Example, ...]:
    step = brief.step
    query = dict.fromkeys(terms(_without_names(step.text, brief)), _BACKGROUND_WEIGHT)
    query |= dict.fromkeys(terms(_without_names(step.clause, brief)), 1.0)
    query |= dict.fromkeys(terms(step.verb), _VERB_WEIGHT)
    if brief.scene.links.intersection(brief.scene.named_in(step.clause)) and brief.says(_ABOUT_A_TARGET):
        query["symlink"] = 1.0
    if brief.new_names and not brief.script:
        query |= dict.fromkeys(query.keys() & terms("save write put store output"), _BACKGROUND_WEIGHT)
    is_change = bool(step.verb or step.is_wish) and not brief.may_only_show
    kind = Kind(
        _subjects(" ".join((step.text, *brief.files))) | ({"git"} if brief.is_about_git else set()),
        only_shows=None if brief.new_names else step.is_question or (False if is_change else None),
        saves=bool(brief.new_names),
        writes_script=bool(brief.script),
    )
    return _index(tuple(read_recipes(own_folder()))).nearest(query, kind, step.text, most)


def _without_names(text: str, brief: Brief) -> str:
    """A folder called "archive" is no wish to archive."""
    for path in filter(brief.scene.is_folder, brief.scene.named):
        name = re.escape(posixpath.basename(path))
        text = re.sub(rf"(?<=\s)\"?{name}\"?(?![\w/-]|\.\w)", "x/", text)
    return text


class _Index:
    def __init__(self, recipes: list[Recipe]) -> None:
        self._recipes = recipes
        counts = [_term_counts(recipe) for recipe in recipes]
        spread = Counter(term for counted in counts for term in counted)
        uses: Counter[str] = Counter()
        for counted in counts:
            uses.update(counted)
        self._weights = {term: _weight(term, uses[term], spread[term], len(recipes)) for term in uses}
        self._holders: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, counted in enumerate(counts):
            vector = {term: times**0.6 * self._weights[term] for term, times in counted.items()}
            length = math.hypot(*vector.values())
            for term, value in vector.items():
                self._holders[term].append((number, value / length))

    def nearest(self, query: dict[str, float], kind: Kind, request: str, most: int) -> tuple[Example, ...]:
        """Best first, each in its wording that is closest to the query."""
        vector = {term: query[term] * self._weights[term] for term in sorted(query.keys() & self._weights)}
        length = math.hypot(*vector.values())
        cosines: dict[int, float] = defaultdict(float)
        for term, value in vector.items():
            for number, share in self._holders[term]:
                cosines[number] += share * value / length
        examples = []
        for number in sorted(cosines, key=lambda number: -cosines[number])[:_SHORTLIST]:
            recipe = self._recipes[number]
            misfit = kind.distance(_kind_of(recipe)) + 2 * len(unmet(request, recipe.run))
            misfit -= meets_one(request, recipe.run) / 2
            overlaps = {ask: self._overlap(vector, ask) / length for ask in recipe.ask + recipe.also}
            cosine = (1 - _BEST_WORDING) * cosines[number] + _BEST_WORDING * max(overlaps.values())
            ask = max(recipe.ask, key=overlaps.__getitem__)
            examples.append(Example(ask, recipe, cosine * _OTHER_KIND**misfit))
        return tuple(sorted(examples, key=lambda example: -example.closeness)[:most])

    def _overlap(self, vector: dict[str, float], ask: str) -> float:
        worded = {term: self._weights.get(term, 0) for term in sorted(terms(ask))}
        return sum(vector.get(term, 0) * weight for term, weight in worded.items()) / (
            math.hypot(*worded.values()) or 1
        )


@lru_cache(maxsize=1)
def _index(own: tuple[Recipe, ...]) -> _Index:
    return _Index([*own, *read_recipes(BUILT_IN)])


def _weight(term: str, uses: int, spread: int, recipes: int) -> float:
    """A word for an operation comes back within a recipe's wordings. A name is as rare, and does not."""
    rarity = math.log(1 + recipes / (spread + 3))
    recurrence = (uses - spread + 0.1) / (uses + 2)
    is_word = re.fullmatch("[a-z]+", term)  # pairs, types and shapes only tell near recipes apart
    return math.pow(rarity, 0.75) * math.sqrt(recurrence) * (1 if is_word else 0.5)


def _term_counts(recipe: Recipe) -> Counter[str]:
    own = recipe.own_words
    return Counter(
        term for ask in recipe.ask + recipe.also for term in terms(ask) if own.isdisjoint(term.split())
    )


def _kind_of(recipe: Recipe) -> Kind:
    return Kind(
        _subjects(" ".join(recipe.ask)) | ({"git"} if re.search(r"\bgit\b|gitignore", recipe.run) else set()),
        only_shows=recipe.only_shows,
        saves=recipe.saves,
        writes_script=bool(re.match(r"cat > \S+\.(?:py|sh) <<", recipe.run)),
    )


def _subjects(text: str) -> frozenset[str]:
    return frozenset(name for name, pattern in _SUBJECTS.items() if re.search(pattern, text, re.IGNORECASE))
