"""What a conversation has changed: showing it, applying it, taking it back, and keeping it at the end."""

import shlex
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple, Self

from harness.agent.before_task import refresh
from harness.agent.describe import brief
from harness.cli.console import out, printable, warn
from harness.cli.prompts import apply as screen
from harness.cli.views.diff import show_diff
from harness.cli.workflows.saved_work import show_outside_files
from harness.errors import CodriverError
from sandbox import Sandbox
from sandbox.errors import SandboxError, SandboxGone, WouldLoseWork
from sandbox.lifecycle import manage, snapshots
from sandbox.lifecycle.manage import ManagedSandbox
from sandbox.lifecycle.saved_work import last_applied, list_saved_work
from sandbox.threads import run_in_thread, run_shielded
from sandbox.workspace import ChangeSet, Keep

# Used in turns, so that a task which changes nothing does not cost the way back from the one before it.
_SNAPSHOTS = ("undo-a", "undo-b")
_Confirm = Callable[[str], Awaitable[bool]]


class _Task(NamedTuple):
    text: str
    snapshot: str
    folder: str


class Keeper:
    """Of the tasks that changed files, only the last can be undone. Every apply can."""

    def __init__(self, box: Sandbox, *, is_ours: bool) -> None:
        self.box, self.is_ours = box, is_ours
        self.has_changed_files = False
        self._undoable: list[_Task | ChangeSet] = []
        self._under_way: _Task | None = None
        self._changed_since_task = False

    async def __aenter__(self) -> Self:
        self.box.keep()  # so that not even a kill loses anything
        return self

    async def __aexit__(self, *_: object) -> None:
        for snapshot in _SNAPSHOTS:
            with suppress(SandboxError):
                await run_in_thread(snapshots.forget, self.box.name, snapshot)
        if self.is_ours and not self.box.workspace:
            try:
                await self._newly_touched()
            except SandboxGone:
                pass
            except SandboxError:
                self.has_changed_files = True
            if self.has_changed_files:
                self.box.shelve()

    async def refresh(self, task: str = "") -> None:
        """Bring in the user's own edits, which are no part of what a task or command touches."""
        self._changed_since_task |= bool(await self._newly_touched())
        lines = await refresh(self.box, task, apply_command="/apply")
        for line in lines:
            out.print(printable(line), style="yellow")
        if lines:
            await self.box.mark()

    async def before_task(self, text: str) -> None:
        await self.refresh(text)
        taken = [step.snapshot for step in self._undoable if isinstance(step, _Task)]
        free = next(name for name in _SNAPSHOTS if name not in taken)
        task, self._under_way = _Task(text, free, (await self.box.shell_state()).cwd), None
        try:
            await self.box.save(task.snapshot)
        except SandboxError as error:
            self.box.require_alive()
            warn(f"/undo will not work for this task. {error}")
        else:
            self._under_way = task

    async def after_task(self) -> list[str]:
        """The paths that it touched."""
        if paths := await self._newly_touched():
            self._changed_since_task = False
            self._undoable = [step for step in self._undoable if not isinstance(step, _Task)]
            self._undoable += [self._under_way] if self._under_way else []
        return paths

    async def show_diff(self, *, full: bool) -> None:
        await self._with_changes(lambda changes: show_diff(changes, out, full=full))

    async def apply(self, only: list[str] | None, keep: Keep | None) -> None:
        def write(changes: ChangeSet) -> None:
            screen.apply_changes(changes, out, only, keep=keep, command="/apply")
            if changes.applied:
                self._undoable.append(changes)

        await self._with_changes(write)

    async def undo(self, confirm: _Confirm) -> bool:
        """Whether it took a task back."""
        if not self._undoable:
            raise CodriverError("There is nothing to undo. /undo reaches back one task, and every /apply.")
        last = self._undoable[-1]
        self._changed_since_task |= bool(await self._newly_touched())
        is_at_risk = isinstance(last, _Task) and self._changed_since_task
        if is_at_risk and not await confirm("Files have changed since that task. Lose those changes too?"):
            return False
        await run_shielded(self._take_back(last))
        return isinstance(last, _Task)

    async def rewind(self, confirm: _Confirm) -> bool:
        """Go back to before the last task. False if the user would rather not."""
        if (task := self._under_way) is None:
            raise CodriverError("The state before that task was not saved. Give the task again instead.")
        if not any(step is task for step in self._undoable):  # it changed no file, or was undone
            await self.box.run(f"cd -- {shlex.quote(task.folder)}")
            return True
        if self._undoable[-1] is not task:
            raise CodriverError("That task's changes may be in your folder. First /undo the /apply.")
        return await self.undo(confirm)

    async def _take_back(self, last: _Task | ChangeSet) -> None:
        if isinstance(last, _Task):
            with out.status("Going back"):
                await self.box.load(last.snapshot, force=True)
            await self.box.mark()
            out.print(printable(f"The sandbox is as it was before: {brief(last.text, 60)}"))
        else:
            screen.report_undone(await run_in_thread(manage.undo, self.box.name, last), out)
            if last.place.exists():
                out.print(f"They are saved: see `codriver sandbox diff {self.box.name}`.")
            else:
                out.print("They are still in the sandbox.")
        self._undoable.pop()

    async def _with_changes(self, use: Callable[[ChangeSet], None]) -> None:
        def collect_and_use() -> None:
            with (
                ManagedSandbox.open(self.box.name, even_in_use=True) as sandbox,
                sandbox.changes(roll_back_first=True) as changes,
            ):
                use(changes)

        if not self.box.workspace:
            raise CodriverError("This sandbox has no folder of yours. Start with: codriver --workspace DIR")
        await run_in_thread(collect_and_use)

    async def _newly_touched(self) -> list[str]:
        changes = await self.box.changed_files()
        if changes:
            self.has_changed_files = True
            await self.box.mark()
        return [*changes.deleted, *changes.changed, *changes.added]


def part_with(keeper: Keeper, *, can_ask: bool) -> None:
    """After the conversation: remove its sandbox, unless that would lose work."""
    name = keeper.box.name
    if keeper.is_ours and (keeper.box.workspace or not keeper.has_changed_files):
        with suppress(WouldLoseWork), ManagedSandbox.open(name) as sandbox:
            if sandbox.has_workspace and can_ask:
                with sandbox.changes(roll_back_first=True) as changes, suppress(KeyboardInterrupt):
                    if changes.pending or changes.held:
                        screen.offer(changes, out, f"codriver sandbox apply {name}")
            if last_applied(list_saved_work(name)) is not None:
                out.print(f"Undo with: codriver sandbox undo {name}")
            show_outside_files(sandbox.take_down(), out, f"codriver sandbox {{}} {name}")
            return
    out.print(f"The sandbox {name} is kept, with its files.")
    out.print(f"  Go on with:     codriver --continue --sandbox {name}")
    out.print(f"  Remove it with: codriver sandbox down {name}")
