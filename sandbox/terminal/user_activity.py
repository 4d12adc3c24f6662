"""Whether a person is in the middle of something at the shell, and how to take back their line."""

import asyncio
import re
import time

from sandbox.terminal.protocol import CTRL_C
from sandbox.terminal.session import Phase
from sandbox.terminal.shell import Shell

_QUIET_SECONDS = 0.1
_LOOK_SECONDS = 1.0
_SETTLE_LOOKS = 10
_ERASE_LINE = b"\x05\x15"  # to its end, then kill: for a line editor and for a tty in line mode alike
# After these readline gives the next key a meaning of its own, which ours must not take:
# search, a pending prefix, a second tab, and the killing or yanking that goes on.
_OPEN_ENDED = re.compile(rb"(?:[\x11\x16\x18\x19\t]|\x1b[.y_]?)\Z|[\x12\x13][^\x03\x07\r\n\x1b]*\Z")
_WRITING = re.compile(rb"[^\x00-\x08\x0a-\x1f\x7f]\Z")


class UserActivity:
    """Any key makes them busy. Only the shell's own word that its line is empty frees them."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._session = shell.session
        self._keys = b""  # the last ones since the prompt numbered _prompt
        self._prompt = 0
        self._typed_at = 0.0
        self._checked: tuple[float, int] | None = None
        self._looked_at = 0.0
        self.busy = False
        self.keys_blocked = False

    def typed(self, keys: bytes) -> None:
        self._keys = (self._since_prompt() + keys[-256:])[-256:]
        self._prompt, self._typed_at, self.busy = self._session.prompts, time.monotonic(), True
        self._session.changed()

    def _since_prompt(self) -> bytes:
        return self._keys if self._prompt == self._session.prompts else b""

    def _moment(self) -> tuple[float, int]:
        return self._typed_at, self._session.prompts

    async def clear_line(self, half_typed: bool) -> bool:
        session = self._session
        if await self._bash_is_reading() and (half_typed or session.phase is Phase.TAKEN):
            # Only ctrl-c also ends a search and drops a command's earlier lines. Twice, for after a ctrl-v.
            for _ in range(2):
                self._press(CTRL_C)
                if await session.until(lambda: session.prompts != self._prompt, _LOOK_SECONDS):
                    return True
        if half_typed and (self.busy or (session.command and session.command.begun)):
            # Keys that came before a program put the tty in line mode are past erasing.
            await self._shell.out_of_band.discard_input(session.leader)
            self._press(_ERASE_LINE)
            return True
        return False

    def _press(self, keys: bytes) -> None:
        if self._session.command is None:
            self.typed(keys)
        self._shell.keyboard.type(keys)

    async def _bash_is_reading(self) -> bool:
        """Once the last keys have had their effect, for they may have started a program."""
        session = self._session
        for _ in range(_SETTLE_LOOKS):
            await asyncio.sleep(_QUIET_SECONDS)
            before = session.prompts, session.phase
            foreground = await self._shell.out_of_band.foreground(session.leader)
            if foreground.is_asleep and before == (session.prompts, session.phase):
                if not foreground.idle_bash():
                    return False
                if not self._shell.keyboard.is_behind:
                    return self.busy and session.command is None
        return False

    async def follow(self) -> None:
        """Runs for as long as the terminal is open."""
        session = self._session
        while True:
            await session.until(lambda: self.busy)
            moment = self._moment()
            await asyncio.sleep(_QUIET_SECONDS)
            if session.needs_shell:
                self._set_free()
            elif moment == self._moment() and moment != self._checked and not self._shell.keyboard.is_behind:
                if session.phase is Phase.TAKEN:
                    await self._look_for_lost_hooks(moment)
                elif session.phase is Phase.PROMPT and self._may_be_empty():
                    await self._peek(moment)

    def _set_free(self) -> None:
        self.busy = False
        self._session.changed()

    def _may_be_empty(self) -> bool:
        keys = self._since_prompt()
        if _OPEN_ENDED.search(keys) and keys.strip(b"\t"):
            return False
        return not _WRITING.search(keys) or time.monotonic() - self._typed_at > _LOOK_SECONDS

    async def _peek(self, moment: tuple[float, int]) -> None:
        session = self._session
        foreground = await self._shell.out_of_band.foreground(session.leader)
        is_working = foreground.processes and not (foreground.is_asleep and "icanon" not in foreground.modes)
        if is_working or moment != self._moment() or session.phase is not Phase.PROMPT:
            return
        self._checked = moment
        self._shell.peek()
        await session.until(
            lambda: session.line_length is not None or moment != self._moment() or session.needs_shell
        )
        if session.line_length == 0 and moment == self._moment():
            self._set_free()

    async def _look_for_lost_hooks(self, moment: tuple[float, int]) -> None:
        """After a person's `exec bash`, `su` or `unset PROMPT_COMMAND`, no prompt would ever be reported."""
        if time.monotonic() - max(self._looked_at, self._typed_at) < _LOOK_SECONDS:
            return
        self._looked_at = time.monotonic()
        if not self._since_prompt().endswith((b"\r", b"\n")):
            return
        foreground = await self._shell.out_of_band.foreground(self._session.leader)
        if (bash := foreground.idle_bash()) and moment == self._moment():
            self._checked = moment
            self.keys_blocked = True
            try:
                await self._shell.adopt(bash.pid)
            finally:
                self.keys_blocked = False
