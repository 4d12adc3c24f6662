"""What a conversation prints about its tasks."""

from contextlib import AbstractContextManager

from harness.agent.describe import brief, count, is_bookkeeping
from harness.agent.runs.session import RunCallbacks
from harness.cli.console import out, printable, warn
from harness.cli.follow_run import showing_run
from harness.cli.prompts.apply import report_undone
from harness.cli.prompts.questions import ask_yes
from harness.conversation.undo import Checkpoint, UndoStep
from sandbox import Sandbox


class TerminalView:
    """The `ConversationView` of a terminal."""

    def __init__(self, box: Sandbox) -> None:
        self._box = box

    def busy(self, doing: str) -> AbstractContextManager[object]:
        return out.status(doing)

    def following_run(self) -> AbstractContextManager[RunCallbacks]:
        return showing_run(out, can_ask=True, echo_task=False)

    def warn(self, warning: str) -> None:
        warn(warning)

    def show_notes(self, lines: list[str]) -> None:
        for line in lines:
            out.print(printable(line), style="yellow")

    def show_retry(self, task: str) -> None:
        out.print(printable(task), style="bold")

    def show_touched(self, paths: list[str]) -> None:
        named = ", ".join(brief(path, 60) for path in sorted(paths, key=is_bookkeeping)[:3])
        more = f" and {count(len(paths) - 3, 'other')}" if len(paths) > 3 else ""
        offers = "/diff /undo /apply" if self._box.workspace else "/undo"
        out.print(printable(f"touched {named}{more} · {offers}"), style="cyan")

    def show_undone(self, step: UndoStep) -> None:
        if isinstance(step, Checkpoint):
            out.print(printable(f"The sandbox is as it was before: {brief(step.task, 60)}"))
            return
        report_undone(step, out)
        if step.place.exists():
            out.print(f"They are saved: see `codriver sandbox diff {self._box.name}`.")
        else:
            out.print("They are still in the sandbox.")

    async def confirm(self, question: str) -> bool:
        return await ask_yes(question)
