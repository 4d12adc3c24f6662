"""The process on the host that serves a sandbox's proxy and published ports, until its container ends."""

import json
import os
import resource
import select
import socket
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sandbox.container.procfs import ContainerView
from sandbox.container.spec import SandboxSpec
from sandbox.errors import SandboxError
from sandbox.network.control import socket_path
from sandbox.network.grants import Grants, Published
from sandbox.network.namespace import Namespace
from sandbox.network.relay import Server, relay
from sandbox.network.rules import MOST_PORTS, Port, parse_publish

if TYPE_CHECKING:
    from sandbox.network.egress import Egress

MOST_CONNECTIONS = 256
"""To each published port."""
_MOST_DESCRIPTORS = 65536


class Gateway:
    def __init__(self, spec: SandboxSpec, view: ContainerView) -> None:
        self._spec, self._view = spec, view
        self._namespace = Namespace(view)
        self._egress: Egress | None = None
        self._servers: dict[int, Server] = {}
        self._grants = Grants()
        self._warnings: list[str] = []
        if earlier := Grants.read(spec.state_folder):
            self._allow(earlier.allowed)
            for published in earlier.published:
                self._publish_again(published)
        else:
            self._allow(spec.allow)
            for port in sorted(map(parse_publish, spec.publish), key=lambda port: not port.host_port):
                self._publish(port)
        self._grants.write(spec.state_folder)

    def answer(self, request: dict[str, str]) -> dict[str, Any]:
        reply: dict[str, Any] = {}
        if "allow" in request:
            self._allow((*self._grants.allowed, request["allow"]))
        elif "publish" in request:
            reply = {"host_port": self._publish(parse_publish(request["publish"])).host_port}
        else:
            warnings, self._warnings = self._warnings, []
            return {"warnings": warnings}
        self._grants.write(self._spec.state_folder)
        return reply

    def _allow(self, rules: tuple[str, ...]) -> None:
        if not rules:
            return
        if not self._egress:
            from sandbox.network.egress import Egress  # published ports alone need neither HTTP nor TLS

            self._egress = Egress(self._spec, self._view, self._namespace)
            self._warnings += self._egress.warnings
        self._egress.allow(rules)
        self._grants = replace(self._grants, allowed=tuple(dict.fromkeys(rules)))

    def _publish(self, wanted: Port) -> Published:
        others = {each.port: each for each in self._grants.published}
        old = others.pop(wanted.port, None)
        if old and wanted.host_port in (None, 0, old.host_port):
            return old
        if len(others) >= MOST_PORTS:
            raise SandboxError(f"A sandbox can publish {MOST_PORTS} ports at most. Start another.")
        listener = _listen(wanted)
        if old:
            self._servers[old.port].close()

        def forward(client: socket.socket) -> None:
            if server := self._namespace.connect(wanted.port):
                with server:
                    relay(client, server)

        self._servers[wanted.port] = Server(listener, forward, MOST_CONNECTIONS)
        published = Published(wanted.port, listener.getsockname()[1])
        self._grants = replace(self._grants, published=(*others.values(), published))
        return published

    def _publish_again(self, old: Published) -> None:
        """A port that was taken meanwhile must not keep the user from their work."""
        try:
            self._publish(Port(old.port, old.host_port))
        except SandboxError:
            self._warnings.append(
                f"The host's port {old.host_port} is taken now, so {self._publish(Port(old.port, 0))}."
            )


def _listen(wanted: Port) -> socket.socket:
    if wanted.host_port is None:
        with suppress(SandboxError):
            return _listen(Port(wanted.port, wanted.port))
    try:
        return socket.create_server(("127.0.0.1", wanted.host_port or 0), backlog=socket.SOMAXCONN)
    except OSError as error:
        raise SandboxError(
            f"Cannot publish on the host's port {wanted.host_port}: {os.strerror(error.errno or 0)}. "
            f"Name another, or write just {wanted.port} to get a free one."
        ) from error


def _serve(control: socket.socket, gateway: Gateway, view: ContainerView) -> None:
    with suppress(OSError, ValueError), control.accept()[0] as conn, conn.makefile("rb") as asked:
        conn.settimeout(10)
        request = json.loads(asked.readline())
        if request["container"] != view.namespace or not view.alive():
            return
        try:
            reply = gateway.answer(request)
        except (SandboxError, OSError) as error:
            reply = {"error": _message(error)}
        conn.sendall(json.dumps(reply).encode() + b"\n")


def _message(error: SandboxError | OSError) -> str:
    if isinstance(error, SandboxError):
        return str(error)
    return f"The sandbox's gateway failed: {error.strerror or error}. Check the room on this machine's disk."


def _control_socket(state_folder: Path) -> socket.socket:
    with socket_path(state_folder) as path:
        Path(path).unlink(missing_ok=True)
        return socket.create_server(path, family=socket.AF_UNIX)


def main() -> None:
    order = json.load(sys.stdin)
    if os.fork():  # so that whoever started it has no child to wait for
        os._exit(0)
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, _MOST_DESCRIPTORS), hard))
    spec, view = SandboxSpec.from_json(order["spec"]), ContainerView(order["pid"], order["container"], {})
    try:
        container = os.pidfd_open(view.pid)
        crash_log = os.open(spec.state_folder / "gateway.log", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
        gateway, control = Gateway(spec, view), _control_socket(spec.state_folder)
    except (SandboxError, OSError) as error:
        print(_message(error), end="", flush=True)
        os._exit(1)
    print("ready", end="", flush=True)
    with open(os.devnull, "r+") as nothing:
        for stream in (0, 1):
            os.dup2(nothing.fileno(), stream)
    os.dup2(crash_log, 2)
    while container not in select.select([container, control.fileno()], [], [])[0]:
        _serve(control, gateway, view)
    os._exit(0)
