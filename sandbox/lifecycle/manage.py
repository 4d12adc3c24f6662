"""What can be done to a sandbox by its name, without its terminal. Blocking."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from sandbox.container.state_folder import Spec, check_name
from sandbox.errors import SandboxError, SandboxGone
from sandbox.lifecycle import inventory, snapshots, unapplied_work
from sandbox.lifecycle.ownership import Ownership
from sandbox.lifecycle.saved_work import (
    SavedWork,
    cut_short,
    kept_under,
    last_applied,
    new_place,
    saved_under,
)
from sandbox.results import ShellState
from sandbox.workspace import ChangeSet


@dataclass(frozen=True)
class Loaded:
    saved_as: str | None
    """The snapshot that holds the work which was replaced."""
    warnings: tuple[str, ...]


def save(name: str, snapshot: str) -> None:
    """Also while another process holds the sandbox."""
    check_name(snapshot, "snapshot")
    with Ownership() as hold:
        container = inventory.find(hold.service, name).container
        if not container:
            hold.take_over(name)
            container, hold.fate = hold.running.container, "shelve"
        snapshots.save(container, snapshot, ShellState(container.spec.start_dir))


def load(name: str, snapshot: str, *, force: bool = False) -> Loaded:
    """Starts the sandbox if it is not up."""
    saved, saved_as = snapshots.find(check_name(name), snapshot), None
    with Ownership() as hold:
        try:
            found = inventory.find(hold.service, name)
        except SandboxGone:
            # The network is the user's to open, by starting the sandbox first.
            old = saved.spec
            spec = Spec.new(name, old.image, False, old.limits, old.workspace, old.capabilities)
            spec = replace(spec, account=old.account, targets=old.targets, env=old.env, services=old.services)
            hold.create(spec, snapshot=saved)
            hold.fate = "keep"
        else:
            hold.take(found)
            image = hold.prepare_load(saved)
            if not force:
                saved_as = unapplied_work.save_before_load(hold, saved, ShellState(found.spec.start_dir))
            hold.load(saved, image)
        return Loaded(saved_as, (*hold.warnings, *hold.start_services()))


def exists(name: str) -> bool:
    with suppress(SandboxGone), Managed.open(name, even_in_use=True):
        return True
    return False


def remove_sandbox(name: str) -> None:
    """With all that it holds. One that is not there counts as removed."""
    with suppress(SandboxGone), Managed.open(check_name(name)) as sandbox:
        sandbox.take_down(force=True)


def drop_saved_work(name: str) -> bool:
    """Delete what a sandbox that is down left under its name. False if it is up, or left nothing."""
    if not (works := kept_under(name)) or exists(name):
        return False
    unapplied_work.require_expendable(works, f"codriver sandbox {{}} {name}", force=True, with_backups=True)
    for work in works:
        work.drop()
    return True


def undo(name: str, changes: ChangeSet | None = None) -> ChangeSet:
    """Take back what was applied from a sandbox, by default the last. Also after it went down."""
    if changes is None and (changes := last_applied(saved_under(name))) is None:
        raise SandboxError(f"Nothing from {name} is applied. For a run's changes, use `codriver runs undo`.")
    work = SavedWork(changes.place)
    with ExitStack() as opened:
        copy = None
        with suppress(SandboxGone):
            copy = opened.enter_context(Managed.open(name, even_in_use=True)).hold.copy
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
    if is_spare and work in saved_under(name):  # the sandbox still has them
        work.drop()
    return changes


class Managed:
    def __init__(self, hold: Ownership) -> None:
        self.hold = hold
        self.name = hold.spec.name

    @classmethod
    @contextmanager
    def open(cls, name: str, *, even_in_use: bool = False) -> Iterator["Managed"]:
        with Ownership() as hold:
            hold.take(inventory.find(hold.service, name), even_in_use=even_in_use)
            yield cls(hold)

    @property
    def has_workspace(self) -> bool:
        return self.hold.copy is not None

    def _mend(self) -> None:
        """Take back what a killed apply wrote, so that the next one starts from a whole folder."""
        for changes in cut_short(self.name):
            changes.apply(only=[])
            self.rebase(changes)
            _drop_unless_needed(SavedWork(changes.place))

    @contextmanager
    def changes(self, *, mended: bool = False) -> Iterator[ChangeSet]:
        """What the host folder does not have yet. If any of it gets applied, it is kept for `undo`."""
        if mended:
            self._mend()
        place, changes = new_place(self.name), None
        try:
            changes = self.hold.collect_changes(place)
            yield changes
        finally:
            if changes is not None and changes.applied:
                self.rebase(changes)
            _drop_unless_needed(SavedWork(place))

    @contextmanager
    def outside_files(self) -> Iterator[SavedWork]:
        work = SavedWork(new_place(self.name))
        try:
            unapplied_work.store_outside_files(self.hold, work.place)
            yield work
        finally:
            work.drop()

    def rebase(self, changes: ChangeSet) -> None:
        if (copy := self.hold.copy) and copy.folder == changes.folder and not changes.interrupted:
            copy.rebase(changes)

    def put_away(self, into: Path) -> SavedWork:
        return unapplied_work.put_away(self.hold, into)

    def take_down(self, *, force: bool = False) -> SavedWork:
        if not force:
            self._mend()
        for work in saved_under(self.name):  # what killed commands left
            _drop_unless_needed(work)
        work = unapplied_work.take_down(self.hold, force=force)
        self.hold.release()
        return work


def _drop_unless_needed(work: SavedWork) -> None:
    if not (work.applied or work.is_kept):
        work.drop()
