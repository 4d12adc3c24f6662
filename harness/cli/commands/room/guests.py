"""`room invite`, `withdraw` and `say`."""

from typing import Annotated

import typer
from typer import Argument, Option

from harness.cli.commands.room.common import Name, room_folder
from harness.cli.console import out
from harness.cli.flags import web_page
from harness.cli.views.rooms import ROOM, print_ssh_invites

app = typer.Typer()


@app.command()
def invite(
    name: Name,
    guests: Annotated[
        list[str], Argument(metavar="GUEST...", help="The name that each will have in the room.")
    ],
    count: Annotated[int | None, Option(min=1, max=250, help="Number each name: GUEST1, GUEST2...")] = None,
    expires: Annotated[str, Option(help="How long an invite waits to be used: 90s, 30m, 2h, 7d.")] = "24h",
    host: Annotated[str | None, Option(help="This machine's name or address, as guests reach it.")] = None,
    web: Annotated[bool, Option("--web", help="Links for a browser, with QR codes on a terminal.")] = False,
) -> None:
    """Print one ssh command or link for each guest. Send it to them privately.

    Example: codriver room invite demo ann bob
    """
    from harness.room.address import is_loopback
    from harness.room.names import numbered_names
    from harness.room.storage.invites import parse_duration
    from harness.room.unix import client

    names = numbered_names(guests, count)
    folder = room_folder(name)
    way, seconds = "web" if web else "ssh", parse_duration(expires)
    lines = client.request(folder, "invite", guests=names, seconds=seconds, host=host, way=way)
    if web:
        web_page.print_links(names, lines)
        return
    is_local_only = not host and is_loopback(folder.record().host)
    print_ssh_invites(lines, ROOM, is_local_only=is_local_only)


@app.command()
def withdraw(
    name: Name, guests: Annotated[list[str], Argument(metavar="GUEST...", help="Whose invites.")]
) -> None:
    """Withdraw invites. A guest who is in the room is disconnected.

    Example: codriver room withdraw demo bob
    """
    from harness.room.unix import client

    client.request(room_folder(name), "withdraw", guests=guests)


@app.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
def say(name: Name, text: Annotated[list[str], Argument(metavar="TEXT", help="The line.")]) -> None:
    """Send a chat line or a slash command as the owner.

    Example: codriver room say demo "/grant ann"
    """
    from harness.room.unix import client

    if answer := client.request(room_folder(name), "say", text=" ".join(text)):
        out.print(answer)
