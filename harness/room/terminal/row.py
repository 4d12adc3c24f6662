"""One row of the shared terminal, and how it is drawn in a window of any width."""

Cell = tuple[str, str]
"""A character and its SGR parameters. The second half of a wide character has no text."""

BLANK: Cell = (" ", "")
_MARK = "1;33"
_MOST_DRAWINGS = 64


class Row:
    def __init__(self, cells: list[Cell]) -> None:
        while cells and cells[-1] == BLANK:
            cells.pop()
        self._cells = cells
        self._drawn: dict[tuple[int, int, int | None], str] = {}

    @property
    def width(self) -> int:
        return len(self._cells)

    def text(self) -> str:
        return "".join(text for text, _ in self._cells).rstrip()

    def bare(self, cols: int | None = None) -> str:
        """With no blanks after its last cell."""
        return _draw(self._cells[:cols], 0)

    def draw(self, left: int, width: int, cursor: int | None = None) -> str:
        """Exactly `width` cells from column `left`, for a window's first column. A cut side is marked."""
        key = (left, width, cursor)
        if key not in self._drawn:
            cells = self._crop(left, width)
            if cursor is not None and 0 <= cursor - left < width:
                cells += [BLANK] * (cursor - left + 1 - len(cells))
                text, style = cells[cursor - left]
                cells[cursor - left] = (text, f"{style};7".lstrip(";"))
            if len(self._drawn) >= _MOST_DRAWINGS:
                self._drawn.clear()
            self._drawn[key] = _draw(cells, width)
        return self._drawn[key]

    def _crop(self, left: int, width: int) -> list[Cell]:
        cells = self._cells[left : left + width]
        if left and self._cells:
            cells += [BLANK] * (2 - len(cells))
            cells[0] = ("‹", _MARK)
            if not cells[1][0]:
                cells[1] = BLANK
        if len(self._cells) > left + width:
            if not cells[-1][0]:
                cells[-2] = BLANK
            cells[-1] = ("›", _MARK)
        return cells


def _draw(cells: list[Cell], width: int) -> str:
    parts = []
    current = ""
    for column, (text, style) in enumerate(cells, start=1):
        if style != current:
            parts.append(f"\x1b[0;{style}m" if style else "\x1b[0m")
            current = style
        parts.append(text)
        # Terminals disagree on the width of emoji, so say where the next cell is.
        shown = text or cells[column - 2][0]
        if (len(shown) > 1 or shown >= "\U0001f000") and (column == len(cells) or cells[column][0]):
            parts.append(f"\x1b[{column + 1}G")
    return "".join(parts) + "\x1b[0m" + " " * (width - len(cells))
