"""The HTTP API, for what is too big for the WebSocket: the diff, files, and tickets for published ports."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import asdict
from functools import partial

from aiohttp import hdrs, web

from harness.room.errors import RoomError
from harness.room.web import limits
from harness.room.web.http.connection_limit import mark_authenticated
from harness.room.web.ports.access import PortAccess
from harness.room.web.websocket.tab import Tab
from sandbox.files.transfer import LARGEST_TRANSFER

SESSION = "Codriver-Session"
NOT_HERE = "You are not connected to the room. Try again when you are."
_PIECE_BYTES = 64 * 1024
_Act = Callable[[Tab, web.Request], Awaitable[web.StreamResponse]]


class Api:
    def __init__(self, tabs: dict[str, Tab], ports: PortAccess) -> None:
        self._tabs = tabs
        self._ports = ports
        self._transfers = asyncio.Semaphore(limits.TRANSFERS)
        self._transferring: set[str] = set()

    def routes(self) -> list[web.RouteDef]:
        acts: list[tuple[str, str, _Act]] = [
            ("GET", "diff", self._diff),
            ("POST", "apply", self._apply),
            ("POST", "undo", self._undo),
            ("GET", "upload", self._may_upload),
            ("POST", "upload", self._upload),
            ("GET", "download", self._download),
            ("POST", "ports/{port:[0-9]{1,5}}", self._open_port),
        ]
        return [web.route(method, f"/api/{path}", partial(self._for_tab, act)) for method, path, act in acts]

    async def _for_tab(self, act: _Act, request: web.Request) -> web.StreamResponse:
        tab = self._tabs.get(request.headers.get(SESSION, ""))
        if tab is None or not tab.presence.is_open:
            raise web.HTTPForbidden(text=NOT_HERE)
        if tab.requests.reached(time.monotonic()):
            raise web.HTTPTooManyRequests(text="That is too many requests. Wait a few seconds.")
        tab.requests.count(time.monotonic())
        mark_authenticated(request)
        return await act(tab, request)

    async def _diff(self, tab: Tab, request: web.Request) -> web.Response:
        async with tab.working:
            return web.json_response(asdict(await tab.presence.diff()))

    async def _apply(self, tab: Tab, request: web.Request) -> web.Response:
        return web.Response(text=await tab.presence.apply(seen=request.query.get("seen", "")))

    async def _undo(self, tab: Tab, request: web.Request) -> web.Response:
        return web.Response(text=await tab.presence.undo())

    async def _may_upload(self, tab: Tab, request: web.Request) -> web.Response:
        tab.presence.require("drive")
        size = request.query.get("size", "")[:18]
        _refuse_if_too_big(max(request.content_length or 0, int(size) if size.isdecimal() else 0))
        return web.Response()

    async def _upload(self, tab: Tab, request: web.Request) -> web.Response:
        await self._may_upload(tab, request)
        async with self._turn(tab):
            content = bytearray()
            try:
                async with asyncio.timeout(limits.TRANSFER_SECONDS):
                    while piece := await asyncio.wait_for(request.content.readany(), limits.IDLE_SECONDS):
                        content += piece
                        _refuse_if_too_big(len(content))
            except TimeoutError as error:
                raise RoomError("The upload took too long. Try again, or send a smaller file.") from error
            path = await tab.presence.upload(request.query.get("name", ""), bytes(content))
        return web.Response(text=f"Uploaded {path}")

    async def _download(self, tab: Tab, request: web.Request) -> web.StreamResponse:
        async with self._turn(tab):
            content = await tab.presence.download(request.query.get("path", ""))
            response = web.StreamResponse(headers={hdrs.CONTENT_DISPOSITION: "attachment"})
            response.content_type, response.content_length = "application/octet-stream", len(content)
            # Sent from here, so that only so many files are in memory.
            try:
                async with asyncio.timeout(limits.TRANSFER_SECONDS):
                    await response.prepare(request)
                    for start in range(0, len(content), _PIECE_BYTES):
                        piece = content[start : start + _PIECE_BYTES]
                        await asyncio.wait_for(response.write(piece), limits.IDLE_SECONDS)
            except TimeoutError:
                if request.transport:
                    request.transport.abort()
        return response

    @asynccontextmanager
    async def _turn(self, tab: Tab) -> AsyncIterator[None]:
        """One for each person, or one who reloads could take every turn from a whole class."""
        if (name := tab.invite.guest) in self._transferring:
            raise RoomError("Another file of yours is under way. Try again when it is done.")
        self._transferring.add(name)
        try:
            async with self._transfers:
                yield
        finally:
            self._transferring.remove(name)

    async def _open_port(self, tab: Tab, request: web.Request) -> web.Response:
        port, path = int(request.match_info["port"]), request.query.get("path", "/")
        return web.Response(text=await self._ports.ticket(tab, port, path, request.headers[hdrs.ORIGIN]))


def _refuse_if_too_big(size: int) -> None:
    if size > LARGEST_TRANSFER:
        raise RoomError(f"That file is over {LARGEST_TRANSFER >> 20} MB, the most that an upload takes.")
