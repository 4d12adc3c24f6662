"""What the `codriver sandbox` commands share."""

from collections.abc import Iterable
from typing import Annotated

import typer

from harness.cli.console import warn

Name = Annotated[str, typer.Argument(metavar="NAME", help="The sandbox.")]


def warn_all(warnings: Iterable[str]) -> None:
    for warning in warnings:
        warn(warning)


def command_for(name: str, saved: int | None = None) -> str:
    return f"codriver sandbox {{}} {name}" + (f" --saved {saved}" if saved else "")
