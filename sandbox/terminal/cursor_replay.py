"""What is left on a terminal when a program has moved its cursor about and written over its own output."""

import re
import unicodedata

MOVE = re.compile(r"\x1b\[([0-9]{0,5})([A-DFGJKPX@])")
"""A move of the cursor from where it is, or an edit at it."""
_PIECE = re.compile(rf"{MOVE.pattern}|([\r\n\b])|([^\x1b\r\n\b]+)")
_FARTHEST = 500  # no screen is larger, and a few bytes must not stand for a great many, or for much work


def last_frame(text: str, cols: int | None) -> str:
    """`cols` is the width at which the terminal wrapped long lines, each of which stays whole here."""
    page = _Page(cols)
    for number, move, control, printed in _PIECE.findall(text):
        if printed:
            page.write(printed)
        elif move and move in "JKPX@":
            page.edit(move, min(int(number or 0), _FARTHEST))
        else:
            page.move(move or control, min(int(number or 0), _FARTHEST) or 1)
    return page.text()


def _cells(text: str) -> list[str]:
    """A wide character has an empty cell after it, and a combining one shares the cell before it."""
    if text.isascii():
        return list(text)
    cells: list[str] = []
    for character in text:
        if cells and unicodedata.combining(character):
            cells[-1] += character
        else:
            cells += [character, ""] if unicodedata.east_asian_width(character) in "WF" else [character]
    return cells


def _blank(line: list[str], start: int, end: int) -> None:
    line[start:end] = " " * len(line[start:end])


class _Page:
    def __init__(self, cols: int | None) -> None:
        self._cols = cols
        self._lines: list[list[str]] = [[]]
        self._row = self._column = 0
        self._has_returned = False

    def text(self) -> str:
        while len(self._lines) > self._row + 1 and not any(self._lines[-2:]):
            self._lines.pop()
        return "\n".join(map("".join, self._lines))

    def write(self, text: str) -> None:
        line, cells = self._lines[self._row], _cells(text)
        if self._has_returned and not self._column:
            line.clear()  # a progress bar's shorter frame would keep the end of a longer one
        self._column = min(self._column, len(line) + _FARTHEST)
        line += " " * (self._column - len(line))
        line[self._column : self._column + len(cells)] = cells
        self._column += len(cells)
        self._has_returned = False

    def move(self, how: str, count: int) -> None:
        column = self._column
        match how:
            case "\n":
                if self._row + 1 == len(self._lines):
                    self._lines.append([])
                self._row, self._column, self._has_returned = self._row + 1, 0, False
            case "\r" | "G":
                self._column, self._has_returned = count - 1, True
            case "\b" | "D":
                self._column = max(column - count, 0)
            case "C":
                self._column += count
            case "A" | "F":
                self._go_up(count)
                self._column = column if how == "A" else 0
            case "B":
                self._row = min(self._row + count, len(self._lines) - 1)

    def edit(self, how: str, number: int) -> None:
        line, column, count = self._lines[self._row], self._column, number or 1
        match how:
            case "J" if number == 0:  # the others clear the screen, and what was on it is still output
                del line[column:], self._lines[self._row + 1 :]
            case "K" if number == 1:
                _blank(line, max(column - _FARTHEST, 0), column + 1)
            case "K":
                del line[0 if number else column :]
            case "P":
                del line[column : column + count]
            case "X":
                _blank(line, column, column + count)
            case "@" if column < len(line):
                line[column:column] = " " * count

    def _go_up(self, rows: int) -> None:
        """Only to where a line starts: it takes as many rows as it was wrapped into."""
        rows -= self._height(self._row) - 1
        while self._row and (rows := rows - self._height(self._row - 1)) >= 0:
            self._row -= 1

    def _height(self, row: int) -> int:
        return max(-(-len(self._lines[row]) // self._cols), 1) if self._cols else 1
