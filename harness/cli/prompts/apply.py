"""Applying a workspace's changes: the questions before, and the account after."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from harness.changes.apply import apply, how_to_take_held_back, offer_for, written_summary
from harness.cli.prompts.questions import ask
from harness.cli.views.diff import show_diff, show_edit
from sandbox.display import printable_line, some_of
from sandbox.workspace import ChangeSet, Keep
from sandbox.workspace.apply.edits import Edit
from sandbox.workspace.apply.transaction import Applied

_MOST_HELD_SHOWN = 8
_SETTLED = {
    "mine": "Kept your side of",
    "sandbox": "Took the sandbox's side of",
    "both": "Kept both sides, in text between conflict markers, of",
}


def apply_and_report(
    changes: ChangeSet,
    console: Console,
    paths: Sequence[str] = (),
    *,
    keep: Keep | None = None,
    command: str = "apply",
) -> None:
    """`command` is how the user would apply these again."""
    _report(changes, apply(changes, paths, keep, command), console, keep)
    if held := [item.path for item in changes.held]:
        named = f"Held back (the diff says why): {some_of(held, _MOST_HELD_SHOWN)}."
        console.print(Text(f"{named} {how_to_take_held_back(changes, command)}".rstrip(), "yellow"))


def report_undone(changes: ChangeSet, console: Console) -> None:
    console.print(f"Undid the changes to {printable_line(str(changes.folder))}.")


def offer(changes: ChangeSet, console: Console, command: str = "apply") -> bool:
    """Show the diff and ask what to apply. True if something was applied."""
    show_diff(changes, console)
    if (offered := offer_for(changes)) is None:
        return False
    edits = offered.edits
    console.print()
    if offered.has_conflicts:
        fix = f"Settle it with `{command} --keep mine`, `--keep sandbox` or `--keep both`."
        console.print(
            f"What you have changed too stays as you have it, and is not offered. {fix}", style="red"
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


def _report(changes: ChangeSet, applied: Applied, console: Console, keep: Keep | None) -> None:
    if summary := written_summary(changes, applied):
        console.print(f"Applied to {printable_line(str(changes.folder))}: {summary}.", style="green")
    elif not applied.settled:
        console.print("These changes are already applied." if changes else "There are no changes to apply.")
    if applied.merged:
        console.print(f"Merged with your own edits: {printable_line(some_of(sorted(applied.merged)))}.")
    if applied.settled and keep:
        console.print(f"{_SETTLED[keep]} {printable_line(some_of(sorted(applied.settled)))}.")
    if applied.branches:
        named = printable_line(", ".join(applied.branches))
        console.print(f"Your git history is as it was. The sandbox's commits are at {named}.")
