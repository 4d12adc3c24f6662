"""Where the terminal and the chat go in a window."""

from dataclasses import dataclass

from harness.room import limits
from harness.room.terminal.size import Size

DEFAULT_WINDOW: Size = (80, 24)
SMALLEST_WINDOW: Size = (30, 10)
_FOOT = 3  # a rule, the input line and the status line
_NARROWEST_SIDE = 34


@dataclass(frozen=True)
class Layout:
    pane: Size
    """The terminal's part, at the top left."""
    side: int
    """The width of the roster and chat beside the terminal, or 0 when they are below it."""


def clamp_window(size: Size) -> Size:
    """A client may report no size at all, or any size."""
    cols, rows = size
    if cols <= 0 or rows <= 0:
        return DEFAULT_WINDOW
    return min(cols, limits.LARGEST_WINDOW[0]), min(rows, limits.LARGEST_WINDOW[1])


def terminal_size(window: Size) -> Size:
    """The size that the terminal takes from one window."""
    cols, rows = max(window[0], SMALLEST_WINDOW[0]), max(window[1], SMALLEST_WINDOW[1])
    if cols > 80 + _NARROWEST_SIDE:
        return max(80, cols - 1 - min(56, cols // 3)), rows - _FOOT
    return cols, rows - _FOOT - _chat_rows(rows)


def window_for(terminal: Size) -> Size:
    """A window that shows this terminal whole."""
    cols, rows = terminal
    if cols > 80:
        return cols + 1 + min(56, cols // 2), max(rows + _FOOT, SMALLEST_WINDOW[1])
    heights = range(SMALLEST_WINDOW[1], rows + _FOOT + 11)
    fitting = [height for height in heights if terminal_size((80, height))[1] <= rows]
    return max(cols, SMALLEST_WINDOW[0]), max(fitting, default=SMALLEST_WINDOW[1])


def arrange(window: Size, terminal: Size) -> Layout:
    """The layout that shows most of the terminal."""
    cols, rows = window
    beside_cols = min(terminal[0], cols - 1 - _NARROWEST_SIDE)
    beside = Layout((beside_cols, rows - _FOOT), cols - 1 - beside_cols)
    below = Layout((cols, min(terminal[1], rows - _FOOT - _chat_rows(rows))), 0)

    def shown(layout: Layout) -> int:
        return min(layout.pane[0], terminal[0]) * min(layout.pane[1], terminal[1])

    return beside if beside_cols >= min(80, terminal[0]) and shown(beside) >= shown(below) else below


def follow(start: int, cursor: int, shown: int, whole: int) -> int:
    """Move a crop along one axis, as little as keeps the cursor in it."""
    return max(0, min(max(start, cursor - shown + 1), cursor, whole - shown))


def _chat_rows(rows: int) -> int:
    return max(2, min(10, rows // 4))
