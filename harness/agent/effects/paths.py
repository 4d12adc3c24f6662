"""Paths in text: how to show one, and whether a text mentions one."""

import posixpath
import re
from collections.abc import Iterator

from sandbox.display import printable_line

# Scripts that put no spaces between words do not continue a name.
_LETTER = r"[^\W\u0e00-\u0e7f\u2e80-\ud7af]"


def shown(path: str, cwd: str) -> str:
    inside = cwd.rstrip("/") + "/"
    return printable_line(path.removeprefix(inside) or path)


def folders_above(path: str) -> Iterator[str]:
    """The nearest first, without the root."""
    while path := path.rpartition("/")[0]:
        yield path


def is_within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(folder.rstrip("/") + "/")


def has_token(text: str, token: str) -> bool:
    """Not as a part of a longer name or path. A slash or a full stop may follow it."""
    if not token or token not in text:
        return False
    before = rf"(?<!{_LETTER})(?<![./*-])(?:\./|(?:\.\./)+|~/|\$HOME/)?"
    after = rf"(?!{_LETTER}|[*-]|\.{_LETTER}|/(?:{_LETTER}|\.{_LETTER}))"
    return re.search(before + re.escape(token) + after, text) is not None


def mentions_path(text: str, path: str) -> bool:
    """Whether it has the whole path as a token, or its name with any number of the folders above."""
    if posixpath.basename(path) not in text:
        return False
    parts = path.split("/")
    return any(has_token(text, "/".join(parts[start:])) for start in range(len(parts)))
