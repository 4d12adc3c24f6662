"""`/save` and `/load`, while the room goes on."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from harness.room.core.context import RoomContext
from harness.room.errors import Announced, RoomError
from harness.room.names import BEFORE_TASK, ROOM
from sandbox import Sandbox
from sandbox.errors import SandboxError
from sandbox.lifecycle import snapshots
from sandbox.threads import run_in_thread

_BUSY = "A snapshot is being saved or loaded"


class Snapshots:
    def __init__(self, room: RoomContext, halt_work: Callable[[str], Awaitable[None]]) -> None:
        self._room = room
        self._halt_work = halt_work
        self._saving = asyncio.Lock()
        self.names = self._own_names()

    async def save(self, name: str) -> None:
        room = self._room
        if name == BEFORE_TASK:
            raise RoomError(f"Each task replaces the snapshot {name}. Pick another name.")
        async with room.jobs.exclusive(_BUSY), self._announced("is saving", "saved", name), self._saving:
            await room.box.save(name)

    async def load(self, name: str) -> str | None:
        """Returns what the owner must know."""
        room, saved_as = self._room, None

        async def go_back() -> Sandbox:
            nonlocal saved_as
            saved_as = await room.box.load(name)
            return room.box

        async with room.jobs.exclusive(_BUSY), self._announced("is loading", "loaded", name):
            snapshots.find(room.box.name, name)  # a mistyped name must not stop the AI
            await self.swap(go_back)
        if saved_as is None:
            return None
        note = f"What it replaced is saved as {saved_as}. Go back to that with: /load {saved_as}"
        room.journal.write(ROOM, "notes:", note)
        return note

    async def swap(self, renew: Callable[[], Awaitable[Sandbox]]) -> None:
        room = self._room
        await self._halt_work("The sandbox is being reset.")
        before = room.box.terminal
        try:
            room.box = await renew()
        finally:
            if room.box.terminal is not before:
                room.shared.disconnect()
                room.shared.connect(room.box.terminal)
            room.changed()

    async def save_before_task(self) -> bool:
        try:
            async with self._saving:
                await self._room.box.save(BEFORE_TASK)
        except SandboxError as error:
            self._room.box.require_alive()
            self._room.chat.announce(ROOM, "notes:", f"/retry will not work for this task. {error}")
            return False
        return True

    async def close(self) -> None:
        with suppress(SandboxError):
            await run_in_thread(snapshots.forget, self._room.box.name, BEFORE_TASK)

    @asynccontextmanager
    async def _announced(self, doing: str, done: str, name: str) -> AsyncIterator[None]:
        chat, owner = self._room.chat, self._room.owner.name
        chat.announce(owner, doing, f"the snapshot {name}")
        try:
            yield
        except SandboxError as error:
            chat.tell("bad", ROOM, "failed:", str(error))
            raise Announced(str(error)) from error
        self.names = self._own_names()
        chat.announce(owner, done, f"the snapshot {name}")

    def _own_names(self) -> tuple[str, ...]:
        with suppress(SandboxError):  # another sandbox's damaged snapshot must not keep a room shut
            own = (each for each in snapshots.list_snapshots() if each.spec.name == self._room.box.name)
            return tuple(each.name for each in own if each.name != BEFORE_TASK)
        return ()
