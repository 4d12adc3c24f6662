"""Who typed what, for the journal.

Keys are never recorded. When someone enters a line, the journal gets that line as the screen shows it,
so what was typed with echo off cannot get there.
"""

import re
import time
from collections import deque
from collections.abc import Callable, Iterable
from itertools import groupby, islice

from harness.room.storage.journal import NAME_JOINT
from harness.room.terminal.draft import LineDraft, Reading
from harness.room.terminal.emulator import Emulator

_ECHO_SECONDS = 3
_LINES_TO_LOOK_AT = 200
_MOST_AWAITED = 50_000
_READLINE_STARTS = b"\x1b[?2004h"
_ENTER = re.compile(rb"\r\n?|\n")
_ENTER_IN_READLINE = re.compile(rb"\r\n?|[\n\x0f]")  # ctrl-o runs the line too


class Attribution:
    def __init__(self, screen: Emulator, record: Callable[[str, str, str], None]) -> None:
        self._screen = screen
        self._record = record
        self.draft = LineDraft()
        self._awaited: deque[list[Reading]] = deque()
        # Typed ahead, a line's echo may be torn up by output. Bash shows it again when it reads it.
        self._torn: deque[Reading] = deque(maxlen=_LINES_TO_LOOK_AT)
        self._deadline = 0.0
        self._looks_left = 0
        self._in_program: set[str] = set()

    def typed(self, who: str, keys: bytes, *, bracketed: bool = False) -> None:
        if self._screen.full_screen:
            self.draft.clear()
            if who not in self._in_program:
                self._in_program.add(who)
                self._record(who, "used a full-screen program", "")
            return
        self._in_program.clear()
        if keys == b"\x03":
            self.draft.clear()
            self._record(who, "pressed ctrl-c", "")
            return
        enter = _ENTER_IN_READLINE if self._screen.bracketed_paste else _ENTER
        # The last line of a bracketed paste waits for Enter, however the paste ends.
        *entered, rest = enter.split(keys.rstrip(b"\r\n") if bracketed else keys)
        for line in entered:
            self.draft.add(who, line)
            self._awaited.append(self.draft.readings())
            self._keep_looking()
            self.draft.clear()
        if rest or bracketed:
            self.draft.add(who, rest)
        if (excess := len(self._awaited) - _MOST_AWAITED) > 0:
            self._give_up(excess, "too fast to record")

    def keep_waiting(self) -> None:
        """The time for an echo starts anew."""
        self._deadline = time.monotonic() + _ECHO_SECONDS

    def all_was_read(self) -> None:
        self._torn.clear()

    def show(self, output: bytes) -> None:
        """Feed the screen. While an echo is awaited, stop at each line's end and look."""
        if time.monotonic() > self._deadline:
            self._give_up(len(self._awaited))
        if b"\n" in output:
            self.draft.cut()
        at_prompt = self._screen.bracketed_paste or _READLINE_STARTS in output
        at = 0
        while (self._awaited or (self._torn and at_prompt)) and (end := output.find(b"\n", at)) >= 0:
            self._screen.feed(output[at:end])
            line = self._screen.cursor_line().rstrip()
            if not self._match(line) and self._screen.bracketed_paste:
                self._match_torn(line)
            self._screen.feed(b"\n")
            at = end + 1
        self._screen.feed(output[at:])

    def finish(self) -> None:
        self._give_up(len(self._awaited))
        if self.draft.typists:
            self._write(self.draft.typists, "typed without Enter")
        self.draft.clear()

    def _keep_looking(self) -> None:
        self._looks_left = _LINES_TO_LOOK_AT + min(len(self._awaited), _LINES_TO_LOOK_AT)
        self.keep_waiting()

    def _match(self, line: str) -> bool:
        for place, readings in enumerate(islice(self._awaited, _LINES_TO_LOOK_AT)):
            for reading in readings:
                if line.endswith(reading.ending):
                    self._give_up(place)
                    self._awaited.popleft()
                    self._write(reading.typists, "typed", line)
                    if reading.ending != readings[0].ending:
                        self._torn.append(readings[0])
                    self._keep_looking()
                    return True
        self._looks_left -= 1
        if self._looks_left <= 0:
            self._give_up(len(self._awaited))
        return False

    def _match_torn(self, line: str) -> None:
        if torn := next((one for one in self._torn if one.ending and line.endswith(one.ending)), None):
            self._torn.remove(torn)
            self._write(torn.typists, "typed", line)

    def _give_up(self, count: int, why: str = "not echoed") -> None:
        unseen = [self._awaited.popleft()[0] for _ in range(count)]
        self._torn += unseen
        for typists, lines in groupby(reading.typists for reading in unseen):
            many = len(list(lines))
            what = "a line that was" if many == 1 else f"{many} lines that were"
            self._write(typists, f"typed {what} {why}")

    def _write(self, typists: Iterable[str], act: str, text: str = "") -> None:
        self._record(NAME_JOINT.join(typists), act, text)
