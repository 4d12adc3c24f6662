"""Leads an invited guest to their room. The ssh, unix and web servers know only this, and no room."""

from typing import Protocol

from harness.room.core.members.connection import RoomClient
from harness.room.core.presence import Presence
from harness.room.core.room import Room
from harness.room.storage.invites import Invites
from harness.room.terminal.size import Size


class Lobby(Protocol):
    invites: Invites
    owner: str

    async def enter(
        self, name: str, client: RoomClient, size: Size | None = None, *, visit: str | None = None
    ) -> Presence:
        """For someone whom a server has admitted. It may have to start a sandbox first.

        `visit` names the guest whose room the owner steps into, where each has their own.
        """


class SingleRoom:
    def __init__(self, room: Room) -> None:
        self.invites = room.invites
        self.owner = room.owner.name
        self._room = room

    async def enter(
        self, name: str, client: RoomClient, size: Size | None = None, *, visit: str | None = None
    ) -> Presence:
        return Presence(self._room, name, client, size)
