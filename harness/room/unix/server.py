"""The host's end of the owner's socket. Both ways it carries JSON lines, and the first names the request."""

import asyncio
import base64
import json
import logging
import socket
from collections.abc import Awaitable, Callable
from typing import Any

from harness.room import limits
from harness.room.core.lobby import Lobby
from harness.room.errors import INTERNAL_ERROR, RoomError
from harness.room.screen.window import Window
from harness.room.storage.folder import VERSION
from sandbox.errors import CodriverError

_BUFFER_BYTES = 64 * 1024

Request = dict[str, Any]


class UnixClient:
    """One connection. For `join` it is a window's transport."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader = reader
        self._writer = writer
        self._draining: asyncio.Task[None] | None = None
        self._on_drained: Callable[[], None] = lambda: None
        self._follows_close: Callable[[], bool] = lambda: False
        writer.transport.set_write_buffer_limits(high=_BUFFER_BYTES)

    def write(self, **message: object) -> None:
        if not self._writer.is_closing():
            self._writer.write(json.dumps(message).encode() + b"\n")

    def hang_up(self) -> None:
        self._writer.close()

    async def serve_window(self, lobby: Lobby, request: Request, follows_close: Callable[[], bool]) -> None:
        """Be the owner's window until it leaves. `follows_close`: should it go on to offer the changes?"""
        cols, rows = request["size"]
        window, self._follows_close = Window(self, (cols, rows)), follows_close
        await window.enter(lobby, lobby.owner, request.get("visit"))
        self._on_drained = window.presence.repaint
        try:
            while line := await self.reader.readline():
                match json.loads(line):
                    case {"keys": str(keys)}:
                        window.receive(base64.b64decode(keys))
                    case {"size": [int(cols), int(rows)]}:
                        window.resize((cols, rows))
        finally:
            window.presence.leave()

    @property
    def congested(self) -> bool:
        return self._draining is not None

    def send(self, picture: str) -> None:
        self.write(picture=picture)
        if self._writer.transport.get_write_buffer_size() > _BUFFER_BYTES:
            self._draining = asyncio.create_task(self._drain())

    async def check(self, seconds: float) -> None:
        """A unix socket cannot die unnoticed."""

    def end(self, words: str) -> None:
        self.write(farewell=words, closing=self._follows_close())
        self.hang_up()

    async def _drain(self) -> None:
        try:
            await self._writer.drain()
        except OSError:
            return
        self._draining = None
        self._on_drained()


async def serve(
    listener: socket.socket, handle: Callable[[Request, UnixClient], Awaitable[None]]
) -> asyncio.Server:
    """`handle` writes its `answer`. Its errors go to the caller."""

    async def talk(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        client = UnixClient(reader, writer)
        try:
            await handle(await _read_request(reader), client)
        except CodriverError as error:
            client.write(error=str(error))
        except ConnectionError:
            pass
        except Exception:
            logging.exception("A request on the owner's socket failed")
            client.write(error=INTERNAL_ERROR)
        finally:
            client.hang_up()

    return await asyncio.start_unix_server(talk, sock=listener, limit=limits.REQUEST_BYTES)


async def _read_request(reader: asyncio.StreamReader) -> Request:
    try:
        request: Request = json.loads(await reader.readline())
        version = request["version"]
    except (ValueError, KeyError, TypeError):
        raise RoomError("The room could not read that request. Shorten it, and try again.") from None
    if version != VERSION:
        raise RoomError("This was opened by another version of codriver. Use that one, or close it.")
    return request
