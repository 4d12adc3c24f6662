"""What the owner's commands and outside agents ask of a room."""

import asyncio
import socket
from collections.abc import Callable, Mapping
from typing import Protocol

from harness.room.address import check_host
from harness.room.core.ai.mcp_agent import McpAgent, free_name
from harness.room.core.chat_input import perform
from harness.room.core.lobby import SingleRoom
from harness.room.core.room import Room
from harness.room.errors import RoomError
from harness.room.storage.invites import Way
from harness.room.unix.server import Request, UnixClient, serve

Address = Callable[[str, str | None], str]
"""From a token and `--host` to the line that a guest is sent."""


class WebPage(Protocol):
    def link(self, token: str, host: str | None) -> str: ...

    def owner_link(self) -> str: ...


class RoomControl:
    def __init__(self, room: Room, addresses: Mapping[Way, Address], page: WebPage | None = None) -> None:
        self._room = room
        self._addresses = addresses
        self._page = page
        self._closer_found = False

    async def serve(self, listener: socket.socket) -> asyncio.Server:
        return await serve(listener, self._handle)

    def _follows_close(self) -> bool:
        """Only one of the owner's commands and windows goes on to offer the changes."""
        follows = self._room.closing.is_set() and not self._closer_found
        self._closer_found |= follows
        return follows

    async def _handle(self, request: Request, client: UnixClient) -> None:
        room = self._room
        if request["do"] == "join":
            await client.serve_window(SingleRoom(room), request, self._follows_close)
        elif request["do"] == "agent":
            name, timeout = free_name(room, request["name"]), request["timeout"]
            agent = McpAgent(
                room,
                name,
                timeout,
                client.write,
                client.hang_up,
                needs_approval=room.needs_approval,
                snapshots=room.snapshots,
            )
            await agent.serve(client.reader, room.agents)
        else:
            client.write(answer=await self._answer(request))

    async def _answer(self, request: Request) -> object:
        match request["do"]:
            case "say":
                return await self._say(request["text"])
            case "invite":
                return self._invite(
                    request["guests"], request["seconds"], request["host"], request.get("way", "ssh")
                )
            case "owner-link":
                link = self._web_page().owner_link()
                self._room.journal.write(self._room.owner.name, "made", "a link of their own")
                return link
            case "withdraw":
                self._room.withdraw(request["guests"])
            case "guests":
                return self._room.roster.visitors()
            case "close":
                self._closer_found = True
                self._room.closing.set()
            case other:
                raise KeyError(other)
        return None

    async def _say(self, text: str) -> str | None:
        if not text.strip():
            raise RoomError("There is nothing to say. Give a chat line or a slash command.")
        result = perform(self._room, self._room.owner, text)
        return await asyncio.shield(result) if isinstance(result, asyncio.Task) else result

    def _invite(self, names: list[str], seconds: float, host: str | None, way: Way) -> list[str]:
        check_host(host)
        address = self._web_page().link if way == "web" else self._addresses[way]
        address("", host)  # a host that cannot work must not cost them the invites that they have
        return [address(token, host) for token in self._room.invite(names, seconds, way)]

    def _web_page(self) -> WebPage:
        if self._page is None:
            raise RoomError(f"Room {self._room.name} has no web page. Close it, and open it with --web.")
        return self._page
