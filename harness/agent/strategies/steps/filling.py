"""Put a step's names in the place of a recipe's, where they plainly pair up. No model is asked."""

import posixpath
import re

from harness.agent.strategies.steps.brief import Brief
from harness.agent.strategies.steps.library import Example
from harness.agent.strategies.steps.scene import FILE_NAME
from harness.agent.strategies.steps.wording import terms

_QUOTED = r'"([^"]+)"'
_NUMBER = r"(?<![\w./-])\d+(?![\w/]|\.\w)"
_ENDING = r"(?<![^\s*])\.([a-z]\w*)\b(?![./]\w)"
_ONE_TO_ANOTHER = rf"{_ENDING}.* to \*?{_ENDING}"
_NEEDS_NO_QUOTES = r"[\w./][\w./-]*"
SAFE_IN_QUOTES = r"\w[\w ,.:-]*"


def filled(example: Example, brief: Brief) -> str | None:
    """The recipe's own command, if every name and value of it has a partner in the step."""
    pairs = _pairs(example, brief)
    rest = swapped(example.recipe.run, dict.fromkeys(pairs or {}, ""))
    if pairs is None or example.recipe.seen or example.recipe.own_words & terms(re.sub(r"\W", " ", rest)):
        return None
    return swapped(example.recipe.run.strip(), pairs)


def without_borrowed_names(command: str, brief: Brief) -> str:
    """The model often leaves a name of its example in the command."""
    for example in brief.examples:
        pairs = _pairs(example, brief) or {}
        known = f"{brief.scene.task} {brief.facts}"
        command = swapped(command, {old: new for old, new in pairs.items() if old not in known})
    return command


def without_borrowed_folder(command: str, brief: Brief) -> str:
    """The example's files are in a folder, and the step's are here."""
    for folder in re.findall(r"(?<!\S)(\w+)/\*", " ".join(one.recipe.run for one in brief.examples)):
        if folder not in f"{brief.scene.task} {brief.facts}":
            command = command.replace(f" {folder}/*", " *")
    return command


def _pairs(example: Example, brief: Brief) -> dict[str, str] | None:
    ask, text, scene = example.ask, brief.step.text, brief.scene
    folders = [path for path in scene.named_in(text) if scene.is_folder(path) and path != brief.base]
    folders.sort(key=lambda path: text.find(posixpath.basename(path)))
    made = re.findall(r"[\w/]+", " ".join(re.findall(r"mkdir ([^;&\n]*)", example.recipe.setup)))
    made += [posixpath.dirname(folder) for folder in made]
    files = [_real(name, brief) for name in FILE_NAME.findall(text)]
    kinds = (
        (FILE_NAME.findall(ask), files, _NEEDS_NO_QUOTES),
        (
            [word for word in re.findall(r"[\w/]+(?:\.\w+)?", ask) if word in made],
            [scene.shown(path, brief.base) for path in folders],
            _NEEDS_NO_QUOTES,
        ),
        (re.findall(_QUOTED, ask), re.findall(_QUOTED, text), SAFE_IN_QUOTES),
        (re.findall(_NUMBER, ask), re.findall(_NUMBER, text), r"\d+"),
    )
    pairs: dict[str, str] = {}
    for theirs, ours, safe in kinds:
        theirs, ours = list(dict.fromkeys(theirs)), list(dict.fromkeys(ours))
        if len(theirs) != len(ours) or not all(re.fullmatch(safe, one) for one in ours):
            return None
        pairs |= zip(theirs, ours, strict=True)
    endings = _endings(example, brief)
    return (
        pairs | endings if endings is not None and all(old in example.recipe.run for old in pairs) else None
    )


def _endings(example: Example, brief: Brief) -> dict[str, str] | None:
    """None where they differ, and it is unclear which stands for which."""
    texts = example.ask, brief.step.text
    theirs, ours = (list(dict.fromkeys(re.findall(_ENDING, text))) for text in texts)
    if not (theirs and ours) or set(theirs) == set(ours):
        return {}
    is_a_name = any(path.endswith(f"/.{ending}") for ending in ours for path in brief.scene.sizes)
    is_in_order = len(ours) == 1 or all(re.search(_ONE_TO_ANOTHER, text) for text in texts)
    is_paired = len(theirs) == len(ours) <= 2 and all(f".{old}" in example.recipe.run for old in theirs)
    return dict(zip(theirs, ours, strict=True)) if is_paired and is_in_order and not is_a_name else None


def _real(name: str, brief: Brief) -> str:
    found = [path for path in brief.scene.named if f"/{path}".endswith(f"/{name.lstrip('~./')}")]
    return brief.scene.shown(found[0] if len(found) == 1 else brief.scene.absolute(name), brief.base)


def swapped(command: str, pairs: dict[str, str]) -> str:
    if not pairs:
        return command
    olds = "|".join(map(mention, sorted(pairs, key=len, reverse=True)))
    return re.sub(olds, lambda found: pairs[found[0]], command)


def mention(word: str) -> str:
    """A pattern for a name or value in a command. A number may carry one letter, as in 2M, but 2> is none."""
    end = r"(?![\d>]|\w\w)" if word.isdigit() else r"(?!\w)"
    return rf"(?<![\w$]){re.escape(word)}{end}"
