"""Shows a project's set-up while it runs, on stderr."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.text import Text

from harness.cli.console import err, printable
from harness.cli.signals import run_async
from harness.sandbox_source import SandboxSource
from sandbox.setup import OnProgress, SetupProgress


def run_project_setup(source: SandboxSource) -> None:
    """Before the sandbox is opened somewhere that shows nothing. It does nothing if the result is kept."""
    if source.project and source.sandbox is None:
        with progress_shown() as on_progress:
            run_async(source.prepare_ahead(on_progress))


@contextmanager
def progress_shown() -> Iterator[OnProgress]:
    """A line for each step. A terminal also gets the step's latest output, in place."""
    status = err.status("")

    def show(progress: SetupProgress) -> None:
        if not progress.step:
            status.stop()
            return
        if not progress.line:
            err.print(printable(progress.step), style="bold")
        status.update(Text(printable(progress.line)[: err.width - 4], style="dim", no_wrap=True))
        if err.is_terminal:
            status.start()

    try:
        yield show
    finally:
        status.stop()
