"""One student's machine: their sandbox with its targets, their flags, and how their goals stand."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from harness.lab.definition import LabDefinition
from harness.lab.student.goal_checks import GoalChecker
from harness.project.ctf_flags import flag_of, is_in
from sandbox import Sandbox
from sandbox.errors import SandboxGone
from sandbox.lifecycle import unapplied_work
from sandbox.lifecycle.manage import ManagedSandbox, remove_sandbox
from sandbox.threads import run_in_thread


class StudentMachine:
    box: Sandbox
    """A new object after a reset."""
    checks: GoalChecker

    def __init__(self, definition: LabDefinition, name: str, secret: str) -> None:
        self._definition, self._name, self._secret = definition, name, secret
        self._held = AsyncExitStack()
        self._turn = asyncio.Lock()
        self._is_up = False
        self.flags = {i: flag_of(secret, goal.flag) for i, goal in enumerate(definition.goals) if goal.flag}

    @classmethod
    @asynccontextmanager
    async def open(cls, definition: LabDefinition, name: str, secret: str) -> AsyncIterator["StudentMachine"]:
        """Starts the sandbox `name`, or takes it up again. It stays up unless put away or discarded."""
        machine = cls(definition, name, secret)
        async with machine._held:
            try:
                await machine._take(await machine._held.enter_async_context(Sandbox.attach(name)))
            except SandboxGone:
                await machine._held.aclose()
                await run_in_thread(_save_leftover_workspace, name)
                await machine._start()
            yield machine

    @property
    def warnings(self) -> list[str]:
        """The sandbox's, except that the lab's private files were left out, which is intended."""
        return [warning for warning in self.box.warnings if not warning.startswith("Left out")]

    async def reset(self) -> None:
        """A new machine and new targets, with the same flags. All that the student made is lost."""
        async with self._turn:
            self._is_up = False
            await self._held.aclose()
            await run_in_thread(remove_sandbox, self._name)
            await self._start()

    async def met(self, index: int) -> bool:
        return bool(await self.which_met([index]))

    async def which_met(self, indexes: Iterable[int]) -> set[int]:
        """Of the goals that have a check. One that cannot be run, or runs too long, is not met."""
        goals = {index: goal for index in indexes if (goal := self._definition.goals[index]).check}
        async with self._turn:
            return await self.checks.which_met(goals) if self._is_up else set()

    def accepts(self, answer: str) -> int | None:
        """The goal whose flag this is, for this student."""
        return next((index for index, flag in self.flags.items() if is_in(flag, answer)), None)

    async def _start(self) -> None:
        opening = self._definition.source.open(self._name, self._definition.limits, flag_secret=self._secret)
        box = await self._held.enter_async_context(opening)
        await self._take(box)
        box.keep()

    async def _take(self, box: Sandbox) -> None:
        self.box, self.checks = box, await GoalChecker.of(box, self._definition)
        self._is_up = True


def _save_leftover_workspace(name: str) -> None:
    """Where only the container was removed, the workspace is stored as `sandbox down` would."""
    with suppress(SandboxGone), ManagedSandbox.open(name) as sandbox:
        unapplied_work.store_and_discard(sandbox.lease)
