"""A workspace's changes on the screen."""

import sys

from rich.console import Console
from rich.text import Text

from harness.changes.apply import preview
from harness.cli.console import warn
from sandbox.display import printable, printable_line, some_of
from sandbox.workspace import ChangeSet
from sandbox.workspace.apply.edits import Edit
from sandbox.workspace.apply.plan import ApplyPlan
from sandbox.workspace.diff.patch import write_patch
from sandbox.workspace.diff.summary import details_of, lines_of, subject_of, without_crlf

APPLY_INTERRUPTED = "\nAn apply or undo was cut short. Run either to make the folder whole."
_COLOURS = {"deleted": "red", "replaced": "red", "moved": "cyan", "changed": "yellow", "added": "green"}
_LINE_COLOURS = {"+": "green", "-": "red", "@": "cyan"}
_INDENT = " " * 12
_MAX_HELD = 30
_MAX_NOTES = 100
_MAX_PACKAGES = 5
_MAX_PATCHES = 50
_MAX_PATCH_LINES = 120
_MAX_LINE_LENGTH = 400
_SEE_ALL = "`diff --full` shows all"


def show_diff(changes: ChangeSet, console: Console, *, full: bool = False) -> None:
    """List every edit, deletions first, then the lines that changed, then what was held back."""
    if not changes:
        but = " that can be applied as they are" * any(held.weight != "packages" for held in changes.held)
        console.print(f"No changes to {printable_line(str(changes.folder))}{but}.")
    else:
        console.print(f"Changes to {printable_line(str(changes.folder))}: {changes.summary()}", style="bold")
        edits = changes.edits(fold_folders=not full)
        plan, applied = preview(changes), changes.applied_paths()
        for edit in edits:
            console.print(_headline(edit, plan, applied, full))
        for path in sorted(set(plan.conflicts).difference(*(edit.paths for edit in edits))):
            console.print(f"  conflict  {printable_line(path)}: changed in your folder too", style="bold red")
        _show_patches(changes, edits, console, full)
    _show_held(changes, console, full)
    if changes and (obstacles := changes.obstacles):
        console.print(
            f"\nThe git changes cannot be applied whole: {printable_line(obstacles[0])}.", style="red"
        )
    if changes.interrupted:
        console.print(APPLY_INTERRUPTED, style="red")


def show_edit(changes: ChangeSet, edit: Edit, console: Console) -> None:
    console.print(_headline(edit, ApplyPlan(), set(), full=False))
    _print_lines(lines_of(changes, edit), console, full=False)


def print_patch(changes: ChangeSet) -> None:
    """Byte for byte, but to a terminal as text. What a patch cannot hold is told on stderr."""

    def write(part: bytes) -> None:
        if sys.stdout.isatty():
            sys.stdout.write(printable(part.decode(errors="backslashreplace")))
        else:
            sys.stdout.buffer.write(part)

    for line in write_patch(changes, write):
        warn(line)
    sys.stdout.flush()


def _headline(edit: Edit, plan: ApplyPlan, applied: set[str], full: bool) -> Text:
    line = Text("  ")
    line.append(f"{edit.action:<10}", style=_COLOURS.get(edit.action, "magenta"))
    if edit.notes:
        line.append(f"{printable_line(edit.path or '.')}/ (git history)")
    else:
        line.append(subject_of(edit))
        if details := details_of(edit):
            line.append(f" ({details})", style="dim")
    if not plan.conflicts.keys().isdisjoint(edit.paths):
        line.append("  conflict: changed in your folder too", style="bold red")
    elif not plan.merged.isdisjoint(edit.paths):
        line.append("  merges with your own edit", style="cyan")
    elif applied.issuperset(edit.paths):
        line.append("  applied", style="green")
    for note in edit.notes if full else edit.notes[:_MAX_NOTES]:
        line.append(f"\n{_INDENT}{printable_line(note)}")
    if len(edit.notes) > _MAX_NOTES and not full:
        line.append(f"\n{_INDENT}and {len(edit.notes) - _MAX_NOTES:,} more lines; {_SEE_ALL}", style="dim")
    return line


def _show_patches(changes: ChangeSet, edits: list[Edit], console: Console, full: bool) -> None:
    count = 0
    for edit in edits:
        if lines := lines_of(changes, edit):
            if count == _MAX_PATCHES and not full:
                console.print(f"\nThe lines of the other files are left out; {_SEE_ALL}.", style="dim")
                return
            count += 1
            console.print(f"\n--- {printable_line(edit.path)}", style="bold")
            _print_lines(lines, console, full)


def _print_lines(lines: list[str], console: Console, full: bool) -> None:
    text = Text()
    for line in without_crlf(lines)[: None if full else _MAX_PATCH_LINES]:
        if len(line) > _MAX_LINE_LENGTH and not full:
            line = f"{line[:_MAX_LINE_LENGTH]}... ({len(line) - _MAX_LINE_LENGTH:,} more characters)"
        text.append(printable(line) + "\n", style=_LINE_COLOURS.get(line[:1], ""))
    if len(lines) > _MAX_PATCH_LINES and not full:
        text.append(f"... {len(lines) - _MAX_PATCH_LINES:,} more lines; {_SEE_ALL}\n", style="dim")
    console.print(text, end="")


def _show_held(changes: ChangeSet, console: Console, full: bool) -> None:
    if packages := [held.path for held in changes.held if held.weight == "packages"]:
        console.print(
            Text(f"Not applied, as installed packages or caches: {some_of(packages, _MAX_PACKAGES)}")
        )
    if not (held := [each for each in changes.held if each.weight != "packages"]):
        return
    console.print("\nHeld back:", style="bold")
    for item in held if full else held[:_MAX_HELD]:
        console.print(Text(f"  {printable_line(item.path)}: {printable_line(item.reason)}"))
    if len(held) > _MAX_HELD and not full:
        console.print(f"  and {len(held) - _MAX_HELD:,} more; {_SEE_ALL}")
    if any(item.changes for item in held):
        read = "" if full else "`diff --full` shows their lines. "
        console.print(f"{read}To take one all the same, give `apply` its path.", style="dim")
    for item in held if full else ():
        _show_patches(changes, changes.edits_of(item), console, full)
