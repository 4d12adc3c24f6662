"""`room diff`, `apply`, `undo`, `fetch` and `remove`: what a closed room left."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from harness.cli import flags
from harness.cli.commands.room.common import Name, command_for, room_folder
from harness.cli.console import out

app = typer.Typer()


@app.command()
def diff(name: Name, full: flags.Full = False, saved: flags.Saved = None) -> None:
    """Show what a closed room left, from each time that it was open.

    Example: codriver room diff demo
    """
    from harness.cli import saved_work
    from harness.room.saved_work import require_saved_work
    from sandbox.lifecycle.saved_work import select_by_number

    works = require_saved_work(room_folder(name))
    saved_work.show(works, select_by_number(works, saved), out, command_for(name, saved), full=full)


@app.command("apply")
def apply_(
    name: Name, paths: flags.ApplyPaths = None, keep: flags.Keep = None, saved: flags.Saved = None
) -> None:
    """Write a closed room's changes to your folder, the oldest first.

    Example: codriver room apply demo
    """
    from harness.cli import saved_work
    from harness.room.saved_work import require_saved_work
    from sandbox.lifecycle.saved_work import select_by_number

    works = select_by_number(require_saved_work(room_folder(name)), saved)
    saved_work.apply(works, out, command_for(name, saved), paths or (), keep)


@app.command()
def undo(name: Name, saved: flags.Saved = None) -> None:
    """Take back the changes that were applied last.

    Example: codriver room undo demo
    """
    from harness.cli.prompts.apply import report_undone
    from harness.room.saved_work import undo_last

    changes, more_are_applied = undo_last(room_folder(name), saved)
    report_undone(changes, out)
    if more_are_applied:
        out.print(
            "Those of an earlier opening or /apply are still applied. Undo again to take them back too."
        )


@app.command()
def fetch(
    name: Name, paths: flags.FetchPaths = None, to: flags.FetchTo = None, saved: flags.Saved = None
) -> None:
    """Get the files that a closed room made outside its workspace.

    Example: codriver room fetch demo /root/report.txt --to .
    """
    from harness.cli import saved_work
    from harness.room.saved_work import require_saved_work
    from sandbox.lifecycle.saved_work import select_by_number

    works = select_by_number(require_saved_work(room_folder(name)), saved)
    saved_work.fetch(works, out, paths or (), to or Path(f"{name}-files"))


@app.command()
def remove(
    name: Name,
    force: Annotated[bool, Option("--force", help="Even if that loses work which you do not have.")] = False,
) -> None:
    """Delete a closed room's journals and saved work, once that is applied or fetched.

    Example: codriver room remove demo
    """
    from harness.room.saved_work import remove_room

    if remove_room(room_folder(name), force=force):
        out.print(f"What was applied can still be taken back with: codriver sandbox undo {name}")
