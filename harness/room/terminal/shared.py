"""The shared terminal as the room sees it: the sandbox's terminal, its screen, and who typed into it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

from harness.room import limits
from harness.room.terminal.attribution import Attribution
from harness.room.terminal.commands import CommandLog, FinishedCommand
from harness.room.terminal.emulator import Emulator
from harness.room.terminal.keys import PASTE_END, PASTE_START, Key
from harness.room.terminal.size import FIRST_SIZE, Size
from sandbox.terminal import Terminal

# Back to the main screen, with modes and colours as a new shell expects them. The scrollback stays.
_AS_NEW = b"\x18\x1b[?1047l\x1b7\x1b[r\x1b8\x1b[0m\x1b(B\x1b[?1l\x1b[?7h\x1b[?25h\x1b[?2004l"
_PAUSE_SECONDS = 2
_POLL_SECONDS = 1


@dataclass
class _Unfinished:
    """A line that someone is writing. After a pause, their next key counts as a new one."""

    until: float
    cut_off: bool
    """Its start never reached the shell. The rest could be half a command, or half a password."""


class SharedTerminal:
    def __init__(
        self,
        scrollback: int,
        record: Callable[[str, str, str], None],
        on_output: Callable[[], None],
        on_cleared: Callable[[str], None],
        on_command: Callable[[FinishedCommand], None],
        turn_holder: Callable[[], str],
    ) -> None:
        self.screen = Emulator(*FIRST_SIZE, on_reply=self._answer, scrollback=scrollback)
        self._commands = CommandLog(self.screen, on_command)
        self._on_command = on_command
        self._turn_holder = turn_holder
        self._last_typist = ""
        self._keys_came = asyncio.Event()
        self._attribution = Attribution(self.screen, record)
        self._on_output = on_output
        self._on_cleared = on_cleared
        self.check_connections: Callable[[set[str], float], Awaitable[None]] = lambda *_: asyncio.sleep(0)
        self._terminal: Terminal | None = None
        self._unwatch: Callable[[], None] = lambda: None
        self._unfinished: dict[str, _Unfinished] = {}
        self._since_prompt: set[str] = set()  # who typed after the prompt numbered _prompt
        self._prompt = 0
        self._was_behind = False
        self._gone: dict[str, bool] = {}  # whose line is yet to be cleared, and whether it is half typed
        self._held: list[tuple[str, Key]] = []
        self._settling: asyncio.Task[None] | None = None

    def connect(self, terminal: Terminal) -> None:
        self.screen.feed(_AS_NEW + b"\r\n" * bool(self.screen.cursor[0]))
        self._terminal = terminal
        terminal.resize(*self.screen.size)
        self._unwatch = terminal.watch(self._show)
        terminal.watch_commands(lambda: self._commands.entered(self._last_typist), self._command_ended)

    def disconnect(self) -> None:
        self._unwatch()
        self._terminal, self._unwatch = None, lambda: None
        if self._settling:
            self._settling.cancel()
        self._settling, self._held, self._gone = None, [], {}
        self._attribution.finish()

    @property
    def may_read_a_secret(self) -> bool:
        """Anywhere but at an empty prompt: behind `ssh` or `su`, echo is not ours to see."""
        terminal = self._terminal
        return terminal is not None and (terminal.person_is_busy or terminal.waiting_for_input)

    def type(self, who: str, key: Key) -> Literal["typed", "held off", "cut off"]:
        """The caller has checked the right to type."""
        now, line = time.monotonic(), self._unfinished.pop(who, None)
        answers = self._terminal is not None and self._terminal.waiting_for_input
        cut_off = bool(line and line.cut_off and now < line.until) and not answers and key.name != "ctrl-c"
        typed = not cut_off and self._send_or_hold(who, key)
        if key.name == "ctrl-c":
            self._mark_cut_off(set(self._unfinished) | {typist for typist, _ in self._held})
        elif key.continues_a_line and not self.screen.full_screen:
            self._unfinished[who] = _Unfinished(now + _PAUSE_SECONDS, cut_off=answers or not typed)
        return "typed" if typed else "cut off" if cut_off else "held off"

    def withdraw(self, who: str) -> None:
        """They can type no more, so what they left unfinished must not become part of another's line."""
        self._held = [held for held in self._held if held[0] != who]
        if self._terminal is None:
            return
        half_typed = self._terminal.has_unsent(who) or who in self._attribution.draft.typists
        self._terminal.drop_unsent(who)
        if (half_typed or who in self._since_prompt) and self._has_open_line:
            self._gone[who] = half_typed or self._gone.get(who, False)
            self._settle_soon()

    async def watch_typists(self) -> None:
        """Runs while the room is open. A line would block the AI for as long as a dead link is kept."""
        while True:
            await self._keys_came.wait()
            await asyncio.sleep(_POLL_SECONDS)
            if not self._typists():
                self._keys_came.clear()
            await self.check_connections(self._typists(), limits.SILENCE_IN_MID_LINE_SECONDS)

    def resize(self, size: Size) -> None:
        if size != self.screen.size:
            self.screen.resize(*size)
            if self._terminal:
                self._terminal.resize(*size)

    @property
    def _has_open_line(self) -> bool:
        return self.may_read_a_secret and not self.screen.full_screen

    def _typists(self) -> set[str]:
        """Who has a part in what the next Enter would run."""
        if not self._has_open_line:
            return set()
        # Bash asks for brackets while it reads, as it does the further lines of a command.
        return {
            *self._attribution.draft.typists,
            *(self._since_prompt if self.screen.bracketed_paste else ()),
        }

    def _send_or_hold(self, who: str, key: Key) -> bool:
        if key.name == "ctrl-c" or not (self._settling or self._typists() - {who}):
            return self._send(who, key)
        self._held.append((who, key))
        self._settle_soon()
        return True

    def _settle_soon(self) -> None:
        self._settling = self._settling or asyncio.create_task(self._settle())

    async def _settle(self) -> None:
        """Keys wait until the others in their line have answered, or have left and it is cleared."""
        if not self._gone:
            await self.check_connections(
                self._typists() - {who for who, _ in self._held}, limits.ANSWER_SECONDS
            )
        while self._gone:
            await self._clear_line(*self._gone.popitem())
        self._settling = None
        while self._held:
            who, key = self._held.pop(0)
            if not self._send(who, key):
                self._mark_cut_off({who})

    async def _clear_line(self, who: str, half_typed: bool) -> None:
        draft = self._attribution.draft
        typists = set(draft.typists) or self._typists()
        if self._terminal and await self._terminal.clear_line(half_typed=half_typed):
            draft.clear()
            self._since_prompt.clear()
            self._gone.clear()
            self._mark_cut_off(typists - {who})
            self._on_cleared(who)

    def _mark_cut_off(self, typists: set[str]) -> None:
        self._held = [held for held in self._held if held[0] not in typists]
        for who in typists & self._unfinished.keys():
            self._unfinished[who].cut_off = True

    def _send(self, who: str, key: Key) -> bool:
        terminal, was_empty = self._terminal, not self.may_read_a_secret
        # A program that asks for brackets is reading, and must not be left with half a paste.
        bracketed = key.name == "paste" and self.screen.bracketed_paste
        keys = PASTE_START + key.raw + PASTE_END if bracketed else key.raw
        if terminal is None or not terminal.type(keys, who, whole=bracketed):
            return False
        if was_empty:
            self._attribution.draft.clear()
        if was_empty or self._prompt != terminal.prompts:
            self._prompt, self._since_prompt = terminal.prompts, set()
        self._since_prompt.add(who)
        self._last_typist = who
        self._keys_came.set()
        self._attribution.typed(who, key.raw, bracketed=bracketed)
        self._was_behind |= terminal.has_unsent()
        return True

    def _show(self, output: bytes) -> None:
        if self._was_behind and self._terminal:  # a long paste is echoed only as it is read
            self._was_behind = self._terminal.has_unsent()
            self._attribution.keep_waiting()
        if not self.may_read_a_secret:
            self._attribution.all_was_read()
        self._attribution.show(output)
        self._on_output()

    def _command_ended(self, ours: str | None, exit_code: int) -> None:
        if ours is None:
            self._commands.ended(exit_code)
        else:
            self._on_command(FinishedCommand(self._turn_holder(), ours, exit_code))

    def _answer(self, reply: bytes) -> None:
        if self._terminal:
            self._terminal.answer(reply)
