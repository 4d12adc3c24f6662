"""`codriver lab`: workshops."""

import typer

from harness.cli.lab_check import check

app = typer.Typer(
    help="Run a workshop: a terminal for each student, goals and a tutor.", no_args_is_help=True
)
app.command(epilog="Example: codriver lab check ./my-lab --trust")(check)


@app.callback()
def _group() -> None:
    """Keeps `check` a subcommand while it is the only one."""
