"""A room's journals: JSON lines after a header. One has who did what, the other has the screen."""

import json
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from harness.room.errors import RoomError
from harness.room.storage.folder import VERSION, check_version

ACTS, SCREEN = "journal.jsonl", "screen.jsonl"
NAME_JOINT = ", "
"""Between the names in `who`, for a line that several people typed."""


class RoomJournalEntry(NamedTuple):
    time: float
    who: str
    act: str
    text: str


class RoomJournal:
    def __init__(
        self, file: Path, on_failure: Callable[[str], None] = print, hide: Callable[[str], str] = str
    ) -> None:
        self._hide = hide
        self._file = file.open("ab", buffering=0)
        self._on_failure = on_failure
        self._failing = False
        self.size = self._file.tell()
        # A killed room may have left half a line.
        self._append("" if self.size else json.dumps({"format": "codriver-room", "version": VERSION}))

    def write(self, who: str, act: str, text: str = "") -> None:
        self._append(
            json.dumps(RoomJournalEntry(round(time.time(), 3), who, act, self._hide(text))._asdict())
        )

    def close(self) -> None:
        self._file.close()

    def _append(self, line: str) -> None:
        # A full disk must not keep the owner from revoking drive.
        try:
            self.size += self._file.write(b"\n" * self._failing + line.encode() + b"\n")
            self._failing = False
        except OSError as error:
            if not self._failing:
                self._failing = True
                self._on_failure(f"The room's journal cannot be written: {error.strerror}.")


def read_journal(file: Path) -> Iterator[RoomJournalEntry]:
    """A line that a kill or a full disk cut short is passed over."""
    try:
        lines = file.open("rb")
    except OSError as error:
        raise RoomError(
            f"Cannot read {file}: {error.strerror}. Open the room again for a new one."
        ) from error
    with lines:
        for line in lines:
            try:
                stored = json.loads(line)
                check_version(stored, file)
                yield RoomJournalEntry(
                    float(stored["time"]), str(stored["who"]), str(stored["act"]), str(stored["text"])
                )
            except (ValueError, KeyError, TypeError, RecursionError):
                continue
