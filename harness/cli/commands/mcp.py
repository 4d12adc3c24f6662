"""`codriver mcp`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from harness.cli import flags
from harness.cli.flags.sandbox import NO_FLAGS, AnySandboxFlags, with_sandbox_flags
from sandbox.errors import CodriverError

app = typer.Typer()

_ROOM = "Room"


@app.command()
@with_sandbox_flags
def mcp(
    sandbox_flags: AnySandboxFlags = NO_FLAGS,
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

    if sandbox_flags != NO_FLAGS and room is not None:
        raise CodriverError("A --room has its own sandbox. Drop --workspace and the other sandbox flags.")
    if name is not None and room is None:
        raise CodriverError("--name is the agent's name in a room. Add --room NAME.")
    timeout = flags.run_settings(command_timeout=command_timeout).command_timeout

    from harness.cli.console import at_terminal
    from harness.cli.signals import run_async
    from harness.mcp import host_link

    try:
        from harness.mcp.server import serve
    except ImportError as error:
        if (error.name or "").partition(".")[0] != "mcp":
            raise
        fix = "Install codriver again with it, as in: pip install '.[mcp]' in its checkout."
        raise CodriverError(f"`codriver mcp` needs the mcp extra. {fix}") from None

    if room is None:
        # Clients use no shell, which would expand the ~.
        folder = sandbox_flags.workspace and Path(os.path.expanduser(sandbox_flags.workspace))
        source = replace(sandbox_flags, workspace=folder).source()
        link = host_link.to_own_host(host_link.McpPlan(source=source, timeout=timeout), _print_note)
    else:
        link = host_link.to_room(room, name, timeout, _print_note)
    if at_terminal():
        _print_note("This speaks MCP on stdin and stdout, so have your MCP client start it. ctrl-c ends it.")

    run_async(serve(link))


def _print_note(words: str) -> None:
    from harness.cli.console import err, printable

    err.print(printable(words), style="yellow")
