"""The work that a stored run left, and keeping a sandbox that lives on in step with applies and undos."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from harness.agent.journal import storage
from harness.agent.journal.storage import RunRecord
from harness.agent.runs import store
from harness.agent.runs.store import origin_of
from sandbox.errors import CodriverError, SandboxGone
from sandbox.lifecycle import manage
from sandbox.lifecycle.manage import ManagedSandbox
from sandbox.lifecycle.saved_work import SavedWork
from sandbox.workspace import ChangeSet


def require_saved_work(folder: Path) -> SavedWork:
    """If the run left none, the error says where to look."""
    work = store.saved_work(folder)
    if work.changes is not None or work.files:
        return work
    record = storage.read(folder)
    origin = origin_of(record)
    if origin is None and storage.is_running(folder):
        raise CodriverError(
            f"Run {folder.name} is still going, and its changes are saved when it ends. Until then, use "
            "`codriver sandbox diff NAME` and `apply NAME`, with the name from `codriver sandbox list`."
        )
    if origin and (origin.has_workspace or not origin.owns_sandbox or store.is_resumable(record)):
        fix = f"See them with: codriver sandbox diff {origin.sandbox}"
        raise CodriverError(f"The changes of run {folder.name} are still in its sandbox. {fix}")
    fix = "Give a run --workspace DIR." if origin else "Look in its room, or in `codriver sandbox list`."
    raise CodriverError(f"Run {folder.name} had no folder of its own to change, and left no file. {fix}")


def applies_unasked(record: RunRecord) -> bool:
    """Whether the run has ended, and its --apply takes effect."""
    origin = origin_of(record)
    if not (origin and origin.apply and store.status(record) in ("verified", "claimed")):
        return False
    if store.changes(record.folder) is None:
        raise CodriverError(
            "Nothing was written to your folder, since the changes could not be saved."
            f" Once that is fixed, run: codriver sandbox apply {origin.sandbox}"
        )
    return True


@contextmanager
def applying(folder: Path, work: SavedWork) -> Iterator[None]:
    """Goes around an apply: a sandbox that lives on must not take it for a change on the host."""
    try:
        yield
    finally:
        if work.changes is not None and work.applied and (name := _attached_sandbox(folder)):
            with suppress(SandboxGone), ManagedSandbox.open(name, even_in_use=True) as sandbox:
                sandbox.rebase(work.changes)


def undo(folder: Path) -> ChangeSet:
    work = require_saved_work(folder)
    if work.changes is None or not work.applied:
        raise CodriverError("These changes are not applied, so there is nothing to undo.")
    if name := _attached_sandbox(folder):
        manage.undo(name, work.changes)
    else:
        work.changes.undo()
    return work.changes


def _attached_sandbox(folder: Path) -> str | None:
    """That of --sandbox."""
    origin = origin_of(storage.read(folder))
    return origin.sandbox if origin and not origin.owns_sandbox else None
