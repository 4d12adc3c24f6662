"""`codriver sandbox exec`."""

import codecs
import os
import select
import signal
import sys
from contextlib import suppress
from typing import IO, Annotated

import typer
from typer import Argument, Option

from harness.cli.commands.sandbox.common import Name, warn_of_refusals
from harness.cli.console import printable, warn
from sandbox.errors import CodriverError

app = typer.Typer()

_STDIN, _STDOUT, _STDERR = range(3)
_NOT_FOUND = 127
_TAIL_BYTES = 4096


@app.command("exec", epilog="Example: codriver sandbox exec lab -- pytest -q")
def execute(
    name: Name,
    command: Annotated[list[str], Argument(metavar="COMMAND", help="After --, a program and its words.")],
    user: Annotated[
        str | None, Option("--user", metavar="USER", help="Run it as this user. Default: the terminal's.")
    ] = None,
    tty: Annotated[bool, Option("--tty", "-t", help="Give it a terminal, as vim or bash needs.")] = False,
) -> None:
    """Run a command beside its terminal, also while that is in use. Exits with the command's own code."""
    from sandbox.capabilities import explain_refusal
    from sandbox.exec.programs import Program
    from sandbox.lifecycle.access import running_container
    from sandbox.network.log import ConnectionLogReader

    if tty and not (os.isatty(_STDIN) and os.isatty(_STDOUT)):
        raise CodriverError("--tty needs a terminal, and this is a pipe or a file. Drop it.")
    output, errors = _Stream(_STDOUT, draws=tty), _Stream(_STDERR)
    with running_container(name) as (container, inside):
        connections = ConnectionLogReader(container.spec.state_folder)
        program = Program(container, inside, command, user=user, tty=tty)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, lambda number, _: program.stop(signal.Signals(number)))
        try:
            code = program.run(_feed_stdin, output.write, errors.write)
        except BrokenPipeError:
            raise typer.Exit(128 + signal.SIGPIPE) from None
        finally:
            output.end()
            errors.end()
    warn_of_refusals(name, connections)
    if code == _NOT_FOUND and len(command) == 1 and " " in command[0]:
        warn(f"No shell reads the command. For one, use: codriver sandbox exec {name} -- bash -c '...'")
    elif code and (refusal := explain_refusal(output.tail + errors.tail, container.spec.capabilities)):
        warn(refusal)
    raise typer.Exit(code)


def _feed_stdin(pipe: IO[bytes]) -> None:
    with suppress(OSError):
        # Waiting first lets a background job run on until something is typed.
        while select.select([_STDIN], [], []) and (chunk := os.read(_STDIN, 1 << 16)):
            pipe.write(chunk)
            pipe.flush()


class _Stream:
    """A pipe or a file gets the bytes as they are. A terminal gets them as text that it will not obey."""

    def __init__(self, fd: int, *, draws: bool = False) -> None:
        from sandbox.terminal.screen import EscapeFilter

        self._fd = fd
        self._drawing = EscapeFilter() if draws else None
        self._decoder = codecs.getincrementaldecoder("utf-8")("backslashreplace") if os.isatty(fd) else None
        self._tail = b""

    @property
    def tail(self) -> str:
        return self._tail.decode(errors="replace").replace("\r", "") + "\n"

    def write(self, chunk: bytes) -> None:
        self._tail = (self._tail + chunk)[-_TAIL_BYTES:]
        self._send(self._drawing.feed(chunk) if self._drawing else self._as_text(chunk))

    def end(self) -> None:
        from sandbox.terminal.screen import PLAIN_MODES

        with suppress(OSError):
            self._send(PLAIN_MODES if self._drawing else self._as_text(b""))

    def _as_text(self, chunk: bytes) -> bytes:
        if not self._decoder:
            return chunk
        lines = self._decoder.decode(chunk, final=not chunk).split("\r")  # progress bars need the CR
        return "\r".join(map(printable, lines)).encode(sys.stdout.encoding, "backslashreplace")

    def _send(self, chunk: bytes) -> None:
        while chunk:
            select.select([], [self._fd], [])
            with suppress(BlockingIOError):
                chunk = chunk[os.write(self._fd, chunk) :]
