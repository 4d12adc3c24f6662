"""Get attempts one after the other, until one is confirmed or they run out."""

import re
from collections.abc import AsyncIterator, Collection, Sequence
from dataclasses import dataclass, replace

from harness.agent.describe import brief
from harness.agent.effects import FileEffect, describe
from harness.agent.effects.formats import is_program
from harness.agent.facts.names import is_source
from harness.agent.journal.events import Rehearsed
from harness.agent.run import Run
from harness.agent.strategies.steps.agreement import says_more
from harness.agent.strategies.steps.attempts import Attempt, shell_call, try_out
from harness.agent.strategies.steps.edits import ask_edit
from harness.agent.strategies.steps.hints import CLOSE, find_hints
from harness.agent.strategies.steps.judge import Judge
from harness.agent.strategies.steps.passages import Passage, failing_tests, find_passages
from harness.agent.strategies.steps.prompts import Kind, Prompt
from harness.agent.strategies.steps.ranking import likeliest
from harness.agent.strategies.steps.writer import Approach, AttemptWriter
from harness.models import NativeCall

_HINTED, _PYTHON = Approach("bash", has_hints=True), Approach("python", has_hints=True)
_IN_PARTS = Approach("bash", in_parts=True)
_APPROACHES = (
    _HINTED,
    _PYTHON,
    _IN_PARTS,
    Approach("python"),
    Approach("bash"),
    Approach("python", seed=1),
    Approach("bash", has_hints=True, seed=1),
)
_MOST_EDITS = 4


@dataclass(frozen=True)
class Choice:
    attempt: Attempt
    evidence: str = ""
    """What confirms it, if anything does."""


