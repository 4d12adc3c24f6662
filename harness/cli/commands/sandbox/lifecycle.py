"""`codriver sandbox up`, `shell`, `down` and `list`."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import typer

from harness.cli import flags
from harness.cli.commands.sandbox.common import Name, command_for, warn_all, warn_of_refusals
from harness.cli.console import at_terminal, err, out, print_json, printable
from harness.cli.flags.sandbox import NO_FLAGS, NewSandboxFlags, with_sandbox_flags
from harness.cli.signals import run_async, run_to_completion
from sandbox.errors import WouldLoseWork
from sandbox.limits import Limits

app = typer.Typer()


@app.command(epilog="Example: codriver sandbox up lab --workspace ./project")
@with_sandbox_flags
def up(
    name: Name,
    sandbox_flags: NewSandboxFlags = NO_FLAGS,
    memory: Annotated[int, typer.Option(help="In MiB.", rich_help_panel=flags.LIMITS)] = Limits.memory_mib,
    processes: Annotated[
        int, typer.Option(help="Threads count.", rich_help_panel=flags.LIMITS)
    ] = Limits.processes,
    cpus: Annotated[float, typer.Option(help="In cores.", rich_help_panel=flags.LIMITS)] = Limits.cpus,
    disk: Annotated[int, typer.Option(help="In MiB.", rich_help_panel=flags.LIMITS)] = Limits.disk_mib,
) -> None:
    """Start a sandbox and leave it up."""
    from harness.cli.views.setup_progress import progress_shown

    limits, source = Limits(memory, processes, cpus, disk), sandbox_flags.source()

    async def start() -> None:
        with progress_shown() as on_progress:
            async with source.open(name, limits, on_progress) as box:
                warn_all(box.warnings)
                for published in box.published:
                    out.print(f"Its {published}")
                box.keep()

    run_async(start())
    out.print(f"The sandbox {name} is up. Enter it with: codriver sandbox shell {name}")


@app.command(epilog="Example: codriver sandbox shell lab")
def shell(name: Name) -> None:
    """Work in its terminal. `exit` or ctrl-d leaves the sandbox up."""
    from harness.agent.before_task import refresh
    from sandbox import Sandbox
    from sandbox.terminal import hand_over

    async def enter() -> None:
        async with Sandbox.attach(name) as box:
            warn_all((*box.warnings, *await refresh(box)))
            connections = box.connections()
            await hand_over(box.terminal)
            warn_of_refusals(name, connections)
            box.require_alive()

    run_async(enter())
    err.print(f"The sandbox {name} is still up. Remove it with: codriver sandbox down {name}")


@app.command(epilog="Example: codriver sandbox down lab --apply")
def down(
    name: Name,
    apply: Annotated[bool, typer.Option("--apply", help="Apply its workspace's changes first.")] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Even if it is in use, or that loses work which you do not have.")
    ] = False,
) -> None:
    """Remove a sandbox, once your folder has its changes. Files made elsewhere are kept for `fetch`."""
    from harness.changes.apply import require_nothing_held_back
    from harness.cli.prompts.apply import apply_and_report, offer
    from harness.cli.saved_work import show_outside_files
    from sandbox.lifecycle import manage

    if force and not apply and manage.drop_saved_work(name):
        out.print(f"Deleted the saved work of {name}.")
        return
    with manage.ManagedSandbox.open(name, even_in_use=force) as sandbox:
        command, changes = command_for(name).format("apply"), None
        if sandbox.has_workspace and (apply or (at_terminal() and not force)):
            with sandbox.changes(roll_back_first=True) as changes:
                if apply:
                    apply_and_report(changes, out, command=command)
                elif changes.pending or changes.held:
                    offer(changes, out, command)
        try:
            work = run_to_completion(lambda: sandbox.take_down(force=force))
        except WouldLoseWork:
            if not (at_terminal() and typer.confirm("Remove the sandbox, and lose what is not applied?")):
                raise
            work = run_to_completion(lambda: sandbox.take_down(force=True))
    out.print(f"Removed the sandbox {name}.")
    show_outside_files(work, out, command_for(name))
    if apply and changes is not None:
        require_nothing_held_back(changes)


@app.command("list", epilog="Example: codriver sandbox list --json")
def list_all(as_json: flags.Json = False) -> None:
    """List the sandboxes and the snapshots."""
    from sandbox.lifecycle.inventory import list_sandboxes
    from sandbox.lifecycle.saved_work import names_with_work
    from sandbox.lifecycle.snapshots import list_snapshots
    from sandbox.network.control import grants

    sandboxes = [
        {
            "name": found.spec.name,
            "status": found.status,
            "image": found.spec.image,
            "network": found.spec.network,
            "allowed": list(granted.allowed),
            "published": [f"{each.host_port}:{each.port}" for each in granted.published],
            "capabilities": list(found.spec.capabilities),
            "workspace": found.spec.workspace and str(found.spec.workspace),
        }
        for found in list_sandboxes()
        for granted in [grants(found.spec)]
    ]
    snapshots = [
        {"snapshot": each.name, "sandbox": each.spec.name, "saved": f"{each.saved.astimezone():%F %T%z}"}
        for each in list_snapshots()
    ]
    saved = names_with_work()
    if as_json:
        print_json({"sandboxes": sandboxes, "snapshots": snapshots, "saved_work": saved})
        return
    if sandboxes:
        _print_table(sandboxes)
    else:
        out.print("There are no sandboxes. Start one with: codriver sandbox up NAME")
    if snapshots:
        out.print()
        _print_table(snapshots)
    if saved:
        out.print(
            f"\nSaved work is waiting under: {', '.join(saved)}. See it with: codriver sandbox diff NAME"
        )


def _print_table(rows: Sequence[Mapping[str, object]]) -> None:
    """Never cut or wrapped, so that names can be copied and searched for."""
    lines = [[key.upper() for key in rows[0]]]
    lines += [[printable(_cell(cell)) for cell in row.values()] for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        out.print("  ".join(map(str.ljust, line, widths)).rstrip(), style="bold" if line is lines[0] else "")


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "open" if value else "closed"
    return (",".join(value) if isinstance(value, list) else str(value or "")) or "-"
