"""The size of a terminal or a window."""

from harness.room import limits

Size = tuple[int, int]
"""Columns and rows."""

FIRST_SIZE: Size = (80, 15)
"""What a window of 80x24 leaves for the terminal."""
_SMALLEST: Size = (20, 4)


def within_limits(size: Size) -> Size:
    (cols, rows), (most_cols, most_rows) = size, limits.LARGEST_WINDOW
    return max(_SMALLEST[0], min(cols, most_cols)), max(_SMALLEST[1], min(rows, most_rows))
