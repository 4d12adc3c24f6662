"""The room's model, connected when it is first needed."""

from contextlib import AsyncExitStack

from harness.models import Provider
from harness.room.core.setup import AiSetup
from harness.room.errors import RoomError


class RoomModel:
    def __init__(self, setup: AiSetup) -> None:
        self.name = setup.model
        self._choose = setup.choose
        self._connect = self._connected_by = setup.connect
        self._connection = AsyncExitStack()
        self._provider: Provider | None = None

    def switch(self, name: str) -> None:
        """A task under way keeps the model that it has."""
        if self._choose is None:
            raise RoomError("This room's model cannot be changed.")
        self._connect, self.name = self._choose(name)

    async def provider(self) -> Provider:
        if self._connected_by is not self._connect:
            await self.disconnect()
        if self._provider is None:
            connect = self._connected_by = self._connect
            self._provider = await self._connection.enter_async_context(connect())
        return self._provider

    async def disconnect(self) -> None:
        self._provider = None
        await self._connection.aclose()
