"""`codriver sandbox sync`, `diff`, `apply`, `undo` and `fetch`."""

from pathlib import Path
from typing import Annotated

import typer

from harness.cli import flags
from harness.cli.commands.sandbox.common import Name, command_for
from harness.cli.console import out, printable
from harness.cli.signals import run_to_completion

app = typer.Typer()


@app.command(epilog="Example: codriver sandbox sync lab")
def sync(name: Name) -> None:
    """Bring in what you changed in your folder. Each task does so too. Exits with 1 if some has to wait."""
    from harness.agent.before_task import describe_sync
    from sandbox.lifecycle.manage import ManagedSandbox

    with ManagedSandbox.open(name, even_in_use=True) as sandbox:
        synced = run_to_completion(sandbox.lease.sync)
    for line in describe_sync(synced, command_for(name).format("apply")) or ["The copy is up to date."]:
        out.print(printable(line))
    raise typer.Exit(1 if synced.conflicts or synced.in_use else 0)


@app.command(epilog="Example: codriver sandbox diff lab")
def diff(
    name: Name,
    full: Annotated[bool, typer.Option("--full/--short", help="Whether a long diff is shown whole.")] = True,
    saved: flags.Saved = None,
    patch: flags.Patch = False,
) -> None:
    """Show what changed in its workspace, and the files that it made elsewhere."""
    from harness.changes.selection import sandbox_if_up
    from harness.cli import saved_work
    from harness.cli.views.diff import APPLY_INTERRUPTED, show_diff
    from sandbox.lifecycle.saved_work import interrupted_applies, list_kept_work, select_by_number

    if patch:
        _print_patch(name, saved)
        return
    works = list_kept_work(name)
    with sandbox_if_up(name, saved) as sandbox:
        if sandbox is None:
            saved_work.show(works, select_by_number(works, saved), out, command_for(name, saved), full=full)
            return
        if sandbox.has_workspace:
            with sandbox.changes() as changes:
                show_diff(changes, out, full=full)
        with sandbox.outside_files() as work:
            saved_work.show_outside_files(work, out, command_for(name), full=full)
            if not (sandbox.has_workspace or work.files):
                out.print(f"The sandbox {name} has no workspace, and has made no file.")
        if interrupted_applies(name):
            out.print(APPLY_INTERRUPTED, style="red")
    for number in (number for number, work in enumerate(works, start=1) if work.describe_missing_work()):
        out.print(f"Earlier work is saved too. See it with: {command_for(name, number).format('diff')}")


@app.command("apply", epilog="Example: codriver sandbox apply lab notes.txt")
def apply_(
    name: Name, paths: flags.ApplyPaths = None, keep: flags.Keep = None, saved: flags.Saved = None
) -> None:
    """Write its workspace's changes to your folder, also while it is in use."""
    from harness.changes.selection import sandbox_if_up
    from harness.cli import saved_work
    from harness.cli.prompts.apply import apply_and_report
    from sandbox.lifecycle.saved_work import list_kept_work, select_by_number

    with sandbox_if_up(name, saved) as sandbox:
        if sandbox is None:
            saved_work.apply(
                select_by_number(list_kept_work(name), saved),
                out,
                command_for(name, saved),
                paths or (),
                keep,
            )
            return
        with sandbox.changes(roll_back_first=True) as changes:
            apply_and_report(changes, out, paths or (), keep=keep, command=command_for(name).format("apply"))


@app.command(epilog="Example: codriver sandbox undo lab")
def undo(name: Name) -> None:
    """Take back the last `apply` or `down --apply`. The changes can be applied again."""
    from harness.cli.prompts.apply import report_undone
    from sandbox.lifecycle import manage

    report_undone(manage.undo(name), out)


@app.command(epilog="Example: codriver sandbox fetch lab /root/report.txt --to .")
def fetch(
    name: Name, paths: flags.FetchPaths = None, to: flags.FetchTo = None, saved: flags.Saved = None
) -> None:
    """Get the files that it made outside its workspace, also after it went down."""
    from harness.changes.selection import sandbox_if_up
    from harness.cli import saved_work
    from sandbox.lifecycle.saved_work import list_kept_work, select_by_number

    into = to or Path(f"{name}-files")
    with sandbox_if_up(name, saved) as sandbox:
        if sandbox is None:
            saved_work.fetch(select_by_number(list_kept_work(name), saved), out, paths or (), into)
            return
        with sandbox.outside_files() as work:
            saved_work.fetch([work], out, paths or (), into)


def _print_patch(name: str, saved: int | None) -> None:
    from harness.changes.selection import sandbox_if_up
    from harness.cli.saved_work import print_patch_of
    from harness.cli.views.diff import print_patch
    from sandbox.lifecycle.saved_work import list_kept_work, select_by_number

    with sandbox_if_up(name, saved) as sandbox:
        if sandbox is None:
            print_patch_of(select_by_number(list_kept_work(name), saved), command_for(name))
            return
        with sandbox.changes() as changes:
            print_patch(changes)
