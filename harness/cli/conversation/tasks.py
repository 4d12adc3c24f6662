"""A conversation's tasks: the model and the checks that they get, and what they remember."""

from contextlib import suppress

from harness import conversations
from harness.agent.approval import approval_mode
from harness.agent.describe import brief, count, is_bookkeeping
from harness.agent.journal import events as ev
from harness.agent.journal.redaction import hidden
from harness.agent.journal.storage import Journal
from harness.agent.memory import Memory
from harness.agent.settings import EarlierTask
from harness.agent.task import check_task, run_task
from harness.cli.console import out, printable, warn
from harness.cli.conversation.changes import Keeper
from harness.cli.prompts.approval import AskAtTerminal, ask_yes
from harness.cli.views.run import RunView
from harness.cli.workflows.follow_run import follow
from harness.config import next_model
from harness.conversations import Conversation
from harness.errors import CodriverError
from harness.models.connect import ModelConnection
from harness.sandbox_source import SandboxSource


class ConversationTasks:
    def __init__(
        self, stored: Conversation, place: SandboxSource, keeper: Keeper, connection: ModelConnection
    ) -> None:
        self._stored, self._place, self._keeper, self._connection = stored, place, keeper, connection
        self._box = keeper.box
        asks = approval_mode(stored.approve, network=self._box.network) == "ask"
        self._approver = AskAtTerminal(self._box) if asks else None
        self._memory = Memory(stored.tasks)
        self._last = ""
        self._last_record: EarlierTask | None = None
        self._undoable_record: EarlierTask | None = None
        self._store()

    async def do(self, task: str) -> None:
        check_task(task)
        with out.status("Saving the sandbox, for /undo"):
            await self._keeper.before_task(task)
        self._last, self._last_record = task, None
        view = RunView(out, live=True, echo_task=False)
        on_event, on_output = follow(view)

        def hear(event: ev.Event) -> None:
            self._memory.hear(hidden(event, self._box.secrets))
            if isinstance(event, ev.Finished):
                self._last_record = self._memory.tasks[-1]
                self._store()
            on_event(event)

        try:
            with Journal.create() as log:
                await run_task(
                    task,
                    self._box,
                    self._connection.provider,
                    settings=self._stored.settings.at(self._place).model_copy(
                        update={"earlier": self._memory.tasks}
                    ),
                    approver=self._approver,
                    journal=log,
                    on_event=hear,
                    on_output=on_output,
                    on_text=view.show_text,
                )
        finally:
            view.stop()
            with suppress(OSError):
                if touched := await self._keeper.after_task():
                    self._undoable_record = self._last_record
                    self._show_touched(touched)

    async def retry(self) -> None:
        if not self._last:
            raise CodriverError("There is no task to retry yet. Give one first.")
        if await self._keeper.rewind(ask_yes):
            self._memory.forget(self._last_record)
            out.print(printable(self._last), style="bold")
            await self.do(self._last)

    async def undo(self) -> None:
        if await self._keeper.undo(ask_yes):
            self._memory.forget(self._undoable_record)
            self._store()

    def forget(self) -> None:
        self._memory.clear()
        self._store()
        out.print("The earlier tasks are forgotten. The files and the shell are as they were.")

    def verify(self, command: str) -> None:
        settings = self._stored.settings
        if command:
            checks = () if command.lower() == "off" else tuple(dict.fromkeys((*settings.verify, command)))
            self._store(settings=settings.model_copy(update={"verify": checks}))
        lines = [f"check: {one}" for one in self._stored.settings.verify]
        lines += [f"the project's check: {one}" for one in self._place.verify]
        out.print(printable("\n".join(lines) or "There are no checks. Add one with /verify CMD."))

    async def switch_model(self, name: str | None = None) -> None:
        if name is not None:
            model = next_model(name, self._stored.model)
            with out.status("Connecting"):
                await self._connection.switch(model)
            self._store(model=model)
        out.print(printable(f"The model is {self._stored.model.label}."))

    def _store(self, **changes: object) -> None:
        self._stored = self._stored.model_copy(update={"tasks": self._memory.tasks, **changes})
        try:
            conversations.save(self._stored)
        except CodriverError as error:
            warn(f"--continue will not work. {error}")

    def _show_touched(self, paths: list[str]) -> None:
        paths.sort(key=is_bookkeeping)
        more = f" and {count(len(paths) - 3, 'other')}" if len(paths) > 3 else ""
        offers = "/diff /undo /apply" if self._box.workspace else "/undo"
        named = ", ".join(brief(path, 60) for path in paths[:3])
        out.print(printable(f"touched {named}{more} · {offers}"), style="cyan")
