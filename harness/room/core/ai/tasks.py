"""The AI with drive: one task after another in the shared shell, and what it carries between them."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from harness.agent.before_task import refresh
from harness.agent.describe import describe_outcome
from harness.agent.journal import events as ev
from harness.agent.journal.redaction import hidden
from harness.agent.journal.storage import Journal
from harness.agent.memory import Memory
from harness.agent.settings import EarlierTask, RunSettings
from harness.agent.task import run_task
from harness.room.core.agent_turns import BLOCKED
from harness.room.core.ai.model import RoomModel
from harness.room.core.ai.run_updates import RunReporter
from harness.room.core.context import RoomContext
from harness.room.core.sandbox.snapshots import Snapshots
from harness.room.core.setup import AiSetup
from harness.room.core.state import TaskState
from harness.room.names import AI, ROOM
from harness.room.text import shorten

_POLL_SECONDS = 0.25


@dataclass(frozen=True, eq=False)
class AiRequest:
    asker: str
    text: str
    acts: bool
    """Settled when it is asked: a later grant never turns a watcher's words into a task."""
    earlier_messages: tuple[tuple[str, str], ...]


class RoomTasks:
    def __init__(self, room: RoomContext, setup: AiSetup, model: RoomModel, snapshots: Snapshots) -> None:
        self._room = room
        self._setup = setup
        self._model = model
        self._snapshots = snapshots
        self._latest: TaskState | None = None
        self._reporter: RunReporter | None = None
        self._blocked = False
        self._memory = Memory()
        self._askers: list[tuple[EarlierTask, AiRequest]] = []
        self.settings = setup.settings
        self.forgot_at = 0.0
        self.retryable: AiRequest | None = None
        """The task that the snapshot BEFORE_TASK was saved for."""

    def set_checks(self, checks: tuple[str, ...]) -> None:
        self.settings = self.settings.model_copy(update={"verify": checks})

    def forget(self, only: AiRequest | None = None) -> None:
        for record, request in self._askers:
            if only in (None, request):
                self._memory.forget(record)
        self._askers = [pair for pair in self._askers if only not in (None, pair[1])]
        if only is None:
            self.forgot_at = time.time()

    @property
    def latest(self) -> TaskState | None:
        if self._latest and self._reporter:
            return replace(self._latest, commands=self._reporter.steps)
        return self._latest

    def doing(self) -> tuple[str, bool] | None:
        """What the task under way is at, and whether that is waiting."""
        turns = self._room.turns
        if self._reporter is None:
            return None
        if turns.holder not in (AI, None):
            return f"waiting for {turns.holder}", True
        if turns.approval or self._blocked:
            return f"waiting for {'approval' if turns.approval else 'the prompt'}", True
        return self._reporter.doing(), False

    async def run(self, request: AiRequest, is_stopping: Callable[[], bool]) -> None:
        number = self._latest.number + 1 if self._latest else 1
        task = self._latest = TaskState(number, request.asker, request.text)
        reporter = self._reporter = RunReporter(self._room, AI)
        self._room.changed()
        watcher = asyncio.create_task(self._announce_when_blocked(reporter))
        ending, summary = "stopped: not_started", ""

        def on_event(event: ev.Event) -> None:
            # A library's own time limit can swallow a cancellation that lands at the same moment.
            if is_stopping() and isinstance(event, ev.StepBegan | ev.Proposed | ev.CallStarted):
                raise asyncio.CancelledError
            reporter.on_event(event)
            self._remember(request, event)

        try:
            async with self._room.turns.taken_by(AI):
                await self._run(request, on_event)
        except asyncio.CancelledError:
            ending = "stopped: cancelled"
            raise
        finally:
            watcher.cancel()
            if outcome := reporter.outcome:
                ending = f"stopped: {outcome.reason}" if outcome.status == "stopped" else outcome.status
                summary = shorten(describe_outcome(outcome), 30, 2000)
            steps = tuple(replace(step, running=False) for step in reporter.steps)
            self._latest = replace(task, commands=steps, outcome=ending, summary=summary)
            self._reporter, self._blocked = None, False
            self._room.changed()

    async def _run(self, request: AiRequest, on_event: Callable[[ev.Event], None]) -> None:
        room = self._room
        await room.box.terminal.until_free()
        for line in await refresh(room.box, request.text):
            room.chat.announce(ROOM, "notes:", line)
        self.retryable = None
        if not room.lacks("/retry") and await self._snapshots.save_before_task():
            self.retryable = request
        provider = await self._model.provider()
        try:
            with Journal.create() as journal:
                await run_task(
                    request.text,
                    room.box,
                    provider,
                    settings=self._settings_for(request),
                    approver=room.turns if self._setup.needs_approval else None,
                    journal=journal,
                    on_event=on_event,
                    load_command="/load",
                )
        except asyncio.CancelledError:
            # While the model thinks, its last command may still be up, waiting for input.
            if room.box.terminal.waiting_for_input:
                await room.box.terminal.interrupt()
            raise

    def _remember(self, request: AiRequest, event: ev.Event) -> None:
        memory = self._memory
        memory.hear(hidden(event, self._room.box.secrets))
        if isinstance(event, ev.Finished):
            self._askers = [*self._askers, (memory.tasks[-1], request)][-len(memory.tasks) :]

    def _settings_for(self, request: AiRequest) -> RunSettings:
        """Words reach it only from those who had drive when they wrote them, and still have it."""
        drives = self._room.roster.drives
        chat = tuple(f"{who}: {text}" for who, text in request.earlier_messages if drives(who))
        earlier = tuple(record for record, asked in self._askers if drives(asked.asker))
        return self.settings.model_copy(update={"chat": chat, "earlier": earlier})

    async def _announce_when_blocked(self, reporter: RunReporter) -> None:
        """The terminal itself does the waiting. This only lets the room know."""
        room = self._room
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            blocked = room.box.terminal.person_is_busy and not reporter.doing().startswith("thinking")
            if blocked and not self._blocked and not room.turns.approval:
                room.chat.tell("question", AI, "is waiting:", BLOCKED)
            if blocked != self._blocked:
                self._blocked = blocked
                room.changed()
