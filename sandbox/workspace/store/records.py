"""The two records of a change set: what changed, and how much of it has been written to the folder."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from sandbox.errors import WorkspaceError
from sandbox.workspace.files.entries import Change, Entry, HeldBack
from sandbox.workspace.git.external_git_dir import ExternalGitDir
from sandbox.workspace.store.json_files import reading_record, save_record


@dataclass(frozen=True)
class GitHistory:
    """The changed files inside one git directory, and what they amount to."""

    git_dir: str
    paths: list[str]
    lines: list[str]
    obstacle: str = ""
    """Why the user's repository cannot take them as they are."""
    idle_branches: list[str] = field(default_factory=list)
    """Those that it moves, deletes or switches to, and that nobody had checked out."""
    builds_on: list[str] = field(default_factory=list)
    """The user's commits that it needs."""


@dataclass(frozen=True)
class Manifest:
    folder: Path
    copied_at_ns: int
    token: str
    """Random, so that no file of the user's or the sandbox's has the name of our temporary one."""
    changes: list[Change]
    held: list[HeldBack]
    histories: list[GitHistory]
    external_git_dirs: dict[str, ExternalGitDir] = field(default_factory=dict)
    adapted: dict[str, Entry] = field(default_factory=dict)
    """What the copy has at a path that comes back in another form."""
    databases: dict[str, Entry | None] = field(default_factory=dict)
    """The SQLite files among the changes, each as it went in: with its log folded into it."""

    @staticmethod
    def path(place: Path) -> Path:
        return place / "changes.json"

    def contents(self, place: Path) -> Path:
        return place / f"contents-{self.token}"

    @classmethod
    def load(cls, place: Path) -> "Manifest":
        with reading_record(cls.path(place)) as record:
            return cls(
                Path(record["folder"]),
                record["copied_at_ns"],
                record["token"],
                [Change.from_json(row) for row in record["changes"]],
                [HeldBack.from_json(row) for row in record["held"]],
                [GitHistory(**row) for row in record["histories"]],
                {path: ExternalGitDir(**row) for path, row in record.get("outer_gits", {}).items()},
                {path: Entry.from_json(row) for path, row in record.get("adapted", {}).items()},
                {path: row and Entry.from_json(row) for path, row in record.get("databases", {}).items()},
            )

    def save(self, place: Path) -> None:
        record = {
            "folder": str(self.folder),
            "copied_at_ns": self.copied_at_ns,
            "token": self.token,
            "changes": [change.to_json() for change in self.changes],
            "held": [held.to_json() for held in self.held],
            "histories": [vars(history) for history in self.histories],
            "outer_gits": {path: vars(outer) for path, outer in self.external_git_dirs.items()},
            "adapted": {path: entry.to_json() for path, entry in self.adapted.items()},
            "databases": {path: entry and entry.to_json() for path, entry in self.databases.items()},
        }
        save_record(self.path(place), record)
        for contents in place.glob("contents-*"):
            if contents != self.contents(place):
                contents.unlink()


@dataclass(frozen=True)
class ApplyJournal:
    """Each change's `before` is what really stood in the folder, with its bytes in the backup."""

    done: list[Change] = field(default_factory=list)
    underway: list[Change] = field(default_factory=list)
    """Paths in any state between before and after. Whoever finds these puts them back to `before`."""
    taken: list[str] = field(default_factory=list)
    """What was held back, and is among `done` because the user named it."""

    def __bool__(self) -> bool:
        return bool(self.done or self.underway)

    @staticmethod
    def path(place: Path) -> Path:
        return place / "applied.json"

    @classmethod
    def load(cls, place: Path) -> "ApplyJournal":
        if not cls.path(place).exists():
            return cls()
        with reading_record(cls.path(place)) as record:
            done, underway = ([Change.from_json(row) for row in record[key]] for key in ("done", "underway"))
            return cls(done, underway, record.get("taken", []))

    def save(self, place: Path) -> None:
        done, underway = ([change.to_json() for change in changes] for changes in (self.done, self.underway))
        save_record(self.path(place), {"done": done, "underway": underway, "taken": self.taken})


@contextmanager
def locked(folder: Path, *, wait: bool = False) -> Iterator[None]:
    """Keep other codriver processes out of a folder. The lock leaves no file, and dies with its process."""
    fd = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        try:
            fcntl.flock(fd, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise WorkspaceError(f"Another codriver is changing {folder}. Try again after it.") from None
        except OSError:
            pass  # a network file system may have no locks on folders
        yield
    finally:
        os.close(fd)
