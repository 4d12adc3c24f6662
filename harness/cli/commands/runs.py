"""`codriver runs`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Option

from harness.cli import flags
from harness.cli.console import out, print_json, printable, warn
from sandbox.errors import CodriverError

if TYPE_CHECKING:
    from sandbox.lifecycle.saved_work import SavedWork

app = typer.Typer(help="Read past runs, and apply or undo their changes.", no_args_is_help=True)


@app.command("list")
def list_runs(as_json: flags.Json = False) -> None:
    """List the runs, oldest first.

    Example: codriver runs list --json
    """
    from rich.table import Column, Table
    from rich.text import Text

    from harness.agent.describe import brief
    from harness.agent.journal import storage
    from harness.agent.runs import store
    from harness.cli.views.run import STATUS_STYLES

    rows = []
    for folder in store.all_runs():
        try:
            record = storage.read(folder)
        except CodriverError as error:
            warn(str(error))
            continue
        started = record.history.started
        rows.append(
            {
                "run_id": folder.name,
                "status": store.status(record),
                "task": started.task,
                "time": started.time,
            }
        )
    if as_json:
        print_json({"runs": rows})
    elif not rows:
        out.print('There are no runs yet. Start one with: codriver run "TASK"')
    else:
        table = Table(
            Column("run", min_width=23), Column("status", min_width=8), "task", box=None, pad_edge=False
        )
        for row in rows:
            status = Text(row["status"], STATUS_STYLES.get(row["status"], ""))
            table.add_row(row["run_id"], status, Text(printable(brief(row["task"], max(out.width - 36, 20)))))
        out.print(table)


@app.command()
def show(run: flags.RunName, as_json: flags.Json = False) -> None:
    """Show a run as it happened.

    Example: codriver runs show last
    """
    from harness.agent.journal import storage
    from harness.agent.runs import store
    from harness.cli.views.run import RunView

    record = storage.read(store.find(run))
    if as_json:
        outcome = record.history.outcome.model_dump(mode="json") if record.history.outcome else {}
        events = [entry.event.model_dump(mode="json") for entry in record.entries]
        print_json(
            {**outcome, "run_id": record.folder.name, "status": store.status(record), "events": events}
        )
        return
    view = RunView(out, live=False)
    for entry in record.entries:
        view.show(entry.event)
    if not record.history.outcome:
        out.print(f"\n{store.status(record)}", style="bold")
    if store.is_resumable(record) and not storage.is_running(record.folder):
        out.print(f"Go on with: codriver resume {record.folder.name}")


@app.command()
def diff(run: flags.RunName, full: flags.Full = False, patch: flags.Patch = False) -> None:
    """Show what a run changed in its workspace, and the files that it made elsewhere.

    Example: codriver runs diff last
    Example: codriver runs diff last --patch > fix.patch
    """
    from harness.cli import saved_work

    folder, work = _saved_work(run)
    if patch:
        saved_work.print_patch_of([work], _command(folder))
    else:
        saved_work.show([work], [work], out, _command(folder), full=full)


@app.command()
def apply(
    run: flags.RunName,
    paths: flags.ApplyPaths = None,
    keep: flags.Keep = None,
    pick: Annotated[bool, Option("--pick", help="Ask file by file.")] = False,
) -> None:
    """Write a run's changes to your folder, all or nothing.

    Example: codriver runs apply last
    """
    from harness.agent.runs import changes
    from harness.cli import saved_work
    from harness.cli.prompts.apply import offer

    if pick and (paths or keep):
        raise CodriverError("--pick asks about every file. Drop it, or drop the paths and --keep.")
    folder, work = _saved_work(run)
    with changes.applying(folder, work):
        if pick and work.changes is not None:
            offer(work.changes, out, _command(folder).format("apply"))
        else:
            saved_work.apply([work], out, _command(folder), paths or (), keep)


@app.command()
def undo(run: flags.RunName) -> None:
    """Put your folder back as it was before `apply`.

    Example: codriver runs undo last
    """
    from harness.agent.runs import changes, store
    from harness.cli.prompts.apply import report_undone

    report_undone(changes.undo(store.find(run)), out)


@app.command()
def fetch(run: flags.RunName, paths: flags.FetchPaths = None, to: flags.FetchTo = None) -> None:
    """Get the files that a run made outside its workspace.

    Example: codriver runs fetch last /root/report.txt --to .
    """
    from harness.cli import saved_work

    folder, work = _saved_work(run)
    saved_work.fetch([work], out, paths or (), to or Path(f"{folder.name}-files"))


@app.command()
def export(
    run: flags.RunName,
    _format: Annotated[Literal["atif"], Option("--format", help="Harbor's trajectory format.")] = "atif",
) -> None:
    """Print a run as a trajectory that other tools read.

    Example: codriver runs export last --format atif > trajectory.json
    """
    from harness.agent.journal import storage
    from harness.agent.runs import atif, store

    print(atif.export(storage.read(store.find(run))))


@app.command()
def prune(
    older_than: Annotated[float, Option(min=0, metavar="DAYS", help="Spare runs newer than this.")] = 0,
    force: Annotated[
        bool, Option("--force", help="Also those that can be resumed, applied, fetched or undone.")
    ] = False,
) -> None:
    """Delete ended runs that hold no work which you lack, and no backup of the last 7 days.

    Example: codriver runs prune --older-than 30
    """
    from harness.agent.describe import count
    from harness.agent.runs import pruning

    removed, kept = pruning.prune(older_than, force=force)
    for run_id, why in kept.items():
        out.print(f"Kept {run_id}. {printable(why)}")
    out.print(f"Removed {count(len(removed), 'run')}.")


def _command(folder: Path) -> str:
    return f"codriver runs {{}} {folder.name}"


def _saved_work(run: str) -> tuple[Path, "SavedWork"]:
    from harness.agent.runs import changes, store

    folder = store.find(run)
    return folder, changes.require_saved_work(folder)
