"""`room export`."""

import sys
from typing import Annotated, Literal

import typer
from typer import Option

from harness.cli.commands.room.common import Name, room_folder
from sandbox.errors import CodriverError

app = typer.Typer()


@app.command()
def export(
    name: Name,
    kind: Annotated[
        Literal["markdown", "cast", "html"], Option("--format", help="A transcript, or a replay.")
    ] = "markdown",
    earlier: Annotated[
        int, Option(min=0, metavar="N", help="The time that it was open N before the last.")
    ] = 0,
) -> None:
    """Print a room's journal as a Markdown transcript, an asciinema cast, or a page that replays it.

    Example: codriver room export demo --format html > demo.html
    """
    opening = room_folder(name).opening(earlier)
    if kind == "html":
        from harness.room.export.replay import replay as lines

        if sys.stdout.isatty():
            raise CodriverError(f"That is a whole page. Send it to a file: add `> {name}.html`.")
    elif kind == "cast":
        from harness.room.export.cast import cast as lines
    else:
        from harness.room.export.transcript import transcript as lines
    for line in lines(name, opening):
        print(line)
