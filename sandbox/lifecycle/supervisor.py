"""Runs the watchdog during and between commands, and reports in results which limit was hit."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace

from sandbox.container.procfs import ContainerView
from sandbox.container.watchdog import Watchdog, hit_file_limit
from sandbox.errors import SandboxError
from sandbox.lifecycle import services
from sandbox.lifecycle.targets import Targets
from sandbox.results import CommandResult, Trouble
from sandbox.terminal import Terminal
from sandbox.threads import run_in_thread

_TICK = 0.2
_SETTLE_STEP = 0.04
_SETTLE_STEPS = 50
_INTERRUPT_SECONDS = 5


class Supervisor:
    def __init__(self, watchdog: Watchdog, view: ContainerView, terminal: Terminal, targets: Targets) -> None:
        self._watchdog, self._view, self._terminal, self._targets = watchdog, view, terminal, targets
        self._checking = asyncio.Lock()
        self._unreported: Trouble | None = None
        self._commands = 0
        self._monitor = asyncio.create_task(self._monitor_limits())

    async def close(self) -> None:
        self._monitor.cancel()
        await asyncio.wait([self._monitor])

    async def follow(self, command: Awaitable[CommandResult], *, in_terminal: bool = True) -> CommandResult:
        """Trouble that arose in the background is told with the next result."""
        tasks = self._view.tasks()
        self._commands += in_terminal
        try:
            result = await command
        except SandboxError:
            if self._view.alive():
                raise
            result = CommandResult(None, "")
        finally:
            self._commands -= in_terminal
        if not self._view.alive():
            return replace(result, exit_code=None, waiting_for_input=False, trouble="container_gone")
        await self._settle(tasks)
        await self._check()
        trouble, self._unreported = self._unreported, None
        return replace(result, trouble=result.trouble or ("disk" if hit_file_limit(result) else trouble))

    async def _settle(self, tasks: int) -> None:
        """A fork bomb returns at once, and takes a moment to go off."""
        for _ in range(_SETTLE_STEPS):
            before, tasks = tasks, self._view.tasks()
            if tasks <= before:
                return
            await asyncio.sleep(_SETTLE_STEP)

    async def _monitor_limits(self) -> None:
        while self._view.alive():
            await asyncio.sleep(_TICK)
            with suppress(SandboxError):
                await self._check()
                if self._targets.needs_check():
                    await run_in_thread(self._targets.stop_trouble)

    async def _check(self) -> None:
        async with self._checking:
            if not self._watchdog.needs_check() or not (trouble := await run_in_thread(self._watchdog.check)):
                return
            self._unreported = trouble
            if trouble == "memory":
                return  # the kernel has dealt with it
            if self._commands or trouble == "processes" or self._watchdog.shell_is_writing():
                with suppress(TimeoutError, SandboxError):
                    await asyncio.wait_for(self._terminal.interrupt(), _INTERRUPT_SECONDS)
            await run_in_thread(lambda: self._watchdog.stop(trouble, services.groups(self._view)))
