"""The workspace's changes while the room is open: to read, to apply and to undo."""

import asyncio
import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from harness.changes.apply import written_summary
from harness.room import limits
from harness.room.core.context import RoomContext
from harness.room.core.members.rights import Member
from harness.room.errors import RoomError
from sandbox.display import printable_line, some_of
from sandbox.errors import NeedsChoice
from sandbox.lifecycle import manage
from sandbox.lifecycle.saved_work import last_applied, list_saved_work
from sandbox.threads import run_in_thread
from sandbox.workspace import ChangeSet, Keep
from sandbox.workspace.diff.summary import FileDiff, file_diffs

_BUSY = "Changes are being applied or undone"
_LONGEST_LINE = 400
_COOLDOWN_FACTOR = 4  # times as long as the last diff took
_CHAT_FILES, _CHAT_LINES = 20, 80


@dataclass(frozen=True)
class Diff:
    summary: str
    digest: str
    """Of all the changes, also those that are not listed."""
    files: tuple[FileDiff, ...]
    more: int
    """How many files are not listed."""
    held: tuple[str, ...]
    can_undo: bool

    def as_text(self) -> str:
        rows = [f"{file.action} {file.subject}" for file in self.files[:_CHAT_FILES]]
        if more := self.more + len(self.files[_CHAT_FILES:]):
            rows.append(f"and {more:,} more")
        lines = [line for file in self.files if file.lines for line in (f"--- {file.subject}", *file.lines)]
        rows += [*lines[:_CHAT_LINES], *["… and more lines"] * (len(lines) > _CHAT_LINES)]
        return "\n".join([self.summary, *rows, *(f"held back: {held}" for held in self.held[:_CHAT_FILES])])


class Workspace:
    def __init__(self, room: RoomContext) -> None:
        self._room = room
        self._collecting = asyncio.Lock()
        self._watchers = asyncio.Lock()
        self._cooldown_ends = 0.0
        self._begun = 0
        self._latest: tuple[int, Diff] | None = None

    async def diff(self, asker: Member) -> Diff:
        """Making one pauses the sandbox, so watchers must let it run in between."""
        self._require_workspace()
        asked_after = self._begun
        if asker.drives:
            return await self._diff_after(asked_after)
        async with self._watchers:
            while not self._made_after(asked_after) and (rest := self._cooldown_ends - time.monotonic()) > 0:
                await asyncio.sleep(rest)
            return await self._diff_after(asked_after)

    def _made_after(self, number: int) -> Diff | None:
        return self._latest[1] if self._latest and self._latest[0] > number else None

    async def _diff_after(self, number: int) -> Diff:
        """Those who ask while one is being made share the next."""
        await self._room.jobs.wait_for_exclusive()
        async with self._collecting:
            if diff := self._made_after(number):
                return diff
            self._begun, began = self._begun + 1, time.monotonic()
            async with self._room.box.pending_changes() as changes:
                self._cooldown_ends = time.monotonic() + _COOLDOWN_FACTOR * (time.monotonic() - began)
                self._latest = (self._begun, await run_in_thread(self._describe, changes))
            return self._latest[1]

    async def apply(self, only: Sequence[str] = (), keep: Keep | None = None, seen: str | None = None) -> str:
        """With `seen`, only if the changes are still those of the diff with that digest."""
        self._require_workspace()
        room = self._room
        async with room.jobs.exclusive(_BUSY), self._collecting:
            summary, notes = await run_in_thread(self._apply, only, keep, seen)
        if summary:
            room.chat.announce(room.owner.name, "applied", f"the changes: {summary}")
        return " ".join(notes)

    async def undo(self) -> str:
        self._require_workspace()
        room = self._room
        async with room.jobs.exclusive(_BUSY), self._collecting:
            if (changes := self._last_applied()) is None:
                raise RoomError("Nothing is applied, so there is nothing to undo. /load resets the sandbox.")
            await run_in_thread(manage.undo, room.box.name, changes)
        room.chat.announce(room.owner.name, "undid", "the changes that were applied last")
        where = "the sandbox" if not changes.place.exists() else f"`codriver sandbox diff {room.box.name}`"
        return f"Undid the changes to {printable_line(str(changes.folder))}. They are still in {where}."

    def _require_workspace(self) -> None:
        if self._room.box.workspace is None:
            raise RoomError("This room has no folder of the owner's. That takes: room open --workspace DIR")

    def _last_applied(self) -> ChangeSet | None:
        changes = last_applied(list_saved_work(self._room.box.name))
        return changes if changes is not None and changes.folder == self._room.box.workspace else None

    def _describe(self, changes: ChangeSet) -> Diff:
        files, room = [], limits.DIFF_LINES
        for file in islice(file_diffs(changes), limits.DIFF_FILES):
            files.append(_cut(file, min(room, limits.DIFF_LINES_OF_A_FILE)))
            room = max(0, room - len(files[-1].lines))
        more = len(changes.edits(fold_folders=True)) - len(files)
        held = (
            f"{printable_line(each.path)}: {printable_line(each.reason)}"
            for each in changes.held[: limits.DIFF_FILES]
        )
        can_undo = self._last_applied() is not None
        return Diff(changes.summary(), _digest(changes), tuple(files), more, tuple(held), can_undo)

    def _apply(self, only: Sequence[str], keep: Keep | None, seen: str | None) -> tuple[str, list[str]]:
        with (
            manage.ManagedSandbox.open(self._room.box.name, even_in_use=True) as sandbox,
            sandbox.changes(roll_back_first=True) as changes,
        ):
            if seen is not None and seen != _digest(changes):
                raise RoomError("The changes are no longer those that you saw. Look at them again.")
            try:
                applied = changes.apply(only or None, keep=keep)
            except NeedsChoice as error:
                raise RoomError(error.advice("/apply", only)) from None
            summary = written_summary(changes, applied)
            facts = {
                "Merged with your own edits:": sorted(applied.merged),
                f"Settled with --keep {keep}:": sorted(applied.settled),
                "Your git history is as it was. The sandbox's commits are at": list(applied.branches),
                "Held back, as /diff explains:": [each.path for each in changes.held],
            }
        notes = [f"Applied to {printable_line(str(changes.folder))}: {summary}."] if summary else []
        notes += [f"{lead} {printable_line(some_of(items))}." for lead, items in facts.items() if items]
        return summary, notes or ["There are no changes to apply."]


def _digest(changes: ChangeSet) -> str:
    sides = [
        (change.path, change.after and (change.after.kind, change.after.mode, change.after.content))
        for change in changes.changes()
    ]
    return hashlib.sha256(ascii(sides).encode()).hexdigest()[:32]


def _cut(file: FileDiff, most: int) -> FileDiff:
    lines = [
        line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]} …" for line in file.lines[:most]
    ]
    if len(file.lines) > most:
        lines.append(f"(and {len(file.lines) - most:,} more lines)")
    return replace(file, lines=tuple(lines))
