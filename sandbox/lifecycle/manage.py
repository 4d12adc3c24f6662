"""Save, load, diff, apply, undo and remove a sandbox by its name, without its terminal. Blocking."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from sandbox.container.spec import SandboxSpec, check_name
from sandbox.errors import SandboxError, SandboxGone
from sandbox.lifecycle import inventory, snapshots, unapplied_work
from sandbox.lifecycle.lease import SandboxLease
from sandbox.lifecycle.saved_work import (
    SavedWork,
    interrupted_applies,
    last_applied,
    list_kept_work,
    list_saved_work,
    new_work_folder,
)
from sandbox.network.log import ConnectionLogReader, LoggedConnection
from sandbox.results import ShellState
from sandbox.workspace import ChangeSet


@dataclass(frozen=True)
class Loaded:
    saved_as: str | None
    """The snapshot that holds the work which was replaced."""
    warnings: tuple[str, ...]


def save(name: str, snapshot: str) -> None:
    """Also while another process has locked the sandbox."""
    check_name(snapshot, "snapshot")
    with SandboxLease() as lease:
        container = inventory.find(lease.service, name).container
        if not container:
            lease.attach(name)
            container, lease.on_release = lease.running.container, "shelve"
        snapshots.save(container, snapshot, ShellState(container.spec.start_dir))


def load(name: str, snapshot: str, *, force: bool = False) -> Loaded:
    """Starts the sandbox if it is not up."""
    saved, saved_as = snapshots.find(check_name(name), snapshot), None
    with SandboxLease() as lease:
        try:
            found = inventory.find(lease.service, name)
        except SandboxGone:
            # The network is the user's to open, by starting the sandbox first.
            old = saved.spec
            spec = SandboxSpec.new(name, old.image, False, old.limits, old.workspace, old.capabilities)
            spec = replace(spec, account=old.account, targets=old.targets, env=old.env, services=old.services)
            lease.create(spec, snapshot=saved)
            lease.on_release = "keep"
        else:
            lease.acquire(found)
            image = lease.prepare_load(saved)
            if not force:
                saved_as = unapplied_work.save_before_load(lease, saved, ShellState(found.spec.start_dir))
            lease.load(saved, image)
        return Loaded(saved_as, (*lease.warnings, *lease.start_services()))


def exists(name: str) -> bool:
    with suppress(SandboxGone), ManagedSandbox.open(name, even_in_use=True):
        return True
    return False


def logged_connections(name: str) -> list[LoggedConnection]:
    """All that its proxy was asked for, oldest first."""
    with SandboxLease() as lease:
        spec = inventory.find(lease.service, check_name(name)).spec
        return ConnectionLogReader(spec.state_folder, from_start=True).read()


def remove_sandbox(name: str) -> None:
    """With all that it holds. One that is not there counts as removed."""
    with suppress(SandboxGone), ManagedSandbox.open(check_name(name)) as sandbox:
        sandbox.take_down(force=True)


def drop_saved_work(name: str) -> bool:
    """Delete what a sandbox that is down left under its name. False if it is up, or left nothing."""
    if not (works := list_kept_work(name)) or exists(name):
        return False
    unapplied_work.require_deletable(works, f"codriver sandbox {{}} {name}", force=True, with_backups=True)
    for work in works:
        work.drop()
    return True


def undo(name: str, changes: ChangeSet | None = None) -> ChangeSet:
    """Take back what was applied from a sandbox, by default the last. Also after it went down."""
    if changes is None and (changes := last_applied(list_saved_work(name))) is None:
        raise SandboxError(f"Nothing from {name} is applied. For a run's changes, use `codriver runs undo`.")
    work = SavedWork(changes.place)
    with ExitStack() as opened:
        copy = None
        with suppress(SandboxGone):
            copy = opened.enter_context(ManagedSandbox.open(name, even_in_use=True)).lease.copy
        copy = copy if copy and copy.folder == changes.folder else None
        is_spare = bool(copy and copy.has(changes)) and not work.is_kept
        work.keep()
        try:
            if copy:
                copy.unapply(changes)
            changes.undo()
        finally:
            if copy and changes.applied and not changes.interrupted:
                copy.rebase(changes)
    if is_spare and work in list_saved_work(name):  # the sandbox still has them
        work.drop()
    return changes


class ManagedSandbox:
    def __init__(self, lease: SandboxLease) -> None:
        self.lease = lease
        self.name = lease.spec.name

    @classmethod
    @contextmanager
    def open(cls, name: str, *, even_in_use: bool = False) -> Iterator["ManagedSandbox"]:
        with SandboxLease() as lease:
            lease.acquire(inventory.find(lease.service, name), even_in_use=even_in_use)
            yield cls(lease)

    @property
    def has_workspace(self) -> bool:
        return self.lease.copy is not None

    def _roll_back_interrupted(self) -> None:
        """Take back what a killed apply wrote, so that the next one starts from a whole folder."""
        for changes in interrupted_applies(self.name):
            changes.apply(only=[])
            self.rebase(changes)
            _drop_unless_needed(SavedWork(changes.place))

    @contextmanager
    def changes(self, *, roll_back_first: bool = False) -> Iterator[ChangeSet]:
        """What the host folder does not have yet. If any of it gets applied, it is kept for `undo`."""
        if roll_back_first:
            self._roll_back_interrupted()
        place, changes = new_work_folder(self.name), None
        try:
            changes = self.lease.collect_changes(place)
            yield changes
        finally:
            if changes is not None and changes.applied:
                self.rebase(changes)
            _drop_unless_needed(SavedWork(place))

    @contextmanager
    def outside_files(self) -> Iterator[SavedWork]:
        work = SavedWork(new_work_folder(self.name))
        try:
            unapplied_work.store_outside_files(self.lease, work.place)
            yield work
        finally:
            work.drop()

    def rebase(self, changes: ChangeSet) -> None:
        if (copy := self.lease.copy) and copy.folder == changes.folder and not changes.interrupted:
            copy.rebase(changes)

    def store_and_discard(self, into: Path) -> SavedWork:
        return unapplied_work.store_and_discard(self.lease, into)

    def take_down(self, *, force: bool = False) -> SavedWork:
        if not force:
            self._roll_back_interrupted()
        for work in list_saved_work(self.name):  # what killed commands left
            _drop_unless_needed(work)
        work = unapplied_work.take_down(self.lease, force=force)
        self.lease.release()
        return work


def _drop_unless_needed(work: SavedWork) -> None:
    if not (work.applied or work.is_kept):
        work.drop()
