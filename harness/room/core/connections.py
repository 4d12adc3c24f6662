"""People's coming and going, and the size that they give the terminal."""

import asyncio
from collections.abc import Callable

from harness.room import limits
from harness.room.core.connection import Connection, Farewell
from harness.room.core.context import RoomContext
from harness.room.core.rights import Member
from harness.room.errors import RoomError
from harness.room.terminal.size import within_limits


class Connections:
    def __init__(self, stage: RoomContext, on_gone: Callable[[], None]) -> None:
        self._stage = stage
        self._on_gone = on_gone
        self._seats: list[Connection] = []
        self._awaited: dict[str, asyncio.TimerHandle] = {}
        self._leaving: dict[str, asyncio.TimerHandle] = {}
        self._come_with_drive = set(stage.setup.drivers)
        self.last_typed_at: dict[str, Connection] = {}

    def of(self, name: str) -> list[Connection]:
        return [seat for seat in self._seats if seat.name == name]

    def add(self, seat: Connection) -> None:
        stage, name = self._stage, seat.name
        if stage.closing.is_set():
            raise RoomError(f"The room {stage.name} is closing.")
        others = len(self.of(name))
        if name != stage.owner.name and others >= limits.WINDOWS_PER_GUEST:
            raise RoomError(f"You have {others} windows on this room already. Leave one of them first.")
        if timer := self._awaited.pop(name, None):
            timer.cancel()
            stage.roster.change(name, away=False)
        elif name not in stage.roster.members:
            stage.roster.put(Member(name, "guest", granted=name in self._come_with_drive))
        self._seats.append(seat)
        stage.painter.add(seat.link)
        if reloading := self._leaving.pop(name, None):
            reloading.cancel()
        elif not others:
            stage.chat.announce(name, "joined", "again, with drive" if timer else "")
        self.fit_terminal()

    def remove(self, seat: Connection, farewell: Farewell) -> None:
        if not seat.is_open:
            return
        stage, name = self._stage, seat.name
        seat.is_open = False
        seat.stop_reading()
        self._seats.remove(seat)
        stage.painter.remove(seat.link)
        seat.link.end(farewell)
        others = self.of(name)
        if self.last_typed_at.get(name) is seat or not others:
            self.last_typed_at.pop(name, None)
            stage.shared.withdraw(name)
        if not stage.closing.is_set():
            self.fit_terminal()
        if not others:
            self._left(stage.roster.members[name], farewell)

    def remove_all(self, farewell: Farewell, name: str | None = None) -> None:
        for seat in self.of(name) if name else list(self._seats):
            self.remove(seat, farewell)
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
            self._come_with_drive.discard(name)
            self.stop_waiting_for(name)
        elif name in self._stage.setup.drivers:
            self._come_with_drive.add(name)
        for seat in self.of(name):
            seat.link.drive_changed(drives)

    def resized(self, seat: Connection) -> None:
        self._seats.remove(seat)
        self._seats.append(seat)
        self.fit_terminal()

    def fit_terminal(self) -> None:
        """To whose terminal it is, or else to every driver. Each counts by the seat last taken or resized."""
        stage = self._stage
        wishes = {
            seat.name: seat.size for seat in self._seats if seat.size and stage.roster.drives(seat.name)
        }
        first = stage.setup.drivers or [stage.owner.name]
        if sizes := [wishes[name] for name in first if name in wishes] or list(wishes.values()):
            stage.shared.resize(
                within_limits((min(cols for cols, _ in sizes), min(rows for _, rows in sizes)))
            )
        stage.painter.refresh()

    async def check_links(self, names: set[str], seconds: float) -> None:
        await asyncio.gather(*(seat.link.check(seconds) for seat in self._seats if seat.name in names))

    def _left(self, member: Member, farewell: Farewell) -> None:
        name, later = member.name, asyncio.get_running_loop().call_later
        dropped = farewell.reason == "dropped"
        if member.granted and dropped:
            self._awaited[name] = later(limits.REJOIN_SECONDS, self.stop_waiting_for, name)
            self._stage.roster.change(name, away=True)
        elif member.role == "guest":
            self._forget(name)
        if dropped:  # a page that is reloaded is no news
            self._leaving[name] = later(limits.RELOAD_SECONDS, self._say_left, name)
        else:
            self._say_left(name)

    def _say_left(self, name: str) -> None:
        self._leaving.pop(name, None)
        if not self._stage.closing.is_set():
            keeps = f"and keeps drive for {limits.REJOIN_SECONDS // 60} minutes"
            self._stage.chat.announce(name, "left", keeps if name in self._awaited else "")

    def _forget(self, name: str) -> None:
        self._stage.roster.remove(name)
        self._on_gone()
