"""Applying a workspace's changes, and accounting for what was written and what was held back."""

from collections.abc import Sequence
from dataclasses import dataclass

from sandbox.display import some_of
from sandbox.errors import CodriverError, NeedsChoice, WorkspaceError
from sandbox.workspace import ChangeSet, Keep
from sandbox.workspace.apply.edits import Edit
from sandbox.workspace.apply.plan import ApplyPlan
from sandbox.workspace.apply.transaction import Applied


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


def require_nothing_held_back(changes: ChangeSet, command: str = "") -> None:
    """For --apply, which nobody reads along with: less than all is a failure. Packages do not count."""
    if not (held := [each.path for each in changes.held if each.weight != "packages"]):
        return
    message = f"Not all was written. Held back: {some_of(held)}."
    if command:
        message += f" The diff says why. {how_to_take_held_back(changes, command)}"
    raise CodriverError(message.rstrip())


def how_to_take_held_back(changes: ChangeSet, command: str) -> str:
    """Empty if none of it can be written, such as a FIFO."""
    can_be_taken = any(each.changes for each in changes.held)
    return f"To take a path all the same, run: {command} PATH" if can_be_taken else ""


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
