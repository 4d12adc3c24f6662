"""Runs one script of ours as a container's root, while the container starts. Blocking."""

import secrets
import shlex
import subprocess
from contextlib import suppress

from sandbox.container.container import Container
from sandbox.podman.exec_api import Frames, attach_exec
from sandbox.podman.host import PODMAN_CWD
from sandbox.podman.service import PodmanService

_BASH = ("bash", "-s")
_MOST_OUTPUT = 1 << 20


def run_script(container: Container, script: str, seconds: float) -> tuple[bool, bytes]:
    """Whether it succeeded in time, and what it printed. It travels as input, which `ps` does not show."""
    end = secrets.token_hex(8).encode()
    request = b"(eval %s) </dev/null 2>&1; echo %s$?; exit\n" % (shlex.quote(script).encode(), end)
    # A shared service does it for much less work than a new podman, which tells when a class arrives.
    exchange = _through_the_service if PodmanService.shared else _through_podman
    output, _, status = exchange(container, request, end, seconds).partition(end)
    return status.startswith(b"0"), output


def _through_podman(container: Container, request: bytes, _: bytes, seconds: float) -> bytes:
    variables = (f"--env={pair}" for pair in container.root_variables)
    command = [*container.host.podman, "exec", "--interactive", *variables, container.id, *_BASH]
    with suppress(subprocess.TimeoutExpired):
        done = subprocess.run(
            command,
            input=request,
            capture_output=True,
            cwd=PODMAN_CWD,
            timeout=seconds,
            start_new_session=True,
        )
        return done.stdout + done.stderr
    return b"it did not end"


def _through_the_service(container: Container, request: bytes, end: bytes, seconds: float) -> bytes:
    output, frames, variables = b"", Frames(), list(container.root_variables)
    with attach_exec(container.service, container.id, _BASH, variables, tty=False) as connection:
        connection.settimeout(seconds)
        with suppress(OSError):
            connection.sendall(request)
            while not output.partition(end)[2] and len(output) < _MOST_OUTPUT:
                if not (chunk := connection.recv(1 << 16)):
                    break
                output += frames.feed(chunk)
    return output
