"""`codriver lab open`, `close` and `list`."""

import dataclasses
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from harness.cli import flags
from harness.cli.commands.lab.common import Name, ask, folder_named
from harness.cli.commands.lab.teaching import status
from harness.cli.console import err, out, print_json, printable
from harness.cli.flags import web
from harness.cli.flags.sandbox import NO_FLAGS, NewSandbox, expand

if TYPE_CHECKING:
    from harness.lab.plan import LabFolder
    from harness.sandbox_source import SandboxSource

app = typer.Typer()

_NO_MODEL = "No model is set up, so the tutor cannot answer. Set one up with: codriver model pull"


@app.command("open")
@expand
def open_(
    name: Name,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    strategy: flags.Strategy = "auto",
    where: NewSandbox = NO_FLAGS,
    students: Annotated[
        int, Option(min=1, metavar="N", help="How many will come. It is refused now if they would not fit.")
    ] = 1,
    listen: Annotated[
        str | None,
        Option(metavar="HOST:PORT", help="Where students' ssh connects. Default: a free port on loopback."),
    ] = None,
    with_web: web.Web = False,
    web_listen: web.WebListen = None,
    web_cert: web.WebCert = None,
    web_key: web.WebKey = None,
    web_url: web.WebUrl = None,
    web_ports_url: web.WebPortsUrl = None,
    headless: Annotated[
        bool, Option("--headless", help="Return once it is ready, and do not watch the class.")
    ] = False,
    approve: flags.Approve = None,
    verify: flags.Verify = None,
    max_steps: flags.MaxSteps = 8,
    timeout: flags.Timeout = None,
) -> None:
    """Open a lab. It runs in the background until you close it.

    --workspace is the lab's folder, or a lab that comes with codriver: shell or ctf.

    Example: codriver lab open monday --workspace shell --web
    """
    from harness.cli.prompts.first_run import has_model, offer_image, stand_in
    from harness.cli.views.setup_progress import set_up
    from harness.lab import lifecycle
    from harness.lab.plan import LabPlan, require_shareable
    from harness.room.address import parse_address, show_address
    from harness.room.unix import client

    folder = folder_named(name)
    settings = flags.run_settings(strategy=strategy, verify=verify, max_steps=max_steps, timeout=timeout)
    address = None if listen is None else parse_address(listen)
    page = web.web_options(with_web, web_listen, web_cert, web_key, web_url, web_ports_url)
    place = _lesson_place(where, folder)
    require_shareable(place)
    offer_image(place)
    set_up(place)
    is_new = not folder.exists() or folder.state() == "closed"  # one that was killed comes back as it was
    model = stand_in(model, base_url) if is_new else model
    chosen = (
        (model, base_url)
        if is_new or model or base_url
        else (folder.record().model, folder.record().base_url)
    )
    plan = LabPlan(
        name=name,
        model=model,
        base_url=base_url,
        settings=settings.at(place),
        approve=approve,
        place=place,
        listen=address,
        web=page,
        students=students,
        has_model=has_model(*chosen),
    )
    with err.status(f"Opening {name}..."):
        notes = lifecycle.open_lab(plan)
    record, seats = folder.record(), lifecycle.status(folder).seats
    out.print(
        f"Lab {name} is open on {show_address(record.host, record.port)}, with room for {seats} students."
    )
    for note in notes + [_NO_MODEL] * (not plan.has_model):
        err.print(printable(note), style="yellow")
    if record.web and is_new:
        web.print_owner_link(ask(name, "owner-link"))
    elif record.web:
        out.print(f"Its links still work. For a new one of your own: codriver lab join {name} --web")
    out.print(f"Invite students with: codriver lab invite {name} STUDENT...{' --web' * bool(record.web)}")
    if headless or not client.at_full_terminal():
        out.print(f"Follow them with: codriver lab status {name} --watch")
    else:
        out.print("Ctrl-c ends this view, and leaves the lab open.\n", style="dim")
        status(name, watch=True)


def _lesson_place(where: NewSandbox, folder: "LabFolder") -> "SandboxSource":
    from harness.lab import crash_recovery
    from harness.lab.definition import LabDefinition, folder_of, is_shipped

    if word := where.workspace or crash_recovery.earlier_workspace(folder):
        path = folder_of(word)
        where = dataclasses.replace(where, workspace=path, trust=where.trust or is_shipped(path))
    return LabDefinition(crash_recovery.with_earlier_flags(where.place(), folder)).place


@app.command()
def close(name: Name) -> None:
    """Close a lab, store each student's work, and remove their machines.

    Example: codriver lab close monday
    """
    from harness.cli.signals import run_whole
    from harness.lab import lifecycle

    with err.status(f"Closing {name}..."):
        with_work = run_whole(lambda: lifecycle.close(folder_named(name)))
    out.print(f"Lab {name} is closed. Get the results with: codriver lab export {name} --format csv")
    if with_work:
        out.print(f"The work of {printable(', '.join(with_work))} is kept.")
        out.print(f"See it with: codriver lab diff {name} STUDENT")


@app.command("list")
def list_(
    every: Annotated[bool, Option("--all", help="Closed labs too.")] = False, as_json: flags.Json = False
) -> None:
    """List the labs that are open, or whose process was killed.

    Example: codriver lab list
    """
    from rich.table import Table

    from harness.lab.lifecycle import list_labs

    labs = [lab for lab in list_labs() if every or lab.state != "closed"]
    if as_json:
        print_json({"labs": [lab.model_dump() for lab in labs]})
    elif not labs:
        out.print("No lab is open. Try one with: codriver lab open NAME --workspace shell")
    else:
        table = Table("NAME", "STATE", "ADDRESS", "STUDENTS", "LESSON", box=None, pad_edge=False)
        for lab in labs:
            table.add_row(
                lab.name, lab.state, lab.address, str(len(lab.students)), printable(lab.workspace or "-")
            )
        for column in table.columns:
            column.overflow = "fold"
        out.print(table)
