"""What a sandbox left behind: its workspace's changes, and the files that were made elsewhere."""

import shutil
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sandbox.container.spec import check_name
from sandbox.display import some_of
from sandbox.errors import SandboxError, WorkspaceError
from sandbox.lifecycle.outside_files import OutsideFiles
from sandbox.paths import state_dir
from sandbox.workspace import ChangeSet
from sandbox.workspace.store.records import ApplyJournal

_KEPT = "kept"


@dataclass(frozen=True)
class SavedWork:
    place: Path

    @cached_property
    def changes(self) -> ChangeSet | None:
        return ChangeSet.open(self.place) if ChangeSet.exists(self.place) else None

    @property
    def files(self) -> OutsideFiles | None:
        return OutsideFiles.find(self.place)

    @property
    def applied(self) -> bool:
        return bool(ApplyJournal.load(self.place))

    def describe_missing_work(self) -> list[str]:
        """In words, the work that the user does not have."""
        files = self.files.unfetched if self.files else []
        outside = [f"files made outside the workspace ({some_of(files)})"] if files else []
        return self.unapplied() + outside

    def unapplied(self) -> list[str]:
        """In words, the changes that the user's folder lacks."""
        if (changes := self.changes) is None:
            return []
        lacking = [f"changes that are not applied ({changes.summary()})"] if _is_lacking(changes) else []
        held = [held.path for held in changes.held if held.is_work]
        return lacking + ([f"changes that are held back ({some_of(held)})"] if held else [])

    def keep(self) -> None:
        """Mark it as the only copy. The rest under a sandbox's name is in the sandbox too."""
        (self.place / _KEPT).touch()

    def drop(self) -> None:
        shutil.rmtree(self.place, ignore_errors=True)
        with suppress(OSError):
            self.place.parent.rmdir()

    @property
    def is_kept(self) -> bool:
        return (self.place / _KEPT).exists()


def new_work_folder(sandbox: str) -> Path:
    return _folder_of(sandbox) / str(time.time_ns())


def list_saved_work(sandbox: str) -> list[SavedWork]:
    """All under a sandbox's name, oldest first."""
    return [SavedWork(place) for place in sorted(_folder_of(sandbox).glob("*"))]


def list_kept_work(sandbox: str) -> list[SavedWork]:
    return [work for work in list_saved_work(sandbox) if work.is_kept]


def interrupted_applies(sandbox: str) -> list[ChangeSet]:
    """Those whose apply or undo was killed, which left the host folder half changed."""
    applied = (work.changes for work in list_saved_work(sandbox) if work.applied)
    return [changes for changes in applied if changes is not None and changes.interrupted]


def names_with_work() -> list[str]:
    names = {marker.parents[1].name for marker in state_dir().glob(f"applied/*/*/{_KEPT}")}
    return sorted(
        name for name in names if any(work.describe_missing_work() for work in list_kept_work(name))
    )


def to_apply(works: Sequence[SavedWork], only: Sequence[str] = ()) -> list[ChangeSet]:
    """What a plain `apply` means: all that waits, oldest first. What the user undid is not forced on them."""
    sets = [work.changes for work in works if work.changes is not None]
    if only:
        return [changes for changes in sets if changes.knows(only)][-1:] or sets[-1:]
    waiting = [changes for changes in sets if changes.interrupted or _is_lacking(changes)]
    wanted = [changes for changes in waiting if not changes.undone]
    return wanted or waiting[-1:] or [changes for changes in sets if changes][-1:] or sets[-1:]


def last_applied(works: Iterable[SavedWork]) -> ChangeSet | None:
    sets = [work.changes for work in works if work.applied and work.changes is not None]
    return max(sets, key=lambda changes: changes.applied_at, default=None)


def select_by_number(works: Sequence[SavedWork], number: int | None) -> Sequence[SavedWork]:
    """Just the one that the user named with --saved, if they did."""
    if number is None:
        return works
    if not 1 <= number <= len(works):
        raise SandboxError(f"There is no saved work {number}. `diff` shows their numbers.")
    return works[number - 1 : number]


def _is_lacking(changes: ChangeSet) -> bool:
    """The folder may have got the same some other way."""
    if changes.pending:
        with suppress(WorkspaceError):
            return any(step.before != step.after for step in changes.preview().steps)
    return changes.pending


def _folder_of(sandbox: str) -> Path:
    return state_dir() / "applied" / check_name(sandbox)
