"""Applying a workspace's changes: the questions before, and the account after."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from harness.cli.views.diff import preview, printable_path, show_diff, show_edit
from harness.errors import CodriverError
from sandbox.display import some_of
from sandbox.errors import NeedsChoice, WorkspaceError
from sandbox.workspace import ChangeSet, Keep
from sandbox.workspace.apply.edits import Edit
from sandbox.workspace.apply.transaction import Applied

_MAX_RECALLED = 8
_SETTLED = {
    "mine": "Kept your side of",
    "sandbox": "Took the sandbox's side of",
    "both": "Kept both sides, in text between conflict markers, of",
}


def apply_changes(
    changes: ChangeSet,
    console: Console,
    only: Sequence[str] | None = None,
    *,
    keep: Keep | None = None,
    command: str = "apply",
) -> None:
    """`command` is how the user would apply these again."""
    try:
        applied = changes.apply(only, keep=keep)
    except NeedsChoice as error:
        raise WorkspaceError(error.advice(command, only or ())) from None
    _report(changes, applied, console, keep)
    if held := [item.path for item in changes.held]:
        console.print(Text(f"Held back (the diff says why): {some_of(held, _MAX_RECALLED)}."))


def apply_all(changes: ChangeSet, console: Console, command: str) -> None:
    """For --apply, which nobody reads along with: less than all is a failure."""
    if changes:
        apply_changes(changes, console, command=command)
    if held := not_written(changes):
        raise CodriverError(f"{held} The diff says why. To take a path all the same, run: {command} PATH")


def not_written(changes: ChangeSet) -> str | None:
    held = [item.path for item in changes.held if item.weight != "packages"]
    return f"Not all was written. Held back: {some_of(held)}." if held else None


def report_undone(changes: ChangeSet, console: Console) -> None:
    console.print(f"Undid the changes to {printable_path(str(changes.folder))}.")


def offer(changes: ChangeSet, console: Console, command: str = "apply") -> bool:
    """Show the diff and ask what to apply. True if something was applied."""
    show_diff(changes, console)
    if not changes.pending or changes.obstacles:
        return False
    conflicts, applied = set(preview(changes).conflicts), changes.applied_paths()
    unapplied = [edit for edit in changes.edits(fold_folders=True) if not applied.issuperset(edit.paths)]
    edits = [edit for edit in unapplied if conflicts.isdisjoint(edit.paths)]
    console.print()
    if conflicts:
        cure = f"Settle it with `{command} --keep mine`, `--keep sandbox` or `--keep both`."
        console.print(
            f"What you have changed too stays as you have it, and is not offered. {cure}", style="red"
        )
    answer = ask(console, "Apply these changes?", ["all", "none", "file by file"], "none") if edits else ""
    chosen = edits if answer == "all" else _pick(changes, edits, console) if answer == "file by file" else []
    if not chosen:
        console.print("Nothing was applied.")
        return False
    _report(changes, changes.apply_edits(chosen), console, None)
    return True


def _pick(changes: ChangeSet, edits: list[Edit], console: Console) -> list[Edit]:
    chosen: list[Edit] = []
    for index, edit in enumerate(edits):
        console.print()
        show_edit(changes, edit, console)
        choices = ["yes", "no", "all the rest", "skip the rest", "quit"]
        answer = ask(console, f"({index + 1}/{len(edits)}) Apply this?", choices, "no", at_end="quit")
        if answer == "quit":
            return []
        if answer == "all the rest":
            return chosen + edits[index:]
        if answer == "skip the rest":
            break
        if answer == "yes":
            chosen.append(edit)
    return chosen


def ask(console: Console, question: str, choices: list[str], default: str, at_end: str = "") -> str:
    menu = " / ".join(f"[{choice[0]}]{choice[1:]}" for choice in choices)
    while True:
        try:
            answer = console.input(Text(f"{question} {menu} ({default}): ", style="bold")).strip().lower()
        except EOFError:
            console.print()
            return at_end or default
        except UnicodeDecodeError:
            continue
        if not answer:
            return default
        if "yes" not in choices:
            answer = {"y": "all", "yes": "all"}.get(answer, answer)
        if matches := [choice for choice in choices if choice.startswith(answer)]:
            return matches[0]


def _report(changes: ChangeSet, applied: Applied, console: Console, keep: Keep | None) -> None:
    held = (edit for each in applied.taken for edit in changes.edits_of(each))
    if edits := [edit for edit in (*changes.edits(), *held) if not applied.written.isdisjoint(edit.paths)]:
        console.print(
            f"Applied to {printable_path(str(changes.folder))}: {changes.summary(edits)}.", style="green"
        )
    elif not applied.settled:
        console.print("These changes are already applied." if changes else "There are no changes to apply.")
    if applied.merged:
        console.print(f"Merged with your own edits: {printable_path(some_of(sorted(applied.merged)))}.")
    if applied.settled and keep:
        console.print(f"{_SETTLED[keep]} {printable_path(some_of(sorted(applied.settled)))}.")
    if applied.branches:
        named = printable_path(", ".join(applied.branches))
        console.print(f"Your git history is as it was. The sandbox's commits are at {named}.")
