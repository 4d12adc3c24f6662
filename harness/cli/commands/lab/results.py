"""`codriver lab export`, `diff`, `fetch` and `remove`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Option

from harness.cli import flags
from harness.cli.commands.lab.common import Name, Student, lab_folder
from harness.cli.console import out

app = typer.Typer()

Earlier = Annotated[int, Option(min=0, metavar="N", help="The class that had this name N before the last.")]


@app.command()
def export(
    name: Name,
    kind: Annotated[Literal["csv", "html"], Option("--format", help="A table, or one page.")] = "csv",
    earlier: Earlier = 0,
) -> None:
    """Print each student's goals, times, hints and commands. It works after the lab has closed.

    Example: codriver lab export monday --format html > monday.html
    """
    from harness.lab.results.export import ClassResults, as_csv, as_html

    results = ClassResults.read(name, lab_folder(name).opening(earlier))
    sys.stdout.buffer.write((as_html if kind == "html" else as_csv)(results).encode())


@app.command()
def diff(
    name: Name, student: Student, full: flags.Full = False, patch: flags.Patch = False, earlier: Earlier = 0
) -> None:
    """Show what a student of a closed lab made.

    Example: codriver lab diff monday ann
    """
    from harness.cli import saved_work
    from harness.lab import lifecycle

    works = lifecycle.saved_work(lab_folder(name), student, earlier)
    command = f"codriver lab {{}} {name} {student}" + f" --earlier {earlier}" * bool(earlier)
    if patch:
        saved_work.print_patch_of(works[-1:], command)
    else:
        saved_work.show(works, works, out, command, full=full)


@app.command()
def fetch(name: Name, student: Student, to: flags.FetchTo = None, earlier: Earlier = 0) -> None:
    """Get the files that a student of a closed lab made outside the workspace, such as at home.

    Example: codriver lab fetch monday ann --to ann
    """
    from harness.cli import saved_work
    from harness.lab import lifecycle

    saved_work.fetch(
        lifecycle.saved_work(lab_folder(name), student, earlier), out, (), to or Path(f"{name}-{student}")
    )


@app.command()
def remove(
    name: Name,
    force: Annotated[bool, Option("--force", help="Even if that loses work which you do not have.")] = False,
) -> None:
    """Delete a closed lab's results and its students' work.

    Example: codriver lab remove monday --force
    """
    from harness.lab import lifecycle

    lifecycle.remove(lab_folder(name), force=force)
