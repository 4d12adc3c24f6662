"""A progress bar with the time left. In a log, each line carries the count and the time left instead."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from harness.cli.console import err, printable


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[str, str], None]]:
    """Gives a function to call as each piece ends, with a line to print (or "") and its style."""
    columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TextColumn("{task.description}")
    began, done = time.monotonic(), 0
    # Redrawing takes CPU from the model that is being timed.
    bar = Progress(*columns, console=err, transient=True, refresh_per_second=1, disable=not err.is_terminal)
    task = bar.add_task("", total=total)

    def advance(line: str, style: str) -> None:
        nonlocal done
        done += 1
        left = f"{timedelta(seconds=round((time.monotonic() - began) / done * (total - done)))} left"
        bar.update(task, completed=done, description=f"about {left}")
        if line:
            err.print(printable(line if err.is_terminal else f"[{done}/{total}, {left}] {line}"), style=style)

    with bar:
        yield advance
