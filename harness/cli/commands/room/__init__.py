"""`codriver room`."""

import typer

from harness.cli.commands.room import export, guests, lifecycle, saved_work

app = typer.Typer(help="Share one live terminal between people and the AI.", no_args_is_help=True)
for _part in (lifecycle, guests, export, saved_work):
    app.registered_commands += _part.app.registered_commands
