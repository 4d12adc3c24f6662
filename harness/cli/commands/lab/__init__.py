"""`codriver lab`: workshops."""

import typer

from harness.cli.commands.lab import check, lifecycle, results, teaching

app = typer.Typer(
    help="Run a workshop: a terminal for each student, goals and a tutor.", no_args_is_help=True
)
for _part in (lifecycle, teaching, results):
    app.registered_commands += _part.app.registered_commands
app.command(epilog="Example: codriver lab check ./my-lab --trust")(check.check)
