"""An exec on a socket of podman's service. A `podman exec` process would cost 10 MB for as long as it ran."""

import json
import socket
from collections.abc import Iterator, Sequence

from sandbox.errors import SandboxError
from sandbox.podman.service import PodmanService

_START_SECONDS = 60
_LONGEST_HEAD = 16 * 1024
_FRAME_HEAD = 8


def attach_exec(
    service: PodmanService,
    container: str,
    command: Sequence[str],
    env: Sequence[str],
    *,
    tty: bool,
    user: str = "",
) -> socket.socket:
    """Blocking. The socket is the program's input and output. Without a tty, `Frames` reads the output."""
    streams = {"AttachStdin": True, "AttachStdout": True, "AttachStderr": True}
    settings = {
        **streams,
        "Cmd": list(command),
        "Env": list(env),
        "Tty": tty,
        "User": user,
        "WorkingDir": "/",
    }
    with service.api("start a shell") as client:
        created = client.api.post(f"/containers/{container}/exec", data=json.dumps(settings))
        created.raise_for_status()
        # podman-py cannot hand over a connection, so this one request is made here.
        body = json.dumps({"Detach": False, "Tty": tty})
        request = (
            f"POST /v{client.api.version}/libpod/exec/{created.json()['Id']}/start HTTP/1.1\r\n"
            "Host: podman\r\nConnection: Upgrade\r\nUpgrade: tcp\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}"
        )
        connection = socket.socket(socket.AF_UNIX)
        try:
            connection.settimeout(_START_SECONDS)
            connection.connect(str(service.folder / "api"))
            connection.sendall(request.encode())
            status = _head(connection).partition("\r\n")[0]
            if status.split()[1:2] not in (["101"], ["200"]):
                raise SandboxError(f"podman could not start a shell: {status or 'it hung up'}.")
        except BaseException:
            connection.close()
            raise
    return connection


def _head(connection: socket.socket) -> str:
    """A byte at a time, since the program's output follows it."""
    head = b""
    while not head.endswith(b"\r\n\r\n") and len(head) < _LONGEST_HEAD and (byte := connection.recv(1)):
        head += byte
    return head.decode("latin-1")


class Frames:
    """Joins output that comes in frames: a stream's number, three zeros, a length, and that many bytes."""

    def __init__(self) -> None:
        self._head = b""
        self._left = 0

    def feed(self, chunk: bytes) -> bytes:
        return b"".join(self._pieces(chunk))

    def _pieces(self, chunk: bytes) -> Iterator[bytes]:
        at = 0
        while at < len(chunk):
            piece = chunk[at : at + (self._left or _FRAME_HEAD - len(self._head))]
            at += len(piece)
            if self._left:
                self._left -= len(piece)
                yield piece
            elif len(head := self._head + piece) < _FRAME_HEAD:
                self._head = head
            else:
                self._head, self._left = b"", int.from_bytes(head[4:], "big")
