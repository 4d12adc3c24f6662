"""Keeps watch over a sandbox between commands as well as during them, and names the trouble in results."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace

from sandbox.container.kernel import ContainerView
from sandbox.container.watchdog import Watch, hit_file_limit
from sandbox.errors import SandboxError
from sandbox.lifecycle import services
from sandbox.lifecycle.targets import Targets
from sandbox.results import CommandResult, Trouble
from sandbox.terminal import Terminal
from sandbox.threads import finish

_TICK = 0.2
_SETTLE_STEP = 0.04
_SETTLE_STEPS = 50
_INTERRUPT_SECONDS = 5


class Supervisor:
    def __init__(self, watch: Watch, inside: ContainerView, terminal: Terminal, targets: Targets) -> None:
        self._watch, self._inside, self._terminal, self._targets = watch, inside, terminal, targets
        self._looking = asyncio.Lock()
        self._unreported: Trouble | None = None
        self._commands = 0
        self._patrol = asyncio.create_task(self._keep_looking())

    async def close(self) -> None:
        self._patrol.cancel()
        await asyncio.wait([self._patrol])

    async def follow(self, command: Awaitable[CommandResult], *, in_terminal: bool = True) -> CommandResult:
        """Trouble that arose in the background is told with the next result."""
        tasks = self._inside.tasks()
        self._commands += in_terminal
        try:
            result = await command
        except SandboxError:
            if self._inside.alive():
                raise
            result = CommandResult(None, "")
        finally:
            self._commands -= in_terminal
        if not self._inside.alive():
            return replace(result, exit_code=None, waiting_for_input=False, trouble="container_gone")
        await self._settle(tasks)
        await self._look()
        trouble, self._unreported = self._unreported, None
        return replace(result, trouble=result.trouble or ("disk" if hit_file_limit(result) else trouble))

    async def _settle(self, tasks: int) -> None:
        """A fork bomb returns at once, and takes a moment to go off."""
        for _ in range(_SETTLE_STEPS):
            before, tasks = tasks, self._inside.tasks()
            if tasks <= before:
                return
            await asyncio.sleep(_SETTLE_STEP)

    async def _keep_looking(self) -> None:
        while self._inside.alive():
            await asyncio.sleep(_TICK)
            with suppress(SandboxError):
                await self._look()
                if self._targets.is_suspicious():
                    await finish(self._targets.stop_trouble)

    async def _look(self) -> None:
        async with self._looking:
            if not self._watch.suspicious() or not (trouble := await finish(self._watch.look)):
                return
            self._unreported = trouble
            if trouble == "memory":
                return  # the kernel has dealt with it
            if self._commands or trouble == "processes" or self._watch.shell_is_writing():
                with suppress(TimeoutError, SandboxError):
                    await asyncio.wait_for(self._terminal.interrupt(), _INTERRUPT_SECONDS)
            await finish(lambda: self._watch.stop(trouble, services.groups(self._inside)))
