"""The runs on disk: finding one, telling how it stands, and removing it."""

import shutil
from pathlib import Path

from harness.agent.approval import ApprovalMode
from harness.agent.journal import storage
from harness.agent.journal.storage import RunRecord
from harness.models.settings import ModelSettings
from harness.value import Value
from sandbox.errors import CodriverError
from sandbox.lifecycle.saved_work import SavedWork
from sandbox.workspace import ChangeSet


class Origin(Value):
    """What a journal keeps so that another process can go on with the run."""

    model: ModelSettings
    sandbox: str
    owns_sandbox: bool
    has_workspace: bool
    approve: ApprovalMode
    apply: bool


def origin_of(record: RunRecord) -> Origin | None:
    """None for a run that was not started by `codriver run`."""
    stored = record.history.started.origin
    return Origin.model_validate(stored) if stored else None


def all_runs() -> list[Path]:
    """Oldest first. Ids sort by the millisecond in which a run was created."""
    journals = storage.runs_dir().glob(f"*/{storage.FILE_NAME}")
    return sorted(path.parent for path in journals if _has_begun(path))


def _has_begun(path: Path) -> bool:
    try:
        return path.stat().st_size > 0
    except FileNotFoundError:
        return False


def find(name: str) -> Path:
    runs = all_runs()
    if not runs:
        raise CodriverError('There are no runs yet. Start one with: codriver run "TASK"')
    if name == "last":
        return runs[-1]
    for folder in runs:
        if folder.name == name:
            return folder
    raise CodriverError(f"There is no run {name!r}. `codriver runs list` shows them; `last` is the newest.")


def status(record: RunRecord) -> str:
    """The outcome's status, or `running` or `killed` for a run that has none."""
    if record.history.outcome:
        return record.history.outcome.status
    return "running" if storage.is_running(record.folder) else "killed"


def is_resumable(record: RunRecord) -> bool:
    outcome = record.history.outcome
    lost_its_server = outcome and outcome.reason == "model_error" and record.history.exchanges
    is_open = (
        outcome is None
        or outcome.status == "paused"
        or outcome.reason == "cancelled"
        or bool(lost_its_server)
    )
    return is_open and bool(record.history.started.origin)


def changes_folder(run_folder: Path) -> Path:
    return run_folder / "changes"


def saved_work(run_folder: Path) -> SavedWork:
    return SavedWork(changes_folder(run_folder))


def changes(run_folder: Path) -> ChangeSet | None:
    """What the run did to its workspace, if it had one."""
    return saved_work(run_folder).changes


def forget_changes(run_folder: Path) -> None:
    """They go stale once the run goes on; its sandbox has the real ones."""
    shutil.rmtree(changes_folder(run_folder), ignore_errors=True)


def remove(folder: Path) -> None:
    shutil.rmtree(folder)
