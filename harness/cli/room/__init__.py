"""`codriver room`."""

import typer

from harness.cli.room import export, guests, lifetime, work

app = typer.Typer(help="Share one live terminal between people and the AI.", no_args_is_help=True)
for _part in (lifetime, guests, export, work):
    app.registered_commands += _part.app.registered_commands
