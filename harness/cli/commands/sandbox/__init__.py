"""`codriver sandbox`: sandboxes that stay up between commands."""

import typer

from harness.cli.commands.sandbox import changes, cp, exec, lifecycle, network, snapshots

app = typer.Typer(help="Start, enter, save and remove sandboxes that stay up.", no_args_is_help=True)
for _part in (lifecycle, exec, cp, network, snapshots, changes):
    app.registered_commands += _part.app.registered_commands
