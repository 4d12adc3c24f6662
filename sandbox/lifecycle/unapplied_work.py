"""Work is never dropped. Blocking.

Whatever removes or replaces a sandbox, or deletes what one left, goes through here. What is about to go is
first stored where a command gets it back, or the removal is refused. Only `force` loses anything.
"""

import itertools
import shutil
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from sandbox.errors import SandboxError, WouldLoseWork
from sandbox.lifecycle import outside_files, snapshots
from sandbox.lifecycle.ownership import Ownership
from sandbox.lifecycle.saved_work import SavedWork, new_place
from sandbox.lifecycle.snapshots import Snapshot
from sandbox.messages import some_of
from sandbox.results import ShellState
from sandbox.workspace import WorkingCopy
from sandbox.workspace.store.blobs import explained

UNDO_DAYS = 7


def put_away(hold: Ownership, into: Path | None = None) -> SavedWork:
    """Store all the sandbox's work, and only then let it go. With no place, store it under its name."""
    hold.fate = "keep"
    work = _store(hold, into or new_place(hold.spec.name))
    held = work.changes.held if work.changes is not None else ()
    if unstored := [each.path for each in held if each.weight == "unstored"]:
        raise WouldLoseWork(f"{some_of(unstored)} cannot be stored.")
    return _let_go(hold, work, is_ours=into is None)


def take_down(hold: Ownership, *, force: bool) -> SavedWork:
    """Let a sandbox go if the user's folder has its changes. Other files are stored under its name."""
    work = SavedWork(new_place(hold.spec.name))
    if not force:
        with tempfile.TemporaryDirectory(dir=hold.spec.home) as scratch:
            if hold.copy:
                hold.collect_changes(Path(scratch, "changes"))
            if unapplied := SavedWork(Path(scratch, "changes")).unapplied():
                raise WouldLoseWork(
                    f"The sandbox {hold.spec.name} has {' and '.join(unapplied)}. See them with"
                    f" `codriver sandbox diff {hold.spec.name}`, and apply them, or add --force to lose them."
                )
        store_outside_files(hold, work.place)
    return _let_go(hold, work, is_ours=True)


def save_before_load(hold: Ownership, target: Snapshot, state: ShellState) -> str | None:
    """Keep the work that loading `target` would replace as a snapshot. Returns its name, if there was any."""
    if not _has_work_beyond(hold, target):
        return None
    taken = {each.name for each in snapshots.list_snapshots()}
    name = next(name for number in itertools.count(1) if (name := f"before-load-{number}") not in taken)
    container = hold.unshelved()
    if not (container and container.look_again()):  # only the workspace is left
        container = hold.replace_container(target.image)
    snapshots.save(container, name, state)
    return name


def require_expendable(works: Sequence[SavedWork], command: str, *, force: bool, with_backups: bool) -> None:
    """Refuses unless saved work may be deleted. `command` reaches it, with {} for the verb."""
    if any(work.changes is not None and work.changes.interrupted for work in works):
        raise WouldLoseWork(f"Its apply or undo was cut short. Run: {command.format('undo')}")
    if force:
        return
    if only_here := [words for work in works for words in work.only_here()]:
        cure = f"See `{command.format('diff')}`, or add --force to lose them."
        raise WouldLoseWork(f"It has {' and '.join(only_here)}. {cure}")
    if with_backups and any(map(_has_fresh_backup, works)):
        raise WouldLoseWork(
            f"It was applied in the last {UNDO_DAYS} days, and can be undone. --force removes it."
        )


def delete(folder: Path, works: Sequence[SavedWork], name: str, command: str, *, force: bool) -> bool:
    """Delete a folder with its saved work. True if fresh backups were moved under the sandbox `name`."""
    require_expendable(works, command, force=force, with_backups=False)
    backups = [] if force else list(filter(_has_fresh_backup, works))
    with explained(f"delete {folder}"):
        for work in backups:
            (place := new_place(name)).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            work.keep()
            work.place.rename(place)
        shutil.rmtree(folder)
    return bool(backups)


def store_outside_files(hold: Ownership, into: Path) -> None:
    with explained("store the files that were made outside the workspace"):
        if (container := hold.unshelved()) and container.look_again():
            root, written = container.wake().root, container.written_paths()
            if problem := hold.host.as_owner(outside_files.store_files, root, written, into):
                raise WouldLoseWork(
                    f"The files that were made outside the workspace cannot be stored: {problem}."
                )


def _has_fresh_backup(work: SavedWork) -> bool:
    """What an apply replaced or deleted may exist nowhere else, and the user may yet want it back."""
    changes = work.changes
    return changes is not None and work.applied and time.time() - changes.applied_at < UNDO_DAYS * 86400


def _store(hold: Ownership, into: Path) -> SavedWork:
    if hold.copy:
        hold.collect_changes(into)
    store_outside_files(hold, into)
    return SavedWork(into)


def _let_go(hold: Ownership, work: SavedWork, *, is_ours: bool) -> SavedWork:
    if is_ours and work.only_here():
        work.keep()
    elif is_ours:
        work.drop()
    hold.fate = "discard"
    return SavedWork(work.place)


def _has_work_beyond(hold: Ownership, target: Snapshot) -> bool:
    with tempfile.TemporaryDirectory(dir=hold.spec.home) as scratch:
        try:
            now = _store(hold, Path(scratch, "now"))
        except SandboxError:
            return True  # too much to look through
        if now.files and (container := hold.container):
            written = set(container.written_paths(since=target.image))
            if not written.isdisjoint(now.files.unfetched) or any("\ufffd" in path for path in written):
                return True
        if now.changes is None or not now.unapplied():
            return False
        try:
            then = WorkingCopy.open(target.copy_home).collect(Path(scratch, "then"), hold.host)
        except SandboxError:
            return True
        is_unstored = any(held.weight == "unstored" for held in now.changes.held)
        return is_unstored or now.changes.changes(with_held=True) != then.changes(with_held=True)
