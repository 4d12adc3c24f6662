"""`codriver sandbox cp`."""

from typing import Annotated

import typer
from typer import Argument, Option

from harness.cli.console import out, warn
from harness.cli.signals import run_async
from sandbox.errors import CodriverError

app = typer.Typer()

_MOST_WARNINGS = 10


@app.command()
def cp(
    source: Annotated[str, Argument(metavar="SOURCE", help="A file or folder: PATH here, NAME:PATH inside.")],
    target: Annotated[str, Argument(metavar="TARGET", help="Its new name, or a folder to put it in.")],
    force: Annotated[bool, Option("--force", help="Replace files of yours that differ.")] = False,
) -> None:
    """Copy a file or folder into a sandbox or out of it, also while it is in use.

    Example: codriver sandbox cp data.csv lab:/tmp
    Example: codriver sandbox cp lab:dist .
    """
    import threading

    from sandbox.display import printable_line
    from sandbox.files.copy_in import copy_in
    from sandbox.files.copy_out import copy_out
    from sandbox.files.transfer import Copied, Transfer
    from sandbox.lifecycle.access import running_container
    from sandbox.threads import run_stoppable
    from sandbox.workspace.files.limits import describe_size

    (out_of, source), (into, target) = _split(source), _split(target)
    if bool(out_of) == bool(into):
        raise CodriverError(
            "One of the two paths must be in a sandbox, as NAME:PATH, and one on this machine. "
            "Put ./ before a name of yours that holds a colon."
        )

    def copy(stop: threading.Event) -> Copied:
        with running_container(out_of or into) as (container, inside):
            transfer = Transfer(container, inside, stop)
            if into:
                return copy_in(transfer, source, target)
            return copy_out(transfer, source, target, force=force)

    copied = run_async(run_stoppable(copy))
    for path, why in list(copied.left_out.items())[:_MOST_WARNINGS]:
        warn(f"Left out {printable_line(path)}: {why}.")
    if (more := len(copied.left_out) - _MOST_WARNINGS) > 0:
        warn(f"Left out {more:,} more.")
    for path in copied.repositories[:_MOST_WARNINGS]:
        warn(f"git obeys the config and hooks in {printable_line(path)}. Read them before you run git there.")
    destination = f"{into}:{copied.path}" if into else copied.path
    files = f"{copied.files:,} file{'s' * (copied.files != 1)}"
    out.print(f"Copied {files} ({describe_size(copied.size)}) to {printable_line(destination)}")


def _split(argument: str) -> tuple[str, str]:
    """The sandbox, if any, and the path. As with scp, a colon after a slash is part of a name."""
    if not argument:
        raise CodriverError("A path is empty. Use . for the present folder.")
    name, colon, path = argument.partition(":")
    return (name, path or ".") if colon and name and "/" not in name else ("", argument)
