"""A step that is worded like a recipe, apart from its names and values, needs no model."""

import re
import shlex

from harness.agent.strategies.steps.brief import Brief
from harness.agent.strategies.steps.filling import SAFE_IN_QUOTES, mention, swapped
from harness.agent.strategies.steps.library import Recipe
from harness.agent.strategies.steps.scene import FILE_NAME
from harness.agent.strategies.steps.wording import terms

_TOKEN = re.compile(r""""[^"]*"|\S+""")
_SAME_PLACE = {"from": "in", "of": "in"}
_COUNTS_COLUMNS = re.compile(r"\$[1-9]|(?<!-d: )-[fk] ?\d")
_PLAIN_TEXT = ("txt", "md", "log", "conf", "cfg", "env", "ini")
_MOST_CHARACTERS = 200
_DESCRIPTION = re.compile(
    r"(?i)(?:first|second|third|last|final|top|bottom|next|other|blank|empty|duplicate|repeated|comment|odd|"
    r"even|long|short|\w+est|entr(?:y|ie)|message|line|row|word|number|digit|value|date|time|space|tab|comma|"
    r"header|all|every|each|any)s?"
)
"""Words that tell which part is meant, even where the file happens to hold them."""


def matched(brief: Brief) -> str | None:
    """The command of a near recipe, with the step's names and values."""
    if len(brief.step.text) > _MOST_CHARACTERS:
        return None
    ours = _tokens(brief.step.text)
    for recipe in (example.recipe for example in brief.examples):
        # Where a column stands in the step's file, only the model can see.
        if _COUNTS_COLUMNS.search(recipe.run):
            continue
        for ask in recipe.ask:
            pairs = _pairs(_tokens(ask), ours, recipe, brief)
            if pairs is not None and _has_the_steps_folders(pairs, recipe):
                return swapped(recipe.run.strip(), pairs)
    return None


def _tokens(text: str) -> list[str]:
    words = (word.rstrip(".,?!") or word for word in _TOKEN.findall(text))
    return [word for word in words if terms(word) or not re.fullmatch(r"[A-Za-z']+", word)]


def _pairs(theirs: list[str], ours: list[str], recipe: Recipe, brief: Brief) -> dict[str, str] | None:
    if len(theirs) != len(ours):
        return None
    pairs: dict[str, str] = {}
    for old, new in zip(theirs, ours, strict=True):
        if not _is_same_word(old, new):
            value = _value(old, new, recipe, brief)
            if value is None or pairs.setdefault(old.strip('"'), value) != value:
                return None
    return pairs


def _has_the_steps_folders(pairs: dict[str, str], recipe: Recipe) -> bool:
    rest = swapped(recipe.run, dict.fromkeys(pairs, ""))
    keeps_its_own = any(_mentions(old.strip("/").partition("/")[0], rest) for old in pairs if "/" in old)
    # In "rename docs/a.txt to b.txt", b.txt is in docs.
    is_mixed = len({"/" in new for old, new in pairs.items() if FILE_NAME.fullmatch(old)}) > 1
    return not (keeps_its_own or is_mixed)


def _is_same_word(old: str, new: str) -> bool:
    if not all(re.fullmatch(r"[A-Za-z']+", word) for word in (old, new)):
        return old == new
    first, second = (terms(_SAME_PLACE.get(word, word)) for word in (old, new))
    # "three" and "four" have the same term, as "file" and "files" do.
    is_alike = "NUMBER" not in first and old.endswith("s") == new.removesuffix("'s").endswith("s")
    return old.lower() == new.lower() or (first == second and is_alike)


def _value(old: str, new: str, recipe: Recipe, brief: Brief) -> str | None:
    """What stands for the recipe's `old` in the command, if `new` is a thing of the same kind."""
    uses = len(_mentions(old.strip('"'), recipe.run))
    if not uses:
        return None
    if old.startswith('"'):
        is_pattern = "." in new and not recipe.run.startswith("echo ")
        return new[1:-1] if re.fullmatch(f'"{SAFE_IN_QUOTES}"', new) and not is_pattern else None
    if old.isdigit():
        return new if uses == 1 and re.fullmatch("[0-9]+", new) else None
    if FILE_NAME.fullmatch(old) or brief.scene.absolute(new, brief.base) in brief.scene.sizes:
        return _path(old, new, recipe, brief)
    return _word(old, new, recipe, brief)


def _word(old: str, new: str, recipe: Recipe, brief: Brief) -> str | None:
    """A bare word is data only if the file holds it, and takes the file's spelling."""
    is_data = _mentions(old, recipe.setup.replace(r"\n", " ")) and re.fullmatch(r"\w+", new)
    if not is_data or _DESCRIPTION.fullmatch(new):
        return None
    contents = re.sub(r"(?m)^\$ .*", "", brief.facts)
    is_key = re.search(rf"\^[^/]*{re.escape(old)}", recipe.run)
    if is_key and contents.lower().count(new.lower()) > 1:  # port would hit port_admin too
        return None
    spellings = set(_mentions(new, contents, re.IGNORECASE))
    return new if new in spellings else spellings.pop() if len(spellings) == 1 else None


def _path(old: str, new: str, recipe: Recipe, brief: Brief) -> str | None:
    scene, path = brief.scene, brief.scene.absolute(new, brief.base)
    shown = scene.shown(path, brief.base)
    was_folder = bool(re.search(rf"mkdir [^;&\n]*(?<= ){re.escape(old)}(?![\w.-])", recipe.setup))
    is_same_kind = (
        (path in scene.sizes) == bool(_mentions(old, recipe.setup))
        and scene.is_folder(path) == was_folder
        and (was_folder or _format(old) == _format(new))
        and not ("#" in recipe.run and new.endswith((".md", ".ini")))  # their comments look otherwise
    )
    is_argument = all(
        re.fullmatch(r"[ <>]", before) for before in re.findall(rf"(\W){re.escape(old)}(?!\w)", recipe.run)
    )
    is_safe = shlex.quote(shown) == shown and not shown.startswith("-")
    return shown if is_same_kind and is_argument and is_safe else None


def _format(name: str) -> str:
    ending = re.search(r"(?:\.tar)?\.(\w+)$", name)
    return "" if not ending or ending[1] in _PLAIN_TEXT else ending[0].replace(".tgz", ".tar.gz")


def _mentions(word: str, text: str, flags: int = 0) -> list[str]:
    return re.findall(mention(word), text, flags)
