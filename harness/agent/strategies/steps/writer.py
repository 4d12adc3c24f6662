"""Have the model write attempts in ways that fail differently, and tell it what the earlier ones found."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from harness.agent.describe import brief, head_and_tail
from harness.agent.facts import names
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
    follows_the_hint: bool = False
    in_parts: bool = False
    seed: int = 0
    only_shows_the_failure: bool = False


class AttemptWriter:
    def __init__(self, run: Run, prompt: Prompt, kind: Kind | None) -> None:
        self._run, self._prompt, self.kind = run, prompt, kind
        self._gives_new_names = kind == "change"
        """Those in a request for a fix only say where it fails."""
        self._written: set[str] = set()
        self._mistakes: dict[str, Mistake] = {}
        """The first in each language that is not yet corrected. The other's would only be copied."""
        self._first_error = ""
        self.hints = prompt.hints
        self.finding = ""
        """What every later attempt is told."""

    async def attempt(self, approach: Approach) -> Attempt | None:
        """None if the model wrote nothing new."""
        news = "\n\n".join(filter(None, (self._prompt.news, self.finding)))
        prompt = replace(self._prompt, hints=self.hints, news=news)
        code = await self._write(prompt, approach)
        command = as_command(code, approach.language)
        if not code or command in self._written:
            return None
        self._written.add(command)
        attempt = await try_out(self._run.box, prompt.facts.survey, self.kind, approach.language, command)
        unused = _unused(attempt, prompt) if self._gives_new_names else ""
        attempt = replace(attempt, borrowed=_borrowed(code, prompt), unused=unused)
        self._learn(attempt, code)
        return attempt

    async def _write(self, prompt: Prompt, approach: Approach) -> str:
        if approach.in_parts:
            return await write_in_parts(self._run, prompt, self.kind, self._first_error)
        mistake = self._mistakes.pop(approach.language, None)
        prompt = replace(
            prompt, hints=prompt.hints if approach.has_hints and not mistake else (), mistake=mistake
        )
        if approach.follows_the_hint:
            survey = prompt.facts.survey  # a remedy is written from the folder where the failure is
            folder = prompt.folder or ("" if survey.folders[0] == survey.cwd else survey.folders[0])
            prompt = replace(prompt, mistake=None, folder=folder).following(self.hints[0])
        if approach.only_shows_the_failure:
            prompt = _for_showing(prompt, self.hints)
        return await ask_code(self._run, prompt, approach.language, seed=0 if mistake else approach.seed)

    def _learn(self, attempt: Attempt, code: str) -> None:
        survey = self._prompt.facts.survey
        if attempt.failure and attempt.language == "bash" and not self._first_error:
            self._first_error = head_and_tail(attempt.report, 200) or attempt.failure
        if attempt.reworded:
            self.finding = f'Take care: the text is exactly "{attempt.reworded}".'
        if attempt.side_effects:
            self.finding = f"Take care. Done in the plain way, {attempt.side_effects[0]}."
        elif attempt.has_a_slip or (attempt.objection and not attempt.rehearsal.output.strip()):
            reply = f"```{attempt.language}\n{head_and_tail(code, 600)}\n```"
            self._mistakes.setdefault(attempt.language, Mistake(reply, advice_on(attempt, code, survey)))
        elif attempt.objection and not attempt.rehearsal.effects and attempt.language == "bash":
            self.finding = f"$ {brief(code, 200)}\n{head_and_tail(attempt.report, 500)}"  # it only looked


def _borrowed(code: str, prompt: Prompt) -> str:
    """A file's name that only a hint has."""
    known = " ".join(
        [prompt.request, prompt.background, prompt.news, prompt.facts.text, *prompt.facts.survey.entries]
    ).casefold()
    named = (posixpath.basename(name) for hint in prompt.hints for name in names.file_names(hint.ask))
    unknown = (name for name in named if posixpath.splitext(name)[0].casefold() not in known)
    return next((name for name in unknown if names.mentions(code, name)), "")


def _unused(attempt: Attempt, prompt: Prompt) -> str:
    """Such as gross_sum, where the script puts net_sum into a file that had neither."""
    edits = [change for change in attempt.rehearsal.effects.files if change.is_rewritten]
    before = b"\n".join(change.before.content or b"" for change in edits if change.before)
    after = b"\n".join(change.after.content or b"" for change in edits if change.after)
    written = (name for name in re.findall(r"\w+", attempt.script) if "_" in name and name.encode() in after)
    made_up = (name for name in written if name not in prompt.request and name.encode() not in before)
    words = {word for name in made_up for word in name.split("_") if word}
    like = (name for name in names.identifiers(prompt.request) if words.intersection(name.split("_")))
    return next((name for name in like if name.encode() not in before and name.encode() not in after), "")


def _for_showing(prompt: Prompt, hints: Sequence[Hint]) -> Prompt:
    """Told of the fault, the model may go for a fix at once. The second time, it is not told."""
    has_tests = bool(prompt.facts.test_command)
    if has_tests and prompt.mistake:
        return replace(prompt, request="Run the tests.", hints=hints, mistake=None)
    request = f"{prompt.request}\n\n{_SHOW_THE_FAILURE}"
    return replace(prompt, request=request, hints=hints if has_tests else [_SHOWING])
