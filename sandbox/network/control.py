"""Starts a sandbox's gateway, and asks things of it. Blocking."""

import fcntl
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from sandbox.container.procfs import ContainerView
from sandbox.container.spec import SandboxSpec
from sandbox.errors import SandboxError
from sandbox.network.grants import Grants, Published, has_grants
from sandbox.network.rules import clean_allow, parse_allow, parse_publish
from sandbox.podman.host import last_line
from sandbox.state_files import is_locked

_LOCK = "gateway.lock"
_SECONDS = 60
_MAIN = "import sys; sys.path[:] = sys.argv[2:]; from sandbox.network.gateway import main; main()"


def ensure_gateway(spec: SandboxSpec, view: ContainerView) -> tuple[str, ...]:
    """See that a sandbox which needs a gateway has one. Returns warnings."""
    is_new = not has_grants(spec.state_folder)
    if is_new and not (spec.allow or spec.publish):
        return ()
    try:
        return tuple(_ask(spec, view, {})["warnings"])
    except SandboxError as error:
        if is_new or not view.alive():
            raise
        return (
            f"No host is allowed and no port published. {error}",
        )  # the user must still get at their work


def allow(spec: SandboxSpec, view: ContainerView, host: str) -> str:
    if spec.network:
        raise SandboxError("This sandbox's network is open, so every host is allowed already.")
    rule = str(parse_allow(host))
    clean_allow([*grants(spec).allowed, rule], network=False)
    _ask(spec, view, {"allow": rule})
    return rule


def publish(spec: SandboxSpec, view: ContainerView, port: str | int) -> Published:
    wanted = parse_publish(port)
    return Published(wanted.port, _ask(spec, view, {"publish": str(wanted)})["host_port"])


def grants(spec: SandboxSpec) -> Grants:
    """Ports count only while the gateway is there to serve them."""
    found = Grants.read(spec.state_folder) or Grants()
    return found if not found.published or _is_up(spec.state_folder) else Grants(found.allowed)


def wait_for_end(spec: SandboxSpec) -> None:
    """After the container has gone, so that its ports are free and nothing writes to its state folder."""
    deadline = time.monotonic() + _SECONDS
    while _is_up(spec.state_folder) and time.monotonic() < deadline:
        time.sleep(0.005)


@contextmanager
def socket_path(state_folder: Path) -> Iterator[str]:
    """A socket's path may have 107 bytes, and one in a state folder can have more."""
    folder = os.open(state_folder, os.O_PATH | os.O_DIRECTORY)
    try:
        yield f"/proc/self/fd/{folder}/gateway.sock"
    finally:
        os.close(folder)


def _is_up(state_folder: Path) -> bool:
    return is_locked(state_folder / _LOCK)


def _ask(spec: SandboxSpec, view: ContainerView, request: dict[str, str]) -> dict[str, Any]:
    deadline = time.monotonic() + _SECONDS
    while (reply := _send(spec.state_folder, request | {"container": view.namespace})) is None:
        view.require_alive()
        if time.monotonic() > deadline:
            raise SandboxError(f"The gateway of {spec.name} does not answer. Save the sandbox, and load it.")
        with open(spec.state_folder / _LOCK, "ab") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:  # another is starting, or that of the last container is ending
                time.sleep(0.01)
            else:
                _start(spec, view, lock)
    if "error" in reply:
        raise SandboxError(reply["error"])
    return reply


def _send(state_folder: Path, request: dict[str, str]) -> dict[str, Any] | None:
    with (
        suppress(OSError, ValueError),
        socket.socket(socket.AF_UNIX) as conn,
        socket_path(state_folder) as path,
    ):
        conn.settimeout(_SECONDS)
        conn.connect(path)
        conn.sendall(json.dumps(request).encode() + b"\n")
        with conn.makefile("rb") as answer:
            return dict(json.loads(answer.readline()))
    return None


def _start(spec: SandboxSpec, view: ContainerView, lock: IO[bytes]) -> None:
    """The gateway inherits the lock, and closes its output once it is ready."""
    order = {"spec": spec.to_json(), "pid": view.pid, "container": view.namespace}
    paths = (*filter(None, sys.path), str(Path(__file__).parents[2]))
    try:
        done = subprocess.run(
            [
                sys.executable,
                "-I",
                "-c",
                _MAIN,
                f"codriver-{spec.name}.gateway",
                *map(os.path.abspath, paths),
            ],
            input=json.dumps(order).encode(),
            capture_output=True,
            cwd="/",
            pass_fds=[lock.fileno()],
            start_new_session=True,
            timeout=_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise SandboxError("The sandbox's gateway did not start in time. Try again.") from None
    if done.stdout != b"ready":
        view.require_alive()
        cause = f"The sandbox's gateway did not start: {last_line(done.stderr)}. Run `codriver doctor`."
        raise SandboxError(done.stdout.decode(errors="replace") or cause)