class Search:
    def __init__(self, run: Run, prompt: Prompt, kind: Kind | None, spent: Collection[NativeCall]) -> None:
        """`spent` holds the calls that this run has proposed before."""
        self._run, self._prompt, self._spent = run, prompt, spent
        self._survey = prompt.facts.survey
        self._writer = AttemptWriter(run, prompt, kind)
        self.judge = Judge(run, self._survey)

    async def find(self, most: int | None = None) -> Choice | None:
        await self.judge.try_checks(self._writer.kind)
        is_fix = self._writer.kind == "fix"
        async for attempt in self._fixes() if is_fix else self._plain_attempts():
            if attempt.calls[0] in self._spent:
                continue
            verdict = await self.judge.evaluate(attempt)
            self._writer.finding = verdict.finding or self._writer.finding
            self._show(attempt, verdict.objection)
            if verdict.evidence:
                # A fixed failure shows nothing about a request that did not ask for one.
                is_beside_the_point = self.judge.failing and not (is_fix or self.judge.has_checks)
                return Choice(self._winner(attempt), "" if is_beside_the_point else verdict.evidence)
            if verdict.is_enough or self._is_beyond_a_fork(attempt) or len(self.judge.attempts) == most:
                break
        best = likeliest(self.judge, self._survey.request)
        return Choice(best) if best else None

    async def _plain_attempts(self) -> AsyncIterator[Attempt]:
        approaches = list(_APPROACHES)
        for number in range(len(_APPROACHES)):
            sound = self.judge.sound
            if not self.judge.has_checks and any(_is_enough(one, len(self.judge.attempts)) for one in sound):
                return
            if not self.judge.has_checks and number == (5 if any(not one.damage for one in sound) else 6):
                return
            if number == 2 and not sound and self._may_be_a_fix():
                async for attempt in self._fixes():
                    yield attempt
                return
            # It takes a sound attempt in each language to agree.
            approach = min(
                approaches[: 1 if number < 2 else 2],
                key=lambda approach: any(one.language == approach.language for one in sound),
            )
            approaches.remove(approach)
            async for attempt in self._written([approach]):
                yield attempt

    def _may_be_a_fix(self) -> bool:
        """A change that no script brings about, in a program, is for an edit."""
        files, is_for_git = self._prompt.facts.files, any(hint.uses_git for hint in self._prompt.hints[:1])
        return self._writer.kind == "change" and any(map(is_source, files)) and not is_for_git

    async def _written(self, approaches: Sequence[Approach]) -> AsyncIterator[Attempt]:
        for approach in approaches:
            if attempt := await self._writer.attempt(approach):
                yield attempt

    async def _fixes(self) -> AsyncIterator[Attempt]:
        """The model shows the failure. Then a remedy and edits are tried against it, and at last scripts."""
        async for first in self._written([Approach("bash", only_shows_the_failure=True)] * 2):
            if not first.failure:
                self.judge.showing = first
                yield first
                break
            self._show(first, first.failure)
            if first.shows_a_fault and first.only_runs:
                self.judge.failing = first
                break
        self._writer.kind = "change"
        box, failing, evidence = self._run.box, self.judge.failing, self._prompt.news
        tests = await failing_tests(box, self._survey, failing.report) if failing else []
        if failing:
            error = _error_lines(failing.report)
            shown = [*(test.text for test in tests), f"{failing.script} fails:", error]
            evidence = self._writer.finding = "\n".join(shown)
            if not tests:
                async for attempt in self._remedies(error):
                    yield attempt
        passages = await find_passages(box, self._prompt.facts, failing.report if failing else evidence)
        async for attempt in self._edits(passages, evidence):
            yield attempt
        # Unless a test shows it, the cause may not be in the code.
        scripts = [_HINTED, _PYTHON] if passages else [_HINTED, _PYTHON, _IN_PARTS]
        async for attempt in self._written([] if tests and passages else scripts):
            yield attempt

    async def _remedies(self, error: str) -> AsyncIterator[Attempt]:
        """Where a recipe is filed under the error's words."""
        if hints := await find_hints(self._run.history.settings, self._survey, "change", error, least=CLOSE):
            self._writer.hints = hints
            async for attempt in self._written([Approach("bash", follows_the_hint=True)]):
                yield attempt

    async def _edits(self, passages: list[Passage], evidence: str) -> AsyncIterator[Attempt]:
        edits = [(passage, seed) for seed in range(_MOST_EDITS) for passage in passages[:3]]
        for passage, seed in edits[:_MOST_EDITS]:
            if edit := await ask_edit(self._run, self._survey, passage, evidence, seed):
                yield await try_out(self._run.box, self._survey, "change", "edit", edit.script, edit.call)
                if not (evidence or self.judge.can_try_edits):
                    return  # nothing could tell a second edit from the first

    def _winner(self, attempt: Attempt) -> Attempt:
        """Of those that agree, the one that says most. A fix is followed by the run that failed before."""
        if self.judge.has_checks:
            return attempt
        if failing := self.judge.failing:
            again = shell_call(failing.script).model_copy(update={"id": "again"})
            return replace(attempt, calls=(*attempt.calls, again))
        return max(self.judge.alike(attempt), key=lambda one: says_more(one, self._survey.request))

    def _is_beyond_a_fork(self, attempt: Attempt) -> bool:
        """Whether more attempts would fail there in the same way."""
        if attempt.rehearsal.timed_out:
            return attempt.kind == "run" or sum(one.rehearsal.timed_out for one in self.judge.attempts) > 1
        return self._run.box.reaches_hosts and attempt.rehearsal.missed_network

    def _show(self, attempt: Attempt, objection: str | None) -> None:
        effects = attempt.rehearsal.effects
        result = brief(describe(effects, self._survey.cwd) if effects else attempt.report, 200)
        self._run.emit(Rehearsed(command=attempt.shown, objection=objection, result=result))


def _is_enough(attempt: Attempt, made: int) -> bool:
    """Whether to settle for a sound attempt that is not confirmed, after so many were made."""
    if attempt.damage:
        return False
    if any(_is_written_program(change, attempt.script) for change in attempt.rehearsal.effects.files):
        return True  # no two attempts write the same program
    return made >= (5 if attempt.finds_nothing else 4)


def _is_written_program(change: FileEffect, script: str) -> bool:
    content = change.after.content if change.after and not change.before else None
    text = (content or b"").decode(errors="replace").strip()
    return bool(text) and text in script and is_program(change.path, content)


def _error_lines(report: str) -> str:
    """The lines of a test runner's report that say what went wrong, or else its end."""
    errors = [line for line in report.splitlines() if re.match(r"E  |\w*(Error|Exception)\b|[-+] ", line)]
    return "\n".join(brief(line, 160) for line in errors[:5]) or report[-400:]
