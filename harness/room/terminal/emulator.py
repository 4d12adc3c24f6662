"""The shared terminal's screen."""

import weakref
from collections.abc import Callable, Iterator
from typing import Any

from harness.room import limits
from harness.room.terminal.cells import Changes, read_row
from harness.room.terminal.ghostty import Terminal, ffi, init_sized, lib, read_buf, union_fn
from harness.room.terminal.row import Row

_MODES_ON = (7, 25)  # wrapping, and the cursor
_MODES_OFF = (1, 66, 9, 1000, 1002, 1003, 1006, 2004)  # application keys, the mouse, bracketed paste
_BYTES_PER_CELL = 9
_LONGEST_LINE_ROWS = 500


class Bookmark:
    """A row that is followed while it scrolls."""

    def __init__(self, tracked: Any) -> None:
        self._tracked = tracked
        weakref.finalize(self, lib.ghostty_tracked_grid_ref_free, tracked)

    def row(self) -> int:
        """Counted from the oldest row kept, which stands in for one that was dropped."""
        point = ffi.new("GhosttyPointCoordinate*")
        lost = lib.ghostty_tracked_grid_ref_point(self._tracked, lib.GHOSTTY_POINT_TAG_SCREEN, point)
        return 0 if lost else int(point.y)


class Emulator:
    def __init__(
        self,
        cols: int,
        rows: int,
        on_reply: Callable[[bytes], None] | None = None,
        scrollback: int = limits.SCROLLBACK_LINES,
    ) -> None:
        self._scrollback = scrollback
        self._listeners: list[tuple[weakref.WeakMethod[Any], weakref.WeakMethod[Any]]] = []
        self._terminal = Terminal(cols, rows)
        self._handle = self._terminal._t[0]
        self._terminal.on_reply(on_reply)
        self._set("KITTY_IMAGE_STORAGE_LIMIT", ffi.new("uint64_t*", 0))  # none are drawn
        self._limit_scrollback(cols)
        self._changes = Changes()
        self._live: dict[int, Row] = {}
        self._past: dict[int, Row] = {}
        self._stale = True
        self.size = (cols, rows)

    def listen(self, on_bytes: Callable[[bytes], None], on_resize: Callable[[], None]) -> None:
        """Both are methods, which are called for as long as their object lives."""
        alive = [pair for pair in self._listeners if pair[0]()]
        self._listeners = [*alive, (weakref.WeakMethod(on_bytes), weakref.WeakMethod(on_resize))]

    def feed(self, data: bytes) -> None:
        self._terminal.feed(data)
        self._stale = True
        for method, _ in self._listeners:
            if on_bytes := method():
                on_bytes(data)
        if self._terminal.size != self.size:  # a program switched to 132 columns
            self.resize(*self.size)

    def resize(self, cols: int, rows: int) -> None:
        self._limit_scrollback(cols)
        self._terminal.resize(cols, rows)
        self.size = (cols, rows)
        self._live.clear()
        self._stale = True
        for _, method in self._listeners:
            if on_resize := method():
                on_resize()

    @property
    def cursor(self) -> tuple[int, int]:
        x, y = self._terminal.cursor
        return x, y

    @property
    def cursor_visible(self) -> bool:
        return bool(self._terminal.mode(25))

    @property
    def application_cursor(self) -> bool:
        return bool(self._terminal.mode(1))

    @property
    def bracketed_paste(self) -> bool:
        return bool(self._terminal.mode(2004))

    @property
    def full_screen(self) -> bool:
        """Whether a program such as vim has the alternate screen up."""
        return bool(self._terminal.get("active_screen", "GhosttyTerminalScreen"))

    @property
    def history(self) -> int:
        """How many rows have scrolled off the top."""
        return int(self._terminal.get("scrollback_rows", "size_t"))

    def rows(self, first: int, count: int) -> list[Row]:
        """Row 0 is the top of the screen, and the scrollback lies below 0."""
        if self._stale:
            self._stale = False
            self._past.clear()
            for y in self._changes.take(self._handle):
                self._live.pop(y, None)
        return [self._row(y) for y in range(first, min(first + count, self.size[1]))]

    def bookmark(self, y: int) -> Bookmark:
        point = ffi.new(
            "GhosttyPointS*", {"tag": lib.GHOSTTY_POINT_TAG_SCREEN, "value": {"y": self.history + y}}
        )
        tracked = ffi.new("GhosttyTrackedGridRef*")
        signature = "GhosttyResult(*)(GhosttyTerminal, GhosttyPointS, GhosttyTrackedGridRef*)"
        union_fn("ghostty_terminal_grid_ref_track", signature)(self._handle, point[0], tracked)
        return Bookmark(tracked[0])

    def text(self) -> str:
        return str(self._terminal.text())

    def cursor_line(self) -> str:
        """The line that the cursor is on, with the rows that it wrapped over."""
        history = self.history
        last = history + self.cursor[1]
        first = self._start_of_line(last)
        while last < history + self.size[1] - 1 and self._wraps(last):
            last += 1
        return self._plain(first, last)

    def lines_above_cursor(self) -> Iterator[str]:
        """The nearest first."""
        last = self.history + self.cursor[1] - 1
        while last >= 0:
            first = self._start_of_line(last)
            yield self._plain(first, last)
            last = first - 1

    def picture(self, scrollback: int = 0) -> bytes:
        """What brings a reset terminal of this size to the same state, with so many rows of scrollback."""
        (cols, rows), history = self.size, self.history
        parts = ["\x1b[?1049h"] if self.full_screen else []
        if kept := min(history, scrollback):
            parts += [self._styled(self._span(history - kept, history - 1)), "\x1b[0m", "\r\n" * rows]
        # Only running over a row's end marks it as wrapped, which a copy and a resize go by.
        parts += [f"\x1b[{y + 1}H{' ' * (cols + 1)}" for y in range(rows - 1) if self._wraps(history + y)]
        parts += [f"\x1b[{y + 1}H{row.bare()}" for y, row in enumerate(self.rows(0, rows))]
        # The formatter gives the margins, cursor and pen only after some text, which is cut off here.
        corner = self._span(history, history, cols=1)
        parts.append(self._styled(corner, with_state=True).removeprefix(self._styled(corner)))
        parts += [f"\x1b[?{mode}{'h' if self._terminal.mode(mode) else 'l'}" for mode in _MODES_ON]
        parts += [f"\x1b[?{mode}h" for mode in _MODES_OFF if self._terminal.mode(mode)]
        parts += ["\x1b[4h"] * self._terminal.mode(4, ansi=True)
        return "".join(parts).encode()

    def _start_of_line(self, last: int) -> int:
        first = last
        while first > max(0, last - _LONGEST_LINE_ROWS) and self._wraps(first - 1):
            first -= 1
        return first

    def _span(self, first: int, last: int, cols: int | None = None) -> Any:
        selection = init_sized("GhosttySelection")
        selection.start = self._terminal.ref(0, first, "screen")[0]
        selection.end = self._terminal.ref((cols or self.size[0]) - 1, last, "screen")[0]
        return selection

    def _plain(self, first: int, last: int) -> str:
        return str(self._terminal._format_sel(self._span(first, last), unwrap=True))

    def _styled(self, selection: Any, *, with_state: bool = False) -> str:
        options, formatter = init_sized("GhosttyFormatterTerminalOptions"), ffi.new("GhosttyFormatter*")
        options.emit, options.unwrap, options.selection = lib.GHOSTTY_FORMATTER_FORMAT_VT, True, selection
        extra = options.extra
        extra.scrolling_region = extra.screen.cursor = extra.screen.style = extra.screen.charsets = with_state
        lib.ghostty_formatter_terminal_new(ffi.NULL, formatter, self._handle, options[0])
        try:
            return str(read_buf(lambda *into: lib.ghostty_formatter_format_buf(formatter[0], *into)))
        finally:
            lib.ghostty_formatter_free(formatter[0])

    def _limit_scrollback(self, cols: int) -> None:
        """In bytes: a limit in lines does not reuse pages, which makes a flood cost ten times more."""
        self._set("SCROLLBACK_MAX_LINES", ffi.NULL)
        self._set("SCROLLBACK_MAX_BYTES", ffi.new("size_t*", self._scrollback * cols * _BYTES_PER_CELL))

    def _set(self, option: str, value: Any) -> None:
        lib.ghostty_terminal_set(self._handle, getattr(lib, f"GHOSTTY_TERMINAL_OPT_{option}"), value)

    def _wraps(self, y: int) -> bool:
        row, wraps = ffi.new("GhosttyRow*"), ffi.new("bool*")
        lib.ghostty_grid_ref_row(self._terminal.ref(0, y, "screen"), row)
        lib.ghostty_row_get(row[0], lib.GHOSTTY_ROW_DATA_WRAP, wraps)
        return bool(wraps[0])

    def _row(self, y: int) -> Row:
        known = self._live if y >= 0 else self._past
        if y not in known:
            known[y] = read_row(self._terminal.ref(0, self.history + y, "screen"), self.size[0])
        return known[y]
