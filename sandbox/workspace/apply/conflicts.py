"""Settle the conflicts of an apply the way that the user chose."""

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from sandbox.workspace.apply.plan import ApplyPlan, Planner
from sandbox.workspace.files.entries import Change, Entry, ancestors, is_a, join
from sandbox.workspace.files.sqlite import LOGS
from sandbox.workspace.git.merge import Keep
from sandbox.workspace.repositories.history import OBJECT_ID, packed_refs
from sandbox.workspace.store.blobs import BlobStore

_BRANCHES = "refs/heads/"
_TAGS = "refs/tags/"
_ASIDE = "codriver-"
_STASHES = "logs/refs/stash"
_FOLDER = Entry("folder", 0o755)


class ConflictResolver:
    def __init__(self, planner: Planner, store: BlobStore, unfit: Mapping[str, bool], keep: Keep) -> None:
        """`unfit` says of each git directory whether more than a file is in the way of its history."""
        self._planner, self._store, self._unfit, self._keep = planner, store, unfit, keep
        self.branches: list[str] = []
        """Those made for the sandbox's commits, where the user's own history stays as it is."""

    def plan(self, changes: list[Change]) -> ApplyPlan:
        """What no choice can settle is still among its conflicts."""
        wanted = {change.path: change for change in changes}
        units = {self._planner.unit(path) for path in self._planner.forward(changes).conflicts}
        for git_dir, is_unfit in self._unfit.items():
            own = [change for change in changes if self._planner.unit(change.path) == git_dir]
            if own and (git_dir in units or is_unfit):
                wanted |= self._set_aside(git_dir, own)
        while True:
            plan = self._planner.forward(list(wanted.values()))
            settled = {change.path: change for change in self._settle(plan, wanted)}
            if settled.items() <= wanted.items():
                return plan
            wanted |= settled

    def _settle(self, plan: ApplyPlan, wanted: dict[str, Change]) -> Iterator[Change]:
        units = set(map(self._planner.unit, plan.conflicts))
        for step in plan.steps:
            path, now = step.path, step.before
            if self._planner.unit(path) not in units:
                continue
            obstacle = plan.conflicts.get(path, path)
            is_both_sides = plan.conflicts.get(path) == path
            if is_both_sides and (merged := self._planner.merge(wanted.get(path, step), now, self._keep)):
                yield Change(path, now, merged)
            elif self._keep == "mine" or (obstacle != path and step.after is None):
                yield Change(path, now, now)  # a folder stays for a file of the user's in it
            elif obstacle != path:
                yield from self._missing_folders(path, wanted)
            elif self._keep == "sandbox" or now is None:
                yield step
            elif step.after is None and not path.endswith(LOGS):
                yield Change(path, now, now)  # of an edit and a deletion, "both" keeps the file

    def _missing_folders(self, path: str, wanted: dict[str, Change]) -> Iterator[Change]:
        for folder in ancestors(path):
            if folder not in wanted and self._planner.current(folder) is None:
                yield Change(folder, None, _FOLDER)

    def _set_aside(self, git_dir: str, changes: list[Change]) -> dict[str, Change]:
        """Only the objects come, and a new ref for each that moved. No commit of either side is lost."""
        settled = {}
        for change in changes:
            now = self._planner.current(change.path)
            is_object = change.path.startswith(join(git_dir, "objects/")) and change.after and not now
            settled[change.path] = Change(change.path, now, change.after if is_object else now)
        for ref, commit in self._moved_refs(git_dir, changes).items():
            is_tag = ref.startswith(_TAGS)
            name = ref.removeprefix(_TAGS if is_tag else _BRANCHES).removeprefix("refs/")
            path = self._free_path(join(git_dir, f"{_TAGS if is_tag else _BRANCHES}{_ASIDE}{name}"))
            entry = self._store.add_in_memory(
                f"{commit}\n".encode(), replace(_FOLDER, kind="file", mode=0o644)
            )
            settled |= {folder.path: folder for folder in self._missing_folders(path, {})}
            settled[path] = Change(path, None, entry)
            self.branches.append(_ASIDE + path.partition(f"/{_ASIDE}")[2])
        return settled

    def _moved_refs(self, git_dir: str, changes: list[Change]) -> dict[str, str]:
        old: dict[str, str] = {}
        new: dict[str, str] = {}
        inside = {change.path[len(git_dir) :].lstrip("/"): change for change in changes}
        for name, change in sorted(inside.items(), key=lambda item: item[0] != "packed-refs"):
            for refs, entry in ((old, change.before), (new, change.after)):
                is_ref = name in ("HEAD", "packed-refs", _STASHES) or name.startswith("refs/")
                content = self._store.read(entry) if is_ref and entry and entry.stored else b""
                if name == "packed-refs":
                    refs |= packed_refs(content)
                elif name == _STASHES:
                    stashes = re.findall(
                        rf"^\w+ ({OBJECT_ID.pattern}) ", content.decode("latin-1"), re.MULTILINE
                    )
                    refs |= {f"stash-{commit[:7]}": commit for commit in stashes}
                elif OBJECT_ID.fullmatch(target := content.decode(errors="replace").strip()):
                    refs["detached" if name == "HEAD" else name] = target
        moved = {ref: commit for ref, commit in new.items() if old.get(ref) != commit}
        return {
            ref: commit
            for ref, commit in moved.items()
            if not ref.startswith(("refs/remotes/", "refs/stash"))
        }

    def _free_path(self, path: str) -> str:
        paths = itertools.chain([path], (f"{path}-{number}" for number in itertools.count(2)))
        return next(path for path in paths if not is_a("file", self._planner.current(path)))
