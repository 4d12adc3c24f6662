"""What a room leaves behind: the work of each time that it was open."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from harness.room.errors import RoomError
from harness.room.storage.folder import RoomFolder
from sandbox.errors import SandboxError

if TYPE_CHECKING:
    from sandbox.lifecycle.saved_work import SavedWork
    from sandbox.workspace import ChangeSet


@dataclass(frozen=True)
class LeftoverWork:
    work: "SavedWork | None"
    number: int | None
    """Its --saved, where that is needed to tell it from others."""
    others_wait: bool
    is_in_sandbox: bool
    """The workspace's changes are, since the sandbox stays up."""


def of_last_opening(folder: RoomFolder) -> LeftoverWork:
    record, works = folder.record(), saved_work(folder)
    latest = next((work for work in reversed(works) if work.place.parent == folder.opening()), None)
    others_wait = any(work.describe_missing_work() for work in works if work is not latest)
    return LeftoverWork(
        latest, len(works) if others_wait else None, others_wait, record.borrowed and bool(record.workspace)
    )


def has_unapplied(folder: RoomFolder) -> bool:
    with suppress(SandboxError):
        return any(work.describe_missing_work() for work in saved_work(folder))
    return False


def earlier_work_waits(folder: RoomFolder, *, too: bool = False) -> str:
    hint = f"See it with: codriver room diff {folder.name}"
    return f"Work from an earlier opening is waiting{' too' * too}. {hint}"


def undo_last(folder: RoomFolder, saved: int | None) -> "tuple[ChangeSet, bool]":
    """What was taken back, and whether more is applied. An `/apply` in the room counts too."""
    from sandbox.lifecycle import manage
    from sandbox.lifecycle.saved_work import last_applied, list_saved_work, select_by_number

    record = folder.record()
    in_room = [
        work
        for work in ([] if saved else list_saved_work(record.sandbox))
        if work.applied and work.changes is not None and str(work.changes.folder) == record.workspace
    ]
    works = select_by_number(saved_work(folder) if in_room else require_saved_work(folder), saved)
    if (changes := last_applied([*works, *in_room])) is None:
        raise RoomError(f"Nothing from the room {folder.name} is applied, so there is nothing to undo.")
    if any(work.place == changes.place for work in in_room):
        manage.undo(record.sandbox, changes)
    else:
        changes.undo()
    return changes, last_applied([*works, *in_room]) is not None


def saved_work(folder: RoomFolder) -> "list[SavedWork]":
    """Of all its openings, oldest first."""
    from sandbox.lifecycle.saved_work import SavedWork

    return [SavedWork(place) for place in folder.places_of_work()]


def require_saved_work(folder: RoomFolder) -> "list[SavedWork]":
    state, record, works = folder.state(), folder.record(), saved_work(folder)
    if record.borrowed and not any(work.describe_missing_work() or work.applied for work in works):
        raise RoomError(f"The changes are in the room's sandbox. Run: codriver sandbox diff {record.sandbox}")
    if works:
        return works
    if state != "closed":
        raise RoomError(
            f"Room {folder.name} gives up its changes as it closes: codriver room close {folder.name}."
            f" To see them now: codriver sandbox diff {record.sandbox}"
        )
    raise RoomError(f"Room {folder.name} had no --workspace of its own, so it has no changes.")


def remove_room(folder: RoomFolder, *, force: bool = False) -> bool:
    """True if what was applied can still be undone, under the name of its sandbox."""
    from sandbox.lifecycle import unapplied_work

    if folder.state() != "closed":
        raise RoomError(f"Room {folder.name} is not closed. First run: codriver room close {folder.name}")
    with folder.held():
        command = f"codriver room {{}} {folder.name}"
        return unapplied_work.delete(folder.path, saved_work(folder), folder.name, command, force=force)
