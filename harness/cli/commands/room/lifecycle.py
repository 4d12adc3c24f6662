"""`room open`, `join`, `list` and `close`."""

from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from harness.cli import flags
from harness.cli.commands.room.common import Name, command_for, room_folder
from harness.cli.console import at_terminal, err, out, printable
from harness.cli.flags import web_page
from harness.cli.flags.sandbox import NO_FLAGS, AnySandboxFlags, with_sandbox_flags

if TYPE_CHECKING:
    from harness.room.storage.folder import RoomFolder

app = typer.Typer()


@app.command("open")
@with_sandbox_flags
def open_(
    name: Name,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    strategy: flags.Strategy = "auto",
    sandbox_flags: AnySandboxFlags = NO_FLAGS,
    listen: Annotated[
        str | None,
        Option(metavar="HOST:PORT", help="Where guests connect. Default: a free port on loopback."),
    ] = None,
    web: web_page.Web = False,
    web_listen: web_page.WebListen = None,
    web_cert: web_page.WebCert = None,
    web_key: web_page.WebKey = None,
    web_url: web_page.WebUrl = None,
    web_ports_url: web_page.WebPortsUrl = None,
    headless: Annotated[bool, Option("--headless", help="Return once it is ready, and do not join.")] = False,
    approve: flags.Approve = None,
    verify: flags.Verify = None,
    max_steps: flags.MaxSteps = 8,
    timeout: flags.Timeout = None,
) -> None:
    """Open a room and join it. It runs in the background until you close it.

    Example: codriver room open demo --workspace . --listen 0.0.0.0:2222
    """
    from harness.agent.settings import with_project
    from harness.cli.prompts.first_run import announced_model, ensure_set_up
    from harness.room import lifecycle
    from harness.room.address import parse_address, show_address
    from harness.room.plan import RoomPlan
    from harness.room.unix import client

    settings = flags.run_settings(strategy=strategy, verify=verify, max_steps=max_steps, timeout=timeout)
    web_options = web_page.web_options(web, web_listen, web_cert, web_key, web_url, web_ports_url)
    folder, source = room_folder(name), sandbox_flags.source()
    killed = lifecycle.killed_record(folder)
    if not killed:
        ensure_set_up(source)
        model = announced_model(model, base_url)
    plan = RoomPlan(
        name=name,
        model=model,
        base_url=base_url,
        settings=with_project(settings, source),
        approve=approve,
        source=source,
        listen=None if listen is None else parse_address(listen),
        web=web_options,
    )
    with err.status(f"Opening {name}..."):
        notes = lifecycle.open_room(plan)
    record = folder.record()
    out.print(f"Room {name} is open, with ssh on {show_address(record.host, record.port)}.")
    for note in notes:
        err.print(printable(note), style="yellow")
    if killed and killed.web:
        out.print(f"Its links still work. For a new one of your own: codriver room join {name} --web")
    elif record.web:
        web_page.print_owner_link(client.request(folder, "owner-link"))
    out.print(f"Invite guests with: codriver room invite {name} GUEST...{' --web' * bool(record.web)}")
    if headless or record.web or not client.at_full_terminal():  # the text screen would hide the link
        out.print(f"Join it{' in a terminal' * bool(record.web)} with: codriver room join {name}")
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
    from harness.cli.signals import run_async
    from harness.room import lifecycle
    from harness.room.unix import client

    folder = room_folder(name)
    if web:
        web_page.print_links(["you"], [client.request(folder, "owner-link")])
        return
    farewell, closing = run_async(client.join(folder))
    out.print(printable(farewell))
    if closing:
        lifecycle.wait_for_exit(folder)
        _finish_closing(folder)


@app.command("list")
def list_(
    every: Annotated[bool, Option("--all", help="Closed rooms too.")] = False, as_json: flags.Json = False
) -> None:
    """List the rooms that are open, or whose process was killed.

    Example: codriver room list
    """
    from harness.cli.views.rooms import ROOM, print_listings
    from harness.room.lifecycle import list_rooms

    print_listings(list_rooms(), ROOM, with_closed=every, as_json=as_json)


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
    from harness.room import lifecycle

    folder = room_folder(name)
    lifecycle.ask_to_close(folder)
    _finish_closing(folder, apply=apply, headline=f"Room {name} is closed.")


def _finish_closing(folder: "RoomFolder", *, apply: bool = False, headline: str = "") -> None:
    from harness.cli.saved_work import apply_all, show_and_offer
    from harness.cli.signals import run_to_completion
    from harness.room import lifecycle, saved_work

    run_to_completion(lambda: lifecycle.close_if_killed(folder))
    if headline:
        out.print(headline)
    if (record := folder.record()).borrowed:
        changed = f" See its changes with: codriver sandbox diff {record.sandbox}" * bool(record.workspace)
        out.print(f"The sandbox {record.sandbox} stays up.{changed}")
    left = saved_work.of_last_opening(folder)
    if left.others_wait:
        out.print(saved_work.earlier_work_waits(folder, too=True))
    if left.work:
        show_and_offer(
            left.work, out, command_for(folder.name, left.number), apply=apply, can_ask=at_terminal()
        )
    if apply and left.is_in_sandbox:
        from sandbox.lifecycle.manage import ManagedSandbox

        with ManagedSandbox.open(record.sandbox) as sandbox, sandbox.changes(roll_back_first=True) as changes:
            apply_all(changes, out, f"codriver sandbox {{}} {record.sandbox}")
