"""The AI as a member of the room: its queue, its one run at a time, and its questions to the owner."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from harness.agent import events as ev
from harness.agent.describe import brief, count
from harness.agent.journal import Journal
from harness.agent.refresh import refresh
from harness.agent.settings import RunSettings
from harness.agent.task import run_task
from harness.errors import CodriverError
from harness.models import Provider
from harness.room import limits
from harness.room.advice import advise
from harness.room.chat import Line
from harness.room.errors import RoomError
from harness.room.floor import HELD_UP
from harness.room.narration import Narrator
from harness.room.rights import AI, ROOM, Member, ai_may_act, may_stop
from sandbox.errors import SandboxError

if TYPE_CHECKING:
    from harness.room.room import Room

_LOOK_SECONDS = 0.25


@dataclass(frozen=True)
class AiSetup:
    connect: Callable[[], AbstractAsyncContextManager[Provider]]
    settings: RunSettings = field(default_factory=RunSettings)
    needs_approval: bool = False


@dataclass(frozen=True, eq=False)
class _Request:
    asker: str
    text: str
    acts: bool
    """Settled when it is asked: a later grant never turns a watcher's words into a task."""
    said_before: tuple[tuple[str, str], ...]


class Ai:
    def __init__(self, room: "Room", setup: AiSetup) -> None:
        self._room = room
        self._setup = setup
        self._queue: deque[_Request] = deque()
        self._queued = asyncio.Event()
        self._current: tuple[_Request, asyncio.Task[None]] | None = None
        self._connection = AsyncExitStack()
        self._provider: Provider | None = None
        self._narrator: Narrator | None = None
        self._held_up = False
        self._stopping = False
        self._runs = 0
        self._last = ("AI idle", "calm")

    def status(self) -> tuple[str, str]:
        """Words for the status line, and their mood."""
        more = f" +{len(self._queue)} queued" if self._queue else ""
        if self._narrator is None:
            return (f"AI answering{more}", "busy") if self._current else self._last
        if awaited := self._awaited():
            return f"AI #{self._runs} waiting for {awaited}{more}", "waiting"
        return f"AI #{self._runs} {self._narrator.doing()}{more}", "busy"

    def _awaited(self) -> str | None:
        floor = self._room.floor
        if floor.holder not in (AI, None):
            return floor.holder
        return "approval" if floor.question else "the prompt" if self._held_up else None

    def ask(self, asker: Member, text: str) -> None:
        own = sum(request.asker == asker.name for request in self._queue)
        if asker.role == "owner":
            full = own >= limits.QUEUED_TASKS
        else:
            full = own >= limits.QUEUED_TASKS_PER_GUEST or len(self._queue) >= limits.QUEUED_TASKS
        if full:
            raise RoomError("The AI's queue is full, so that was not taken. Ask again when it has caught up.")
        room = self._room
        acts = ai_may_act(room.members[AI], asker)
        room.post(Line("task", asker.name, text), "asked the AI:", text)
        if not acts:
            lacking = "it has no drive (/grant ai)" if asker.drives else f"{asker.name} has no drive"
            room.tell("aside", AI, "will only advise:", lacking)
        if ahead := len(self._queue) + bool(self._current):
            room.tell("aside", AI, "queued that", f"behind {count(ahead, 'other')}")
        self._queue.append(_Request(asker.name, text, acts, room.chat.drivers_last_words()))
        self._queued.set()

    def stop(self, member: Member) -> None:
        if not self._pending():
            raise RoomError("The AI is not doing anything.")
        if not any(may_stop(member, request.asker) for request in self._pending()):
            raise RoomError("Without drive you can stop only your own questions.")
        self._room.announce(member.name, "stopped the AI")
        self._end(lambda request: may_stop(member, request.asker))

    def drop(self, asker: str | None = None) -> None:
        self._end(lambda request: asker in (None, request.asker))

    def rights_changed(self) -> None:
        members = self._room.members
        self._end(lambda request: request.acts and not ai_may_act(members[AI], members.get(request.asker)))

    async def halt(self) -> None:
        self.drop()
        if self._current:
            await asyncio.wait([self._current[1]])

    async def work(self) -> None:
        async with self._connection:
            while True:
                await self._queued.wait()
                self._queued.clear()
                while self._queue:
                    await self._room.snapshots.finish()
                    await self._serve_next()

    async def _serve_next(self) -> None:
        if not self._queue:
            return
        request = self._queue.popleft()
        task = asyncio.create_task(self._serve(request))
        self._current, self._stopping = (request, task), False
        self._room.painter.refresh()
        await asyncio.wait([task])
        self._current = None
        self._room.painter.refresh()

    def _pending(self) -> list[_Request]:
        return [*(self._current or ())[:1], *self._queue]

    def _end(self, ends: Callable[[_Request], bool]) -> None:
        for request in [request for request in self._queue if ends(request)]:
            self._queue.remove(request)
            self._room.tell("aside", AI, "dropped", f"{request.asker}'s task: {brief(request.text, 60)}")
        # A second cancellation would cut short the stopping of the command.
        if self._current and ends(self._current[0]) and not self._stopping:
            self._stopping = True
            self._current[1].cancel()

    async def _serve(self, request: _Request) -> None:
        try:
            if request.acts:
                await self._act(request)
            else:
                answer = await advise(await self._connect(), request.text, self._room.shared.screen.text())
                self._room.post(Line("said", AI, answer), "said", answer)
        except Exception as error:
            if not isinstance(error, CodriverError | SandboxError):
                logging.exception("The AI's task failed")
            self._room.tell("bad", AI, "could not work:", str(error) or repr(error))
            # The next task connects anew, and so starts a server of ours again if it has died.
            self._provider = None
            await self._connection.aclose()

    async def _connect(self) -> Provider:
        if self._provider is None:
            self._provider = await self._connection.enter_async_context(self._setup.connect())
        return self._provider

    async def _act(self, request: _Request) -> None:
        self._runs += 1
        narrator = self._narrator = Narrator(self._room, AI)
        lookout = asyncio.create_task(self._say_when_held_up(narrator))
        ending = "stopped: not_started"

        def hear(event: ev.Event) -> None:
            # A library's own time limit can swallow a cancellation that lands at the same moment.
            if self._stopping and isinstance(event, ev.StepBegan | ev.Proposed | ev.CallStarted):
                raise asyncio.CancelledError
            narrator.hear(event)

        try:
            async with self._room.floor.taken_by(AI):
                await self._run(request, hear)
        except asyncio.CancelledError:
            ending = "stopped: cancelled"
            raise
        finally:
            lookout.cancel()
            if outcome := narrator.outcome:
                ending = f"stopped: {outcome.reason}" if outcome.status == "stopped" else outcome.status
            self._last = (f"AI #{self._runs} {ending}", "bad" if ending.startswith("stopped") else "good")
            self._narrator, self._held_up = None, False

    async def _run(self, request: _Request, hear: Callable[[ev.Event], None]) -> None:
        room = self._room
        await room.box.terminal.until_free()
        for line in await refresh(room.box, request.text):
            room.tell("news", ROOM, "notes:", line)
        provider = await self._connect()
        chat = tuple(
            f"{who}: {text}"
            for who, text in request.said_before
            if who in room.members and room.members[who].drives
        )
        try:
            with Journal.create() as journal:
                await run_task(
                    request.text,
                    room.box,
                    provider,
                    settings=self._setup.settings.model_copy(update={"chat": chat}),
                    approver=room.floor if room.needs_approval else None,
                    journal=journal,
                    on_event=hear,
                    load_command="/load",
                )
        except asyncio.CancelledError:
            # While the model thinks, its last command may still be up, waiting for input.
            if room.box.terminal.waiting_for_input:
                await room.box.terminal.interrupt()
            raise

    async def _say_when_held_up(self, narrator: Narrator) -> None:
        """The terminal itself does the waiting. This only lets the room know."""
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            held_up = self._room.box.terminal.person_is_busy and not narrator.doing().startswith("thinking")
            if held_up and not self._held_up and not self._room.floor.question:
                self._room.tell("question", AI, "is waiting:", HELD_UP)
            if held_up != self._held_up:
                self._held_up = held_up
                self._room.painter.refresh()
