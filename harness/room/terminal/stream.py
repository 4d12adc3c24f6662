"""A screen as a stream of bytes, for a window that has an emulator of its own."""

import re
from dataclasses import dataclass

from harness.room import limits
from harness.room.terminal.emulator import Emulator
from harness.room.terminal.size import Size
from sandbox.terminal.screen import EscapeFilter

# The room's emulator answers these, and each driver's would answer again: device attributes and status,
# window reports, mode requests, the version, keyboard protocols, and reports of focus, colours and size.
_QUERY = re.compile(
    rb"\x1b(?:Z|\[(?:[0-?]*(?:[cntx]|\$[pw])|>[0-9]*q|[<=>?][0-9;]*[uS]|[>?][0-9;]*m|\?(?:1004|2031|2048)h))"
)
_UNFINISHED = re.compile(rb"\x1b(?:\[[0-?]*)?[ -/]*\Z")
_LONGEST_SEQUENCE = 256
_STALE_BYTES = 16 * 1024


@dataclass(frozen=True)
class StreamOutput:
    data: bytes
    size: Size
    reset: bool
    """`data` is the whole screen, for a terminal that was just reset to `size`."""


class _Filter:
    """Lets through only what draws, and only whole sequences, so that a reader can start at any piece."""

    def __init__(self) -> None:
        self._drawing = EscapeFilter()
        self._held = b""

    def feed(self, chunk: bytes) -> bytes:
        data, self._held = self._held + self._drawing.feed(chunk), b""
        if end := _UNFINISHED.search(data, max(0, len(data) - _LONGEST_SEQUENCE)):
            data, self._held = data[: end.start()], end[0]
        return _QUERY.sub(b"", data)


class Stream:
    """The latest bytes, once for all readers. With no reader it does no work and keeps nothing."""

    def __init__(self, screen: Emulator) -> None:
        self.screen = screen
        self._readers = 0
        self._filter = _Filter()
        self._last_chunk = b""
        self._recent = bytearray()
        self._end = 0
        self._whole: tuple[int, bool, bytes] | None = None
        screen.listen(self._add, self._start_over)

    def attach(self) -> None:
        if not self._readers:
            self._filter = _Filter()
            self._filter.feed(self._last_chunk)  # which may have ended in mid-sequence
        self._readers += 1

    def detach(self) -> None:
        self._readers -= 1
        if not self._readers:
            self._start_over()

    def since(self, position: int) -> tuple[int, bytes] | None:
        """The end, and the bytes up to it. None if they are no longer kept."""
        if (behind := self._end - position) > len(self._recent):
            return None
        return self._end, bytes(self._recent[len(self._recent) - behind :])

    def whole(self) -> tuple[int, bytes]:
        """The end, and bytes that draw it all. A crowd that fell behind together shares one drawing."""
        whole, full_screen = self._whole, self.screen.full_screen
        if not whole or self._end - whole[0] > _STALE_BYTES or whole[1] != full_screen:
            drawing = _Filter().feed(self.screen.picture(limits.CATCH_UP_LINES))
            whole = self._whole = (self._end, full_screen, drawing)
        return self._end, whole[2] + self._recent[len(self._recent) - (self._end - whole[0]) :]

    def _add(self, chunk: bytes) -> None:
        self._last_chunk = (self._last_chunk + chunk[-_LONGEST_SEQUENCE:])[-_LONGEST_SEQUENCE:]
        if self._readers:
            data = self._filter.feed(chunk)
            self._end += len(data)
            self._recent += data
            del self._recent[: -limits.STREAM_BYTES]

    def _start_over(self) -> None:
        self._end += 1
        self._recent, self._whole = bytearray(), None


class Reader:
    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self._position: int | None = None
        self._lacks_main_screen = False
        stream.attach()

    def read(self) -> StreamOutput | None:
        screen = self.stream.screen
        news = None if self._position is None else self.stream.since(self._position)
        if news is None or (self._lacks_main_screen and not screen.full_screen):
            self._position, data = self.stream.whole()
            self._lacks_main_screen = screen.full_screen
            return StreamOutput(data, screen.size, reset=True)
        self._position, data = news
        return StreamOutput(data, screen.size, reset=False) if data else None

    def close(self) -> None:
        self.stream.detach()
