"""`codriver room`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from harness.cli import flags
from harness.cli import web as page
from harness.cli.console import at_terminal, err, out, print_json, printable
from harness.cli.sandbox_flags import NO_FLAGS, AnySandbox, expand
from harness.errors import CodriverError

if TYPE_CHECKING:
    from harness.room.storage.folder import RoomFolder

app = typer.Typer(help="Share one live terminal between people and the AI.", no_args_is_help=True)

Name = Annotated[str, Argument(metavar="NAME", help="The room's name.")]
_ONLY_HERE = (
    "This works only on this machine. For guests elsewhere, open the room with --listen 0.0.0.0:2222."
)


def _folder(name: str) -> "RoomFolder":
    from harness.room.storage.folder import RoomFolder

    return RoomFolder(name)


@app.command("open")
@expand
def open_(
    name: Name,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    strategy: flags.Strategy = "auto",
    where: AnySandbox = NO_FLAGS,
    listen: Annotated[
        str | None,
        Option(metavar="HOST:PORT", help="Where guests connect. Default: a free port on loopback."),
    ] = None,
    web: page.Web = False,
    web_listen: page.WebListen = None,
    web_cert: page.WebCert = None,
    web_key: page.WebKey = None,
    web_url: page.WebUrl = None,
    web_ports_url: page.WebPortsUrl = None,
    headless: Annotated[bool, Option("--headless", help="Return once it is ready, and do not join.")] = False,
    approve: flags.Approve = None,
    verify: flags.Verify = None,
    max_steps: flags.MaxSteps = 8,
    timeout: flags.Timeout = None,
) -> None:
    """Open a room and join it. It runs in the background until you close it.

    Example: codriver room open demo --workspace . --listen 0.0.0.0:2222
    """
    from harness.cli.first_run import offer_image, stand_in
    from harness.room import lifetime
    from harness.room.address import parse_address, show_address
    from harness.room.plan import Plan
    from harness.room.unix import client

    settings = flags.run_settings(strategy=strategy, verify=verify, max_steps=max_steps, timeout=timeout)
    web_options = page.web_options(web, web_listen, web_cert, web_key, web_url, web_ports_url)
    folder, place = _folder(name), where.place()
    had_page = folder.exists() and folder.state() == "killed" and folder.record().web is not None
    if not folder.exists() or folder.state() == "closed":  # one that was killed comes back as it was
        offer_image(place)
        model = stand_in(model, base_url)
    plan = Plan(
        name=name,
        model=model,
        base_url=base_url,
        settings=settings.at(place),
        approve=approve,
        place=place,
        listen=None if listen is None else parse_address(listen),
        web=web_options,
    )
    with err.status(f"Opening {name}..."):
        notes = lifetime.open_room(plan)
    record = folder.record()
    out.print(f"Room {name} is open on {show_address(record.host, record.port)}.")
    for note in notes:
        err.print(printable(note), style="yellow")
    if had_page:
        out.print(f"Its links still work. For a new one of your own: codriver room join {name} --web")
    elif record.web:
        page.print_owner_link(client.request(folder, "owner-link"))
    out.print(f"Invite guests with: codriver room invite {name} GUEST...{' --web' * bool(record.web)}")
    if headless or not client.at_full_terminal():
        out.print(f"Join it with: codriver room join {name}")
    else:
        join(name)


@app.command()
def join(
    name: Name,
    web: Annotated[
        bool, Option("--web", help="Print a new link for your browser. It ends the old one.")
    ] = False,
) -> None:
    """Return to your room. /help shows what you can do there.

    Example: codriver room join demo
    """
    from harness.cli.running import run_async
    from harness.room import lifetime
    from harness.room.unix import client

    folder = _folder(name)
    if web:
        page.print_links(["you"], [client.request(folder, "owner-link")])
        return
    farewell, closing = run_async(client.join(folder))
    out.print(printable(farewell))
    if closing:
        lifetime.wait_for_exit(folder)
        _follow_close(folder)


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
    from harness.room.storage.invites import parse_duration
    from harness.room.unix import client

    names = [f"{guest}{n + 1}" for guest in guests for n in range(count)] if count else guests
    folder = _folder(name)
    way, seconds = "web" if web else "ssh", parse_duration(expires)
    lines = client.request(folder, "invite", guests=names, seconds=seconds, host=host, way=way)
    if web:
        page.print_links(names, lines)
        return
    for line in lines:
        print(line, flush=True)
    if at_terminal() and not host and folder.record().host in ("127.0.0.1", "::1", "localhost"):
        err.print(_ONLY_HERE, style="yellow")


@app.command()
def withdraw(
    name: Name, guests: Annotated[list[str], Argument(metavar="GUEST...", help="Whose invites.")]
) -> None:
    """Withdraw invites. A guest who is in the room is put out.

    Example: codriver room withdraw demo bob
    """
    from harness.room.unix import client

    client.request(_folder(name), "withdraw", guests=guests)


@app.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
def say(name: Name, text: Annotated[list[str], Argument(metavar="TEXT", help="The line.")]) -> None:
    """Send a chat line or a slash command as the owner.

    Example: codriver room say demo "/grant ann"
    """
    from harness.room.unix import client

    if answer := client.request(_folder(name), "say", text=" ".join(text)):
        out.print(answer)


@app.command("list")
def list_(
    every: Annotated[bool, Option("--all", help="Closed rooms too.")] = False, as_json: flags.Json = False
) -> None:
    """List the rooms that are open, or whose process was killed.

    Example: codriver room list
    """
    from rich.table import Table

    from harness.room.lifetime import survey

    rooms = [room for room in survey() if every or room.state != "closed"]
    if as_json:
        print_json({"rooms": [room.model_dump() for room in rooms]})
    elif not rooms:
        out.print("No room is open. Open one with: codriver room open NAME")
    else:
        table = Table("NAME", "STATE", "ADDRESS", "GUESTS", "WORKSPACE", box=None, pad_edge=False)
        for room in rooms:
            table.add_row(
                room.name, room.state, room.address, str(len(room.guests)), printable(room.workspace or "-")
            )
        for column in table.columns:
            column.overflow = "fold"
        out.print(table)


@app.command()
def close(
    name: Name,
    apply: Annotated[
        bool, Option("--apply", help="Write the workspace's changes back without asking.")
    ] = False,
) -> None:
    """Close a room, remove its sandbox, and offer the changes to its workspace.

    Example: codriver room close demo
    """
    from harness.room import lifetime

    folder = _folder(name)
    lifetime.ask_to_close(folder)
    _follow_close(folder, apply=apply, news=f"Room {name} is closed.")


def _follow_close(folder: "RoomFolder", *, apply: bool = False, news: str = "") -> None:
    from harness.cli.running import run_whole
    from harness.cli.saved_work import hand_over
    from harness.room import lifetime

    if folder.state() == "killed":
        run_whole(lambda: lifetime.close_killed(folder))
    if news:
        out.print(news)
    if (record := folder.record()).borrowed:
        changed = f" See its changes with: codriver sandbox diff {record.sandbox}" * bool(record.workspace)
        out.print(f"The sandbox {record.sandbox} stays up.{changed}")
    works = lifetime.saved_work(folder)
    latest = [work for work in works if work.place.parent == folder.opening()][-1:]
    if others_wait := any(work.only_here() for work in works if work not in latest):
        out.print(
            f"Work from an earlier opening is waiting too. See it with: codriver room diff {folder.name}"
        )
    for work in latest:
        command = _command(folder.name, len(works) if others_wait else None)
        hand_over(work, out, command, apply=apply, can_ask=at_terminal())
    if apply and record.borrowed and record.workspace:
        from harness.cli.changes import apply_all
        from sandbox.manage import Managed

        with Managed.open(record.sandbox) as sandbox, sandbox.changes(mended=True) as changes:
            apply_all(changes, out, f"codriver sandbox apply {record.sandbox}")


def _command(name: str, saved: int | None = None) -> str:
    return f"codriver room {{}} {name}" + (f" --saved {saved}" if saved else "")


@app.command()
def export(
    name: Name,
    kind: Annotated[
        Literal["markdown", "cast"], Option("--format", help="A transcript, or a replay.")
    ] = "markdown",
    earlier: Annotated[
        int, Option(min=0, metavar="N", help="The time that it was open N before the last.")
    ] = 0,
) -> None:
    """Print a room's journal as a Markdown transcript or an asciinema cast.

    Example: codriver room export demo --format cast > demo.cast
    """
    from harness.room.export.cast import cast
    from harness.room.export.transcript import transcript

    for line in (cast if kind == "cast" else transcript)(name, _folder(name).opening(earlier)):
        print(line)


@app.command()
def diff(name: Name, full: flags.Full = False, saved: flags.Saved = None) -> None:
    """Show what a closed room left, from each time that it was open.

    Example: codriver room diff demo
    """
    from harness.cli import saved_work
    from harness.room.lifetime import require_saved_work
    from sandbox.saved_work import numbered

    works = require_saved_work(_folder(name))
    saved_work.show(works, numbered(works, saved), out, _command(name, saved), full=full)


@app.command("apply")
def apply_(
    name: Name, paths: flags.ApplyPaths = None, keep: flags.Keep = None, saved: flags.Saved = None
) -> None:
    """Write a closed room's changes back to your folder, the oldest first.

    Example: codriver room apply demo
    """
    from harness.cli import saved_work
    from harness.room.lifetime import require_saved_work
    from sandbox.saved_work import numbered

    works = numbered(require_saved_work(_folder(name)), saved)
    saved_work.apply(works, out, _command(name, saved), paths or (), keep)


@app.command()
def undo(name: Name, saved: flags.Saved = None) -> None:
    """Take back the changes that were applied last.

    Example: codriver room undo demo
    """
    from harness.cli.changes import report_undone
    from harness.room.lifetime import require_saved_work
    from sandbox.saved_work import last_applied, numbered

    works = numbered(require_saved_work(_folder(name)), saved)
    if (changes := last_applied(works)) is None:
        raise CodriverError(f"Nothing from the room {name} is applied, so there is nothing to undo.")
    changes.undo()
    report_undone(changes, out)
    if last_applied(works) is not None:
        out.print("Those of an earlier opening are still applied. Undo again to take them back too.")


@app.command()
def fetch(
    name: Name, paths: flags.FetchPaths = None, to: flags.FetchTo = None, saved: flags.Saved = None
) -> None:
    """Get the files that a closed room made outside its workspace.

    Example: codriver room fetch demo /root/report.txt --to .
    """
    from harness.cli import saved_work
    from harness.room.lifetime import require_saved_work
    from sandbox.saved_work import numbered

    works = numbered(require_saved_work(_folder(name)), saved)
    saved_work.fetch(works, out, paths or (), to or Path(f"{name}-files"))


@app.command()
def remove(
    name: Name,
    force: Annotated[bool, Option("--force", help="Even if that loses work which you do not have.")] = False,
) -> None:
    """Delete a closed room's journals and saved work, once that is applied or fetched.

    Example: codriver room remove demo
    """
    from harness.room.lifetime import remove_room

    if remove_room(_folder(name), force=force):
        out.print(f"What was applied can still be taken back with: codriver sandbox undo {name}")
