"""Whether what a rehearsed command printed can be the answer that the step asks for."""

import posixpath
import re

from harness.agent.strategies.steps.brief import Brief
from harness.agent.strategies.steps.rehearsal import Trial

_ASKS_FOR_SEVERAL = (
    r"\b(?:(?:which|what) (?:\w+ )?(?!does|was|has)\w\w\w+s|are|were|all|each|per|every|list|top|"
    r"show|say|changed|what(?:'s| is) in)\b"
)
_ASKS_FOR_A_NUMBER = r"how (?:many|much|big|long|large|old)|total|sum\b|add up|average"


def no_answer(trial: Trial, brief: Brief) -> str | None:
    if not brief.step.is_question or brief.new_names:
        return None
    if trial.changes or trial.moved_refs:
        return "a question should change nothing"
    if not trial.output:
        return "it printed nothing"
    if "\ufffd" in trial.output:
        return "it printed binary data"
    if brief.says(r"who\b") and not re.search("[A-Za-z]", trial.output):
        return "it printed no name"
    only_prints = all(one.program in ("echo", "printf", "cd") for one in trial.simple_commands)
    if only_prints and not re.search(r"\$|^\[", trial.command):
        return "it looked at nothing"
    if sought := _sought_file(brief):
        is_shown = sought.lower() in trial.output.lower() or re.fullmatch(
            r"[\w ./-]*/[\w ./-]*", trial.output
        )
        return None if is_shown else f"it does not show where {sought} is"
    if trial.command.startswith("stat -c %s") and all(map(brief.scene.is_folder, brief.scene.named or [""])):
        return "it measures the folder's entry, not what is in it"
    if trial.output in ("null", "[]", "None"):
        return "it found nothing"
    if brief.says(_ASKS_FOR_A_NUMBER) and not brief.says(r"each|per\b|who\b|which"):
        is_number = re.search(r"\d", trial.output) and "\n" not in trial.output
        return None if is_number else "it printed no single number"
    wants_several = re.search(_ASKS_FOR_SEVERAL, brief.step.clause, re.IGNORECASE)
    return "it printed more than an answer" if trial.output.count("\n") > 2 and not wants_several else None


def _sought_file(brief: Brief) -> str | None:
    """As in "where is a.txt?"."""
    names = map(posixpath.basename, brief.scene.named_in(brief.step.clause))
    asking = r"where(?:'?s| is| did (?:i|we) \w+)(?: my| the)?(?: file)?"
    return next((name for name in names if brief.says(rf"{asking} {re.escape(name)}\W*$")), None)


def no_number(trial: Trial, brief: Brief) -> str | None:
    """An order to count wants one number, as much as a question does."""
    is_order = brief.may_only_show and not (brief.step.is_question or brief.new_names or trial.changes)
    is_number = re.fullmatch(r"[^\d\n]*\d.*", trial.output)
    return "it printed no single number" if is_order and wants_one_number(brief) and not is_number else None


def not_one_line(trial: Trial, brief: Brief) -> str | None:
    is_asked = brief.may_only_show and brief.says(
        r"(?:print|show|show me|display|is|is on|get) line \d+ (?:of|in|from) \S+$"
    )
    return "it printed more than that line" if is_asked and "\n" in trial.output else None


def wants_one_number(brief: Brief) -> bool:
    wants_number = re.search(r"(?i)^count\b|how many|\bth(?:e|at) (?:number|count)\b", brief.step.clause)
    return bool(wants_number) and not brief.script and not brief.says(r"each|per\b|every|by\b|often|with")
