"""Have the model write attempts in ways that fail differently, and tell it what the earlier ones found."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from harness.agent.describe import brief, head_and_tail
from harness.agent.run import Run
from harness.agent.strategies.steps.advice import advice_on
from harness.agent.strategies.steps.attempts import Attempt, as_command, try_out
from harness.agent.strategies.steps.parts import write_in_parts
from harness.agent.strategies.steps.prompts import Kind, Language, Mistake, Prompt, ask_code
from harness.agent.strategies.steps.recipes import Hint

_SHOW_THE_FAILURE = "Change nothing yet. Only run the program or the tests, to see the failure."
_SHOWING = Hint(
    f"the chart in /opt/sea comes out blank, sort that out\n\n{_SHOW_THE_FAILURE}",
    "cd /opt/sea && bash chart.sh",
    "The folder /opt/sea has: ayr.dat  chart.sh",
)


class Approach(NamedTuple):
    language: Language
    has_hints: bool = False
    """In its own language."""
    translates: bool = False
    """Python, from the hints that there are only in bash."""
    in_parts: bool = False
    seed: int = 0
    only_shows_the_failure: bool = False


class AttemptWriter:
    def __init__(self, run: Run, prompt: Prompt, kind: Kind | None) -> None:
        self._run, self._prompt, self.kind = run, prompt, kind
        self._written: set[str] = set()
        self._mistakes: dict[str, Mistake] = {}
        """The first in each language that is not yet corrected. The other's would only be copied."""
        # Left to itself, the model goes on in bash.
        self._python_start = "import subprocess\n" if kind == "run" else "import"
        self.hints = prompt.hints
        self.finding = ""
        """What every later attempt is told."""

    async def attempt(self, approach: Approach) -> Attempt | None:
        """None if the model wrote nothing new."""
        news = "\n\n".join(filter(None, (self._prompt.news, self.finding)))
        prompt = replace(self._prompt, hints=self.hints, news=news)
        code = await (
            write_in_parts(self._run, prompt, self.kind)
            if approach.in_parts
            else self._write_whole(prompt, approach)
        )
        command = as_command(code, approach.language)
        if not code or command in self._written:
            return None
        self._written.add(command)
        attempt = await try_out(self._run.box, prompt.facts.survey, self.kind, approach.language, command)
        self._learn(attempt, code)
        return attempt

    async def _write_whole(self, prompt: Prompt, approach: Approach) -> str:
        mistake = self._mistakes.pop(approach.language, None)
        prompt = replace(prompt, hints=() if mistake else _hints_for(approach, prompt.hints), mistake=mistake)
        if approach.only_shows_the_failure:
            prompt = _for_showing(prompt, self.hints)
        start = prompt.bash_start if approach.language == "bash" else self._python_start
        return await ask_code(
            self._run, prompt, approach.language, start=start, seed=0 if mistake else approach.seed
        )

    def _learn(self, attempt: Attempt, code: str) -> None:
        survey = self._prompt.facts.survey
        if (
            attempt.language == "bash"
            and "git " in code
            and attempt.rehearsal.effects.cwd == survey.repository
        ):
            folder = (
                "" if survey.repository == survey.cwd else f"os.chdir({survey.shown(survey.repository)!r})\n"
            )
            self._python_start = f"import os, subprocess\n{folder}"
        if attempt.reworded:
            self.finding = f'Take care: the text is exactly "{attempt.reworded}".'
        if attempt.side_effects:
            self.finding = f"Take care. Done in the plain way, {attempt.side_effects[0]}."
        elif (
            attempt.failure
            or attempt.prints_a_literal
            or attempt.prints_no_number
            or attempt.reworded
            or (attempt.objection and not attempt.rehearsal.output.strip())
        ):
            reply = f"```{attempt.language}\n{head_and_tail(code, 600)}\n```"
            self._mistakes.setdefault(attempt.language, Mistake(reply, advice_on(attempt, code, survey)))
        elif attempt.objection and not attempt.rehearsal.effects and attempt.language == "bash":
            self.finding = f"$ {brief(code, 200)}\n{head_and_tail(attempt.report, 500)}"  # it only looked


def _hints_for(approach: Approach, hints: Sequence[Hint]) -> Sequence[Hint]:
    if approach.language == "bash":
        return hints if approach.has_hints else ()
    if hints and hints[0].python:
        return [one for one in hints if one.python] if approach.has_hints else ()
    return hints if approach.translates else ()


def _for_showing(prompt: Prompt, hints: Sequence[Hint]) -> Prompt:
    """Told of the fault, the model may go for a fix at once. The second time, it is not told."""
    has_tests = bool(prompt.facts.test_command)
    if has_tests and prompt.mistake:
        return replace(prompt, request="Run the tests.", hints=hints, mistake=None)
    request = f"{prompt.request}\n\n{_SHOW_THE_FAILURE}"
    return replace(prompt, request=request, hints=hints if has_tests else [_SHOWING])
