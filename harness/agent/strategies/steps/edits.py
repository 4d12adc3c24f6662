"""Whether a file, before and after a rehearsed command, shows the change that the step asks for."""

import re
from collections import Counter

from harness.agent.strategies.steps.brief import Brief
from harness.agent.strategies.steps.rehearsal import Edit, Trial

_CODE = (".py", ".sh", ".js", ".c")
_WORD = re.compile(r"\w+(?:\.\w+)*")
_NEW_VALUE = re.compile(
    r"\b(?:[Rr]eplace .+? with|(?:[Ss]et|[Cc]hange|[Uu]pdate|[Bb]ump) .+? to) "
    r"([A-Z\d][\w.-]*?(?: (?:&|[A-Z\d][\w.-]*?))*)(?=[.,]?$|[.,] | (?:in|and|everywhere|across)\b)"
)
_FORMAT = r"(?i)yyyy|case$|utf|ascii|iso|^(?:cr)?lf$|^\d+[a-z]+$"
_DROPS_COLUMNS = (
    r"(?:without|drop|remove|delete|rid of|leave out) (?:the )?(?:\w+(?:, |,? and ))*\w* ?columns?\b"
)
_BLANK_LINES = r"(?:blank|empty) lines(?: and \w+)? (?:from|in) \S+$"
_NEXT_TO_A_LINE = r"(?:after|below|above) (?:line \d|the (?!first|last|end)\S+ line\b)"
_ONLY_IF_MISSING = r"already|unless|if (?:it'?s |it is )?(?:missing|not)|twice|double up|no duplicate"


def wrong_edit(trial: Trial, brief: Brief) -> str | None:
    edits = {} if trial.changed_git else trial.edits
    for path, edit in edits.items():
        rules = [_doubled, _borrowed, _still_blank, _same_line]
        rules += [] if path.endswith(_CODE) else [_overwritten, _invented, _not_worked_out]
        if fault := next(filter(None, (rule(edit, brief) for rule in rules)), None):
            return f"{fault} in {brief.scene.shown(path)}"
    return _missing_value(trial, brief) or _wrong_columns(trial, brief) or _own_name(trial, brief)


def _overwritten(edit: Edit, brief: Brief) -> str | None:
    """To add, be it only a comment sign, is to keep all that was there."""
    is_addition = brief.step.verb in ("add", "append", "insert", "prepend", "comment")
    if not is_addition or brief.says(r"add \d|instead|replac|updat|chang|otherwise"):
        return None
    kept = edit.after.lower()
    return next((f"it loses {word}" for word in _WORD.findall(edit.before) if word.lower() not in kept), None)


def _invented(edit: Edit, brief: Brief) -> str | None:
    """The model made the change that was asked for, and went on to other lines with values of its own."""
    if brief.step.verb not in ("", "change", "set", "update"):
        return None
    old, asked = set(_WORD.findall(edit.before)), set(_WORD.findall(brief.scene.task))
    news = [set(_WORD.findall(line)) - old for line in edit.after.splitlines()]
    own = [
        word for words in news if words.isdisjoint(asked) for word in sorted(words) if re.search(r"\d", word)
    ]
    return f"it makes up {own[0]}" if own and any(words & asked for words in news) else None


def _not_worked_out(edit: Edit, brief: Brief) -> str | None:
    """In single quotes, the shell does no sums."""
    is_new = "$((" in edit.after and "$((" not in edit.before + brief.scene.task
    return "it leaves a formula" if is_new and not edit.after.startswith("#!") else None


def _still_blank(edit: Edit, brief: Brief) -> str | None:
    is_asked = brief.step.verb in ("delete", "remove", "strip", "drop") and brief.says(_BLANK_LINES)
    is_partial = brief.says(r"trailing|leading|repeat|consecutive|extra|doubl|duplicate|top|end|keep|leav")
    return "it leaves blank lines" if is_asked and not is_partial and "" in edit.after.splitlines() else None


def _same_line(edit: Edit, brief: Brief) -> str | None:
    wants_a_line = brief.step.verb in ("add", "insert") and brief.says(_NEXT_TO_A_LINE)
    wants_a_line = wants_a_line and not brief.says("an? (?:semicolon|comma|colon|period|dot|full stop|space)")
    is_no_longer = len(edit.after.splitlines()) <= len(edit.before.splitlines())
    return "it adds no line" if wants_a_line and is_no_longer else None


def _doubled(edit: Edit, brief: Brief) -> str | None:
    before, after = (Counter(filter(_WORD.search, text.splitlines())) for text in edit)
    is_repeat = any(line in before and line.lstrip("#/ ") in brief.step.text for line in after - before)
    return "it repeats a line" if is_repeat and brief.says(_ONLY_IF_MISSING) else None


def _borrowed(edit: Edit, brief: Brief) -> str | None:
    """A new line that is an example's own, word for word."""
    for line in set(edit.after.splitlines()) - set(edit.before.splitlines()):
        is_known = any(word.lower() in brief.scene.task.lower() for word in _WORD.findall(line))
        if _WORD.search(line) and not is_known and any(line in one.ask.split() for one in brief.examples):
            return f"it puts an example's {line}"
    return None


def _missing_value(trial: Trial, brief: Brief) -> str | None:
    value = _NEW_VALUE.search(brief.step.clause)
    is_all_read = trial.edits and len(trial.edits) == len(trial.contents)
    if not (value and is_all_read) or re.search(_FORMAT, value[1]):
        return None
    sets_rights = re.search(r"\bch(?:mod|own|grp)\b", trial.command)
    if sets_rights or brief.says("endings|encod|permission|mode|indent|format"):
        return None
    texts = [edit.after.lower() for edit in trial.edits.values() if "\0" not in edit.after]
    is_missing = texts and not any(value[1].lower() in text for text in texts)
    return f"{value[1]} is not there afterwards" if is_missing else None


def _own_name(trial: Trial, brief: Brief) -> str | None:
    """The model took a new file's name for a part of its text."""
    for name in brief.new_names:
        is_echoed = any(one.words == ("echo", name) and name in one.writes for one in trial.simple_commands)
        if is_echoed and brief.step.text.count(name) == 1 and not brief.says("own name|its name|file ?name"):
            return f"it writes the name {name} into the file"
    return None


def _wrong_columns(trial: Trial, brief: Brief) -> str | None:
    """Told to leave columns out, it must leave out those, and no others."""
    columns = brief.columns(".csv")
    tables = [text for path, text in trial.contents.items() if path.endswith(".csv")]
    is_dropping = brief.says(_DROPS_COLUMNS)
    if not (columns and len(tables) == 1 and is_dropping) or brief.says(r"rows?\b|only|keep|header|from the"):
        return None
    wanted = [column for column in columns if not brief.says(rf"{re.escape(column)}\b")]
    left = tables[0].partition("\n")[0].replace('"', "").strip().split(",")
    return f"it leaves the columns {','.join(left)}" if wanted != columns and left != wanted else None
