"""What confirms an attempt, and what speaks against it once it is tried with the checks or the program."""

import re
import shlex
from collections.abc import Collection
from typing import NamedTuple

from harness.agent.describe import brief
from harness.agent.effects import Effects, FileEffect, Rehearsal, rehearse
from harness.agent.effects.formats import is_program
from harness.agent.effects.texts import lines_of, readable
from harness.agent.facts.names import is_source, is_test
from harness.agent.facts.survey import Survey
from harness.agent.run import Run
from harness.agent.strategies.steps.agreement import are_alike, without_durations, writes_nothing
from harness.agent.strategies.steps.attempts import Attempt, error_lines
from harness.agent.strategies.steps.prompts import QUESTIONS, Kind

_FEW_LINES = 3


class Verdict(NamedTuple):
    evidence: str = ""
    objection: str | None = None
    finding: str = ""
    """What the model should know for its next attempt."""
    is_enough: bool = False
    """Nothing confirms it, and no later attempt could do better."""


class Judge:
    def __init__(self, run: Run, survey: Survey) -> None:
        self._run, self._survey = run, survey
        self.attempts: list[Attempt] = []
        self.failing: Attempt | None = None
        """The run that a fix has to make pass."""
        self.showing: Attempt | None = None
        """The run that was to show a fault, if it ended with no error. Its result is what is wrong."""
        self.vetoed: list[Attempt] = []
        """A check fails after each."""
        self.unfit: list[Attempt] = []
        """Edits that break or replace a program that ran."""
        self.unpromising: list[Attempt] = []
        """Edits after which the program does the same, or prints what may be an error."""
        self.doubtful_fixes: list[Attempt] = []
        """The failure is gone after each, and may be only silenced."""
        self._checks: tuple[str, ...] = ()
        self.has_checks = False
        """Whether a check fails as things stand. One that passes already can only veto."""

    async def try_checks(self, kind: Kind | None) -> None:
        """The project's checks have no say on a question, nor on a change if they fail already."""
        settings = self._run.history.settings
        if settings.verify or kind not in (*QUESTIONS, "run"):
            self._checks = settings.checks
        self.has_checks = await self._failing_check("true") is not None
        if self.has_checks and not settings.verify and kind != "fix":
            self._checks, self.has_checks = (), False

    def leaves_it_to_checks(self, attempt: Attempt, evidence: str) -> bool:
        """Those that passed before confirm nothing, unless the user gave them for this task."""
        return bool(self._checks and (self.has_checks or evidence or attempt in self.vetoed))

    @property
    def sound(self) -> list[Attempt]:
        """Those with no objection of their own."""
        return [one for one in self.attempts if not one.objection]

    @property
    def can_try_edits(self) -> bool:
        """Whether there is a run to repeat after each."""
        return bool(self.failing or (self.showing and self.showing.only_runs))

    async def evaluate(self, attempt: Attempt) -> Verdict:
        self.attempts.append(attempt)
        if attempt.failure or attempt.side_effects:
            return Verdict(objection=attempt.objection)
        if finding := await self._failing_check(attempt.script):
            self.vetoed.append(attempt)
            return Verdict(objection="a check fails after it", finding=finding)
        if self.has_checks:
            return Verdict("the checks failed before it, and pass after it")
        if attempt.objection:
            return Verdict(objection=attempt.objection)
        if self.failing:
            return await self._by_fixed_failure(attempt, self.failing)
        if attempt.language == "edit" and self.showing and self.can_try_edits:
            return await self._by_changed_result(attempt, self.showing)
        return self._by_agreement(attempt)

    async def _failing_check(self, script: str) -> str | None:
        for check in self._checks:
            tried = await self._run_after(script, check, self._run.box.start_dir)
            if tried.exit_code != 0:
                return f"This check must pass:\n$ {check}\n{f'{tried.output}{tried.errors}'[-400:]}".strip()
        return None

    async def _by_fixed_failure(self, attempt: Attempt, failing: Attempt) -> Verdict:
        """To destroy the data, or the test, also makes a failure go away."""
        if attempt.damage:
            return Verdict(objection=attempt.damage[0].text)
        if any(is_test(self._survey.shown(path)) for path in attempt.rehearsal.effects.paths):
            return Verdict(objection="it changes a test")
        if any(map(_is_written_anew, attempt.rehearsal.effects.files)):
            return Verdict(objection="it replaces most of the program")
        again = await self._run_after(attempt.script, failing.script, self._survey.cwd)
        # A failure that had no exit code to show for it must be gone by its words.
        if again.exit_code != 0 or (not failing.rehearsal.exit_code and error_lines(again.errors)):
            return Verdict(objection="the failure is still there after it")
        if doubt := self._doubt_about_fix(attempt, failing, again):
            self.doubtful_fixes.append(attempt)
            return Verdict(objection=doubt)
        return Verdict(f"`{brief(failing.script, 60)}` failed before the change, and works after it")

    async def _by_changed_result(self, edit: Attempt, showing: Attempt) -> Verdict:
        """Nothing tells whether the new result is right. The old one was not."""
        first, again = showing.rehearsal, await self._run_after(edit.script, showing.script, self._survey.cwd)
        if again.exit_code != 0:
            self.unfit.append(edit)
            return Verdict(objection="the program fails after it")
        if any(map(_is_written_anew, edit.rehearsal.effects.files)):
            self.unfit.append(edit)
            return Verdict(objection="it replaces most of the program")
        if error_lines(again.errors):
            self.unpromising.append(edit)
            return Verdict(objection="the program complains after it")
        before, after = (_written(one.effects, but=edit.rehearsal.effects.paths) for one in (first, again))
        if (before, without_durations(first.output)) == (after, without_durations(again.output)):
            self.unpromising.append(edit)
            return Verdict(objection="the program does the same after it")
        return Verdict(is_enough=not edit.damage)

    def _doubt_about_fix(self, attempt: Attempt, failing: Attempt, again: Rehearsal) -> str | None:
        """The failure is gone after it. Was it mended, or only silenced?"""
        effects, first = attempt.rehearsal.effects, failing.rehearsal
        if any(not one.after for one in effects.files):
            return "the error is gone, but so is a file"
        before, after = (_written(one.effects, but=effects.paths) for one in (first, again))
        if not after <= before or again.output != first.output:
            return None
        # A test that passes may say nothing, and so may a sound program once its settings are mended.
        words = re.findall(r"[\w./-]+", f"{failing.script} {failing.report}")
        has_a_test = any(is_test(word) and is_source(word) for word in words)
        edits_code = any(
            is_source(one.path) or is_program(one.path, one.after.content if one.after else None)
            for one in effects.files
        )
        if first.effects.files or (edits_code and not has_a_test):
            return "the error is gone, but the program gets no more done"
        return None

    def _by_agreement(self, attempt: Attempt) -> Verdict:
        """Two attempts in one language make the same mistakes, so their agreement does not count."""
        alike, sound = self.alike(attempt), self.sound
        if len({one.language for one in alike}) < 2:
            return Verdict()
        tried = (one.rehearsal for one in alike)
        if any(one.effects and (one.exit_code or error_lines(one.errors)) for one in tried):
            return Verdict()  # two runs that break off at the same step leave the same files
        if attempt.finds_nothing and len(alike) < max(len(sound), 3):
            return Verdict()
        paths, written = attempt.rehearsal.effects.paths, _written(attempt.rehearsal.effects)
        others = (
            one.rehearsal.effects for one in sound if one not in alike and not writes_nothing(one, sound)
        )
        rivals = [effects for effects in others if effects.paths == paths and _written(effects) != written]
        is_edit = any(one.before for one in attempt.rehearsal.effects.files)
        if paths and rivals and (is_edit or len(alike) < 3):
            return Verdict()  # the most careful version of an edit is often alone
        return Verdict("two attempts in different languages came to the same")

    def alike(self, attempt: Attempt) -> list[Attempt]:
        """The sound attempts that came to the same, in their order."""
        return [one for one in self.sound if one is attempt or are_alike(one, attempt, self._survey.request)]

    async def _run_after(self, script: str, command: str, folder: str) -> Rehearsal:
        first = f"(eval {shlex.quote(script)}) >/dev/null 2>&1"
        then = f"cd {shlex.quote(folder)} && bash -c {shlex.quote(command)}"
        timeout = self._run.history.settings.command_timeout
        return await rehearse(self._run.box, f"{first}\n{then}", timeout=timeout)


def _is_written_anew(change: FileEffect) -> bool:
    """Such a program runs, and nothing shows that it does what the old one was meant to."""
    if not (change.before and change.after and is_program(change.path, change.before.content)):
        return False
    old, new = (
        {tuple(re.findall(r"\w+", line)) for line in lines_of(readable(version) or "")}
        for version in (change.before, change.after)
    )
    return len(old - new) > max(len(old) / 2, _FEW_LINES)


def _written(effects: Effects, but: Collection[str] = ()) -> set[tuple[object, ...]]:
    """Each changed file, as it is afterwards."""
    paths = set(effects.paths).difference(but)
    return {
        (one.path, one.after and (one.after.digest, one.after.mode, one.after.owner, one.after.target))
        for one in effects.files
        if one.path in paths
    }
