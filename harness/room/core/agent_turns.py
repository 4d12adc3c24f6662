"""The AI and MCP agents take turns in the shell. Whose turn it is may ask the owner to approve a call."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from harness.agent.approval import Decision
from harness.agent.describe import describe_call
from harness.calls import Call
from harness.room.core.chat import Chat, ChatLine
from harness.room.core.state import Approval
from harness.room.errors import RoomError
from harness.room.names import AI
from sandbox.results import FileChanges

BLOCKED = "the shell has a half-written line or a program open. End it there."
_MOST_FILES = 5


class AgentTurns:
    def __init__(self, chat: Chat, owner: str, on_change: Callable[[], None]) -> None:
        self._chat = chat
        self._owner = owner
        self._on_change = on_change
        self._lock = asyncio.Lock()
        self._decision: asyncio.Future[Decision] | None = None
        self.approval: Approval | None = None
        self.last_holder = AI
        self.damage: tuple[str, ...] = ()
        """What the next question's call would harm."""

    @property
    def holder(self) -> str | None:
        return self.last_holder if self._lock.locked() else None

    @asynccontextmanager
    async def taken_by(self, name: str) -> AsyncIterator[None]:
        try:
            async with self._lock:
                self.last_holder = name
                self._on_change()
                yield
        finally:
            self._on_change()

    async def decide(self, call: Call, preview: FileChanges | None) -> Decision:
        what, who, damage, self.damage = _whole_call(call), self.last_holder, self.damage, ()
        effect = "" if preview is None else f"\n{_describe_preview(preview)}"
        effect += "".join(f"\nDamage: {clause}." for clause in damage)
        line = ChatLine("question", who, f"asks {self._owner} to /approve or /reject:\n{what}{effect}")
        files = FileChanges() if preview is None else preview
        self.approval = Approval(
            who, what, line, preview is not None, files.deleted, files.changed, files.added, damage
        )
        self._decision = asyncio.get_running_loop().create_future()
        self._chat.post(line, "asked to run", what)
        try:
            return await self._decision
        finally:
            self.approval = self._decision = None
            self._on_change()

    def answer(self, approved: bool, comment: str) -> None:
        if self.approval is None or self._decision is None or self._decision.done():
            raise RoomError("The AI is not waiting for approval.")
        act = "approved" if approved else "rejected"
        line = ChatLine("news", self._owner, f"{act} it{': ' * bool(comment)}{comment}")
        self._chat.post(line, act, self.approval.call)
        self._decision.set_result(Decision(action="approve" if approved else "reject", comment=comment))


def _whole_call(call: Call) -> str:
    """Nothing is left out, since the owner approves what they read."""
    match call.name:
        case "write_file":
            return f"{describe_call(call)}\n{call.arguments['content'].rstrip()}"
        case "edit_file":
            old, new = call.arguments["old"].split("\n"), call.arguments["new"].split("\n")
            return "\n".join(
                [describe_call(call), *(f"- {line}" for line in old), *(f"+ {line}" for line in new)]
            )
    return describe_call(call)


def _describe_preview(changes: FileChanges) -> str:
    parts = []
    for verb, paths in (("deletes", changes.deleted), ("changes", changes.changed), ("adds", changes.added)):
        if paths:
            more = f" and {len(paths) - _MOST_FILES} more" if len(paths) > _MOST_FILES else ""
            parts.append(f"{verb} {', '.join(paths[:_MOST_FILES])}{more}")
    return f"In a copy it {'; '.join(parts) or 'changes no file'}."
