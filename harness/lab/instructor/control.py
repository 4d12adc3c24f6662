"""What the instructor's commands ask of a lab, over its socket."""

import asyncio
from collections.abc import Callable, Mapping
from pathlib import Path

from harness.lab import handouts
from harness.lab.classroom import Classroom
from harness.lab.instructor.commands import Instructor
from harness.room.address import check_host
from harness.room.errors import RoomError
from harness.room.storage.invites import Way
from harness.room.unix.control import Address
from harness.room.unix.server import Request, UnixClient


class LabControl:
    def __init__(
        self,
        classroom: Classroom,
        addresses: Mapping[Way, Address],
        owner_link: Callable[[], str] | None,
        close: Callable[[], None],
    ) -> None:
        self._class = classroom
        self._instructor = Instructor(classroom)
        self._addresses = addresses
        self._owner_link = owner_link
        self._close = close

    async def handle(self, request: Request, client: UnixClient) -> None:
        if request["do"] == "join":
            await client.serve_window(self._class, request, lambda: False)
        else:
            client.write(answer=await self._answer(request))

    async def _answer(self, request: Request) -> object:
        match request["do"]:
            case "status":
                return self._class.status().model_dump(mode="json")
            case "say":
                return await self._instructor.say(request["text"])
            case "give":
                file = Path(request["file"])
                return await self._instructor.hand_out(
                    file.name, await asyncio.to_thread(handouts.read, file)
                )
            case "invite":
                return self._invite(request["students"], request["host"], request["way"])
            case "owner-link":
                if self._owner_link is None:
                    raise self._no_page()
                return self._owner_link()
            case "close":
                self._close()
                return None
        raise KeyError(request["do"])

    def _invite(self, names: list[str], host: str | None, way: Way) -> list[str]:
        check_host(host)
        if way not in self._addresses:
            raise self._no_page()
        address = self._addresses[way]
        address("", host)  # a host that cannot work is refused before any invite is replaced
        return [address(token, host) for token in self._class.invite(names, way)]

    def _no_page(self) -> RoomError:
        return RoomError(f"Lab {self._class.context.name} has no web page. Close it, and open it with --web.")
