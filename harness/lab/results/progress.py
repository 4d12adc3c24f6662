"""What each student has done. The class's journal is the only record, and all figures are folded from it."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from harness.room.storage.journal import RoomJournal, RoomJournalEntry, read_journal

JOURNAL = "progress.jsonl"

Act = Literal["joined", "ran", "met", "hint", "wrong flag", "reset", "raised", "lowered", "asked", "given"]
"""The text of `met` and `hint` is the goal's index. That of `ran` is the exit code, a space and the line."""


class CommandRun(NamedTuple):
    time: float
    line: str
    exit_code: int | None

    @classmethod
    def of(cls, entry: RoomJournalEntry) -> "CommandRun":
        code, _, line = entry.text.partition(" ")
        return cls(entry.time, line, int(code) if code.isdecimal() else None)


@dataclass
class Progress:
    joined_at: float | None = None
    active_at: float | None = None
    met: dict[int, float] = field(default_factory=dict)
    """When each goal was met."""
    hints: Counter[int] = field(default_factory=Counter)
    last_command: CommandRun | None = None
    raised_at: float | None = None
    hand_note: str = ""
    handouts: int = 0
    """How many their machine has got since it was new."""
    counts: Counter[str] = field(default_factory=Counter)
    """How often each act was done."""

    def add(self, entry: RoomJournalEntry) -> None:
        match entry.act:
            case "joined" if self.joined_at is None:
                self.joined_at = entry.time
            case "ran":
                self.last_command = CommandRun.of(entry)
            case "met":
                self.met.setdefault(int(entry.text), entry.time)
            case "hint":
                self.hints[int(entry.text)] += 1
            case "raised":
                self.raised_at, self.hand_note = self.raised_at or entry.time, entry.text
            case "lowered":
                self.raised_at, self.hand_note = None, ""
            case "given" | "reset":
                self.handouts = self.handouts + 1 if entry.act == "given" else 0
        self.counts[entry.act] += 1
        if entry.act not in ("lowered", "reset", "given"):  # which may be the instructor's doing
            self.active_at = entry.time

    def next_goal(self, goals: int) -> int | None:
        return next((index for index in range(goals) if index not in self.met), None)


def entries(opening: Path) -> Iterator[RoomJournalEntry]:
    return read_journal(opening / JOURNAL) if (opening / JOURNAL).exists() else iter(())


def fold(journal: Iterable[RoomJournalEntry]) -> defaultdict[str, Progress]:
    by_student: defaultdict[str, Progress] = defaultdict(Progress)
    for entry in journal:
        with suppress(ValueError):  # one damaged line costs no other score
            by_student[entry.who].add(entry)
    return by_student


class Gradebook:
    """The journal while the lab is open, with the progress that it amounts to."""

    def __init__(self, opening: Path, on_change: Callable[[], None]) -> None:
        self.progress = fold(entries(opening))
        self.problem = ""
        self._journal = RoomJournal(opening / JOURNAL, self._fail)
        self._on_change = on_change

    def note(self, student: str, act: Act, text: str = "") -> None:
        self._journal.write(student, act, text)
        self.progress[student].add(RoomJournalEntry(time.time(), student, act, text))
        self._on_change()

    def close(self) -> None:
        self._journal.close()

    def _fail(self, why: str) -> None:
        self.problem = f"{why} Scores since then are not stored. Free some space."
