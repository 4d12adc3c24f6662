"""The AI as a member of the room: its queue of tasks and questions, served one at a time."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable

from harness.agent.describe import brief, count
from harness.agent.task import check_task
from harness.room import limits
from harness.room.core.ai.chat_answer import advise
from harness.room.core.ai.model import RoomModel
from harness.room.core.ai.tasks import AiRequest, RoomTasks
from harness.room.core.chat import ChatLine
from harness.room.core.context import RoomContext
from harness.room.core.members.rights import Member, ai_may_act, may_stop
from harness.room.core.sandbox.snapshots import Snapshots
from harness.room.core.setup import AiSetup
from harness.room.core.state import AiState, Mood
from harness.room.errors import RoomError
from harness.room.names import AI, BEFORE_TASK
from sandbox.errors import CodriverError


class AiQueue:
    def __init__(self, room: RoomContext, setup: AiSetup, snapshots: Snapshots) -> None:
        self._room = room
        self._snapshots = snapshots
        self.model = RoomModel(setup)
        self.tasks = RoomTasks(room, setup, self.model, snapshots)
        self._queue: deque[AiRequest] = deque()
        self._queued = asyncio.Event()
        self._current: tuple[AiRequest, asyncio.Task[None]] | None = None
        self._stopping = False

    def state(self) -> AiState:
        status, mood = self._status()
        holder = self._room.turns.holder
        if holder not in (AI, None) and mood not in ("busy", "waiting"):
            status, mood = f"{status}, {holder} at work", "busy"
        return AiState(status, mood, self.model.name, len(self._queue), self.tasks.latest)

    def _status(self) -> tuple[str, Mood]:
        more = f" +{len(self._queue)} queued" if self._queue else ""
        task, doing = self.tasks.latest, self.tasks.doing()
        if task and doing:
            return f"AI #{task.number} {doing[0]}{more}", "waiting" if doing[1] else "busy"
        if self._current:
            return f"AI answering{more}", "busy"
        if task:
            return f"AI #{task.number} {task.outcome}", "bad" if task.outcome.startswith(
                "stopped"
            ) else "good"
        return "AI idle", "calm"

    def ask(self, asker: Member, text: str) -> None:
        check_task(text)
        if self._room.closing.is_set():
            raise RoomError("The room is closing.")
        own = sum(request.asker == asker.name for request in self._queue)
        if asker.role == "owner":
            full = own >= limits.QUEUED_TASKS
        else:
            full = own >= limits.QUEUED_TASKS_PER_GUEST or len(self._queue) >= limits.QUEUED_TASKS
        if full:
            raise RoomError("The AI's queue is full, so that was not taken. Ask again when it has caught up.")
        room = self._room
        acts = ai_may_act(room.roster.members[AI], asker)
        room.chat.post(ChatLine("task", asker.name, text), "asked the AI:", text)
        if not acts:
            lacking = "it has no drive (/grant ai)" if asker.drives else f"{asker.name} has no drive"
            room.chat.tell("aside", AI, "will only advise:", lacking)
        if ahead := len(self._queue) + bool(self._current):
            room.chat.tell("aside", AI, "queued that", f"behind {count(ahead, 'other')}")
        self._queue.append(
            AiRequest(asker.name, text, acts, room.chat.recent_driver_messages(self.tasks.forgot_at))
        )
        self._queued.set()

    async def retry(self, asker: Member) -> str | None:
        if not ai_may_act(self._room.roster.members[AI], asker):
            raise RoomError("The AI has no drive. First: /grant ai")
        if self.tasks.retryable:
            await self.halt()
        if (last := self.tasks.retryable) is None:
            raise RoomError("There is no task to retry yet. Give one with /ai TASK.")
        note = await self._snapshots.load(BEFORE_TASK)
        self.tasks.forget(last)
        self.ask(asker, last.text)
        return note

    def stop(self, member: Member) -> None:
        if not self._pending():
            raise RoomError("The AI is not doing anything.")
        if not any(may_stop(member, request.asker) for request in self._pending()):
            raise RoomError("Without drive you can stop only your own questions.")
        self._room.chat.announce(member.name, "stopped the AI")
        self._end(lambda request: may_stop(member, request.asker))

    def drop(self, asker: str | None = None) -> None:
        self._end(lambda request: asker in (None, request.asker))

    def rights_changed(self) -> None:
        members = self._room.roster.members
        self._end(lambda request: request.acts and not ai_may_act(members[AI], members.get(request.asker)))

    async def halt(self) -> None:
        self.drop()
        if self._current:
            await asyncio.wait([self._current[1]])

    async def work(self) -> None:
        try:
            while True:
                await self._queued.wait()
                self._queued.clear()
                while self._queue:
                    await self._room.jobs.wait_for_exclusive()
                    await self._serve_next_request()
        finally:
            await self.model.disconnect()

    async def _serve_next_request(self) -> None:
        if not self._queue:
            return
        request = self._queue.popleft()
        task = asyncio.create_task(self._serve(request))
        self._current, self._stopping = (request, task), False
        self._room.changed()
        await asyncio.wait([task])
        self._current = None
        self._room.changed()

    def _pending(self) -> list[AiRequest]:
        return [*(self._current or ())[:1], *self._queue]

    def _end(self, ends: Callable[[AiRequest], bool]) -> None:
        for request in [request for request in self._queue if ends(request)]:
            self._queue.remove(request)
            text = brief(self._room.box.secrets.hide(request.text), 60)
            self._room.chat.tell("aside", AI, "dropped", f"{request.asker}'s task: {text}")
        # A second cancellation would cut short the stopping of the command.
        if self._current and ends(self._current[0]) and not self._stopping:
            self._stopping = True
            self._current[1].cancel()

    async def _serve(self, request: AiRequest) -> None:
        try:
            if request.acts:
                await self.tasks.run(request, lambda: self._stopping)
            else:
                self._room.chat.post(ChatLine("said", AI, await self._advise(request.text)))
        except Exception as error:
            if not isinstance(error, CodriverError):
                logging.exception("The AI's task failed")
            self._room.chat.tell("bad", AI, "could not work:", str(error) or repr(error))
            # The next task connects anew, and so starts a server of ours again if it has died.
            await self.model.disconnect()

    async def _advise(self, question: str) -> str:
        return await advise(await self.model.provider(), question, self._room.shared.screen.text())
