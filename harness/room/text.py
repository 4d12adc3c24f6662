"""Text made fit for a screen: escaped, measured in cells, and coloured."""

import re
from collections.abc import Iterable

from rich.cells import cell_len, chop_cells, set_cell_size

Span = tuple[str, str]
"""Text, and the SGR parameters that it is drawn with."""

PLAIN, BOLD, DIM = "", "1", "2"
RED, GREEN, YELLOW, MAGENTA, CYAN = "31", "32", "33", "35", "36"

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def escape_controls(text: str) -> str:
    """Spell out all that a terminal would obey rather than show, except line feeds."""
    text = text.replace("\r\n", "\n").replace("\t", "    ")
    return _CONTROL_CHARACTERS.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def width_of(spans: Iterable[Span]) -> int:
    return sum(cell_len(text) for text, _ in spans)


def fit(spans: Iterable[Span], width: int, *, base: str = PLAIN, fill: Span = (" ", PLAIN)) -> str:
    """One line of exactly `width` cells. This is the only way from text to a window."""
    parts = []
    for text, style in spans:
        text = escape_controls(text).replace("\n", "↵")
        if width <= 0:
            break
        if cell_len(text) > width:
            text = set_cell_size(text, width - 1) + "…"
        width -= cell_len(text)
        parts.append(_sgr(base, style) + text)
    if width > 0:
        parts.append(_sgr(base, fill[1]) + fill[0] * width)
    return "".join(parts) + "\x1b[0m"


def _sgr(*styles: str) -> str:
    return f"\x1b[{';'.join(['0', *filter(None, styles)])}m"


def wrap(text: str, first: int, width: int) -> list[str]:
    """Break at spaces where there are any. The first line has `first` cells, the others `width`."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line, used = "", 0
        for word in re.findall(r" +|[^ ]+", paragraph):
            pieces = (
                [word] if cell_len(word) <= width else _chop(word, (width if lines else first) - used, width)
            )
            for piece in pieces:
                size = cell_len(piece)
                if used + size > (width if lines else first):
                    lines.append(line.rstrip(" "))
                    line, used = "", 0
                    if piece == " ":
                        continue
                line, used = line + piece, used + size
        lines.append(line)
    return lines


def _chop(word: str, room: int, width: int) -> list[str]:
    head = chop_cells(word[: 2 * room], room)[0] if room >= 2 else ""
    return [head, *chop_cells(word[len(head) :], width)]


def shorten(text: str, lines: int, characters: int) -> str:
    kept = "\n".join(text[:characters].split("\n")[:lines])
    return kept if kept == text else f"{kept} …"
