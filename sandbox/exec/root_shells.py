"""Shells of root's in a sandbox and its targets, for the host's own scripts. Each starts at its first use."""

import asyncio
import shlex
from contextlib import suppress

from sandbox.container.container import Container
from sandbox.errors import SandboxError
from sandbox.terminal.execs import ExecTarget
from sandbox.terminal.side_shell import SideShell

_START_SECONDS = 60
_MOST_OUTPUT = 64 * 1024


class RootShells:
    def __init__(self) -> None:
        self._shells: dict[str, SideShell] = {}
        self._turn = asyncio.Lock()

    async def run(self, container: Container, script: str, timeout: float) -> tuple[int, bytes]:
        """The exit code, and the end of what it printed. The script is in no process's arguments."""
        if container.id not in self._shells:
            target = ExecTarget(container.host.podman, container.id, variables=container.root_variables)
            self._shells[container.id] = SideShell(target, "root")
        shell = self._shells[container.id]
        async with self._turn:  # so that neither the wait nor the shell's start counts against the time
            if not shell.is_running:
                await shell.ask(":", timeout=_START_SECONDS)
            piped = f"(eval {shlex.quote(script)}) 2>&1 | tail -c {_MOST_OUTPUT}"
            try:
                return await shell.ask(f'{piped}; (exit "${{PIPESTATUS[0]}}")', timeout=timeout)
            except SandboxError:
                with suppress(SandboxError):  # a new shell ends what the last one left running
                    await shell.ask(":", timeout=timeout)
                raise

    async def close(self) -> None:
        await asyncio.gather(*(shell.close() for shell in self._shells.values()))
