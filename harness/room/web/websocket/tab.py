"""One browser tab in a room: a `RoomClient` over a WebSocket."""

import asyncio
import secrets
import time
from contextlib import suppress
from typing import Any

from aiohttp import WSMessage, WSMsgType, web

from harness.room.core.members.connection import Farewell
from harness.room.core.presence import Presence
from harness.room.errors import RoomError
from harness.room.limits import RateLimit
from harness.room.storage.invites import Invite
from harness.room.web import limits
from harness.room.web.websocket import messages
from harness.room.web.websocket.auth import REFUSAL_MESSAGES
from harness.room.web.websocket.feed import Feed
from harness.room.web.websocket.scheduler import SendScheduler

_ECHO_SECONDS = 1
_PAUSE_SECONDS = 0.1
_SMALL_BYTES = 16 * 1024


class Tab:
    presence: Presence

    def __init__(self, socket: web.WebSocketResponse, invite: Invite, scheduler: SendScheduler) -> None:
        self.session = secrets.token_urlsafe(24)
        """Stands for this tab in HTTP requests, for as long as it is in the room."""
        self.invite = invite
        self.requests = RateLimit(limits.REQUESTS, limits.REQUESTS_SECONDS)
        self.working = asyncio.Lock()
        self.farewell: asyncio.Future[Farewell] = asyncio.get_running_loop().create_future()
        self.left_at = 0.0
        self._socket = socket
        self._scheduler = scheduler
        self._due = asyncio.Event()
        self._heard = asyncio.Event()
        self._pending: dict[str, object] = {}
        self._unacknowledged = 0
        self._typed_at = 0.0
        self._throttled = False

    async def serve(self, feed: Feed, welcome: dict[str, object]) -> None:
        """Until either end hangs up."""
        self._tell("welcome", {"session": self.session, **welcome})
        tasks = [asyncio.create_task(work) for work in (self._read(), self._write(feed))]
        try:
            endings: list[asyncio.Future[Any]] = [*tasks, self.farewell]
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self.presence.leave()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        for task in tasks:
            with suppress(asyncio.CancelledError, ConnectionError):
                task.result()

    # The room's side

    def paint(self) -> None:
        if self._is_typing:
            self._due.set()
        elif not self._is_behind:
            self._scheduler.wake(self._due)

    def notify(self, words: str) -> None:
        self._tell("notice", words)

    def drive_changed(self, drives: bool) -> None:
        self.notify(
            "You have drive. What you type in the terminal runs." if drives else "Your drive was revoked."
        )

    async def check(self, seconds: float) -> None:
        if self._throttled:
            return  # their answer would not be read
        self._heard.clear()
        try:
            async with asyncio.timeout(seconds):
                await self._socket.ping()
                await self._heard.wait()
        except (TimeoutError, ConnectionError):
            self.presence.leave()

    def end(self, farewell: Farewell) -> None:
        if not self.farewell.done():
            self.farewell.set_result(farewell)
            self.left_at = time.monotonic()
        self._heard.set()

    # The browser's side

    @property
    def _is_typing(self) -> bool:
        return time.monotonic() - self._typed_at < _ECHO_SECONDS

    @property
    def _is_behind(self) -> bool:
        return self._unacknowledged >= limits.UNACKNOWLEDGED_BYTES

    def _tell(self, name: str, value: object) -> None:
        """Only the latest of each name is kept."""
        self._pending[name] = value
        self._due.set()

    async def _write(self, feed: Feed) -> None:
        while await self._due.wait():
            self._due.clear()
            if self._pending:
                pending, self._pending = self._pending, {}
                await self._send(messages.encode(pending))
            news = feed.news()
            while self.presence.is_open and not self._is_behind and (batch := next(news, None)):
                for message in batch:
                    await self._send(message)
                if self._is_typing and isinstance(batch[-1], bytes):
                    self._scheduler.release()

    async def _send(self, message: str | bytes) -> None:
        self._unacknowledged += len(message)
        await (
            self._socket.send_str(message) if isinstance(message, str) else self._socket.send_bytes(message)
        )

    async def _read(self) -> None:
        pace = RateLimit(limits.MESSAGES_PER_SECOND, 1)
        async for received in self._socket:
            self._heard.set()
            if received.type is WSMsgType.PING:
                await self._socket.pong(received.data)
            elif received.type is not WSMsgType.PONG and self.presence.is_open:
                try:
                    self._handle(messages.parse(received.data))
                except RoomError as error:
                    self.notify(str(error))
            pace.count(time.monotonic())
            pause = max(self.presence.delay, _PAUSE_SECONDS * pace.reached(time.monotonic()), _cost(received))
            self._throttled = pause > 0
            await asyncio.sleep(pause)  # even of no time, or a flood would never let others in
            self._throttled = False

    def _handle(self, message: messages.Message | None) -> None:
        match message:
            case messages.Keys():
                self.presence.type(message.data.encode())
                self._typed_at = time.monotonic()
                self._scheduler.hold()
            case messages.Paste():
                self.presence.paste(message.text)
            case messages.Say():
                self.presence.say(message.text)
            case messages.Resize():
                if message.size:
                    self.presence.resize(message.size)
            case messages.Ack():
                was_behind = self._is_behind
                self._unacknowledged = max(0, self._unacknowledged - message.bytes)
                if was_behind:
                    self.presence.repaint()
            case messages.Ping():
                self._tell("pong", True)
            case _:
                raise RoomError(REFUSAL_MESSAGES["garbled"])


def _cost(received: WSMessage) -> float:
    """Seconds. The room charges only for what it takes, but a big message is work even if it is refused."""
    size = len(received.data) if isinstance(received.data, str | bytes) else 0
    return size / limits.MESSAGE_BYTES if size > _SMALL_BYTES else 0
