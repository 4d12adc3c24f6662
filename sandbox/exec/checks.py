"""Runs a command beside the terminal, out of reach of whatever was done to its shell. Blocking."""

import shlex
import threading
import time
from collections.abc import Callable

from sandbox.container.container import Container
from sandbox.container.procfs import ContainerView
from sandbox.errors import SandboxError
from sandbox.exec.output import OutputCollector
from sandbox.network.variables import PRELUDE
from sandbox.podman.pipe import PipedCommand, bash_script, check_command
from sandbox.results import CommandResult
from sandbox.terminal.editors import NO_EDITORS

_START_SECONDS = 60
_SCRIPT = bash_script(
    'printf %s "$$$1"',
    "receive || exit",
    '( set --; eval -- "$REPLY" ) </dev/null 2>&1',
    'printf %s "$1$?$1"',
)


def run_check(
    container: Container,
    view: ContainerView,
    command: str,
    timeout: float,
    stop: threading.Event,
    on_output: Callable[[bytes], None] | None = None,
) -> CommandResult:
    set_up = f"cd {shlex.quote(container.spec.start_dir)} || exit; export {NO_EDITORS}; {PRELUDE}; "
    script = set_up.encode() + check_command(command)
    started, output = time.monotonic(), OutputCollector(on_output)
    bash = ("bash", *_SCRIPT)
    options = ("--interactive", "--env=BASH_ENV=", *container.spec.as_user)
    piped = PipedCommand([*container.host.podman, "exec", *options, container.id, *bash])
    try:
        session = piped.read_field(_START_SECONDS)
        status = None
        if session and not stop.is_set():
            piped.send(script)
            deadline = time.monotonic() + timeout
            if piped.read_part(output.feed, lambda: time.monotonic() < deadline and not stop.is_set()):
                status = piped.read_field(_START_SECONDS)
            else:
                output.feed(piped.rest())
                view.kill_all(spare=lambda all: {each.pid for each in all if str(each.session) != session})
    finally:
        complaint = piped.close()
    seconds = time.monotonic() - started
    if not view.alive():
        return output.result(None, seconds, trouble="container_gone")
    if not session:
        raise SandboxError(f"podman could not run the check: {complaint}. Run `codriver doctor`.")
    if status and status.isdigit():
        return output.result(int(status), seconds)
    return output.killed(seconds, timed_out=seconds >= timeout)
