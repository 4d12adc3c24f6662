"""What a conversation has changed: applying it, taking it back, and keeping it at the end."""

import shlex
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple, Self

from harness.agent.before_task import refresh
from sandbox import Sandbox
from sandbox.errors import CodriverError, SandboxError, SandboxGone
from sandbox.lifecycle import manage, snapshots
from sandbox.lifecycle.manage import ManagedSandbox
from sandbox.threads import run_in_thread
from sandbox.workspace import ChangeSet

# Used in turns, so that a task which changes nothing does not cost the way back from the one before it.
_SNAPSHOTS = ("undo-a", "undo-b")

Confirm = Callable[[str], Awaitable[bool]]


class Checkpoint(NamedTuple):
    """The sandbox as it was before a task."""

    task: str
    snapshot: str
    folder: str


UndoStep = Checkpoint | ChangeSet
"""A task that changed files, or an apply."""


class UndoHistory:
    """Of the tasks that changed files, only the last can be undone. Every apply can."""

    def __init__(self, box: Sandbox, *, owns_sandbox: bool, is_new: bool) -> None:
        self.box, self._owns_sandbox = box, owns_sandbox
        self._has_changed_files = not is_new  # or it would not have been kept
        self._steps: list[UndoStep] = []
        self._latest: Checkpoint | None = None
        self._changed_since_task = False

    async def __aenter__(self) -> Self:
        self.box.keep()  # so that not even a kill loses anything
        return self

    async def __aexit__(self, *_: object) -> None:
        for snapshot in _SNAPSHOTS:
            with suppress(SandboxError):
                await run_in_thread(snapshots.forget, self.box.name, snapshot)
        if self._owns_sandbox and not self.box.workspace:
            try:
                await self._newly_touched()
            except SandboxGone:
                pass
            except SandboxError:
                self._has_changed_files = True
            if self._has_changed_files:
                self.box.shelve()

    @property
    def may_remove_sandbox(self) -> bool:
        """At the end. With no workspace, the sandbox's files are all that the user has."""
        return self._owns_sandbox and bool(self.box.workspace or not self._has_changed_files)

    async def refresh(self, task: str = "") -> list[str]:
        """Bring in the user's own edits, which are no part of what a task touches. Returns what to tell."""
        self._changed_since_task |= bool(await self._newly_touched())
        if lines := await refresh(self.box, task, apply_command="/apply"):
            await self.box.mark()
        return lines

    async def before_task(self, task: str) -> str | None:
        """Returns a warning if the sandbox could not be saved."""
        taken = [step.snapshot for step in self._steps if isinstance(step, Checkpoint)]
        free = next(name for name in _SNAPSHOTS if name not in taken)
        checkpoint, self._latest = Checkpoint(task, free, (await self.box.shell_state()).cwd), None
        try:
            await self.box.save(free)
        except SandboxError as error:
            self.box.require_alive()
            return f"/undo will not work for this task. {error}"
        self._latest = checkpoint
        return None

    async def after_task(self) -> list[str]:
        """The paths that it touched."""
        if paths := await self._newly_touched():
            self._changed_since_task = False
            self._steps = [step for step in self._steps if not isinstance(step, Checkpoint)]
            self._steps += [self._latest] if self._latest else []
        return paths

    async def use_changes(self, use: Callable[[ChangeSet], object]) -> None:
        """Call `use`, in a thread, with what the user's folder lacks. What it applies can be undone."""

        def collect_and_use() -> None:
            with (
                ManagedSandbox.open(self.box.name, even_in_use=True) as sandbox,
                sandbox.changes(roll_back_first=True) as changes,
            ):
                use(changes)
                if changes.applied:
                    self._steps.append(changes)

        if not self.box.workspace:
            raise CodriverError("This sandbox has no folder of yours. Start with: codriver --workspace DIR")
        await run_in_thread(collect_and_use)

    async def confirm_undo(self, confirm: Confirm) -> bool:
        """Asks only if `undo` would lose more than the last step."""
        if not self._steps:
            raise CodriverError("There is nothing to undo. /undo reaches back one task, and every /apply.")
        self._changed_since_task |= bool(await self._newly_touched())
        is_at_risk = isinstance(self._steps[-1], Checkpoint) and self._changed_since_task
        return not is_at_risk or await confirm("Files have changed since that task. Lose those changes too?")

    async def undo(self) -> UndoStep:
        """Must not be cancelled halfway."""
        if isinstance(last := self._steps[-1], Checkpoint):
            await self.box.load(last.snapshot, force=True)
            await self.box.mark()
        else:
            await run_in_thread(manage.undo, self.box.name, last)
        return self._steps.pop()

    async def prepare_retry(self) -> bool:
        """Whether an undo must come first. If not, the shell is back in the folder where the task began."""
        if (latest := self._latest) is None:
            raise CodriverError("The state before that task was not saved. Give the task again instead.")
        if not any(step is latest for step in self._steps):  # it changed no file, or was undone
            await self.box.run(f"cd -- {shlex.quote(latest.folder)}")
            return False
        if self._steps[-1] is not latest:
            raise CodriverError("That task's changes may be in your folder. First /undo the /apply.")
        return True

    async def _newly_touched(self) -> list[str]:
        changes = await self.box.changed_files()
        if changes:
            self._has_changed_files = True
            await self.box.mark()
        return [*changes.deleted, *changes.changed, *changes.added]
