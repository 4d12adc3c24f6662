"""The web server of a room, or of a lab's many rooms."""

import asyncio
import time
from pathlib import Path

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from harness.room.core.lobby import Lobby
from harness.room.web import assets
from harness.room.web.api import NOT_HERE, SESSION, Api
from harness.room.web.extension import Extension
from harness.room.web.http import middleware
from harness.room.web.http.connection_limit import mark_authenticated
from harness.room.web.http.listener import listen
from harness.room.web.http.origins import Site
from harness.room.web.options import WebOptions
from harness.room.web.ports.access import PortAccess
from harness.room.web.websocket.handler import WebSocketHandler

__all__ = ["Extension", "WebServer"]


class WebServer:
    def __init__(
        self, lobby: Lobby, options: WebOptions, folder: Path, extension: Extension | None = None
    ) -> None:
        self._lobby = lobby
        self._extension = extension or Extension()
        self._site = Site(options, folder)
        self._ports = PortAccess(self._site, lobby.invites)
        self._websockets = WebSocketHandler(
            lobby, self._ports.carry_over, self._extension, proxied=bool(options.url)
        )
        self._runner: web.AppRunner | None = None

    async def open(self) -> WebOptions:
        """Returns the options with the port that it got."""
        site = self._site
        self._runner, site.port = await listen(self._application(), site, site.port)
        return site.options.model_copy(update={"listen": (site.host, site.port)})

    async def close(self) -> None:
        """After the rooms have said their farewells."""
        await asyncio.gather(self._ports.close(), *([self._runner.cleanup()] if self._runner else []))

    @property
    def notes(self) -> list[str]:
        """For the owner, when it has opened."""
        if self._site.options.cert or not (certificate := self._site.certificate):
            return []
        return [
            "The page's certificate is self-signed, so each browser warns once. Its SHA-256 fingerprint is"
            f" {certificate.fingerprint}. To use your own: --web-cert FILE --web-key FILE"
        ]

    def address(self, host: str | None = None) -> str:
        return self._site.url(host)

    def link(self, token: str, host: str | None = None) -> str:
        """A browser sends a fragment to no server, so the token is in no log and no referrer."""
        return f"{self.address(host)}#{token}"

    def owner_link(self) -> str:
        """It works on any device, and ends the one before it."""
        owner, page = self._lobby.owner, self._extension.address(self._extension.owner_page)
        [token] = self._lobby.invites.issue([owner], time.time(), 0, way="web", roaming=True)
        return f"{self.address()}{page or ''}#{token}"

    async def accept_owner(self, request: web.Request) -> web.WebSocketResponse:
        """For an extension's own socket. It is closed if that was not the owner."""
        return await self._websockets.accept_owner(request)

    def require_owner(self, request: web.Request) -> None:
        """For an extension's requests, from a page whose socket `accept_owner` took."""
        if not self._websockets.is_owner(request.headers.get(SESSION, "")):
            raise web.HTTPForbidden(text=NOT_HERE)
        mark_authenticated(request)

    def _application(self) -> web.Application:
        site, extension = self._site, self._extension

        def proxied_port(request: web.Request) -> int | None:
            return site.proxied_port(request.headers.get(hdrs.HOST, ""))

        @web.middleware
        async def by_host(request: web.Request, handler: Handler) -> web.StreamResponse:
            if (port := proxied_port(request)) is not None:
                return await self._ports.handle(port, request)
            return await middleware.guard(site, request, handler)

        async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
            if proxied_port(request) is None:
                middleware.add_headers(response)

        async def add_slash(request: web.Request) -> web.Response:
            raise web.HTTPFound(f"{site.prefix}/")

        routes = [
            web.get("/socket", self._websockets.join, allow_head=False),
            *Api(self._websockets.tabs, self._ports).routes(),
            *assets.routes(assets.STATIC, *([extension.folder] if extension.folder else [])),
            *extension.routes,
        ]
        if site.prefix:
            routes += [
                web.route(one.method, site.prefix + one.path, one.handler, **one.kwargs) for one in routes
            ]
            routes.append(web.get(site.prefix, add_slash))
        app = web.Application(middlewares=[by_host])
        app.on_response_prepare.append(add_headers)
        app.add_routes(routes)
        return app
