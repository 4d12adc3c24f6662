"""What is too big for the socket: the diff, files, and the way to a published port."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from aiohttp import hdrs, web

from harness.room.web import limits
from harness.room.web.previews import Previews
from harness.room.web.tab import Tab

SESSION = "Codriver-Session"
NOT_HERE = "You are not connected to the room. Try again when you are."
_Act = Callable[[Tab, web.Request], Awaitable[web.StreamResponse]]


class Api:
    def __init__(self, tabs: dict[str, Tab], previews: Previews) -> None:
        self._tabs = tabs
        self._previews = previews
        self._transfers = asyncio.Semaphore(limits.TRANSFERS)

    def routes(self) -> list[web.RouteDef]:
        acts: list[tuple[str, str, _Act]] = [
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
        return await act(tab, request)

    async def _open_port(self, tab: Tab, request: web.Request) -> web.Response:
        port, path = int(request.match_info["port"]), request.query.get("path", "/")
        return web.Response(text=await self._previews.ticket(tab, port, path, request.headers[hdrs.ORIGIN]))
