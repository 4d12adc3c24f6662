"""A terminal's bytes as clean, bounded text."""

import asyncio
import codecs
import re
from collections.abc import Callable

from sandbox.terminal.cursor_replay import MOVE, last_frame

KEPT_BYTES = 8 * 1024
"""Of clean text, at each end of a command's output."""
_RAW_BYTES = 8 * KEPT_BYTES  # escape sequences and redrawn lines shrink
_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))

_NEW_ROW = re.compile(r"\x1b\[[0-9;]{0,16}[HfEd]")
_SEQUENCE = re.compile(
    r"""\x1b (?: \[ [0-?]* [ -/]* [@-~]?
              | [\]PX^_] [^\x07\x1b\n]* (?: \x07 | \x1b\\ )  # a string that never ends hides nothing
              | [ -/]* [0-~]? )""",
    re.VERBOSE,
)
_UNFINISHED = re.compile(r"\x1b(?:\[[0-?]*[ -/]*|[\]PX^_][^\x07\x1b\n]*\x1b?|[ -/]*)\Z")
_CONTROL = re.compile(r"[\x00-\x07\x0b\x0c\x0e-\x1a\x1c-\x1f\x7f-\x9f]")


def clean(text: str, cols: int | None = None) -> str:
    """No escape sequences or control characters, LF line ends, and the last frame of what was redrawn."""
    rows = (_settled(row, cols) for row in _NEW_ROW.split(text))
    return _join_rows([row for row in rows if row])


def _settled(text: str, cols: int | None) -> str:
    text = _SEQUENCE.sub(lambda sequence: sequence[0] if MOVE.fullmatch(sequence[0]) else "", text)
    text = _CONTROL.sub("", text).replace("\r\n", "\n")
    return last_frame(text, cols) if any(control in text for control in "\x1b\r\b") else text


def _join_rows(rows: list[str]) -> str:
    """What a full-screen program puts in different places goes on different lines."""
    return "".join(row if row.endswith("\n") else row + "\n" for row in rows[:-1]) + "".join(rows[-1:])


def _written(raw: bytes | bytearray) -> int:
    """How many bytes the program wrote, before the terminal put a CR in front of each LF."""
    return len(raw) - raw.count(b"\r")


class Capture:
    """The head and tail of a command's output. What lies between is only counted."""

    def __init__(self, cols: int | None = None) -> None:
        self._cols = cols
        self._head = bytearray()
        self._tail = bytearray()
        self._dropped = 0

    def add(self, chunk: bytes) -> None:
        room = _RAW_BYTES - len(self._head)
        self._head += chunk[:room]
        self._tail += chunk[room:]
        if len(self._tail) > 2 * _RAW_BYTES:
            self._drop_middle()

    def _drop_middle(self) -> None:
        self._dropped += _written(self._tail[:-_RAW_BYTES])
        del self._tail[:-_RAW_BYTES]

    def _cleaned(self, raw: bytes | bytearray) -> bytes:
        return clean(raw.decode(errors="replace"), self._cols).encode()

    def text(self) -> tuple[str, int]:
        """The clean text, and how many bytes were cut from its middle."""
        self._drop_middle()
        if self._dropped:
            # The cuts may have gone through characters, whose halves count as cut.
            _, whole = codecs.utf_8_decode(self._head, "replace", False)
            halves = 3 - len(self._tail[:3].lstrip(_CONTINUATION_BYTES))
            front, back = self._cleaned(self._head[:whole]), self._cleaned(self._tail[halves:])
            total = len(front) + len(self._head) - whole + self._dropped + halves + len(back)
        else:
            front = back = self._cleaned(self._head + self._tail)
            total = len(front)
            if total <= 2 * KEPT_BYTES:
                return front.decode(), 0
        head = front[:KEPT_BYTES].decode(errors="ignore")
        tail = back[-KEPT_BYTES:].decode(errors="ignore")
        # Half a line could be taken for a whole one, so cut at a line end where there is one near.
        head = head[: head.rfind("\n", len(head) // 2) + 1] or head
        tail = tail[tail.find("\n", 0, len(tail) // 2) + 1 :]
        cut = total - len(head.encode()) - len(tail.encode())
        gap = "" if head.endswith("\n") else "\n"
        return f"{head}{gap}[... {cut} bytes cut ...]\n{tail}", cut


class LiveText:
    """Hands clean text to a callback as it comes, at a bounded rate."""

    _TICK = 0.05
    _BURST = 64 * 1024
    _PER_TICK = 2 * 1024

    def __init__(self, on_text: Callable[[str], None], cols: int | None = None) -> None:
        self._cols = cols
        self._on_text = on_text
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._raw = bytearray()
        self._skipped = 0
        self._allowance = self._BURST
        self._line = ""  # the unfinished last line, as it came
        self._shown = ""  # what the callback has had of that line
        self._timer: asyncio.TimerHandle | None = None

    def add(self, chunk: bytes) -> None:
        self._raw += chunk
        if len(self._raw) > self._allowance:
            self._skipped += _written(self._raw[: -self._allowance])
            del self._raw[: -self._allowance]
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(self._TICK, self.flush)

    def flush(self, *, final: bool = False) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        text = self._skip_notice() + self._advance(self._decoder.decode(bytes(self._raw), final), final)
        self._allowance = min(self._BURST, self._allowance - len(self._raw) + self._PER_TICK)
        self._raw.clear()
        if text:
            self._on_text(text)

    def _skip_notice(self) -> str:
        if not self._skipped:
            return ""
        broken_line = self._raw.find(b"\n", 0, len(self._raw) // 2) + 1
        skipped = self._skipped + _written(self._raw[:broken_line])
        del self._raw[:broken_line]
        gap = "\n" if self._shown else ""
        self._skipped, self._line, self._shown = 0, "", ""
        self._decoder.reset()
        return f"{gap}[... {skipped} bytes not shown ...]\n"

    def _advance(self, text: str, final: bool) -> str:
        finished, newline, self._line = (self._line + text).rpartition("\n")
        fresh = ""
        if newline:
            fresh, self._shown = self._news(clean(finished + newline, self._cols)), ""
        settle = final or len(self._line) > KEPT_BYTES
        so_far = clean(self._line if final else _UNFINISHED.sub("", self._line))
        if settle or so_far.startswith(self._shown):  # a line being redrawn waits for its last frame
            fresh, self._shown = fresh + self._news(so_far), so_far
        if settle:
            self._line = self._shown = ""
        return fresh

    def _news(self, text: str) -> str:
        return text[len(self._shown) :] if text.startswith(self._shown) else "\n" + text
