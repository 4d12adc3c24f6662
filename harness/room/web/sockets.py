"""From a WebSocket's first message to its last."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import web

from harness.errors import CodriverError
from harness.room.core.connection import Farewell
from harness.room.core.lobby import Lobby
from harness.room.core.presence import Presence
from harness.room.storage.invites import Invite
from harness.room.web import limits, messages
from harness.room.web.auth import WORDS, Admission, Refusal
from harness.room.web.connection_limit import vouch_for
from harness.room.web.extension import Extension
from harness.room.web.feed import Feed
from harness.room.web.previews import Previews
from harness.room.web.scheduler import Turns
from harness.room.web.tab import Tab

_WAITING_SECONDS = 0.5


class Sockets:
    def __init__(self, lobby: Lobby, previews: Previews, extension: Extension, *, proxied: bool) -> None:
        self.tabs: dict[str, Tab] = {}
        self._lobby = lobby
        self._previews = previews
        self._extension = extension
        self._proxied = proxied
        self._admission = Admission(lobby.invites)
        self._turns = Turns()
        self._strangers: dict[web.WebSocketResponse, asyncio.Transport | None] = {}
        self._owners: dict[str, tuple[Invite, web.WebSocketResponse, web.Request]] = {}
        self._hanging_up: set[asyncio.Task[None]] = set()
        lobby.invites.on_replaced.append(self._drop)

    async def join(self, request: web.Request) -> web.WebSocketResponse:
        socket = _socket(autoping=False)
        async with _refusals(request, socket):
            hello, invite = await self._greet(request, socket)
            if (old := self.tabs.get(hello.resumes)) and old.invite.digest == invite.digest:
                old.presence.leave()  # the page has given it up, though we may not have noticed
            tab = Tab(socket, invite, self._turns)
            tab.presence = await self._enter(tab, hello, socket)
            if not self._lobby.invites.stands(invite):
                tab.presence.leave(Farewell("withdrawn", WORDS["withdrawn"]))
            await self._serve(tab)
            farewell = tab.farewell.result()
            await _hang_up(request, socket, farewell.reason, farewell.words)
        return socket

    async def accept_owner(self, request: web.Request) -> web.WebSocketResponse:
        socket = _socket(autoping=True)
        async with _refusals(request, socket):
            _, invite = await self._greet(request, socket)
            if invite.guest != self._lobby.owner:
                raise Refusal("owners")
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
                tab.presence.leave(Farewell("withdrawn", WORDS["replaced"]))
        for session, (invite, socket, request) in list(self._owners.items()):
            if invite.digest == replaced.digest:
                del self._owners[session]
                task = asyncio.create_task(_hang_up(request, socket, "withdrawn", WORDS["replaced"]))
                self._hanging_up.add(task)
                task.add_done_callback(self._hanging_up.discard)

    async def _greet(
        self, request: web.Request, socket: web.WebSocketResponse
    ) -> tuple[messages.Hello, Invite]:
        await socket.prepare(request)
        # The oldest goes, so that those who say nothing cannot keep a guest out.
        is_full = len(self._strangers) >= limits.OPEN_LOGINS
        if is_full and (oldest := self._strangers.pop(next(iter(self._strangers)))):
            oldest.abort()
        self._strangers[socket] = request.transport
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                first = await socket.receive()
        finally:
            self._strangers.pop(socket, None)
        if not isinstance(hello := messages.parse(first.data), messages.Hello):
            raise Refusal("garbled")
        forwarded = request.headers.get("X-Forwarded-For", "") if self._proxied else ""
        address = forwarded.rpartition(",")[2].strip()[:64] or request.remote or ""
        invite = self._admission.admit(hello, address)
        vouch_for(request)
        return hello, invite

    async def _enter(self, tab: Tab, hello: messages.Hello, socket: web.WebSocketResponse) -> Presence:
        async def keep_company() -> None:
            with suppress(ConnectionError):
                while True:
                    await asyncio.sleep(_WAITING_SECONDS)
                    await socket.send_str(messages.encode({"waiting": "Starting your machine…"}))

        company = asyncio.create_task(keep_company())
        try:
            return await self._lobby.enter(tab.invite.guest, tab, hello.size, visit=hello.visit)
        finally:
            company.cancel()

    async def _serve(self, tab: Tab) -> None:
        extension, presence = self._extension, tab.presence
        welcome: dict[str, object] = {
            "name": presence.name,
            "newest": max((line.number for line in presence.chat()), default=0),
            "panel": extension.address(extension.panel),
            "styles": extension.address(extension.panel, ".css"),
        }
        self.tabs[tab.session] = tab
        self._previews.carry_over(tab)
        try:
            await tab.serve(Feed(presence, extension.panel_state), welcome)
        finally:
            del self.tabs[tab.session]


def _socket(*, autoping: bool) -> web.WebSocketResponse:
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
    except Refusal as refusal:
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
