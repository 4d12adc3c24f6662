"""Whether an attempt that nothing speaks against also has something that speaks for it."""

import re
from dataclasses import dataclass

from harness.agent.strategies.steps.brief import Brief
from harness.agent.strategies.steps.library import Example
from harness.agent.strategies.steps.question import Question
from harness.agent.strategies.steps.rehearsal import Trial
from harness.models import Turn
from harness.shell_syntax import simple_commands

_LEAST_CLOSENESS = 0.45
_LEAST_CLOSENESS_IF_KEPT_TO = 0.4
_MOST_WORDS_UNAIDED = 18
_LEAST_PROBABILITY = 0.38
"""Below this for any one token, the model was guessing."""


@dataclass(frozen=True)
class Attempt:
    trial: Trial
    doubt: str | None
    """With a doubt, it needs another attempt to agree."""

    def agrees_with(self, other: "Attempt") -> bool:
        """The model repeats itself, right or wrong, so only another command counts, where effects show."""
        is_other = "".join(self.trial.command.split()) != "".join(other.trial.command.split())
        return (is_other or self.trial.changed_git) and _effect(self.trial) == _effect(other.trial)


def doubt(question: Question, turn: Turn, trial: Trial, brief: Brief) -> str | None:
    if zero := doubt_of_zero(trial, brief):
        return zero
    look = f"$ {trial.command.partition(' >')[0]}"
    if look in brief.facts.splitlines() and brief.leading_example and not brief.step.is_question:
        return "it only repeats a look that it was shown"
    followed = _followed(question, trial)
    least = _LEAST_CLOSENESS_IF_KEPT_TO if followed and not brief.step.is_question else _LEAST_CLOSENESS
    if question.is_led and question.examples[0].closeness < least:
        return "it follows a recipe for something else"
    guide = question.examples[0] if question.is_led else followed if brief.step.is_question else None
    if guide and guide is not brief.examples[0]:
        return "it follows a recipe that fits less well"
    # Left to choose, the model took the nearest recipe. Led to it, that says nothing about an answer.
    if followed and followed.closeness >= least and not (question.is_led and brief.step.is_question):
        return None
    if not followed and _is_uncharted(question, trial, brief):
        return "no recipe is near this much of a request"
    # Code and commit messages can be put in many ways, all unlikely and all right.
    is_free_text = "<<" in trial.command or " -m " in trial.command
    is_unsure = not is_free_text and min(turn.probabilities, default=1) < _LEAST_PROBABILITY
    return "the model was unsure of it" if is_unsure else None


def doubt_of_zero(trial: Trial, brief: Brief) -> str | None:
    return "a wrong search finds 0 too" if brief.may_only_show and trial.output == "0" else None


def _is_uncharted(question: Question, trial: Trial, brief: Brief) -> bool:
    """A shell command for a long request, written with no help."""
    is_free = (
        question.request.prefill.startswith("```bash") and "<<" not in trial.command and not brief.picked
    )
    is_far = any(one.closeness < _LEAST_CLOSENESS for one in brief.examples[:1])
    return is_free and is_far and len(brief.step.text.split()) > _MOST_WORDS_UNAIDED


def _followed(question: Question, trial: Trial) -> Example | None:
    """The nearest example with the same programs and options. One program, freely chosen, says too little."""
    shape = _shape(trial.command)
    alike = (one for one in question.examples if _shape(one.recipe.run) == shape)
    return next(alike, None) if question.is_led or len(shape) > 1 else None


def _shape(command: str) -> set[str]:
    """Its programs and options, without the names."""
    return {
        word
        for one in simple_commands(command) or []
        if one.program not in ("cd", "exit")
        for place, word in enumerate(one.words)
        if place < (2 if one.program == "git" else 1) or re.fullmatch(r"--?[A-Za-z-]+", word)
    }


def _effect(trial: Trial) -> object:
    if trial.changes:
        return trial.changes, trial.contents
    return trial.command if trial.changed_git else trial.output.split()
