"""The floor: the AI and outside agents take turns on it, and its holder may ask the owner about a call."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from harness.agent.approval import Decision
from harness.calls import Call
from harness.room.chat import Line
from harness.room.errors import RoomError
from harness.room.narration import describe_preview, whole_call
from harness.room.rights import AI, Member
from sandbox.results import FileChanges

if TYPE_CHECKING:
    from harness.room.room import Room

HELD_UP = "the shell has a half-written line or a program open. End it there."


class Floor:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._lock = asyncio.Lock()
        self._question: tuple[Call, asyncio.Future[Decision], Line] | None = None
        self.last_holder = AI
        self.damage: tuple[str, ...] = ()
        """What the next question's call would harm."""

    @property
    def holder(self) -> str | None:
        return self.last_holder if self._lock.locked() else None

    @property
    def question(self) -> Line | None:
        """The call that waits for the owner."""
        return self._question[2] if self._question else None

    @asynccontextmanager
    async def taken_by(self, name: str) -> AsyncIterator[None]:
        try:
            async with self._lock:
                self.last_holder = name
                yield
        finally:
            self._room.painter.refresh()

    async def decide(self, call: Call, preview: FileChanges | None) -> Decision:
        what = whole_call(call)
        effect = "" if preview is None else f"\n{describe_preview(preview)}"
        effect += "".join(f"\nDamage: {clause}." for clause in self.damage)
        self.damage = ()
        words = f"asks {self._room.owner.name} to /approve or /reject:\n{what}{effect}"
        line = Line("question", self.last_holder, words)
        self._question = (call, asyncio.get_running_loop().create_future(), line)
        self._room.post(line, "asked to run", what)
        try:
            return await self._question[1]
        finally:
            self._question = None

    def answer(self, owner: Member, approved: bool, comment: str) -> None:
        if self._question is None or self._question[1].done():
            raise RoomError("The AI is not waiting for approval.")
        call, decision, _ = self._question
        act, what = "approved" if approved else "rejected", whole_call(call)
        self._room.post(Line("news", owner.name, f"{act} it{': ' * bool(comment)}{comment}"), act, what)
        decision.set_result(Decision(action="approve" if approved else "reject", comment=comment))
