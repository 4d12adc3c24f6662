"""What a pull tells the person who is waiting for it."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from rich import progress
from rich.console import Console
from rich.filesize import decimal
from rich.table import Column

Advance = Callable[[int], None]
"""Takes how much is done so far: bytes, or per cent."""


class ProgressReporter:
    """Bars at a terminal, and one line a step in a log."""

    def __init__(self, console: Console) -> None:
        self._console = console

    def say(self, line: str) -> None:
        self._console.print(line)

    def step(self, title: str, size: int | None = None) -> AbstractContextManager[Advance]:
        if not size:
            return self._show_bar(title, title, None, progress.TimeElapsedColumn())
        return self._show_bar(
            title,
            f"{title} ({decimal(size)})",
            size,
            progress.BarColumn(bar_width=None),
            progress.DownloadColumn(table_column=Column(no_wrap=True)),
            progress.TimeRemainingColumn(compact=True, table_column=Column(no_wrap=True)),
        )

    def percent_step(self, title: str) -> AbstractContextManager[Advance]:
        """A step that advances in per cent."""
        return self._show_bar(title, title, 100, progress.TaskProgressColumn(), progress.TimeElapsedColumn())

    @contextmanager
    def _show_bar(
        self, title: str, line: str, total: int | None, *columns: progress.ProgressColumn
    ) -> Iterator[Advance]:
        if not self._console.is_terminal:
            self.say(line)
            yield lambda _done: None
            return
        with progress.Progress(
            progress.SpinnerColumn(),
            progress.TextColumn("{task.description}", markup=False),
            *columns,
            console=self._console,
            transient=True,
            refresh_per_second=5,
        ) as bars:
            task = bars.add_task(title, total=total)
            yield lambda done: bars.update(task, completed=done)
        self.say(f"✓ {line}")
