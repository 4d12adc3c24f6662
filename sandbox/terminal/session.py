"""What the shell is doing, as its markers tell it."""

import asyncio
import contextlib
from collections.abc import Callable
from enum import Enum, auto

from sandbox.terminal.command import Delivery, ShellCommand
from sandbox.terminal.protocol import LOAD_KEY, MarkerScanner, ShellMarker, new_nonce, payload
from sandbox.terminal.screen import Screen


class Phase(Enum):
    LOST = auto()  # no podman exec
    STARTING = auto()
    VACANT = auto()  # the supervisor asks for the next shell's rc file
    PROMPT = auto()
    OURS = auto()  # a command of ours is being delivered, or runs
    TAKEN = auto()  # a typed line runs, or wants more lines


class Session:
    """Fed with the terminal's bytes; answers through `send`. It does no other I/O."""

    def __init__(self, send: Callable[[bytes], None]) -> None:
        self._send = send
        self.mark = f"7770;{new_nonce()}"
        self.screen = Screen()
        self.phase = Phase.LOST
        self.command: ShellCommand | None = None
        self.leader = 0
        self.shells: list[int] = []
        """Process ids: the supervisor's bash, then each bash nested in it that has our hooks."""
        self.prompts = 0
        self.exits = 0
        self.line_length: int | None = None
        """The answer to the last peek."""
        self.startup_output = b""
        self.on_line: Callable[[], None] = lambda: None
        self.on_end: Callable[[str | None, int], None] = lambda ours, status: None
        self._suspended: set[str] = set()  # nonces of the commands that started nested shells
        self._scanner = MarkerScanner(self.mark)
        self._waiters: set[asyncio.Future[None]] = set()

    @property
    def needs_shell(self) -> bool:
        return self.phase in (Phase.LOST, Phase.VACANT)

    async def until(self, condition: Callable[[], object], timeout: float | None = None) -> bool:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                while not condition():
                    self._waiters.add(waiter := asyncio.get_running_loop().create_future())
                    try:
                        await waiter
                    finally:
                        self._waiters.discard(waiter)
        return bool(condition())

    def changed(self) -> None:
        for waiter in self._waiters:
            if not waiter.done():
                waiter.set_result(None)

    def connected(self) -> None:
        self.phase, self.startup_output, self.leader = Phase.STARTING, b"", 0
        self._scanner = MarkerScanner(self.mark)

    def disconnected(self) -> None:
        self._shell_ended(Phase.LOST, None)
        self.changed()

    def submit(self, command: ShellCommand) -> None:
        self.phase, self.command = Phase.OURS, command
        self.screen.start_buffering()
        self._send(LOAD_KEY)

    def expect_nested_shell(self, command: ShellCommand) -> None:
        """Ends the command at the next prompt. Its own end marker comes when that shell exits."""
        self._suspended.add(command.nonce)
        command.opened_shell = True
        command.end(0)

    def forget_nested_shell(self, command: ShellCommand) -> None:
        self._suspended.discard(command.nonce)
        if command.opened_shell and not command.done:
            command.opened_shell, command.exit_code = False, None

    def feed(self, chunk: bytes) -> None:
        for piece in self._scanner.feed(chunk):
            if isinstance(piece, ShellMarker):
                self._on_marker(piece)
                self.changed()
            elif self.phase is Phase.STARTING and not self.leader:
                self.startup_output = (self.startup_output + piece)[-1000:]  # podman's complaint, if any
            else:
                if self.command:
                    self.command.add_output(piece)
                self.screen.feed(piece)

    def _on_marker(self, marker: ShellMarker) -> None:
        match marker.kind, marker.fields:
            case "VACANT", (status, leader) if status.isdigit() and leader.isdigit():
                self.exits += bool(self.shells)
                self.leader = int(leader)
                self._shell_ended(Phase.VACANT, int(status) % 256)
            case "PROMPT", (nonce, status, pid) if status.isdigit() and pid.isdigit():
                self._on_prompt(nonce, int(status) % 256, int(pid))
            case "END", (nonce, status) if status.isdigit():
                if self.command and self.command.begun and nonce in {self.command.nonce, *self._suspended}:
                    self.command.end(int(status) % 256)
            case "TAKEN", () if self.phase in (Phase.PROMPT, Phase.TAKEN):
                self.phase = Phase.TAKEN
                self.on_line()
            case "LINE", (length,) if length.isdigit():
                self.line_length = int(length)
            case _ if self.command and not self.command.begun:
                self._on_handshake(marker, self.command)

    def _on_handshake(self, marker: ShellMarker, command: ShellCommand) -> None:
        if marker.kind == "ASK":
            command.delivery = Delivery.ASKED
            self.screen.hide()
            self._send(payload(command.text, nonce=command.nonce))
        elif marker == ShellMarker("LOADED", (command.nonce,)):
            command.delivery = Delivery.LOADED
            self._send(b"\n")
        elif marker == ShellMarker("BEGIN", (command.nonce,)):
            command.delivery = Delivery.BEGUN
            self.screen.show_command(command.text)

    def _on_prompt(self, nonce: str, status: int, pid: int) -> None:
        command = self.command
        if command and not command.begun:  # a late interrupt may have eaten the key
            self.screen.new_prompt()
            self.submit(command)
            return
        if command:
            if command.exit_code is None and nonce not in {command.nonce, *self._suspended}:
                return
            command.end(status)
            command.done = True
            command.shell_replaced |= command.opened_shell and pid in self.shells
        outer = self.shells[: self.shells.index(pid)] if pid in self.shells else self.shells[:32]
        self.shells = [*outer, pid]
        self.phase, self.command = Phase.PROMPT, None
        self.prompts += 1
        self.screen.new_prompt()
        self.on_end(command.text if command else None, status)

    def _shell_ended(self, phase: Phase, status: int | None) -> None:
        if self.command:
            self.command.end(status)
            self.command.done = self.command.shell_replaced = True
        self.phase, self.command, self.shells = phase, None, []
        self._suspended.clear()
        self.screen.reveal()
