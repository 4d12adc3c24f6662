"""A run's journal: an append-only file of JSON lines, a header and then one event a line."""

import fcntl
import json
import os
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO, Self

from pydantic import ValidationError

from harness.agent.journal import events as ev
from harness.agent.journal.history import History
from harness.value import Value
from sandbox.errors import CodriverError
from sandbox.paths import state_dir

VERSION = 3
"""Each version only adds events and fields, so the earlier ones are read as they stand."""
FILE_NAME = "journal.jsonl"


class JournalEntry(Value):
    at: float
    """Seconds on the run's clock, which stands still between a pause and its resume."""
    event: ev.Event


@dataclass(frozen=True)
class RunRecord:
    """A journal as it was read."""

    folder: Path
    entries: list[JournalEntry]
    history: History


def runs_dir() -> Path:
    return state_dir() / "runs"


def new_run_id() -> str:
    now = datetime.now(UTC)
    return f"{now:%Y%m%d-%H%M%S}-{now.microsecond // 1000:03}{secrets.token_hex(2)}"


class Journal:
    """The writing end. It holds a lock, so a run has one process at a time."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.run_id = folder.name
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._file: BinaryIO = (folder / FILE_NAME).open("a+b", buffering=0)
        except OSError as error:
            hint = "Set XDG_STATE_HOME to a folder that you can write."
            raise CodriverError(f"Cannot keep a journal in {folder}: {error.strerror}. {hint}") from error
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self._file.close()
            raise CodriverError(f"Run {self.run_id} is still going. Wait for it, or stop it.") from None

    @classmethod
    def create(cls) -> Self:
        return cls(runs_dir() / new_run_id())

    def append(self, entry: JournalEntry) -> None:
        try:
            rest = self._opening() + json.dumps(entry.model_dump(mode="json")).encode() + b"\n"
            while rest:
                rest = rest[self._file.write(rest) :]
            if isinstance(entry.event, ev.CallStarted):
                os.fsync(self._file.fileno())  # or a power cut could make the call run twice
        except OSError as error:
            hint = f"Free some space, then run `codriver resume {self.run_id}`."
            raise CodriverError(f"Cannot write the journal: {error.strerror}. {hint}") from error

    def _opening(self) -> bytes:
        """The header of a new file, or the line end that a torn line lacks."""
        size = os.fstat(self._file.fileno()).st_size
        if not size:
            return json.dumps({"format": "codriver-journal", "version": VERSION}).encode() + b"\n"
        return b"" if os.pread(self._file.fileno(), 1, size - 1) == b"\n" else b"\n"

    @property
    def is_empty(self) -> bool:
        return not os.fstat(self._file.fileno()).st_size

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.is_empty:  # refused before it began: not a run
            with suppress(OSError):
                (self.folder / FILE_NAME).unlink()
                self.folder.rmdir()
        self._file.close()


def is_running(folder: Path) -> bool:
    with (folder / FILE_NAME).open("rb") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


def read(folder: Path) -> RunRecord:
    header, *lines = (folder / FILE_NAME).read_bytes().strip().splitlines() or [b""]
    _check_header(header, folder)
    entries: list[JournalEntry] = []
    for number, line in enumerate(lines, start=2):
        if not line.strip():
            continue
        previous = entries[-1] if entries else None
        entry = _parse(line, previous)
        torn_before = previous and isinstance(previous.event, ev.Torn)
        if entry is None or (torn_before and not isinstance(entry.event, ev.Torn | ev.Resumed)):
            raise _damaged(folder, f"is damaged at line {number - bool(torn_before)}")
        entries.append(entry)
    if not entries or not isinstance(entries[0].event, ev.Started):
        raise _damaged(folder, "ends before the run began")
    return RunRecord(folder, entries, History(entries[0].event, (entry.event for entry in entries[1:])))


def _parse(line: bytes, previous: JournalEntry | None) -> JournalEntry | None:
    try:
        return JournalEntry.model_validate(json.loads(line))
    except ValidationError:
        return None
    except ValueError:
        return JournalEntry(at=previous.at if previous else 0, event=ev.Torn())


def _check_header(line: bytes, folder: Path) -> None:
    try:
        version = json.loads(line)["version"]
    except (ValueError, KeyError, TypeError):
        raise _damaged(folder, "has no header") from None
    if version not in range(1, VERSION + 1):
        raise CodriverError(f"Run {folder.name} has journal version {version}. Upgrade codriver to read it.")


def _damaged(folder: Path, how: str) -> CodriverError:
    return CodriverError(f"The journal of run {folder.name} {how}. Fix or delete {folder / FILE_NAME}.")
