"""Removing old runs, with the sandboxes that were kept for them."""

import time
from pathlib import Path

from harness.agent.journal import storage
from harness.agent.journal.storage import Journal
from harness.agent.runs import store
from sandbox.container.spec import stored_specs
from sandbox.errors import CodriverError, WouldLoseWork
from sandbox.lifecycle import unapplied_work
from sandbox.lifecycle.manage import remove_sandbox


def prune(older_than_days: float, *, force: bool) -> tuple[list[str], dict[str, str]]:
    """The ids that were removed, and why each other old run was kept."""
    removed, kept = [], {}
    for folder in store.all_runs():
        if time.time() - (folder / storage.FILE_NAME).stat().st_mtime < older_than_days * 86400:
            continue
        try:
            with Journal(folder):
                _remove(folder, force)
            removed.append(folder.name)
        except CodriverError as error:
            kept[folder.name] = str(error)
    return removed, kept


def _remove(folder: Path, force: bool) -> None:
    work, command = store.saved_work(folder), f"codriver runs {{}} {folder.name}"
    if not force and store.is_resumable(storage.read(folder)):
        raise WouldLoseWork("It can be resumed. --force removes it.")
    unapplied_work.require_deletable([work], command, force=force, with_backups=True)
    if name := _own_sandbox(folder):
        if not force:
            raise WouldLoseWork(f"Its work is still in the sandbox {name}. --force removes both.")
        remove_sandbox(name)
    store.remove(folder)


def _own_sandbox(folder: Path) -> str | None:
    try:
        origin = store.origin_of(storage.read(folder))
    except CodriverError:
        return None  # a damaged journal names no sandbox
    if origin and origin.owns_sandbox and any(spec.name == origin.sandbox for spec in stored_specs()):
        return origin.sandbox
    return None
