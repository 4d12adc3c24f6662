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
from harness.room.core.ai.model import RoomModel
from harness.room.core.ai.run_updates import Narrator
from harness.room.core.context import RoomContext
from harness.room.core.floor import HELD_UP
from harness.room.core.setup import AiSetup
from harness.room.core.snapshots import Snapshots
from harness.room.core.state import TaskState
from harness.room.names import AI, ROOM
from harness.room.text import shorten

_LOOK_SECONDS = 0.25


@dataclass(frozen=True, eq=False)
class AiRequest:
    asker: str
    text: str
    acts: bool
    """Settled when it is asked: a later grant never turns a watcher's words into a task."""
    said_before: tuple[tuple[str, str], ...]


class RoomTasks:
    def __init__(self, stage: RoomContext, setup: AiSetup, model: RoomModel, snapshots: Snapshots) -> None:
        self._stage = stage
        self._setup = setup
        self._model = model
        self._snapshots = snapshots
        self._latest: TaskState | None = None
        self._narrator: Narrator | None = None
        self._held_up = False
        self._memory = Memory()
        self._askers: list[tuple[EarlierTask, AiRequest]] = []
        self.settings = setup.settings
        self.forgot_at = 0.0
        self.retryable: AiRequest | None = None
        """The task that the snapshot BEFORE_TASK was saved for."""

    def set_checks(self, checks: tuple[str, ...]) -> None:
        self.settings = self.settings.model_copy(update={"verify": tuple(dict.fromkeys(checks))})

    def forget(self, only: AiRequest | None = None) -> None:
        for record, request in self._askers:
            if only in (None, request):
                self._memory.forget(record)
        self._askers = [pair for pair in self._askers if only not in (None, pair[1])]
        if only is None:
            self.forgot_at = time.time()

    @property
    def latest(self) -> TaskState | None:
        if self._latest and self._narrator:
            return replace(self._latest, commands=self._narrator.steps)
        return self._latest

    def doing(self) -> tuple[str, bool] | None:
        """What the task under way is at, and whether that is waiting."""
        floor = self._stage.floor
        if self._narrator is None:
            return None
        if floor.holder not in (AI, None):
            return f"waiting for {floor.holder}", True
        if floor.approval or self._held_up:
            return f"waiting for {'approval' if floor.approval else 'the prompt'}", True
        return self._narrator.doing(), False

    async def run(self, request: AiRequest, is_stopping: Callable[[], bool]) -> None:
        number = self._latest.number + 1 if self._latest else 1
        task = self._latest = TaskState(number, request.asker, request.text)
        narrator = self._narrator = Narrator(self._stage, AI)
        self._stage.changed()
        lookout = asyncio.create_task(self._say_when_held_up(narrator))
        ending, summary = "stopped: not_started", ""

        def hear(event: ev.Event) -> None:
            # A library's own time limit can swallow a cancellation that lands at the same moment.
            if is_stopping() and isinstance(event, ev.StepBegan | ev.Proposed | ev.CallStarted):
                raise asyncio.CancelledError
            narrator.hear(event)
            self._remember(request, event)

        try:
            async with self._stage.floor.taken_by(AI):
                await self._run(request, hear)
        except asyncio.CancelledError:
            ending = "stopped: cancelled"
            raise
        finally:
            lookout.cancel()
            if outcome := narrator.outcome:
                ending = f"stopped: {outcome.reason}" if outcome.status == "stopped" else outcome.status
                summary = shorten(describe_outcome(outcome), 30, 2000)
            steps = tuple(replace(step, running=False) for step in narrator.steps)
            self._latest = replace(task, commands=steps, outcome=ending, summary=summary)
            self._narrator, self._held_up = None, False
            self._stage.changed()

    async def _run(self, request: AiRequest, hear: Callable[[ev.Event], None]) -> None:
        stage = self._stage
        await stage.box.terminal.until_free()
        for line in await refresh(stage.box, request.text):
            stage.chat.announce(ROOM, "notes:", line)
        self.retryable = None
        if not stage.lacks("/retry") and await self._snapshots.save_before_task():
            self.retryable = request
        provider = await self._model.provider()
        try:
            with Journal.create() as journal:
                await run_task(
                    request.text,
                    stage.box,
                    provider,
                    settings=self._settings_for(request),
                    approver=stage.floor if self._setup.needs_approval else None,
                    journal=journal,
                    on_event=hear,
                    load_command="/load",
                )
        except asyncio.CancelledError:
            # While the model thinks, its last command may still be up, waiting for input.
            if stage.box.terminal.waiting_for_input:
                await stage.box.terminal.interrupt()
            raise

    def _remember(self, request: AiRequest, event: ev.Event) -> None:
        memory = self._memory
        memory.hear(hidden(event, self._stage.box.secrets))
        if isinstance(event, ev.Finished):
            self._askers = [*self._askers, (memory.tasks[-1], request)][-len(memory.tasks) :]

    def _settings_for(self, request: AiRequest) -> RunSettings:
        """Words reach it only from those who had drive when they wrote them, and still have it."""
        drives = self._stage.roster.drives
        chat = tuple(f"{who}: {text}" for who, text in request.said_before if drives(who))
        earlier = tuple(record for record, asked in self._askers if drives(asked.asker))
        return self.settings.model_copy(update={"chat": chat, "earlier": earlier})

    async def _say_when_held_up(self, narrator: Narrator) -> None:
        """The terminal itself does the waiting. This only lets the room know."""
        stage = self._stage
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            held_up = stage.box.terminal.person_is_busy and not narrator.doing().startswith("thinking")
            if held_up and not self._held_up and not stage.floor.approval:
                stage.chat.tell("question", AI, "is waiting:", HELD_UP)
            if held_up != self._held_up:
                self._held_up = held_up
                stage.changed()
