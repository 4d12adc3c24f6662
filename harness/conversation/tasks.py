"""A conversation's tasks: the model and the checks that they get, and what they remember."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import Protocol

from harness.agent.approval import approval_mode
from harness.agent.journal import events as ev
from harness.agent.journal.redaction import hidden
from harness.agent.journal.storage import Journal
from harness.agent.memory import Memory
from harness.agent.runs.session import RunCallbacks
from harness.agent.settings import EarlierTask, with_project
from harness.agent.task import check_task, run_task
from harness.config import next_model
from harness.conversation import store
from harness.conversation.store import Conversation
from harness.conversation.undo import Checkpoint, UndoHistory, UndoStep
from harness.models.connect import ModelConnection
from harness.sandbox_source import SandboxSource
from harness.slash_commands import checks_after_verify, describe_checks
from sandbox.errors import CodriverError
from sandbox.threads import run_shielded


class ConversationView(Protocol):
    """How the user is told and asked."""

    def busy(self, doing: str) -> AbstractContextManager[object]: ...
    def following_run(self) -> AbstractContextManager[RunCallbacks]: ...
    def warn(self, warning: str) -> None: ...
    def show_notes(self, lines: list[str]) -> None: ...
    def show_retry(self, task: str) -> None: ...
    def show_touched(self, paths: list[str]) -> None: ...
    def show_undone(self, step: UndoStep) -> None: ...
    async def confirm(self, question: str) -> bool: ...


class ConversationTasks:
    def __init__(
        self,
        stored: Conversation,
        source: SandboxSource,
        history: UndoHistory,
        connection: ModelConnection,
        view: ConversationView,
    ) -> None:
        self._source, self._history, self._connection, self._view = source, history, connection, view
        self._stored, self._box = stored, history.box
        self._memory = Memory(stored.tasks)
        self._last = ""
        self._last_record: EarlierTask | None = None
        self._undoable_record: EarlierTask | None = None
        self._store(sandbox=self._box.name, workspace=self._box.workspace)

    @property
    def model_label(self) -> str:
        return self._stored.model.label

    async def run(self, task: str) -> None:
        check_task(task)
        with self._view.busy("Saving the sandbox, for /undo"):
            self._view.show_notes(await self._history.refresh(task))
            if warning := await self._history.before_task(task):
                self._view.warn(warning)
        self._last, self._last_record = task, None
        settings = with_project(self._stored.settings, self._source)
        settings = settings.model_copy(update={"earlier": self._memory.tasks})
        mode = approval_mode(self._stored.approve, network=self._box.network)
        try:
            with self._view.following_run() as callbacks, Journal.create() as journal:
                await run_task(
                    task,
                    self._box,
                    self._connection.provider,
                    settings=settings,
                    approver=callbacks.approver(mode, self._box),
                    journal=journal,
                    on_event=self._remembering(callbacks.on_event),
                    on_output=callbacks.on_output,
                    on_text=callbacks.on_text,
                )
        finally:
            with suppress(OSError):  # the window may have been closed
                if touched := await self._history.after_task():
                    self._undoable_record = self._last_record
                    self._view.show_touched(touched)

    async def retry(self) -> None:
        if not self._last:
            raise CodriverError("There is no task to retry yet. Give one first.")
        if await self._history.prepare_retry() and await self._undo_step() is None:
            return
        self._memory.forget(self._last_record)
        self._view.show_retry(self._last)
        await self.run(self._last)

    async def undo(self) -> None:
        if isinstance(await self._undo_step(), Checkpoint):
            self._memory.forget(self._undoable_record)
            self._store()

    def forget(self) -> None:
        self._memory.clear()
        self._store()

    def verify(self, command: str) -> str:
        """Returns the checks from now on, in words."""
        settings = self._stored.settings
        if command:
            checks = checks_after_verify(settings.verify, command)
            self._store(settings=settings.model_copy(update={"verify": checks}))
        return describe_checks(self._stored.settings.verify, self._source.verify)

    async def switch_model(self, name: str) -> None:
        model = next_model(name, self._stored.model)
        with self._view.busy("Connecting"):
            await self._connection.switch(model)
        self._store(model=model)

    async def _undo_step(self) -> UndoStep | None:
        """None if the user would rather not."""

        async def undo() -> UndoStep:
            with self._view.busy("Going back"):
                step = await self._history.undo()
            self._view.show_undone(step)
            return step

        return await run_shielded(undo()) if await self._history.confirm_undo(self._view.confirm) else None

    def _remembering(self, on_event: Callable[[ev.Event], None]) -> Callable[[ev.Event], None]:
        def remember(event: ev.Event) -> None:
            self._memory.hear(hidden(event, self._box.secrets))
            if isinstance(event, ev.Finished):
                self._last_record = self._memory.tasks[-1]
                self._store()
            on_event(event)

        return remember

    def _store(self, **changes: object) -> None:
        self._stored = self._stored.model_copy(update={"tasks": self._memory.tasks, **changes})
        try:
            store.save(self._stored)
        except CodriverError as error:
            self._view.warn(f"--continue will not work. {error}")
