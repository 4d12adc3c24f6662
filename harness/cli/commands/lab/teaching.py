"""`codriver lab invite`, `status`, `join`, `say` and `give`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from harness.cli import flags
from harness.cli.commands.lab.common import Name, lab_folder, send_request
from harness.cli.console import out, print_json, printable
from harness.cli.flags import web_page
from harness.cli.views.rooms import LAB, print_ssh_invites
from sandbox.errors import CodriverError

app = typer.Typer()


@app.command()
def invite(
    name: Name,
    students: Annotated[list[str], Argument(metavar="STUDENT...", help="The name that each will have.")],
    by_web: Annotated[bool, Option("--web", help="A link for a browser, in place of ssh.")] = False,
    count: Annotated[int | None, Option(min=1, max=10_000, help="Number each name: NAME1, NAME2...")] = None,
    host: Annotated[str | None, Option(help="This machine's name or address, as students reach it.")] = None,
) -> None:
    """Print an ssh command or a link for each student. Send it to them privately.

    It works on any device until the lab closes, and ends their last invite of the same kind.

    Example: codriver lab invite monday ann bob --web
    """
    from harness.room.address import is_loopback
    from harness.room.names import numbered_names

    names = numbered_names(students, count)
    lines = send_request(name, "invite", students=names, host=host, way="web" if by_web else "ssh")
    if by_web:
        web_page.print_links(names, lines)
        return
    is_local_only = not host and is_loopback(lab_folder(name).record().host)
    print_ssh_invites(lines, LAB, is_local_only=is_local_only)


@app.command()
def status(
    name: Name,
    watch: Annotated[bool, Option("--watch", help="Keep it up to date, until ctrl-c.")] = False,
    as_json: flags.Json = False,
) -> None:
    """Show each student's progress, last command, idle time and raised hand.

    Example: codriver lab status monday --watch
    """
    from harness.cli.views import lab_status
    from harness.lab import lifecycle

    folder = lab_folder(name)
    if as_json:
        print_json(lifecycle.status(folder).model_dump(mode="json"))
    elif watch and out.is_terminal:
        lab_status.watch(lambda: lifecycle.status(folder))
    else:
        lab_status.show(lifecycle.status(folder))


@app.command()
def join(
    name: Name,
    student: Annotated[str | None, Argument(metavar="[STUDENT]", help="Whose terminal.")] = None,
    by_web: Annotated[
        bool, Option("--web", help="Print a new link to your page. It ends the old one.")
    ] = False,
) -> None:
    """Step into a student's terminal. They see you come.

    Example: codriver lab join monday ann
    """
    from harness.cli.signals import run_async
    from harness.room.unix import client

    if by_web:
        web_page.print_links(["you"], [send_request(name, "owner-link")])
    elif student is None:
        raise CodriverError(
            f"Say whose terminal, as in: codriver lab join {name} ann. --web gives your page."
        )
    else:
        farewell, _ = run_async(client.join(lab_folder(name), visit=student))
        out.print(printable(farewell))


@app.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
def say(name: Name, text: Annotated[list[str], Argument(metavar="TEXT", help="The line.")]) -> None:
    """Send the class a message, or a command: /tell, /pin, /show, /reset and more. /help lists them.

    Example: codriver lab say monday "/pin Break at 11"
    """
    out.print(printable(send_request(name, "say", text=" ".join(text))))


@app.command()
def give(
    name: Name, files: Annotated[list[Path], Argument(metavar="FILE...", help="What to hand out.")]
) -> None:
    """Put files in every student's home folder, also of those who join later.

    Example: codriver lab give monday notes.txt
    """
    for file in files:
        out.print(printable(send_request(name, "give", file=str(file.absolute()))))
