"""Decide which changes may come back, and say why the others may not."""

from collections import defaultdict
from dataclasses import replace

from sandbox.workspace.files.entries import (
    Change,
    Entry,
    HeldBack,
    Severity,
    ancestors,
    is_a,
    is_under,
    join,
    parent_of,
)
from sandbox.workspace.files.tree import TOO_DEEP, UNREADABLE
from sandbox.workspace.git.external_git_dir import HostFolder
from sandbox.workspace.inbound.exclusions import ExclusionFilter
from sandbox.workspace.outbound.installed_packages import fold_packages, without_bytecode
from sandbox.workspace.repositories.safe_files import NO_MESSAGE, Repositories
from sandbox.workspace.store.baseline import Baseline

_UNSEEN = "it would replace yours, which was left out of the copy"


class ChangeFilter:
    """`host` is None when the user's folder is gone."""

    def __init__(
        self, baseline: Baseline, now: dict[str, Entry], repositories: Repositories, host: HostFolder | None
    ) -> None:
        self._baseline, self._now, self._repositories, self._host = baseline, now, repositories, host
        self._exclusions = host and ExclusionFilter(baseline, host)
        self._held: list[HeldBack] = []

    def sort(self, changes: list[Change]) -> tuple[list[Change], list[HeldBack]]:
        """Takes and gives changes in tree order. Those it gives fit together without the ones held back."""
        passed: list[Change] = []
        closed: dict[str, list[Change]] = defaultdict(list)  # nothing under these comes back
        objections: list[HeldBack] = []
        needed: set[str] = set()  # folders around something that stays
        changes, packages = fold_packages(without_bytecode(changes), self._baseline.entries, self._now)
        objections += packages
        for change in changes:
            if closed and (top := next((path for path in ancestors(change.path) if path in closed), None)):
                closed[top].append(change)
            elif objection := self._objection(change):
                objections.append(objection)
                if not (is_a("folder", change.before) and is_a("folder", change.after)):
                    closed[change.path] = []
                if change.before:
                    needed.update(ancestors(change.path))
            else:
                passed.append(self._sanitized(change))
                if self._holds_what_was_left_out(change):
                    needed.update((change.path, *ancestors(change.path)))
        self._held += (_with(held, closed.get(held.path, [])) for held in objections if held.reason)
        return self._without_idle_folders(self._sparing(passed, needed)), self._held

    def _objection(self, change: Change) -> HeldBack | None:
        path, before, after = change.path, change.before, change.after
        if before and before.kind == "other":
            reason = f"yours was left out of the copy: {before.content}" if after else NO_MESSAGE
            return HeldBack(path, reason, (change,), "work")
        if after and after.kind == "other":
            return HeldBack(path, after.content, (), _weight_of([change]))
        if (reason_of_git := self._repositories.objection(change)) is not None:
            weight = self._repositories.weight(change)
            is_takeable = after is not None or path not in self._baseline.external_git_dirs
            return (
                HeldBack(path, reason_of_git, (change,), weight)
                if is_takeable
                else HeldBack(path, reason_of_git)
            )
        if after and not before and (unseen := self._unseen(path, after)):
            return HeldBack(
                path, _UNSEEN if unseen != after else NO_MESSAGE, (Change(path, unseen, after),), "unseen"
            )
        return None

    def _unseen(self, path: str, after: Entry) -> Entry | None:
        """The user's own at this path, if the sandbox has written there without ever seeing it."""
        mine = self._on_the_host(path)
        if not (mine and self._host and self._exclusions) or mine.kind == after.kind == "folder":
            return None
        try:
            if not self._exclusions.leaves_out(path):
                return None
            return self._host.fingerprint(path, mine) if mine.kind == "file" else mine
        except OSError:
            return UNREADABLE

    def _holds_what_was_left_out(self, change: Change) -> bool:
        if not is_a("folder", change.before) or is_a("folder", change.after):
            return False
        if not (self._host and self._exclusions and is_a("folder", self._on_the_host(change.path))):
            return False
        inside = (join(change.path, name) for name in self._host.names(change.path))
        return any(map(self._exclusions.leaves_out, inside))

    def _on_the_host(self, path: str) -> Entry | None:
        try:
            return self._host.look(path) if self._host else None
        except OSError:
            return None

    def _sparing(self, passed: list[Change], needed: set[str]) -> list[Change]:
        kept = []
        for change in passed:
            if change.path not in needed or is_a("folder", change.after):
                kept.append(change)
            elif change.after:
                self._held.append(
                    HeldBack(change.path, "your folder of that name has to stay", (change,), "work")
                )
            elif not self._is_only_bytecode_left(change.path):
                reason = "the folder stays, for something in it that was held back or left out of the copy"
                self._held.append(HeldBack(change.path, reason))
        return [change for change in kept if change.before != change.after]

    def _is_only_bytecode_left(self, folder: str) -> bool:
        left_out = self._baseline.left_out.by_folder
        return {names for path, names in left_out.items() if is_under(path, (folder,))} == {"__pycache__"}

    def _without_idle_folders(self, changes: list[Change]) -> list[Change]:
        """A new folder that the user has too matters only for what comes back in it."""
        busy: set[str] = set()
        kept = []
        for change in reversed(changes):
            is_idle = not change.before and is_a("folder", change.after) and change.path not in busy
            if not (is_idle and is_a("folder", self._on_the_host(change.path))):
                kept.append(change)
                busy.add(parent_of(change.path))
        return kept[::-1]

    def _sanitized(self, change: Change) -> Change:
        after = change.after
        if after is None:
            return change
        if after.set_id:
            self._held.append(HeldBack(change.path, "its set-uid or set-gid bit is dropped"))
        readable = {"file": 0o400, "folder": 0o500}.get(after.kind, 0)
        mode = (
            after.mode if self._baseline.reads_anything or after == change.before else after.mode | readable
        )
        if mode != after.mode:
            reason = f"its mode {after.mode:03o} becomes {mode:03o}, so that undo can read it"
            self._held.append(HeldBack(change.path, reason))
        return _disowned(replace(change, after=replace(after, mode=mode)))


def _with(held: HeldBack, inside: list[Change]) -> HeldBack:
    """All that lies in a folder is held with it."""
    if not held.changes:
        return held
    changes = tuple(_disowned(c) for c in (*held.changes, *inside) if not is_a("other", c.after))
    is_unstored = held.weight == "work" and _weight_of(inside) == "unstored"
    return replace(held, changes=changes, weight="unstored" if is_unstored else held.weight)


def _weight_of(changes: list[Change]) -> Severity:
    return "unstored" if any(change.after in (TOO_DEEP, UNREADABLE) for change in changes) else "remark"


def _disowned(change: Change) -> Change:
    return replace(change, after=change.after and replace(change.after, set_id=0, owner=None))
