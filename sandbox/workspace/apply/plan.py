"""Look at a folder, and work out the steps that make some changes in it. Nothing is written here."""

import os
import re
import time
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from sandbox.workspace.files.entries import (
    Change,
    Entry,
    ancestors,
    in_tree_order,
    is_a,
    join,
    name_of,
    parent_of,
    tree_order,
)
from sandbox.workspace.files.line_diff import MAX_TEXT_SIZE, is_text
from sandbox.workspace.files.packages import BYTECODE
from sandbox.workspace.files.sqlite import LOGS, database_of, is_database
from sandbox.workspace.files.tree import UNREADABLE, Tree
from sandbox.workspace.git.merge import Keep, merge_mode, merge_text
from sandbox.workspace.repositories.objects import IsNew, spare_objects
from sandbox.workspace.store.blobs import BlobStore

# Either side's version will do: git's notes on its last command, and objects, whose name is their content.
_EITHER = re.compile(r"[A-Z]+_EDITMSG|(FETCH|ORIG)_HEAD|objects/.*")


@dataclass
class ApplyPlan:
    steps: list[Change] = field(default_factory=list)
    """From what is there now to what should be, in tree order."""
    conflicts: dict[str, str] = field(default_factory=dict)
    """For each change that cannot be made, the path that is in its way."""
    merged: set[str] = field(default_factory=set)


class Planner:
    def __init__(self, folder: Tree, store: BlobStore, git_dirs: Collection[str], is_new: IsNew) -> None:
        """`store` has the bytes of the changes. `is_new` tells the folder's own later work."""
        self._folder, self._store, self._git_dirs, self._is_new = folder, store, git_dirs, is_new
        self._listings: dict[str, set[str]] = {}

    def forward(self, changes: list[Change]) -> ApplyPlan:
        plan = ApplyPlan()
        for change in in_tree_order(changes + self._later_logs(changes)):
            now, after, inner = self.current(change.path), change.after, self.inside_git(change.path)
            if change.before is None and is_a("folder", now) and is_a("folder", after):
                after = now  # both sides have made the same folder
            elif now in (change.before, after) or (inner and _only_mode_differs(inner, change.before, now)):
                pass
            elif (_EITHER.fullmatch(inner) or BYTECODE.fullmatch(change.path)) and not is_a("folder", now):
                after = now or after
            elif merged := self.merge(change, now):
                after = merged
                plan.merged.add(change.path)
            else:
                plan.conflicts[change.path] = change.path
            if after and now and after is not now:
                after = replace(after, owner=now.owner)
            plan.steps.append(Change(change.path, now, after))
        return self._checked(plan)

    def backward(self, changes: list[Change]) -> ApplyPlan:
        """Works from any state that a killed apply or undo can leave."""
        plan = ApplyPlan()
        for change in in_tree_order(changes + self._later_logs(changes)):
            now = self.current(change.path)
            our_folder = is_a("folder", now) and (
                is_a("folder", change.before) or is_a("folder", change.after)
            )
            if now not in (None, change.before, change.after) and not our_folder:
                plan.conflicts[change.path] = change.path
            plan.steps.append(Change(change.path, now, change.before))
        return self._checked(plan)

    def merge(self, change: Change, now: Entry | None, keep: Keep | None = None) -> Entry | None:
        """The file with both sides' edits. None if they clash."""
        before, after = change.before, change.after
        if not (now and after and now.kind == after.kind == "file") or not (is_a("file", before) or keep):
            return None
        if self.inside_git(change.path) not in ("", "config", "info/exclude"):
            return None
        mode = merge_mode(before.mode, now.mode, after.mode) if before and before.kind == "file" else now.mode
        if before and now.content == before.content:
            return replace(after, mode=mode)
        mine = b"".join(self._folder.chunks(change.path, MAX_TEXT_SIZE + 1))
        base = self._store.text(before) if is_a("file", before) else b""
        theirs = self._store.text(after)
        if base is None or theirs is None or not is_text(mine):
            return None
        merged = merge_text(base, mine, theirs, keep)
        like = replace(after, mode=mode, mtime_ns=time.time_ns())
        return None if merged is None else self._store.add_in_memory(merged, like)

    def unit(self, path: str) -> str:
        """What must change as one: a git directory, a database with its side files, or just the path."""
        database = database_of(path)
        alone = database if database != path and is_database(self._folder, database) else path
        return next((top for top in (path, *ancestors(path)) if top in self._git_dirs), alone)

    def inside_git(self, path: str) -> str:
        """The rest of a path that lies in a git directory."""
        unit = self.unit(path)
        return path[len(unit) :].lstrip("/") if unit in self._git_dirs else ""

    def read_only_parents(self, steps: list[Change]) -> list[Change]:
        """Folders that must be unlocked for a moment, as steps that end where they began."""
        if os.geteuid() == 0:
            return []
        parents = {parent_of(step.path) for step in steps if step.before != step.after}
        parents -= {step.path for step in steps}
        found = ((path, self._folder.look(path)) for path in sorted(parents, key=tree_order))
        return [Change(path, entry, entry) for path, entry in found if entry and not entry.mode & 0o200]

    def current(self, path: str) -> Entry | None:
        try:
            entry = self._folder.look(path)
            # Where letter case is ignored, "README" answers for "readme"; only the listing tells them apart.
            if entry is None or (path and name_of(path) not in self._names(parent_of(path))):
                return None
            return self._folder.fingerprint(path, entry) if entry.kind == "file" else entry
        except PermissionError:
            return UNREADABLE

    def _later_logs(self, changes: list[Change]) -> list[Change]:
        """Rows that were committed since lie in a database's log, and fit no other version of it."""
        paths = {change.path for change in changes}
        rewritten = (c.path for c in changes if is_a("file", c.before) and c.before != c.after)
        logs = (log for path in rewritten for ending in LOGS if (log := path + ending) not in paths)
        return [Change(log, None, None) for log in logs if self._has_content(log) and self.unit(log) != log]

    def _has_content(self, path: str) -> bool:
        try:
            entry = self._folder.look(path)
        except OSError:
            return False
        return entry is not None and entry.size > 0

    def _checked(self, plan: ApplyPlan) -> ApplyPlan:
        plan.steps = spare_objects(plan.steps, self._folder, self._git_dirs, self._is_new)
        steps = {step.path: step for step in plan.steps}
        for path, step in steps.items():
            if step.after and path:
                parent = parent_of(path)
                if parent in plan.conflicts and not is_a("folder", steps[parent].before):
                    plan.conflicts.setdefault(path, plan.conflicts[parent])
                elif step.before != step.after and not is_a(
                    "folder", steps[parent].after if parent in steps else self._folder.look(parent)
                ):
                    plan.conflicts.setdefault(path, parent)
            if is_a("folder", step.before) and not is_a("folder", step.after):
                inside = (join(path, name) for name in sorted(self._names(path)))
                if stranger := next(
                    (path for path in inside if path not in steps or steps[path].after), None
                ):
                    plan.conflicts.setdefault(path, stranger)
        return plan

    def _names(self, path: str) -> set[str]:
        if path not in self._listings:
            self._listings[path] = set(self._folder.names(path))
        return self._listings[path]


def _only_mode_differs(inner: str, before: Entry | None, now: Entry | None) -> bool:
    return bool(before and now and mode_is_incidental(inner) and replace(now, mode=before.mode) == before)


def mode_is_incidental(inner: str) -> bool:
    """git rewrites its own files with the umask of whoever runs it."""
    return "hooks" not in inner.split("/")
