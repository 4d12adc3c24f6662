"""The WebSocket endpoint: logs a browser in, and serves its tab until it leaves."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from aiohttp import hdrs, web

from harness.room.core.lobby import Lobby
from harness.room.core.members.connection import Farewell
from harness.room.core.presence import Presence
from harness.room.storage.invites import Invite
from harness.room.web import limits
from harness.room.web.extension import Extension
from harness.room.web.http.connection_limit import mark_authenticated
from harness.room.web.websocket import messages
from harness.room.web.websocket.auth import REFUSAL_MESSAGES, Authenticator, LoginRefused, client_address
from harness.room.web.websocket.feed import Feed
from harness.room.web.websocket.read_limit import ReadLimit
from harness.room.web.websocket.scheduler import SendScheduler
from harness.room.web.websocket.tab import Tab
from sandbox.errors import CodriverError

_WAITING_SECONDS = 0.5


class WebSocketHandler:
    def __init__(
        self, lobby: Lobby, on_tab: Callable[[Tab], None], extension: Extension, *, proxied: bool
    ) -> None:
        self.tabs: dict[str, Tab] = {}
        self._lobby = lobby
        self._on_tab = on_tab
        self._extension = extension
        self._proxied = proxied
        self._authenticator = Authenticator(lobby.invites)
        self._scheduler = SendScheduler()
        self._unauthenticated: dict[web.WebSocketResponse, asyncio.Transport] = {}
        self._owners: dict[str, tuple[Invite, web.WebSocketResponse, web.Request]] = {}
        self._hanging_up: set[asyncio.Task[None]] = set()
        lobby.invites.on_replaced.append(self._drop)

    async def join(self, request: web.Request) -> web.WebSocketResponse:
        socket = _socket(request, autoping=False)
        async with _refusals(request, socket):
            hello, invite = await self._log_in(request, socket)
            if (old := self.tabs.get(hello.resumes)) and old.invite.digest == invite.digest:
                old.presence.leave()  # the page has given it up, though we may not have noticed
            tab = Tab(socket, invite, self._scheduler)
            tab.presence = await self._enter(tab, hello, socket)
            if not self._lobby.invites.is_valid(invite):
                tab.presence.leave(Farewell("withdrawn", REFUSAL_MESSAGES["withdrawn"]))
            await self._serve(tab)
            farewell = tab.farewell.result()
            await _hang_up(request, socket, farewell.reason, farewell.words)
        return socket

    async def accept_owner(self, request: web.Request) -> web.WebSocketResponse:
        socket = _socket(request, autoping=True)
        async with _refusals(request, socket):
            _, invite = await self._log_in(request, socket)
            if invite.guest != self._lobby.owner:
                raise LoginRefused("owners")
            session = secrets.token_urlsafe(24)
            self._owners = {name: held for name, held in self._owners.items() if not held[1].closed}
            self._owners[session] = (invite, socket, request)
            await socket.send_str(messages.encode({"welcome": {"session": session, "name": invite.guest}}))
        return socket

    def is_owner(self, session: str) -> bool:
        return session in self._owners and not self._owners[session][1].closed

    def _drop(self, replaced: Invite) -> None:
        for tab in list(self.tabs.values()):
            if tab.invite.digest == replaced.digest:
                tab.presence.leave(Farewell("withdrawn", REFUSAL_MESSAGES["replaced"]))
        for session, (invite, socket, request) in list(self._owners.items()):
            if invite.digest == replaced.digest:
                del self._owners[session]
                task = asyncio.create_task(
                    _hang_up(request, socket, "withdrawn", REFUSAL_MESSAGES["replaced"])
                )
                self._hanging_up.add(task)
                task.add_done_callback(self._hanging_up.discard)

    async def _log_in(
        self, request: web.Request, socket: web.WebSocketResponse
    ) -> tuple[messages.Hello, Invite]:
        transport = request.transport
        assert transport
        read_limit = ReadLimit(transport, limits.HELLO_BYTES)  # it stays on a socket that is refused
        await socket.prepare(request)
        # The oldest goes, so that those who say nothing cannot keep a guest out.
        if len(self._unauthenticated) >= limits.OPEN_LOGINS:
            self._unauthenticated.pop(next(iter(self._unauthenticated))).abort()
        self._unauthenticated[socket] = transport
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                first = await socket.receive()
        finally:
            self._unauthenticated.pop(socket, None)
        if not isinstance(hello := messages.parse(first.data), messages.Hello):
            raise LoginRefused("garbled")
        forwarded = request.headers.getall(hdrs.X_FORWARDED_FOR, []) if self._proxied else []
        invite = self._authenticator.admit(hello, client_address(request.remote or "", forwarded))
        read_limit.remove()
        mark_authenticated(request)
        return hello, invite

    async def _enter(self, tab: Tab, hello: messages.Hello, socket: web.WebSocketResponse) -> Presence:
        async def send_waiting_notices() -> None:
            with suppress(ConnectionError):
                while True:
                    await asyncio.sleep(_WAITING_SECONDS)
                    await socket.send_str(messages.encode({"waiting": "Starting your machine…"}))

        notices = asyncio.create_task(send_waiting_notices())
        try:
            return await self._lobby.enter(tab.invite.guest, tab, hello.size, visit=hello.visit)
        finally:
            notices.cancel()

    async def _serve(self, tab: Tab) -> None:
        extension, presence = self._extension, tab.presence
        welcome: dict[str, object] = {
            "name": presence.name,
            "newest": max((line.number for line in presence.chat()), default=0),
            "panel": extension.address(extension.panel),
            "styles": extension.address(extension.panel, ".css"),
        }
        self.tabs[tab.session] = tab
        self._on_tab(tab)
        try:
            await tab.serve(Feed(presence, extension.panel_state), welcome)
        finally:
            del self.tabs[tab.session]


def _socket(request: web.Request, *, autoping: bool) -> web.WebSocketResponse:
    if request.transport is None:
        raise web.HTTPBadRequest  # the client has gone already
    return web.WebSocketResponse(
        autoping=autoping,
        compress=False,  # it would take memory for each guest, and time for each frame
        heartbeat=limits.HEARTBEAT_SECONDS,
        max_msg_size=limits.MESSAGE_BYTES,
        timeout=limits.HANG_UP_SECONDS,
    )


@asynccontextmanager
async def _refusals(request: web.Request, socket: web.WebSocketResponse) -> AsyncIterator[None]:
    try:
        yield
    except LoginRefused as refusal:
        await _hang_up(request, socket, refusal.reason, refusal.words)
    except CodriverError as error:
        await _hang_up(request, socket, "failed", str(error))
    except (TimeoutError, ConnectionError):
        await _hang_up(request, socket, "dropped", "")


async def _hang_up(request: web.Request, socket: web.WebSocketResponse, reason: str, words: str) -> None:
    transport = request.transport
    try:
        async with asyncio.timeout(limits.HANG_UP_SECONDS):
            await socket.send_str(messages.ending(reason, words))
            await socket.close()
    except (TimeoutError, ConnectionError):
        if transport:
            transport.abort()  # a close would wait for them to read
