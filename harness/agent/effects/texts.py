"""A file's content as text: its encoding, its line ends, and how much of it an edit keeps."""

import codecs
import re
import sqlite3
from contextlib import closing
from difflib import SequenceMatcher
from typing import NamedTuple

from harness.agent.effects.values import Version
from sandbox.workspace.files.sqlite import HEADER

_SHORT = 300
_MOST_SQL_STEPS = 20_000_000
_LINE_END = re.compile(r"\r\n|\n|\r")
_LINE_END_NAMES = {"\r\n": "CRLF", "\n": "LF", "\r": "CR"}


class Text(NamedTuple):
    text: str
    encoding: str
    """ASCII, UTF-8, UTF-8 with a BOM, UTF-16, an 8-bit encoding, or mixed."""

    @property
    def line_ends(self) -> set[str]:
        return {_LINE_END_NAMES[end] for end in set(_LINE_END.findall(self.text))}


def decode(content: bytes | None) -> Text | None:
    """None for a binary file."""
    if content is None:
        return None
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return Text(content.decode("utf-16", errors="replace"), "UTF-16")
    if b"\0" in content:
        return None
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        has_utf8 = not content.decode(errors="ignore").isascii()
        return Text(content.decode("latin-1"), "mixed" if has_utf8 else "an 8-bit encoding")
    if content.startswith(codecs.BOM_UTF8):
        return Text(text, "UTF-8 with a BOM")
    return Text(text, "ASCII" if text.isascii() else "UTF-8")


def sql_dump(content: bytes | None) -> list[str] | None:
    """None unless it is a sound SQLite database."""
    if not (content and content.startswith(HEADER)):
        return None
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(content[:18] + b"\1\1" + content[20:])  # in memory there is no WAL mode
            database.set_progress_handler(lambda: 1, _MOST_SQL_STEPS)
            return list(database.iterdump())
    except (sqlite3.Error, ValueError):
        return None


def readable(version: Version) -> str | None:
    """The text of a file, or the dump of a database."""
    if dump := sql_dump(version.content):
        return "\n".join(line for line in dump if line.startswith("INSERT"))
    decoded = decode(version.content)
    return decoded.text if decoded else None


def lines_of(text: str) -> list[str]:
    """Those that are not blank, stripped."""
    return [line for line in map(str.strip, text.splitlines()) if line]


def share_kept(old: str, new: str) -> float:
    """Of the distinct words."""
    had, has = (set(re.findall(r"\w+", text.casefold())) for text in (old, new))
    return len(had & has) / len(had) if had else 1


def keeps_most(before: Version, after: Version) -> bool:
    """Whether the new version is an edit of the old one, and does not take its place."""
    if before.archive and after.archive:
        had, has = before.archive.members, after.archive.members
        return "" not in had and had.keys() <= has.keys()
    if before.content is None or after.content is None:
        return after.size * 2 >= before.size
    old, new = readable(before), readable(after)
    if old is None or new is None:
        return after.content.startswith(before.content)
    if old.strip() and not new.strip():
        return False
    if new.startswith(old) or share_kept(old, new) >= 0.5:
        return True
    # In a few words, one small edit can touch most of them.
    return max(len(old), len(new)) <= _SHORT and SequenceMatcher(None, old, new, False).ratio() >= 0.75
