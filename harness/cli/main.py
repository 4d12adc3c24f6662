"""The `codriver` command: turns errors into one line and an exit code."""

import io
import os
import sys


def main() -> None:
    # Nothing is imported before this point, so that an early ctrl-c prints no traceback either.
    try:
        _run()
    except KeyboardInterrupt:
        sys.exit(130)


def _run() -> None:
    from harness.cli.root import app
    from sandbox.errors import CodriverError

    if sys.stdin is None:  # closed, as some launchers leave it
        sys.stdin = open(os.devnull)  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.encoding.lower() != "utf-8":
        sys.stdout.reconfigure(errors="backslashreplace")  # such a locale may have no ✔
    try:
        app(prog_name="codriver")
    except (CodriverError, OSError) as error:
        from harness.cli.console import err, printable

        err.print(f"codriver: {printable(_explained(error))}", style="red")
        sys.exit(2)


def _explained(error: Exception) -> str:
    if not isinstance(error, OSError):
        return str(error)
    if isinstance(error, FileNotFoundError) and error.filename is None:  # as getcwd raises it
        return "The folder that you are in has been deleted. Change to another one."
    where = f" ({error.filename})" if error.filename else ""
    return f"This machine refused a step: {error.strerror or error}{where}. Run `codriver doctor`."
