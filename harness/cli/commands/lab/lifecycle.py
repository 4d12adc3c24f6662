"""`codriver lab open`, `close` and `list`."""

import dataclasses
from typing import Annotated

import typer
from typer import Option

from harness.cli import flags
from harness.cli.commands.lab.common import Name, lab_folder, send_request
from harness.cli.commands.lab.teaching import status
from harness.cli.console import err, out, printable
from harness.cli.flags import web_page
from harness.cli.flags.sandbox import NO_FLAGS, NewSandboxFlags, with_sandbox_flags

app = typer.Typer()

_NO_MODEL = "No model is set up, so the tutor cannot answer. Set one up with: codriver model pull"


@app.command("open")
@with_sandbox_flags
def open_(
    name: Name,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    strategy: flags.Strategy = "auto",
    sandbox_flags: NewSandboxFlags = NO_FLAGS,
    students: Annotated[
        int, Option(min=1, metavar="N", help="How many will come. It is refused now if they would not fit.")
    ] = 1,
    listen: Annotated[
        str | None,
        Option(metavar="HOST:PORT", help="Where students' ssh connects. Default: a free port on loopback."),
    ] = None,
    with_web: web_page.Web = False,
    web_listen: web_page.WebListen = None,
    web_cert: web_page.WebCert = None,
    web_key: web_page.WebKey = None,
    web_url: web_page.WebUrl = None,
    web_ports_url: web_page.WebPortsUrl = None,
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
    from harness.agent.settings import with_project
    from harness.cli.prompts.first_run import announced_model, ensure_set_up
    from harness.lab import lifecycle, open_request
    from harness.lab.plan import LabPlan
    from harness.room.address import parse_address, show_address
    from harness.room.unix import client

    folder = lab_folder(name)
    settings = flags.run_settings(strategy=strategy, verify=verify, max_steps=max_steps, timeout=timeout)
    address = None if listen is None else parse_address(listen)
    page = web_page.web_options(with_web, web_listen, web_cert, web_key, web_url, web_ports_url)
    workspace, is_trusted = open_request.workspace_for(sandbox_flags.workspace, folder)
    given = dataclasses.replace(sandbox_flags, workspace=workspace, trust=sandbox_flags.trust or is_trusted)
    source = open_request.class_source(given.source(), folder)
    ensure_set_up(source)
    if is_new := open_request.is_new_class(folder):
        model = announced_model(model, base_url)
    plan = LabPlan(
        name=name,
        model=model,
        base_url=base_url,
        settings=with_project(settings, source),
        approve=approve,
        source=source,
        listen=address,
        web=page,
        students=students,
        has_model=open_request.has_tutor_model(model, base_url, folder),
    )
    with err.status(f"Opening {name}..."):
        notes = lifecycle.open_lab(plan)
    record, seats = folder.record(), lifecycle.status(folder).seats
    ssh = show_address(record.host, record.port)
    out.print(f"Lab {name} is open, with ssh on {ssh} and room for {seats} students.")
    for note in notes + [_NO_MODEL] * (not plan.has_model):
        err.print(printable(note), style="yellow")
    if record.web and is_new:
        web_page.print_owner_link(send_request(name, "owner-link"))
    elif record.web:
        out.print(f"Its links still work. For a new one of your own: codriver lab join {name} --web")
    out.print(f"Invite students with: codriver lab invite {name} STUDENT...{' --web' * bool(record.web)}")
    if headless or not client.at_full_terminal():
        out.print(f"Follow them with: codriver lab status {name} --watch")
    else:
        out.print("Ctrl-c ends this view, and leaves the lab open.\n", style="dim")
        status(name, watch=True)


@app.command()
def close(name: Name) -> None:
    """Close a lab, store each student's work, and remove their machines.

    Example: codriver lab close monday
    """
    from harness.cli.signals import run_to_completion
    from harness.lab import lifecycle

    with err.status(f"Closing {name}..."):
        with_work = run_to_completion(lambda: lifecycle.close(lab_folder(name)))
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
    from harness.cli.views.rooms import LAB, print_listings
    from harness.lab.lifecycle import list_labs

    print_listings(list_labs(), LAB, with_closed=every, as_json=as_json)
