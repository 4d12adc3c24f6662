"""What the `codriver sandbox` commands share."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from harness.cli.console import warn

if TYPE_CHECKING:
    from sandbox.network.log import ConnectionLogReader

Name = Annotated[str, typer.Argument(metavar="NAME", help="The sandbox.")]


def warn_all(warnings: Iterable[str]) -> None:
    for warning in warnings:
        warn(warning)


def warn_of_refusals(name: str, connections: "ConnectionLogReader") -> None:
    from sandbox.network.messages import for_user

    warn_all(for_user(connections.read(), f"codriver sandbox allow {name}"))


def command_for(name: str, saved: int | None = None) -> str:
    return f"codriver sandbox {{}} {name}" + (f" --saved {saved}" if saved else "")
