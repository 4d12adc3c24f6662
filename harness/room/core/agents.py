"""Agents that run elsewhere and join through `codriver mcp --room`. Their calls need drive, as keys do."""

import asyncio
import itertools
from collections.abc import Callable

from harness.agent import events as ev
from harness.agent.describe import brief, describe_call
from harness.agent.outside import Freshness, describe_place, serve_calls, tools_for
from harness.calls import Call, is_effectful
from harness.room.core.floor import HELD_UP
from harness.room.core.narration import Narrator
from harness.room.core.rights import Member
from harness.room.core.stage import Stage
from harness.room.errors import RoomError
from harness.room.names import guest_name

_USUAL_NAME = "mcp"
_CUT_SHORT = "If the call had begun, it was stopped, and may have done part of its work."


def free_name(room: Stage, wanted: str | None) -> str:
    def is_free(name: str) -> bool:
        return not (room.roster.find(name) or room.invites.of(name))

    if wanted is None:
        numbered = (f"{_USUAL_NAME}{number}" for number in itertools.count(2))
        return next(filter(is_free, itertools.chain([_USUAL_NAME], numbered)))
    if not is_free(name := guest_name(wanted, room.owner.name)):
        raise RoomError(f"The name {name} is taken in the room {room.name}. Pick another with --name.")
    return name


class Agent:
    def __init__(
        self,
        room: Stage,
        name: str,
        timeout: float,
        write: Callable[..., None],
        hang_up: Callable[[], None],
        *,
        needs_approval: bool,
    ) -> None:
        self.name = name
        self._room = room
        self._timeout = timeout
        self._needs_approval = needs_approval
        self._agents: dict[str, Agent] = {}
        self._write, self._hang_up = write, hang_up
        self._tools = tools_for(room.box, timeout)
        self._freshness = Freshness()
        self._call: asyncio.Task[ev.CallFinished] | None = None
        self._why_stopped = ""
        self._interrupting: asyncio.Task[None] | None = None

    async def attend(self, reader: asyncio.StreamReader, agents: "dict[str, Agent]") -> None:
        """Be a member, and one of `agents`, until either side hangs up."""
        room = self._room
        self._agents, agents[self.name] = agents, self
        room.roster.put(Member(self.name, "agent"))
        room.chat.announce(self.name, "joined", f"as an outside agent. /grant {self.name} lets it work")
        shared = (
            f"People share it in the room {room.name}, and see each call. You are called {self.name} there."
        )
        self._write(welcome=f"{describe_place(room.box, self._timeout)} {shared}")
        try:
            await serve_calls(reader, self._write, self._perform)
        finally:
            self._leave("")

    async def halt(self, why: str) -> None:
        self.stop(why)
        if tasks := [task for task in (self._call, self._interrupting) if task]:
            await asyncio.wait(tasks)

    def stop(self, why: str) -> None:
        """Ends its call, and a program that it left waiting for input."""
        terminal = self._room.box.terminal
        if self._call and not self._call.done() and not self._call.cancelling():
            self._why_stopped = why
            self._call.cancel()
        if self._room.floor.last_holder == self.name and terminal.waiting_for_input:
            self._interrupting = asyncio.create_task(terminal.interrupt())

    def put_out(self, why: str) -> None:
        self._write(error=why)
        self._leave(why)
        self._hang_up()

    def _leave(self, why: str) -> None:
        room = self._room
        if self._agents.get(self.name) is self:
            self.stop(why)
            del self._agents[self.name]
            room.roster.remove(self.name)
            if not room.closing.is_set():
                room.chat.announce(self.name, "left")

    async def _perform(self, call: Call) -> ev.CallFinished:
        self._require_drive()
        # A task of its own, so that the room can stop the call and the agent still gets an answer.
        task = self._call = asyncio.create_task(self._take_turn(call))
        try:
            await asyncio.wait([task])
        except asyncio.CancelledError:
            self.stop("")
            await asyncio.wait([task])
            raise
        if task.cancelled():
            raise RoomError(f"{self._why_stopped} {_CUT_SHORT}")
        return task.result()

    def _require_drive(self) -> None:
        room = self._room
        member = room.roster.members.get(self.name) if self._agents.get(self.name) is self else None
        if member and member.drives:
            return
        if member and not member.asking:
            room.ask_for_drive(member)
        raise RoomError(
            f"Not run: you have no drive in the room {room.name}."
            f" Ask its owner to type `/grant {self.name}` there, then call again."
        )

    async def _take_turn(self, call: Call) -> ev.CallFinished:
        room, narrator = self._room, Narrator(self._room, self.name)
        await room.jobs.until_none_sole()
        async with room.floor.taken_by(self.name):
            preface = await self._seek_approval(call)
            if call.name == "run_shell" and room.box.terminal.person_is_busy:
                room.chat.tell("question", self.name, "is waiting:", HELD_UP)
                await room.box.terminal.until_free()
            preface += await self._freshness.before_call(room.box, call)
            narrator.hear(ev.CallStarted(call=call))
            try:
                result = await self._tools.perform(call)
            except asyncio.CancelledError:
                room.chat.tell("aside", self.name, "was stopped:", brief(describe_call(call), 60))
                raise
            narrator.hear(result)
        return result.model_copy(update={"observation": preface + result.observation})

    async def _seek_approval(self, call: Call) -> str:
        """Returns what the owner had to say."""
        if not (self._needs_approval and is_effectful(call.name)):
            return ""
        decision = await self._room.floor.decide(call, None)
        words = f"The owner says: {decision.comment}\n" if decision.comment else ""
        if decision.action != "approve":
            raise RoomError(f"Not run: the room's owner rejected it. {words}".strip())
        return words
