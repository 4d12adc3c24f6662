"""A room's journal as a Markdown transcript."""

import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from harness.room.storage.journal import ACTS, NAME_JOINT, RoomJournalEntry, read_journal
from harness.room.text import escape_controls

_AS_CODE = ("typed", "ran", "saw", "asked to run", "approved", "rejected")


def transcript(name: str, folder: Path) -> Iterator[str]:
    yield f"# Room {_literal(name)}"
    day = None
    for entry in read_journal(folder / ACTS):
        moment = datetime.fromtimestamp(entry.time)
        if moment.date() != day:
            day = moment.date()
            yield from ("", f"## {day}", "")
        names = ", ".join(f"**{_literal(name)}**" for name in entry.who.split(NAME_JOINT))
        yield f"- {moment:%H:%M:%S} {names}{_action(entry)}"


def _action(entry: RoomJournalEntry) -> str:
    text = escape_controls(entry.text)
    if entry.act == "said":
        return f": {_literal(text)}"
    if entry.act in _AS_CODE and text:
        return f" {entry.act}{_code(text)}"
    return f" {entry.act} {_literal(text)}".rstrip()


def _literal(text: str) -> str:
    """What people and models write must not become links, images or HTML."""
    return re.sub(r"[\\`*_\[\]<>&|~]", r"\\\g<0>", text).replace("\n", " ↵ ")


def _code(text: str) -> str:
    longest = max(map(len, re.findall("`+", text)), default=0)
    if "\n" not in text:
        ticks, pad = "`" * (longest + 1), " " * bool(longest)
        return f" {ticks}{pad}{text}{pad}{ticks}"
    fence = "`" * max(3, longest + 1)
    return "".join(f"\n  {line}" for line in (f"{fence}text", *text.split("\n"), fence))
