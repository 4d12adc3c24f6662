"""`codriver init`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from harness.cli.console import out, printable

app = typer.Typer()


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="The project's folder.")] = Path(),
) -> None:
    """Write a first codriver.yaml for a project, from the files that it has.

    Example: codriver init
    Example: codriver init ~/src/shop
    """
    from harness.project.init import write_draft

    path, text = write_draft(folder)
    out.print(printable(f"Wrote {path}:\n"), style="bold")
    for line in text.splitlines():
        out.print(printable(f"  {line}".rstrip()), style="dim" if line.startswith("#") else "cyan")
    start = f"codriver --workspace {shlex.quote(str(folder))}"
    out.print(printable(f"\nIt is a guess, so read and correct it. Then start with: {start}"))
