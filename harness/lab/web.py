"""A lab's part of the web server: the students' panel, and the instructor's page."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import cast

from aiohttp import web
from pydantic import JsonValue

from harness.lab import handouts
from harness.lab.classroom import Classroom
from harness.lab.instructor.commands import Instructor
from harness.lab.results import export
from harness.room import limits
from harness.room.core.presence import Presence
from harness.room.errors import RoomError
from harness.room.web.options import WebOptions
from harness.room.web.server import Extension, WebServer
from sandbox.files.transfer import LARGEST_TRANSFER

_REST_SECONDS = 0.25
_TICK_SECONDS = 2  # keys and departures do not set the event


class LabWeb:
    def __init__(
        self, classroom: Classroom, options: WebOptions, folder: Path, status_changed: asyncio.Event
    ) -> None:
        self._class = classroom
        self._instructor = Instructor(classroom)
        self._status_changed = status_changed
        self._pages: set[web.WebSocketResponse] = set()
        routes = [
            web.get("/lab/socket", self._socket, allow_head=False),
            web.post("/lab/say", self._say),
            web.post("/lab/file", self._file),
            web.get("/lab/export", self._export),
        ]
        extension = Extension(Path(__file__).with_name("page"), "goals.js", self._panel, "class.html", routes)
        self.server = WebServer(classroom, options, folder, extension)

    async def close(self) -> None:
        ending = {"reason": "closed", "words": f"The lab {self._class.context.name} has closed."}
        await asyncio.gather(*(_hang_up(page, ending) for page in self._pages))
        await self.server.close()

    def _panel(self, presence: Presence) -> JsonValue:
        rooms = self._class.rooms.values()
        return next(
            (cast(JsonValue, each.panel(presence.name)) for each in rooms if presence in each.presences), None
        )

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        page = await self.server.accept_owner(request)
        if page.closed:
            return page
        self._pages.add(page)
        sending = asyncio.create_task(self._send_statuses(page))
        try:
            async for _ in page:  # only pings, which the next status answers
                self._status_changed.set()
        finally:
            self._pages.discard(page)
            sending.cancel()
        return page

    async def _send_statuses(self, page: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            while True:
                self._status_changed.clear()
                await page.send_json({"status": self._class.status().hands_first().model_dump(mode="json")})
                await asyncio.sleep(_REST_SECONDS)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._status_changed.wait(), _TICK_SECONDS)

    async def _say(self, request: web.Request) -> web.Response:
        self.server.require_owner(request)
        line = await _body(request, 4 * limits.LINE_CHARACTERS, lambda: RoomError("That is too long."))
        return web.Response(text=await self._instructor.say(line.decode(errors="replace")))

    async def _file(self, request: web.Request) -> web.Response:
        self.server.require_owner(request)
        name = request.query.get("name", "")
        content = await _body(request, LARGEST_TRANSFER, lambda: handouts.too_large(name))
        return web.Response(text=await self._instructor.hand_out(name, content))

    async def _export(self, request: web.Request) -> web.Response:
        self.server.require_owner(request)
        context = self._class.context
        write = export.as_html if request.query.get("format") == "html" else export.as_csv
        text = await asyncio.to_thread(lambda: write(export.ClassResults.read(context.name, context.opening)))
        return web.Response(body=text.encode(), content_type="application/octet-stream")


async def _body(request: web.Request, limit: int, refusal: Callable[[], RoomError]) -> bytes:
    if (request.content_length or 0) > limit:
        raise refusal()
    try:
        return await request.clone(client_max_size=limit + 1).read()
    except web.HTTPRequestEntityTooLarge:
        raise refusal() from None


async def _hang_up(page: web.WebSocketResponse, ending: dict[str, str]) -> None:
    with suppress(ConnectionError, TimeoutError):
        async with asyncio.timeout(_TICK_SECONDS):
            await page.send_json({"end": ending})
            await page.close()
