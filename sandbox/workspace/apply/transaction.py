"""Writing a change set to the user's folder, and taking it back.

An apply checks every path, saves a backup, and notes in a journal what it is about to touch, all before
its first write. So wherever it stops, the journal and the backup are enough to put the folder back.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from sandbox.display import some_of
from sandbox.errors import NeedsChoice, WorkspaceError
from sandbox.workspace.apply.conflicts import ConflictResolver
from sandbox.workspace.apply.edits import with_folders
from sandbox.workspace.apply.open_files import files_in_use
from sandbox.workspace.apply.plan import ApplyPlan, Planner
from sandbox.workspace.apply.writer import FolderWriter
from sandbox.workspace.files.entries import Change, HeldBack, in_tree_order, is_a
from sandbox.workspace.files.os_errors import describe_error, translate_os_errors
from sandbox.workspace.files.sqlite import database_of
from sandbox.workspace.git.external_git_dir import HostFolder
from sandbox.workspace.git.merge import Keep
from sandbox.workspace.repositories.compatibility import missing_commit, obstacle_to
from sandbox.workspace.store.blobs import BlobStore
from sandbox.workspace.store.records import ApplyJournal, Manifest

BACKUP = "backup"
_MAX_NAMED = 5


@dataclass(frozen=True)
class Applied:
    written: frozenset[str] = frozenset()
    merged: frozenset[str] = frozenset()
    """Of those written, the ones that hold the user's own edits too."""
    settled: frozenset[str] = frozenset()
    """The conflicts that `keep` decided."""
    branches: tuple[str, ...] = ()
    """New ones for the sandbox's commits, where the user's history stayed as it was."""
    taken: tuple[HeldBack, ...] = ()


