"""Escapes untrusted names and text for display."""

import re
from collections.abc import Iterable
from itertools import islice

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Escape the characters that a terminal would obey rather than show."""
    return _CONTROLS.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def printable_line(text: str) -> str:
    """A name or a subject on one line, so that it cannot pose as more lines."""
    text = text.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return printable(text).replace("\n", "\\n").replace("\t", "\\t").replace("\u2028", "\\u2028")


def some_of(paths: Iterable[str], most: int = 3, *, total: int | None = None) -> str:
    """Such as "'a', 'b' and 7 more". Quoting escapes whatever a terminal would obey."""
    paths = list(paths)
    rest = (len(paths) if total is None else total) - most
    return ", ".join(map(repr, islice(paths, most))) + (f" and {rest:,} more" if rest > 0 else "")
