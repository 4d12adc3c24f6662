"""Agents that run elsewhere and join through `codriver mcp --room`. Their calls need drive, as keys do."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import TypeVar

from harness.agent.describe import brief, describe_call
from harness.agent.external.calls import SNAPSHOT_TOOLS, is_effectful
from harness.agent.external.server import RUNNING, Report, WorkspaceRefresher, describe_sandbox, serve_calls
from harness.agent.external.tools import ExternalTools, SnapshotOwner
from harness.agent.journal import events as ev
from harness.agent.journal.redaction import hidden
from harness.calls import Call
from harness.room.core.agent_turns import BLOCKED
from harness.room.core.ai.run_updates import RunReporter
from harness.room.core.context import RoomContext
from harness.room.core.members.rights import Member
from harness.room.errors import RoomError
from harness.room.names import guest_name

T = TypeVar("T")

_USUAL_NAME = "mcp"
_CUT_SHORT = "If the call had begun, it was stopped, and may have done part of its work."


def free_name(room: RoomContext, wanted: str | None) -> str:
    def is_free(name: str) -> bool:
        return not (room.roster.find(name) or room.invites.of(name))

    if wanted is None:
        numbered = (f"{_USUAL_NAME}{number}" for number in itertools.count(2))
        return next(filter(is_free, itertools.chain([_USUAL_NAME], numbered)))
    if not is_free(name := guest_name(wanted, room.owner.name)):
        raise RoomError(f"The name {name} is taken in the room {room.name}. Pick another with --name.")
    return name


class McpAgent:
    def __init__(
        self,
        room: RoomContext,
        name: str,
        timeout: float,
        write: Callable[..., None],
        hang_up: Callable[[], None],
        *,
        needs_approval: bool,
        snapshots: SnapshotOwner,
    ) -> None:
        self.name = name
        self._room = room
        self._timeout = timeout
        self._needs_approval = needs_approval
        self._agents: dict[str, McpAgent] = {}
        self._write, self._hang_up = write, hang_up
        self._tools = ExternalTools(room.box, snapshots, timeout)
        self._refresher = WorkspaceRefresher()
        self._call: asyncio.Task[object] | None = None
        self._why_stopped = ""
        self._interrupting: asyncio.Task[None] | None = None

    async def serve(self, reader: asyncio.StreamReader, agents: "dict[str, McpAgent]") -> None:
        """Be a member, and one of `agents`, until either side hangs up."""
        room = self._room
        self._agents, agents[self.name] = agents, self
        room.roster.put(Member(self.name, "agent"))
        room.chat.announce(self.name, "joined", f"as an outside agent. /grant {self.name} lets it work")
        shared = (
            f"People share it in the room {room.name}, and see each call. You are called {self.name} there."
        )
        self._write(welcome=f"{describe_sandbox(room.box, self._timeout)} {shared}")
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
        if self._room.turns.last_holder == self.name and terminal.waiting_for_input:
            self._interrupting = asyncio.create_task(terminal.interrupt())

    def disconnect(self, why: str) -> None:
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

    async def _perform(self, call: Call, report: Report) -> ev.CallFinished:
        self._require_drive()
        if call.name not in SNAPSHOT_TOOLS:
            return await self._stoppable(self._take_turn(call, report))
        self._tools.require_possible(call)
        preface = await self._stoppable(self._ask_for_snapshot(call, report))
        # From here it is the owner's act. A load stops every call, and would wait for this one.
        result = await self._tools.execute(call, report)
        return result.model_copy(update={"observation": preface + result.observation})

    async def _stoppable(self, work: Coroutine[object, object, T]) -> T:
        """A task of its own, so that the room can stop the call and the agent still gets an answer."""
        task = self._call = asyncio.create_task(work)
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

    @asynccontextmanager
    async def _turn(self, report: Report) -> AsyncIterator[None]:
        report("Waiting for its turn in the room")
        await self._room.jobs.wait_for_exclusive()
        async with self._room.turns.taken_by(self.name):
            report(RUNNING)
            yield

    async def _ask_for_snapshot(self, call: Call, report: Report) -> str:
        """Only the owner may save and load, whatever --approve says."""
        async with self._turn(report):
            return await self._seek_approval(call, report)

    async def _take_turn(self, call: Call, report: Report) -> ev.CallFinished:
        room, reporter = self._room, RunReporter(self._room, self.name)
        async with self._turn(report):
            must_ask = self._needs_approval and is_effectful(call.name)
            preface = await self._seek_approval(call, report) if must_ask else ""
            if call.name == "run_shell" and room.box.terminal.person_is_busy:
                room.chat.tell("question", self.name, "is waiting:", BLOCKED)
                report("Waiting for a person to finish in the shell")
                await room.box.terminal.until_free()
                report(RUNNING)
            preface += await self._refresher.before_call(room.box, call)
            reporter.on_event(ev.CallStarted(call=call))
            try:
                result = await self._tools.execute(call, report)
            except asyncio.CancelledError:
                what = describe_call(hidden(call, room.box.secrets))
                room.chat.tell("aside", self.name, "was stopped:", brief(what, 60))
                raise
            reporter.on_event(result)
        return result.model_copy(update={"observation": preface + result.observation})

    async def _seek_approval(self, call: Call, report: Report) -> str:
        """Returns what the owner had to say."""
        report("Waiting for the room's owner to approve it")
        decision = await self._room.turns.decide(call, None)
        report(RUNNING)
        words = f"The owner says: {decision.comment}\n" if decision.comment else ""
        if decision.action != "approve":
            raise RoomError(f"Not run: the room's owner rejected it. {words}".strip())
        return words
