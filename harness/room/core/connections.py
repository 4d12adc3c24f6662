"""The room's open connections: joining, leaving, rejoining, and the terminal's size that follows."""

import asyncio
from collections.abc import Callable

from harness.room import limits
from harness.room.core.context import RoomContext
from harness.room.core.members.connection import Connection, Farewell
from harness.room.core.members.rights import Member
from harness.room.errors import RoomError
from harness.room.terminal.size import within_limits


class Connections:
    def __init__(self, room: RoomContext, on_gone: Callable[[], None]) -> None:
        self._room = room
        self._on_gone = on_gone
        self._connections: list[Connection] = []
        self._awaited: dict[str, asyncio.TimerHandle] = {}
        self._leaving: dict[str, asyncio.TimerHandle] = {}
        self._join_with_drive = set(room.setup.drivers)
        self.last_typed_on: dict[str, Connection] = {}

    def of(self, name: str) -> list[Connection]:
        return [connection for connection in self._connections if connection.name == name]

    def add(self, connection: Connection) -> None:
        room, name = self._room, connection.name
        if room.closing.is_set():
            raise RoomError(f"The room {room.name} is closing.")
        others = len(self.of(name))
        if name != room.owner.name and others >= limits.WINDOWS_PER_GUEST:
            raise RoomError(f"You have {others} windows on this room already. Leave one of them first.")
        if timer := self._awaited.pop(name, None):
            timer.cancel()
            room.roster.change(name, away=False)
        elif name not in room.roster.members:
            room.roster.put(Member(name, "guest", granted=name in self._join_with_drive))
        self._connections.append(connection)
        room.redraws.add(connection.client)
        if reloading := self._leaving.pop(name, None):
            reloading.cancel()
        elif not others:
            room.chat.announce(name, "joined", "again, with drive" if timer else "")
        self.fit_terminal()

    def remove(self, connection: Connection, farewell: Farewell) -> None:
        if not connection.is_open:
            return
        room, name = self._room, connection.name
        connection.is_open = False
        connection.stop_reading()
        self._connections.remove(connection)
        room.redraws.remove(connection.client)
        connection.client.end(farewell)
        others = self.of(name)
        if self.last_typed_on.get(name) is connection or not others:
            self.last_typed_on.pop(name, None)
            room.shared.withdraw(name)
        if not room.closing.is_set():
            self.fit_terminal()
        if not others:
            self._left(room.roster.members[name], farewell)

    def remove_all(self, farewell: Farewell, name: str | None = None) -> None:
        for connection in self.of(name) if name else list(self._connections):
            self.remove(connection, farewell)
        for awaited in [name] if name else list(self._awaited):
            self.stop_waiting_for(awaited)
        for leaving in [name] if name else list(self._leaving):
            if timer := self._leaving.pop(leaving, None):
                timer.cancel()

    def stop_waiting_for(self, name: str) -> None:
        if timer := self._awaited.pop(name, None):
            timer.cancel()
            self._forget(name)

    def drive_changed(self, name: str, drives: bool) -> None:
        if not drives:
            self._join_with_drive.discard(name)
            self.stop_waiting_for(name)
        elif name in self._room.setup.drivers:
            self._join_with_drive.add(name)
        for connection in self.of(name):
            connection.client.drive_changed(drives)

    def resized(self, connection: Connection) -> None:
        self._connections.remove(connection)
        self._connections.append(connection)
        self.fit_terminal()

    def fit_terminal(self) -> None:
        """To whose terminal it is, or else to every driver, each by the connection last opened or resized."""
        room = self._room
        wanted = {
            connection.name: connection.size
            for connection in self._connections
            if connection.size and room.roster.drives(connection.name)
        }
        first = room.setup.drivers or [room.owner.name]
        if sizes := [wanted[name] for name in first if name in wanted] or list(wanted.values()):
            room.shared.resize(
                within_limits((min(cols for cols, _ in sizes), min(rows for _, rows in sizes)))
            )
        room.redraws.refresh()

    async def check_connections(self, names: set[str], seconds: float) -> None:
        await asyncio.gather(
            *(
                connection.client.check(seconds)
                for connection in self._connections
                if connection.name in names
            )
        )

    def _left(self, member: Member, farewell: Farewell) -> None:
        name, later = member.name, asyncio.get_running_loop().call_later
        dropped = farewell.reason == "dropped"
        if member.granted and dropped:
            self._awaited[name] = later(limits.REJOIN_SECONDS, self.stop_waiting_for, name)
            self._room.roster.change(name, away=True)
        elif member.role == "guest":
            self._forget(name)
        if dropped:  # a page that is reloaded is not announced
            self._leaving[name] = later(limits.RELOAD_SECONDS, self._say_left, name)
        else:
            self._say_left(name)

    def _say_left(self, name: str) -> None:
        self._leaving.pop(name, None)
        if not self._room.closing.is_set():
            keeps = f"and keeps drive for {limits.REJOIN_SECONDS // 60} minutes"
            self._room.chat.announce(name, "left", keeps if name in self._awaited else "")

    def _forget(self, name: str) -> None:
        self._room.roster.remove(name)
        self._on_gone()
