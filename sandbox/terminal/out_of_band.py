"""Inspects, signals and cleans up the terminal's processes through side shells, not through its PTY."""

import asyncio
import contextlib
import shlex
from dataclasses import replace

from sandbox.errors import SandboxError
from sandbox.results import ShellState
from sandbox.terminal.execs import ExecTarget
from sandbox.terminal.input_detection import Foreground
from sandbox.terminal.side_shell import SideShell
from sandbox.terminal.state import parse_state

_TIMEOUT = 10.0
_MAX_STATE_BYTES = 2 * 1024 * 1024
_STATE_FILES = "/dev/shm/.codriver-"


class OutOfBandControl:
    """Two side shells, so that neither a slow snippet nor a lack of processes blocks a signal."""

    def __init__(self, target: ExecTarget) -> None:
        self._owner_id = target.owner_id
        self._control = SideShell(target, "control")  # never forks
        self._helper = SideShell(target, "helper")
        # Only root may signal what runs under sudo. It is given nothing else to do.
        has_sudo = target.account and target.account.setuid
        self._signals = SideShell(replace(target, account=None), "signals") if has_sudo else self._control
        self.state_file = _STATE_FILES + target.owner_id

    async def start(self) -> None:
        """Also clears away what an owner that was killed left behind."""
        others = f"for f in {_STATE_FILES}*; do [[ $f == {self.state_file} || ! -e $f ]] || rm -f $f; done"
        await asyncio.gather(
            self._signals.ask(f"shopt -s extglob; end_sessions '* !({self._owner_id})'", timeout=60),
            self._helper.ask(others, timeout=60),
        )

    async def run(self, script: str, *, timeout: float, subshell: bool) -> tuple[int, bytes]:
        snippet = f"eval {shlex.quote(script)}"
        if subshell:
            return await self._helper.ask(f"({snippet})", timeout=timeout)
        return await self._control.ask(snippet, timeout=timeout)

    async def signal(self, function: str, *arguments: object) -> bool:
        """Calls one of side.bash's functions. False if that fails, or the container cannot be reached."""
        return await self._call(self._signals, function, *arguments)

    async def _call(self, shell: SideShell, function: str, *arguments: object) -> bool:
        try:
            status, _ = await shell.ask(shlex.join([function, *map(str, arguments)]), timeout=_TIMEOUT)
        except SandboxError:
            return False
        return status == 0

    async def end_terminal(self, *, all_jobs: bool) -> None:
        await self.signal("end_sessions", f"terminal {self._owner_id}", "all" if all_jobs else "")

    async def has_unread_input(self, leader: int, nonce: str) -> bool:
        """With a command's nonce, also has the shell throw away input that comes just after its end."""
        return await self._call(
            self._control, "has_unread_input", leader, nonce and f"{self.state_file}.{nonce}"
        )

    async def discard_input(self, leader: int) -> None:
        with contextlib.suppress(SandboxError):
            await self._helper.ask(f"discard_input {leader}", timeout=3)

    async def set_size(self, leader: int, cols: int, rows: int) -> None:
        with contextlib.suppress(SandboxError):
            await self._helper.ask(f"stty cols {cols} rows {rows} </proc/{leader}/fd/0", timeout=_TIMEOUT)

    async def foreground(self, leader: int) -> Foreground:
        """Empty if it could not be seen."""
        try:
            _, report = await self._helper.ask(f"probe {leader}", timeout=_TIMEOUT)
        except SandboxError:
            return Foreground()
        return Foreground.parse(report)

    async def waits_for_input(self, foreground: Foreground) -> bool:
        memory = {}
        with contextlib.suppress(SandboxError):
            for span in foreground.spans():
                read = "dd if=/proc/{}/mem bs=1 skip={} count={}".format(*span)
                _, memory[span] = await self._helper.ask(read, timeout=_TIMEOUT)
        return foreground.waits_for_input(memory)

    async def saved_state(self) -> ShellState | None:
        try:
            _, saved = await self._control.ask(f"saved_state {self.state_file}", timeout=_TIMEOUT)
        except SandboxError:
            return None
        return parse_state(saved[:_MAX_STATE_BYTES])

    async def close(self, *, reachable: bool) -> None:
        try:
            if self._helper.is_running:
                with contextlib.suppress(SandboxError):
                    await self._helper.ask(f"rm -f {self.state_file}*", timeout=0.5)
            if reachable:
                await self.signal("end_sessions", f"* {self._owner_id}")
        finally:
            await asyncio.gather(self._control.close(), self._helper.close(), self._signals.close())
