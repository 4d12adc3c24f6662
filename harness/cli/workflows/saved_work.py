"""`diff`, `apply` and `fetch` for what a run, a room or a sandbox left.

Each takes `command`: how the user reaches that work, with {} for the verb.
"""

from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from harness.cli.prompts.apply import apply_all, apply_changes, offer
from harness.cli.views.diff import print_patch, printable_path, show_diff
from harness.errors import CodriverError
from sandbox.lifecycle.saved_work import SavedWork, to_apply
from sandbox.workspace import Keep

_MOST_FILES = 8


def show(
    works: Sequence[SavedWork], wanted: Sequence[SavedWork], console: Console, command: str, *, full: bool
) -> None:
    """Those of `wanted` that the user lacks, or else the last. `works` are all, which gives their numbers."""
    with_changes = [work for work in wanted if work.changes]
    for work in [work for work in wanted if work.describe_missing_work()] or with_changes[-1:] or wanted[-1:]:
        if len(works) > 1:
            console.print(
                f"\nSaved work {works.index(work) + 1} of {len(works)} (--saved names one)", style="cyan"
            )
        if work.changes is not None:
            show_diff(work.changes, console, full=full)
        show_outside_files(work, console, command, full=full)


def print_patch_of(works: Sequence[SavedWork], command: str) -> None:
    if not (sets := to_apply(works)):
        raise CodriverError(
            f"There was no workspace, so no patch. Its files come by: {command.format('fetch')}"
        )
    if len(sets) > 1:
        raise CodriverError(f"A patch holds one saved work. Name it: {command.format('diff')} --saved N")
    print_patch(sets[0])


def show_outside_files(work: SavedWork, console: Console, command: str, *, full: bool = False) -> None:
    if not (paths := work.files.unfetched if work.files else []):
        return
    console.print(
        "\nMade outside the workspace:" if work.changes is not None else "Files made:", style="bold"
    )
    for path in paths if full else paths[:_MOST_FILES]:
        console.print(Text(f"  {printable_path(path)}"))
    if len(paths) > _MOST_FILES and not full:
        console.print(f"  and {len(paths) - _MOST_FILES:,} more")
    console.print(f"Get them with: {command.format('fetch')}")


def hand_over(work: SavedWork, console: Console, command: str, *, apply: bool, can_ask: bool) -> None:
    """At the end of a run or a room: show what it left, apply that or offer to, and say how to go on."""
    changes, apply_command = work.changes, command.format("apply")
    try:
        if changes is not None and can_ask and not apply:
            offer(changes, console, apply_command)
        elif changes is not None:
            show_diff(changes, console)
            if apply:
                apply_all(changes, console, apply_command)
    finally:
        if changes is not None and (changes or work.unapplied()):
            verb = "undo" if changes.applied else "apply"
            paths = "" if changes else " PATH"
            console.print(f"{verb.capitalize()} with: {command.format(verb)}{paths}")
        show_outside_files(work, console, command)


def apply(
    works: Sequence[SavedWork], console: Console, command: str, paths: Sequence[str], keep: Keep | None
) -> None:
    if not (sets := to_apply(works, paths)):
        raise CodriverError(f"There was no workspace to change. Its files come by: {command.format('fetch')}")
    for changes in sets:
        # With several, advice must not settle the conflicts of one that the user has yet to hear of.
        number = [work.place for work in works].index(changes.place) + 1
        again = command.format("apply") + f" --saved {number}" * (len(sets) > 1)
        apply_changes(changes, console, paths or None, keep=keep, command=again)


def fetch(works: Sequence[SavedWork], console: Console, paths: Sequence[str], into: Path) -> None:
    stored = [work.files for work in works if work.files]
    if not stored:
        raise CodriverError("No file was made outside the workspace, so there is nothing to fetch.")
    if paths:
        stored = [files for files in stored if files.knows(paths)][-1:] or stored[-1:]
    due = [files for files in stored if files.unfetched] or stored[-1:]
    for number, files in enumerate(due, start=1):
        folder = into / str(number) if len(due) > 1 else into  # two may have a file of one name
        fetched = files.fetch(folder, paths or None)
        what = (
            printable_path(str(fetched[0]))
            if len(fetched) == 1
            else f"{len(fetched):,} files into {printable_path(str(folder))}"
        )
        console.print(Text(f"Fetched {what}", style="green"))