class Applier:
    def __init__(self, place: Path, manifest: Manifest, folder: HostFolder, contents: BlobStore) -> None:
        self._place, self._manifest, self._folder, self._contents = place, manifest, folder, contents
        self._backup = place / BACKUP
        self._writer = FolderWriter(folder, f".codriver-{manifest.token}")

    @classmethod
    @contextmanager
    def open(cls, place: Path, manifest: Manifest) -> Iterator["Applier"]:
        path = manifest.folder
        if not path.is_dir() or Path(os.path.realpath(path)) != path:
            raise WorkspaceError(f"{path} is gone, or is now behind a symlink. Put it back first.")
        with (
            HostFolder(path, manifest.external_git_dirs) as folder,
            BlobStore(manifest.contents(place)) as contents,
        ):
            yield cls(place, manifest, folder, contents)

    def plan(self, changes: list[Change]) -> ApplyPlan:
        planner = self._planner()
        return planner.forward([self._caught_up(change, planner) for change in changes])

    def apply(self, chosen: set[str] | None, taken: list[HeldBack], keep: Keep | None) -> Applied:
        if (journal := ApplyJournal.load(self._place)).underway:
            self._put_back(journal.underway, journal := replace(journal, underway=[]))
        taken = [held for held in taken if held.path not in journal.taken]
        after = ApplyJournal(journal.done, [], journal.taken + [held.path for held in taken])
        planner = self._planner()
        changes = [self._caught_up(each, planner) for each in self._wanted(planner, chosen, taken, journal)]
        self._require_whole(changes, chosen is None, taken, journal)
        unfit = self._blocked_histories({c.path for c in changes} - {c.path for c in journal.done}, keep)
        plan = first = planner.forward(changes)
        resolver = ConflictResolver(planner, self._contents, unfit, keep or "mine")
        if keep:
            plan = resolver.plan(changes)
        if plan.conflicts:
            raise self._conflict(planner, plan, keep)
        if not plan.steps:
            return Applied()
        self._require_unused(plan.steps, "applied")
        self._write(self._backed_up(plan.steps), planner.read_only_parents(plan.steps), journal, after)
        written = frozenset(step.path for step in plan.steps if step.before != step.after)
        settled = frozenset(planner.unit(path) for path in first.conflicts if not planner.inside_git(path))
        return Applied(written, frozenset(first.merged), settled, tuple(resolver.branches), tuple(taken))

    def undo(self) -> None:
        journal = ApplyJournal.load(self._place)
        if not journal:
            raise WorkspaceError("These changes are not applied, so there is nothing to undo.")
        written = {change.path: change for change in journal.underway}
        done: dict[str, Change] = {}
        for change in journal.done:  # a config is written again when the rest of it is taken
            done[change.path] = replace(done.get(change.path, change), after=change.after)
        written |= {path: change for path, change in done.items() if change.before != change.after}
        self._require_unused(written.values(), "undone")
        self._put_back(list(written.values()), ApplyJournal())

    def _planner(self) -> Planner:
        git_dirs = {history.git_dir for history in self._manifest.histories}
        since = self._manifest.copied_at_ns
        return Planner(self._folder, self._contents, git_dirs, lambda _, entry: entry.mtime_ns > since)

    def _wanted(
        self, planner: Planner, chosen: set[str] | None, taken: list[HeldBack], journal: ApplyJournal
    ) -> list[Change]:
        applied = {change.path: change for change in journal.done}
        changes = {change.path: change for change in self._manifest.changes if change.path not in applied}
        if chosen is None:
            return list(changes.values())
        for change in (change for held in taken for change in held.changes):
            earlier = applied.get(change.path)
            changes[change.path] = replace(change, before=earlier.after) if earlier else change
        chosen = chosen | {change.path for held in taken for change in held.changes}
        ordered = in_tree_order(changes.values())
        return with_folders(ordered, chosen, planner.forward(ordered).conflicts)

    def _caught_up(self, change: Change, planner: Planner) -> Change:
        """Closing a database folds its log into it, which changes no row."""
        went_in = self._manifest.databases.get(change.path)
        return (
            replace(change, before=went_in) if went_in and planner.current(change.path) == went_in else change
        )

    def _require_whole(
        self, changes: list[Change], is_all: bool, taken: list[HeldBack], journal: ApplyJournal
    ) -> None:
        """A history and what is essential to it come together, or neither does."""
        essential = [held.path for held in self._manifest.held if held.weight == "essential"]
        histories = {path for history in self._manifest.histories for path in history.paths}
        paths = {change.path for change in changes}
        takes_some = any(held.weight == "essential" for held in taken)
        if not essential or not (takes_some or histories & paths or (is_all and changes)):
            return
        has_all = {*journal.taken, *(held.path for held in taken)}.issuperset(essential)
        if not (has_all and histories <= paths.union(change.path for change in journal.done)):
            raise NeedsChoice(
                f"Nothing was applied: git would be left broken unless its history comes together with"
                f" {some_of(essential)}, held back. A rebase may be unfinished, or a submodule moved.",
                "Read the full diff. To take it all, run `{}`.",
                paths=[".", *essential],
            )

    def _blocked_histories(self, paths: set[str], keep: Keep | None) -> dict[str, bool]:
        unfit = {}
        for history in (each for each in self._manifest.histories if not paths.isdisjoint(each.paths)):
            if commit := missing_commit(history, self._manifest):
                raise WorkspaceError(
                    f"Nothing was applied: the sandbox's history needs the commit {commit}, which you have"
                    " pruned. If the sandbox is up, `codriver sandbox sync` it. Else apply files by name."
                )
            if (obstacle := obstacle_to(history, self._manifest)) and not keep:
                raise NeedsChoice(
                    f"Nothing was applied: the sandbox's git history does not fit yours: {obstacle}.",
                    "Run `{} --keep mine` to get the files, and the commits on branches of their own.",
                )
            unfit[history.git_dir] = bool(obstacle)
        return unfit

    def _require_unused(self, steps: Iterable[Change], verb: str) -> None:
        paths = [step.path for step in steps if step.before != step.after]
        if in_use := files_in_use(self._folder, paths):
            path, program = next(iter(in_use.items()))
            raise WorkspaceError(
                f"Nothing was {verb}: {program} has {path!r} open, and what it writes next would be lost."
                " Close it there, and try again."
            )

    def _conflict(self, planner: Planner, plan: ApplyPlan, keep: Keep | None) -> NeedsChoice:
        paths = some_of(dict.fromkeys(plan.conflicts.values()), _MAX_NAMED)
        fix = "Run `{} --keep mine`, `--keep sandbox` or `--keep both` to settle that."
        if keep:
            fix = "That cannot be merged. Move yours out of the way, or run `{} --keep mine`."
        elif any(map(planner.inside_git, plan.conflicts)):
            fix += " Your git history stays either way, and the sandbox's commits get branches of their own."
        return NeedsChoice(f"Nothing was applied: {paths} changed in {self._manifest.folder} too.", fix)

    def _backed_up(self, steps: list[Change]) -> list[Change]:
        saved = []
        with BlobStore(self._backup, write=True) as backup:
            for step in steps:
                if step.before and step.before.kind == "file" and step.before != step.after:
                    step = replace(step, before=backup.add_file(self._folder, step.path, step.before))
                saved.append(step)
            backup.sync()
        return saved

    def _write(
        self, steps: list[Change], unlocked: list[Change], before: ApplyJournal, after: ApplyJournal
    ) -> None:
        underway = [
            step for step in steps if step.before != step.after or is_a("folder", step.after)
        ] + unlocked
        try:
            replace(before, underway=underway).save(self._place)
            self._writer.execute(underway, self._contents)
            replace(after, done=before.done + steps).save(self._place)
        except BaseException as error:
            with translate_os_errors("finish the apply or take it back. Undo it once this is fixed"):
                self._put_back(underway, before, spare_edits=True)
            if isinstance(error, OSError):
                raise WorkspaceError(f"Nothing was applied: {describe_error(error)}.") from error
            raise

    def _put_back(self, changes: list[Change], rest: ApplyJournal, *, spare_edits: bool = False) -> None:
        """With `spare_edits`, what someone else has changed is left as it is, and does not stop the rest."""
        self._writer.clear_scratch(change.path for change in changes)
        planner = self._planner()
        plan = planner.backward(changes)
        while spare_edits and plan.conflicts:
            units = set(map(database_of, plan.conflicts))
            changes = [change for change in changes if database_of(change.path) not in units]
            plan = planner.backward(changes)
        if plan.conflicts:
            raise WorkspaceError(
                f"Nothing was undone: {some_of(dict.fromkeys(plan.conflicts.values()), _MAX_NAMED)} "
                f"changed in {self._manifest.folder} after the apply."
                " Move what you want to keep out of the way, then undo again."
            )
        unlocked = planner.read_only_parents(plan.steps)
        if ApplyJournal.load(self._place) != (journal := replace(rest, underway=changes + unlocked)):
            journal.save(self._place)
        with BlobStore(self._backup) as backup:
            self._writer.execute(plan.steps + unlocked, backup)
        rest.save(self._place)
        if not rest:
            self._backup.unlink()
