"""`codriver mcp`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from harness.cli import flags
from harness.cli.flags.sandbox import NO_FLAGS, AnySandbox, expand
from harness.errors import CodriverError

app = typer.Typer()

_ROOM = "Room"


@app.command()
@expand
def mcp(
    where: AnySandbox = NO_FLAGS,
    room: Annotated[
        str | None,
        Option(metavar="NAME", help="Join this room, where the owner grants drive.", rich_help_panel=_ROOM),
    ] = None,
    name: Annotated[
        str | None,
        Option(metavar="WHO", help="The agent's name in the room. Default: mcp.", rich_help_panel=_ROOM),
    ] = None,
    # Many clients give up after 60 s, and would then never see the command's output.
    command_timeout: Annotated[float, Option(metavar="SECONDS", help="The time for one command.")] = 50,
) -> None:
    """Serve a sandbox's terminal and file tools to an MCP client, on stdio.

    Example: codriver mcp --workspace ~/project
    Example: codriver mcp --room demo --name claude
    """

    if where != NO_FLAGS and room is not None:
        raise CodriverError("A --room has its own sandbox. Drop --workspace and the other sandbox flags.")
    if name is not None and room is None:
        raise CodriverError("--name is the agent's name in a room. Add --room NAME.")
    timeout = flags.run_settings(command_timeout=command_timeout).command_timeout

    from harness.cli.console import at_terminal
    from harness.cli.signals import run_async
    from harness.mcp import host_link

    try:
        from harness.mcp.server import serve
    except ImportError:
        cure = "Install codriver again with it, as in: pip install '.[mcp]' in its checkout."
        raise CodriverError(f"`codriver mcp` needs the mcp extra. {cure}") from None

    if room is None:
        folder = where.workspace and Path(os.path.expanduser(where.workspace))  # clients use no shell
        place = replace(where, workspace=folder).place()
        linking = host_link.to_own_host(host_link.McpPlan(place=place, timeout=timeout), _note)
    else:
        linking = host_link.to_room(room, name, timeout, _note)
    if at_terminal():
        _note("This speaks MCP on stdin and stdout, so have your MCP client start it. ctrl-c ends it.")

    run_async(serve(linking))


def _note(words: str) -> None:
    from harness.cli.console import err, printable

    err.print(printable(words), style="yellow")
