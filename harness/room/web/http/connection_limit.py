"""A cap on connections that have not logged in, counted from before a TLS handshake.

The oldest is dropped, so that those who say nothing cannot keep a guest out. The count is the process's,
as its descriptors are.
"""

import asyncio
import socket
from contextlib import suppress
from typing import Any

from aiohttp import web

from harness.room.web import limits

_unauthenticated: dict[int, socket.socket] = {}
"""By descriptor, the oldest first. Some may have closed since."""


class CappedSocket(socket.socket):
    @classmethod
    def bound_to(cls, host: str, port: int) -> "CappedSocket":
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return cls(fileno=socket.create_server(address, family=family).detach())

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        _count(connection)
        return connection, address


def mark_authenticated(request: web.Request) -> None:
    """It is from someone in the room, so its connection stays until it has been answered."""
    transport, task = request.transport, asyncio.current_task()
    if (
        transport
        and task
        and (own := _unauthenticated.pop(transport.get_extra_info("socket").fileno(), None))
    ):
        task.add_done_callback(lambda _: _count(own))


def _count(connection: socket.socket) -> None:
    if connection.fileno() < 0:
        return
    _unauthenticated.pop(connection.fileno(), None)
    if len(_unauthenticated) >= limits.OPEN_CONNECTIONS:
        for closed in [number for number, each in _unauthenticated.items() if each.fileno() < 0]:
            del _unauthenticated[closed]
    if len(_unauthenticated) >= limits.OPEN_CONNECTIONS:
        with suppress(OSError):
            _unauthenticated.pop(next(iter(_unauthenticated))).shutdown(
                socket.SHUT_RDWR
            )  # its transport closes it
    _unauthenticated[connection.fileno()] = connection
