"""`diff`, `apply` and `fetch` for what a run, a room or a sandbox left.

Each takes `command`: how the user reaches that work, with {} for the verb.
"""

from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from harness.changes import selection
from harness.changes.apply import require_nothing_held_back
from harness.cli.prompts.apply import apply_and_report, offer
from harness.cli.views.diff import print_patch, show_diff
from sandbox.display import printable_line
from sandbox.lifecycle.saved_work import SavedWork
from sandbox.workspace import ChangeSet, Keep

_MOST_FILES = 8


def show(
    works: Sequence[SavedWork], wanted: Sequence[SavedWork], console: Console, command: str, *, full: bool
) -> None:
    """`works` are all, which gives those of `wanted` their numbers."""
    for work in selection.for_diff(wanted):
        if len(works) > 1:
            console.print(
                f"\nSaved work {works.index(work) + 1} of {len(works)} (--saved names one)", style="cyan"
            )
        if work.changes is not None:
            show_diff(work.changes, console, full=full)
        show_outside_files(work, console, command, full=full)


def print_patch_of(works: Sequence[SavedWork], command: str) -> None:
    print_patch(selection.for_patch(works, command))


def show_outside_files(work: SavedWork, console: Console, command: str, *, full: bool = False) -> None:
    if not (paths := work.files.unfetched if work.files else []):
        return
    console.print(
        "\nMade outside the workspace:" if work.changes is not None else "Files made:", style="bold"
    )
    for path in paths if full else paths[:_MOST_FILES]:
        console.print(Text(f"  {printable_line(path)}"))
    if len(paths) > _MOST_FILES and not full:
        console.print(f"  and {len(paths) - _MOST_FILES:,} more")
    console.print(f"Get them with: {command.format('fetch')}")


def show_and_offer(work: SavedWork, console: Console, command: str, *, apply: bool, can_ask: bool) -> None:
    """At the end of a run or a room: show what it left, apply that or offer to, and say how to go on."""
    changes = work.changes
    try:
        if changes is not None and can_ask and not apply:
            offer(changes, console, command.format("apply"))
        elif changes is not None:
            show_diff(changes, console)
            if apply:
                apply_all(changes, console, command)
    finally:
        if changes is not None and (changes or work.unapplied()):
            verb = "undo" if changes.applied else "apply"
            paths = "" if changes else " PATH"
            console.print(f"{verb.capitalize()} with: {command.format(verb)}{paths}")
        show_outside_files(work, console, command)


def apply(
    works: Sequence[SavedWork], console: Console, command: str, paths: Sequence[str], keep: Keep | None
) -> None:
    for changes, apply_command in selection.for_apply(works, paths, command):
        apply_and_report(changes, console, paths, keep=keep, command=apply_command)


def apply_all(changes: ChangeSet, console: Console, command: str) -> None:
    """What --apply does. Unlike the `apply` commands, it fails if something is held back."""
    if changes:
        apply_and_report(changes, console, command=command.format("apply"))
    require_nothing_held_back(changes, command.format("apply"))


def fetch(works: Sequence[SavedWork], console: Console, paths: Sequence[str], into: Path) -> None:
    for files, folder in selection.for_fetch(works, paths, into):
        fetched = files.fetch(folder, paths or None)
        what = (
            printable_line(str(fetched[0]))
            if len(fetched) == 1
            else f"{len(fetched):,} files into {printable_line(str(folder))}"
        )
        console.print(Text(f"Fetched {what}", style="green"))
