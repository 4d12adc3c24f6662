"""A child process that can't outlive its parent."""

import os
import signal
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

# The watcher reads a pipe that only the parent holds. However the parent ends, the pipe closes, and the
# watcher kills the process group: the program and all that it started.
_SCRIPT = """exec 9<&0; /bin/sh -c 'read -r _; kill -KILL 0' <&9 & exec "$@" </dev/null 9<&-"""

Command = Sequence[str | Path]


def watched_command(command: Command) -> list[str]:
    """To be started in a session of its own, with a pipe as its standard input."""
    return ["/bin/sh", "-c", _SCRIPT, "sh", *map(str, command)]


@contextmanager
def child_process(
    command: Command, log: Path, environment: Mapping[str, str]
) -> Iterator[subprocess.Popen[bytes]]:
    with (
        log.open("wb") as output,
        subprocess.Popen(
            watched_command(command),
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=subprocess.STDOUT,
            env=environment,
            start_new_session=True,
        ) as process,
    ):
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def last_lines(log: Path, count: int) -> list[str]:
    with suppress(OSError), log.open("rb") as file:
        file.seek(max(0, log.stat().st_size - 16_000))
        lines = file.read().decode(errors="replace").splitlines()
        return [line[:200] for line in lines if line.strip()][-count:]
    return []
