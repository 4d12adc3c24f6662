"""Finds the recipes nearest to a request, by the cosine of their TF-IDF vectors."""

import math
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, pairwise

from harness.agent.strategies.steps.recipes.library import BUILT_IN, Recipe, own_folder, read_recipes

NEAR = 0.14  # under this closeness, most hints are far-fetched
_RAREST = 20  # a word in fewer recipes counts no more for that, since it is often just an example's data
_QUOTED = re.compile(r'"[^"]*?(\.\w+)?"')
_WORD = re.compile(r"[\w-]*+[./][\w./-]*\w|\w+")
_Vector = dict[str, float]


@dataclass(frozen=True)
class Hint:
    ask: str
    run: str
    seen: str = ""
    closeness: float = 1
    python: str = ""

    @property
    def uses_git(self) -> bool:
        return bool(re.search(r"(?<![\w./-])git ", self.run))


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """A path counts only by its extension, and a number not at all."""
    if "/" in word or "." in word or word.isdigit():
        return "".join(re.findall(r"\.[a-z]\w*$", word))
    return re.sub(r"(.)\1$", r"\1", re.sub(r"(?<=\w\w\w)(ies|ied|ing|ed|es|[esy])$", "", word))


def _terms(text: str) -> set[str]:
    """Its words and word pairs. Quoted text is data, unless it ends like a file's name."""
    words = _WORD.findall(_QUOTED.sub(r" \1 ", text.lower()))
    stems = [stem for stem in map(_stem, words) if stem]
    return {*stems, *map(" ".join, pairwise(stems))}


def _count(recipe: Recipe) -> Counter[str]:
    """How many of its wordings have each term."""
    return Counter(chain.from_iterable(map(_terms, recipe.ask + recipe.also)))


def _unit(vector: _Vector) -> _Vector:
    length = math.hypot(*vector.values())
    return {term: weight / length for term, weight in vector.items()}


_built_in = cache(lambda: read_recipes(BUILT_IN))


@lru_cache(maxsize=1)
def _index(own: tuple[Recipe, ...]) -> tuple[_Vector, dict[Recipe, _Vector]]:
    counts = {recipe: _count(recipe) for recipe in (*own, *_built_in())}  # the first wins a tie
    spread = Counter(chain.from_iterable(counts.values()))
    idf = {term: math.log((len(counts) + 1) / max(n, _RAREST)) for term, n in spread.items()}
    idf |= {term: weight / 2 for term, weight in idf.items() if not term.isalnum()}  # pairs and extensions
    vectors = (_unit({term: (n * idf[term]) ** 0.5 for term, n in each.items()}) for each in counts.values())
    return idf, dict(zip(counts, vectors, strict=True))


def nearest(
    request: str,
    most: int,
    *,
    names: Collection[str] = (),
    in_repository: bool = False,
    only_shows: bool | None = None,
    least: float = NEAR,
) -> list[Hint]:
    """Up to `most` hints, best first. `names` are the request's words that name existing files or folders."""
    idf, vectors = _index(tuple(read_recipes(own_folder())))
    for name in sorted(filter(None, names), key=len, reverse=True):
        extension = "".join(re.findall(r"\.\w+$", name))
        request = re.sub(rf"(?<![\w./-]){re.escape(name)}(?![\w/-]|\.\w)", f" {extension} ", request)
    query = _unit({term: idf[term] for term in _terms(request) if term in idf})
    git_prior = 1 if in_repository or "git" in query else 0.5

    def score(recipe: Recipe, wanted: _Vector) -> float:
        vector = vectors[recipe]
        cosine = sum(weight * vector.get(term, 0) for term, weight in wanted.items())
        fit = 0.6 if only_shows not in (None, recipe.only_shows) and recipe.check else 1
        return min(1, cosine) * fit * (git_prior if "git" in recipe.run.split() else 1)

    def merit(recipe: Recipe) -> float:
        """A plain recipe has only common words, and it takes one near wording to make it stand out."""
        wordings = (_unit({term: idf[term] for term in _terms(text)}) for text in recipe.ask + recipe.also)
        best = max(sum(weight * each.get(term, 0) for term, weight in query.items()) for each in wordings)
        return score(recipe, query) + best / 2

    near = {recipe: closeness for recipe in vectors if (closeness := score(recipe, query)) >= least}
    hints: list[Hint] = []
    while near and len(hints) < most:
        best = max(near, key=merit)
        ask = max(best.ask, key=lambda ask: sum(query.get(term, 0) for term in _terms(ask)))
        hints.append(Hint(ask, best.run.strip(), best.seen.strip(), near.pop(best), best.python.strip()))
        # What this hint covers counts less from now on, so the next one is for another part of the request.
        query = {term: weight * (0.5 if term in vectors[best] else 1) for term, weight in query.items()}
    return hints
