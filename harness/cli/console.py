"""Where the commands print. Markup is off, so text from users, models and containers stays text."""

import json
import sys

from rich.console import Console

from sandbox.display import printable as printable

out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def warn(warning: str) -> None:
    err.print(f"warning: {printable(warning)}", style="yellow")


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def at_terminal() -> bool:
    """Whether there is a person to ask."""
    return sys.stdin.isatty() and sys.stderr.isatty()
