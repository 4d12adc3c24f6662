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

from sandbox.display import some_of
from sandbox.errors import SandboxError, WouldLoseWork
from sandbox.lifecycle import outside_files, snapshots
from sandbox.lifecycle.lease import SandboxLease
from sandbox.lifecycle.saved_work import SavedWork, new_work_folder
from sandbox.lifecycle.snapshots import Snapshot
from sandbox.results import ShellState
from sandbox.workspace import WorkingCopy
from sandbox.workspace.files.os_errors import translate_os_errors

UNDO_DAYS = 7


def store_and_discard(lease: SandboxLease, into: Path | None = None) -> SavedWork:
    """Store all the sandbox's work, and only then let it go. With no place, store it under its name."""
    lease.on_release = "keep"
    work = _store(lease, into or new_work_folder(lease.spec.name))
    held = work.changes.held if work.changes is not None else ()
    if unstored := [each.path for each in held if each.weight == "unstored"]:
        raise WouldLoseWork(f"{some_of(unstored)} cannot be stored.")
    return _mark_for_removal(lease, work, is_ours=into is None)


def take_down(lease: SandboxLease, *, force: bool) -> SavedWork:
    """Let a sandbox go if the user's folder has its changes. Other files are stored under its name."""
    work = SavedWork(new_work_folder(lease.spec.name))
    if not force:
        with tempfile.TemporaryDirectory(dir=lease.spec.state_folder) as scratch:
            if lease.copy:
                lease.collect_changes(Path(scratch, "changes"))
            if unapplied := SavedWork(Path(scratch, "changes")).unapplied():
                raise WouldLoseWork(
                    f"The sandbox {lease.spec.name} has {' and '.join(unapplied)}. See them with"
                    f" `codriver sandbox diff {lease.spec.name}`, and apply them,"
                    " or add --force to lose them."
                )
        store_outside_files(lease, work.place)
    return _mark_for_removal(lease, work, is_ours=True)


def save_before_load(lease: SandboxLease, target: Snapshot, state: ShellState) -> str | None:
    """Keep the work that loading `target` would replace as a snapshot. Returns its name, if there was any."""
    if not _has_work_beyond(lease, target):
        return None
    taken = {each.name for each in snapshots.list_snapshots()}
    name = next(name for number in itertools.count(1) if (name := f"before-load-{number}") not in taken)
    container = lease.restored_container()
    if not (container and container.refresh()):  # only the workspace is left
        container = lease.replace_container(target.image)
    snapshots.save(container, name, state)
    return name


def require_deletable(works: Sequence[SavedWork], command: str, *, force: bool, with_backups: bool) -> None:
    """Refuses unless saved work may be deleted. `command` reaches it, with {} for the verb."""
    if any(work.changes is not None and work.changes.interrupted for work in works):
        raise WouldLoseWork(f"Its apply or undo was cut short. Run: {command.format('undo')}")
    if force:
        return
    if describe_missing_work := [words for work in works for words in work.describe_missing_work()]:
        fix = f"See `{command.format('diff')}`, or add --force to lose them."
        raise WouldLoseWork(f"It has {' and '.join(describe_missing_work)}. {fix}")
    if with_backups and any(map(_has_fresh_backup, works)):
        raise WouldLoseWork(
            f"It was applied in the last {UNDO_DAYS} days, and can be undone. --force removes it."
        )


def delete(folder: Path, works: Sequence[SavedWork], name: str, command: str, *, force: bool) -> bool:
    """Delete a folder with its saved work. True if fresh backups were moved under the sandbox `name`."""
    require_deletable(works, command, force=force, with_backups=False)
    backups = [] if force else list(filter(_has_fresh_backup, works))
    with translate_os_errors(f"delete {folder}"):
        for work in backups:
            (place := new_work_folder(name)).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            work.keep()
            work.place.rename(place)
        shutil.rmtree(folder)
    return bool(backups)


def store_outside_files(lease: SandboxLease, into: Path) -> None:
    with translate_os_errors("store the files that were made outside the workspace"):
        if (container := lease.restored_container()) and container.refresh():
            root, written = container.ensure_running().root, container.written_paths()
            if problem := lease.host.as_owner(outside_files.store_files, root, written, into):
                raise WouldLoseWork(
                    f"The files that were made outside the workspace cannot be stored: {problem}."
                )


def _has_fresh_backup(work: SavedWork) -> bool:
    """What an apply replaced or deleted may exist nowhere else, and the user may yet want it back."""
    changes = work.changes
    return changes is not None and work.applied and time.time() - changes.applied_at < UNDO_DAYS * 86400


def _store(lease: SandboxLease, into: Path) -> SavedWork:
    if lease.copy:
        lease.collect_changes(into)
    store_outside_files(lease, into)
    return SavedWork(into)


def _mark_for_removal(lease: SandboxLease, work: SavedWork, *, is_ours: bool) -> SavedWork:
    if is_ours and work.describe_missing_work():
        work.keep()
    elif is_ours:
        work.drop()
    lease.on_release = "discard"
    return SavedWork(work.place)


def _has_work_beyond(lease: SandboxLease, target: Snapshot) -> bool:
    with tempfile.TemporaryDirectory(dir=lease.spec.state_folder) as scratch:
        try:
            now = _store(lease, Path(scratch, "now"))
        except SandboxError:
            return True  # too much to look through
        if now.files and (container := lease.container):
            written = set(container.written_paths(since=target.image))
            if not written.isdisjoint(now.files.unfetched) or any("\ufffd" in path for path in written):
                return True
        if now.changes is None or not now.unapplied():
            return False
        try:
            then = WorkingCopy.open(target.working_copy_folder).collect(Path(scratch, "then"), lease.host)
        except SandboxError:
            return True
        is_unstored = any(held.weight == "unstored" for held in now.changes.held)
        return is_unstored or now.changes.changes(with_held=True) != then.changes(with_held=True)
