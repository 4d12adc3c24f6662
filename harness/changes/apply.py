"""Applying a workspace's changes, and accounting for what was written and what was held back."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from harness.errors import CodriverError
from sandbox.display import some_of
from sandbox.errors import NeedsChoice, WorkspaceError
from sandbox.workspace import ChangeSet, Keep
from sandbox.workspace.apply.edits import Edit
from sandbox.workspace.apply.plan import ApplyPlan
from sandbox.workspace.apply.transaction import Applied
from sandbox.workspace.files.entries import HeldBack, is_under


@dataclass(frozen=True)
class ApplyOffer:
    edits: list[Edit]
    """Those that are not applied yet, and conflict with none of the user's."""
    has_conflicts: bool


def apply(changes: ChangeSet, paths: Sequence[str], keep: Keep | None, command: str) -> Applied:
    """With no paths, all. `command` is how the user would apply these again."""
    try:
        return changes.apply(paths or None, keep=keep)
    except NeedsChoice as error:
        raise WorkspaceError(error.advice(command, paths)) from None


def written_summary(changes: ChangeSet, applied: Applied) -> str:
    """Such as "2 changed". Empty if nothing was written."""
    taken = (edit for held in applied.taken for edit in changes.edits_of(held))
    edits = [edit for edit in (*changes.edits(), *taken) if not applied.written.isdisjoint(edit.paths)]
    return changes.summary(edits) if edits else ""


def require_nothing_held_back(
    sets: Iterable[ChangeSet], paths: Sequence[str] = (), command: str = ""
) -> None:
    """After an apply: less than was asked for is a failure, which a script must be able to see."""
    held = [each for changes in sets for each in _held_back(changes, paths)]
    if not held:
        return
    message = f"Not all was written. Held back: {some_of([each.path for each in held])}."
    if command:
        message += " The diff says why."
    if command and any(each.changes for each in held):
        message += f" To take a path all the same, run: {command} PATH"
    raise CodriverError(message)


def _held_back(changes: ChangeSet, paths: Sequence[str]) -> list[HeldBack]:
    """At or under `paths`, if there are any. Installed packages and caches do not count."""
    roots = {os.path.relpath(changes.folder / path, changes.folder) for path in paths or ["."]}
    held = [each for each in changes.held if each.weight != "packages"]
    return held if "." in roots else [each for each in held if is_under(each.path, roots)]


def preview(changes: ChangeSet) -> ApplyPlan:
    try:
        return ApplyPlan() if changes.interrupted else changes.preview()
    except WorkspaceError:
        return ApplyPlan()  # the diff can still be read when the folder is gone


def offer_for(changes: ChangeSet) -> ApplyOffer | None:
    """None if all is applied, or nothing can be."""
    if not changes.pending or changes.obstacles:
        return None
    conflicts, applied = set(preview(changes).conflicts), changes.applied_paths()
    unapplied = [edit for edit in changes.edits(fold_folders=True) if not applied.issuperset(edit.paths)]
    return ApplyOffer([edit for edit in unapplied if conflicts.isdisjoint(edit.paths)], bool(conflicts))
