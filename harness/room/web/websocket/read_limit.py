"""Caps what a WebSocket may send before it has logged in.

aiohttp fixes a socket's `max_msg_size` at the handshake, where it must already fit a guest's paste.
"""

import asyncio
from typing import cast


class ReadLimit(asyncio.Protocol):
    """Stands between a transport and its protocol, and aborts a connection that sends over `size` bytes."""

    def __init__(self, transport: asyncio.Transport, size: int) -> None:
        self._transport = transport
        self._protocol = cast(asyncio.Protocol, transport.get_protocol())
        self._bytes_left = size
        transport.set_protocol(self)

    def remove(self) -> None:
        if not self._transport.is_closing():
            self._transport.set_protocol(self._protocol)

    def data_received(self, data: bytes) -> None:
        self._bytes_left -= len(data)
        if self._bytes_left < 0:
            self._transport.abort()
        else:
            self._protocol.data_received(data)

    def eof_received(self) -> bool | None:
        return self._protocol.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._protocol.connection_lost(exc)

    def pause_writing(self) -> None:
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._protocol.resume_writing()
