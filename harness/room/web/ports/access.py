"""Published ports, for the people in the room and nobody else.

A page from the sandbox is untrusted, so each port gets an origin of its own. The room's page hands the
browser a ticket, good once, for a cookie that opens this one port. The room's credentials are in no cookie.
"""

import asyncio
import secrets
import time
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import quote, urlsplit

from aiohttp import hdrs, web

from harness.room import limits as room_limits
from harness.room.address import is_loopback, show_address
from harness.room.errors import RoomError
from harness.room.storage.invites import Invites
from harness.room.web import limits
from harness.room.web.http.connection_limit import mark_authenticated
from harness.room.web.http.listener import listen
from harness.room.web.http.middleware import WRONG_HOST
from harness.room.web.http.origins import Site
from harness.room.web.options import PORT
from harness.room.web.ports.proxy import COOKIE, PortProxy
from harness.room.web.websocket.tab import Tab

_LOGIN_PATH = "/.codriver-enter"
_RECHECK_SECONDS = 1
_NO_GRANT = "This port is for the people in its room. Open it from the room's page, under Ports."
_NO_PORTS_URL = "Behind a reverse proxy, each port needs a name. The owner gives them with --web-ports-url."


@dataclass
class _Grant:
    """One person's access to one port."""

    tab: Tab
    port: int
    host_port: int
    cookie: str = field(default_factory=secrets.token_urlsafe)
    in_flight: int = 0


class PortAccess:
    def __init__(self, site: Site, invites: Invites) -> None:
        self._site = site
        self._invites = invites
        self._proxy = PortProxy()
        self._listeners: dict[int, asyncio.Task[tuple[web.AppRunner, int]]] = {}
        self._grants: dict[str, _Grant] = {}
        self._tickets: dict[str, tuple[_Grant, str, float]] = {}

    async def ticket(self, tab: Tab, port: int, path: str, page_origin: str) -> str:
        """The address to open."""
        if (host_port := _host_port(tab, port)) is None:
            raise RoomError(f"Port {port} is not published. The owner publishes it with: /publish {port}")
        origin, now = await self._origin(host_port, page_origin), time.monotonic()
        self._grants = {cookie: one for cookie, one in self._grants.items() if self._is_valid(one)}
        self._tickets = {name: ticket for name, ticket in self._tickets.items() if now < ticket[2]}
        own = (one for one in self._grants_of(tab) if one.host_port == host_port)
        granted, name = next(own, None) or _Grant(tab, port, host_port), secrets.token_urlsafe()
        self._grants[granted.cookie] = granted
        path = "/" + quote(path[:2000].lstrip("/"), safe="/?&=%+:,;@")
        self._tickets[name] = (granted, path, now + limits.TICKET_SECONDS)
        return f"{origin}{_LOGIN_PATH}?{name}"

    def carry_over(self, tab: Tab) -> None:
        """What a person opened stays open when their page is reloaded."""
        for one in self._grants_of(tab):
            if not one.tab.presence.is_open and _host_port(tab, one.port) == one.host_port:
                one.tab = tab

    async def handle(self, host_port: int, request: web.Request) -> web.StreamResponse:
        if request.path == _LOGIN_PATH:
            return self._enter(host_port, request)
        grant = self._grants.get(request.cookies.get(f"{COOKIE}{host_port}", ""))
        if grant is None or grant.host_port != host_port or not self._is_valid(grant):
            raise web.HTTPForbidden(text=_NO_GRANT)
        _refuse_cross_origin(request)
        if grant.in_flight >= limits.PORT_REQUESTS:
            raise web.HTTPTooManyRequests(text="Too many of your requests to this port are under way.")
        mark_authenticated(request)
        grant.in_flight += 1
        work = asyncio.create_task(self._proxy.forward(request, grant.port, host_port))
        try:
            while not (await asyncio.wait([work], timeout=_RECHECK_SECONDS))[0]:
                if request.transport is None or not self._is_valid(grant):  # a stream ends with their stay
                    if request.transport:
                        request.transport.abort()
                    raise web.HTTPForbidden(text=_NO_GRANT)
            return work.result()
        finally:
            grant.in_flight -= 1
            work.cancel()

    async def close(self) -> None:
        listeners = await asyncio.gather(*self._listeners.values(), return_exceptions=True)
        await asyncio.gather(*(one[0].cleanup() for one in listeners if isinstance(one, tuple)))
        await self._proxy.close()

    async def _origin(self, host_port: int, page_origin: str) -> str:
        options, name = self._site.options, urlsplit(page_origin).hostname or ""
        if options.ports_url:
            return options.ports_url.replace(PORT, str(host_port))
        if is_loopback(self._site.host) and not is_loopback(name):
            raise RoomError(_NO_PORTS_URL)
        if host_port not in self._listeners:
            app = web.Application()
            app.router.add_route("*", "/{path:(?s:.*)}", partial(self._handle_own, host_port))
            self._listeners[host_port] = asyncio.create_task(listen(app, self._site, 0))
        return f"{self._site.scheme}://{show_address(name, (await self._listeners[host_port])[1])}"

    async def _handle_own(self, host_port: int, request: web.Request) -> web.StreamResponse:
        if not self._site.answers_to(request.headers.get(hdrs.HOST, "")):
            raise web.HTTPForbidden(text=WRONG_HOST)
        return await self.handle(host_port, request)

    def _enter(self, host_port: int, request: web.Request) -> web.Response:
        ticket = self._tickets.pop(request.query_string, None)
        if ticket is None or ticket[0].host_port != host_port or time.monotonic() >= ticket[2]:
            raise web.HTTPForbidden(text=_NO_GRANT)
        granted, path, _ = ticket
        response = web.Response(status=303, headers={"Location": path, "Cache-Control": "no-store"})
        secure = (self._site.options.ports_url or self._site.scheme).startswith("https")
        response.set_cookie(
            f"{COOKIE}{host_port}", granted.cookie, httponly=True, samesite="Lax", secure=secure
        )
        return response

    def _grants_of(self, tab: Tab) -> list[_Grant]:
        return [one for one in self._grants.values() if one.tab.invite.digest == tab.invite.digest]

    def _is_valid(self, grant: _Grant) -> bool:
        """A phone drops the room's tab while it shows another, so a lost link counts for a while."""
        tab = grant.tab
        dropped = tab.farewell.done() and tab.farewell.result().reason == "dropped"
        here = tab.presence.is_open or (
            dropped and time.monotonic() - tab.left_at < room_limits.REJOIN_SECONDS
        )
        return here and self._invites.is_valid(tab.invite) and _host_port(tab, grant.port) == grant.host_port


def _host_port(tab: Tab, port: int) -> int | None:
    return next((one.host_port for one in tab.presence.state().ports if one.port == port), None)


def _refuse_cross_origin(request: web.Request) -> None:
    if "Service-Worker" in request.headers:
        # It would outlive the room, and could answer for a later room that got this port.
        raise web.HTTPForbidden(text="A published port cannot install a service worker.")
    # The cookie also comes with requests from other ports, such as another sandbox's page.
    origin, site = request.headers.get(hdrs.ORIGIN), request.headers.get("Sec-Fetch-Site")
    if origin and site != "same-origin" and origin.partition("://")[2].lower() != request.host.lower():
        raise web.HTTPForbidden(text="A published port takes no requests from other pages.")
