"""A container's own network, reached from the host. Blocking."""

import errno
import ipaddress
import socket
import subprocess
import sys
import threading
from collections import defaultdict
from pathlib import Path
from typing import Self

from sandbox.container.procfs import ContainerView
from sandbox.errors import SandboxError
from sandbox.network.rules import PROXY_PORT, as_address

_MAKER = str(Path(__file__).with_name("socket_maker.py"))
_BATCH = 32
_LISTEN = "0A"
_MOST_ROWS = 4096
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def listeners(view: ContainerView) -> dict[int, str]:
    """Each TCP port on which something but the proxy listens, with an address at which it does."""
    found: dict[int, str] = {}
    for version in ("6", ""):
        if f"TCP{version}: inuse 0" in view.own(f"net/sockstat{version}"):
            continue  # to list none, the kernel would still walk the whole machine's table
        try:
            with open(f"/proc/{view.pid}/net/tcp{version}") as rows:
                next(rows, None)
                for _, row in zip(range(_MOST_ROWS), rows, strict=False):
                    _, local, _, state, _ = row.split(maxsplit=4)
                    if state != _LISTEN:  # the kernel lists the listeners first
                        break
                    address, port = local.split(":")
                    found[int(port, 16)] = _address(address)
        except OSError:
            continue
    found.pop(PROXY_PORT, None)
    return found if view.alive() else {}


def _address(text: str) -> str:
    """/proc prints it as 32-bit words in the machine's byte order."""
    words = (int(text[at : at + 8], 16).to_bytes(4, sys.byteorder) for at in range(0, len(text), 8))
    address = str(as_address(str(ipaddress.ip_address(b"".join(words)))))
    return _LOOPBACK_FOR.get(address, address)


class Namespace:
    def __init__(self, view: ContainerView) -> None:
        self._view = view
        self._lock = threading.Lock()
        self._spare: dict[int, list[int]] = defaultdict(list)
        self._addresses: dict[int, str] = {}
        self._channel, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        spaces = f"/proc/{view.pid}/ns"
        with theirs, open(f"{spaces}/user") as user, open(f"{spaces}/net") as network:
            view.require_alive()  # or the id may be another process's by now
            handles = (user.fileno(), network.fileno())
            self._maker = subprocess.Popen(
                [sys.executable, "-I", "-S", _MAKER, *map(str, handles)],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                pass_fds=handles,
                env={},
            )
        try:
            self._socket(socket.AF_INET).close()
        except OSError as error:
            cause = self._maker.communicate()[1].decode(errors="replace").strip().rpartition("\n")[2]
            raise SandboxError(
                f"This machine does not let codriver join the sandbox's network namespace: {cause}. "
                "Let your security policy allow setns(2), or do without --allow and --publish."
            ) from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._channel.close()
        self._maker.communicate()
        while self._spare:
            for descriptor in self._spare.popitem()[1]:
                socket.close(descriptor)

    def listen(self, port: int) -> socket.socket:
        """On the container's loopback."""
        listener = self._socket(socket.AF_INET)
        try:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind(("127.0.0.1", port))
            listener.listen(socket.SOMAXCONN)
        except OSError:
            listener.close()
            raise
        return listener

    def connect(self, port: int) -> socket.socket | None:
        """To what listens on that port in the container, at whichever of its addresses."""
        if port == PROXY_PORT:
            return None
        if server := self._connect(self._addresses.get(port, "127.0.0.1"), port):
            return server
        if address := listeners(self._view).get(port):
            self._addresses[port] = address
            return self._connect(address, port)
        return None

    def _connect(self, address: str, port: int) -> socket.socket | None:
        server = self._socket(socket.AF_INET6 if ":" in address else socket.AF_INET)
        if server.connect_ex((address, port)) == 0:
            return server
        server.close()
        return None

    def _socket(self, family: int) -> socket.socket:
        with self._lock:
            if not (spare := self._spare[family]):
                self._channel.send(bytes([family, _BATCH]))
                spare += socket.recv_fds(self._channel, 1, _BATCH, socket.MSG_CMSG_CLOEXEC)[1]
            if not spare:
                raise OSError(errno.EPIPE, "No socket could be made in the sandbox")
            return socket.socket(family, socket.SOCK_STREAM, 0, spare.pop())
