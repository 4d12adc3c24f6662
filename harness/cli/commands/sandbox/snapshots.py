"""`codriver sandbox save`, `load` and `forget`."""

from typing import Annotated

import typer

from harness.cli.commands.sandbox.common import Name, warn_all
from harness.cli.console import out
from harness.cli.signals import run_to_completion

app = typer.Typer()

Snapshot = Annotated[str, typer.Argument(metavar="SNAPSHOT", help="The snapshot.")]


@app.command(epilog="Example: codriver sandbox save lab clean")
def save(name: Name, snapshot: Snapshot) -> None:
    """Save its files and workspace. This replaces its earlier snapshot of that name."""
    from sandbox.lifecycle import manage

    run_to_completion(lambda: manage.save(name, snapshot))
    out.print(f"Saved {snapshot}. Go back to it with: codriver sandbox load {name} {snapshot}")


@app.command(epilog="Example: codriver sandbox load lab clean")
def load(
    name: Name,
    snapshot: Snapshot,
    force: Annotated[bool, typer.Option("--force", help="Do not save the work that this replaces.")] = False,
) -> None:
    """Go back to a snapshot, and save the work that it replaces. If it is not up, start it."""
    from sandbox.lifecycle import manage

    loaded = run_to_completion(lambda: manage.load(name, snapshot, force=force))
    warn_all(loaded.warnings)
    out.print(f"The sandbox {name} is up, with the files of {snapshot}.")
    if saved := loaded.saved_as:
        out.print(f"What it replaced is saved as {saved}. Go back with: codriver sandbox load {name} {saved}")


@app.command(epilog="Example: codriver sandbox forget lab clean")
def forget(name: Name, snapshot: Snapshot) -> None:
    """Delete a snapshot."""
    from sandbox.lifecycle import snapshots

    run_to_completion(lambda: snapshots.forget(name, snapshot))
    out.print(f"Deleted the snapshot {snapshot} of {name}.")
