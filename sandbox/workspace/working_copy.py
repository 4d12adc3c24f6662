"""The copy of a user's folder that a sandbox works on."""

import os
import shlex
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from sandbox.podman.host import PodmanHost
from sandbox.workspace.changeset import ChangeSet
from sandbox.workspace.files.entries import Change, Entry
from sandbox.workspace.files.os_errors import translate_os_errors
from sandbox.workspace.inbound import setup_files
from sandbox.workspace.inbound.sync import Synced, sync
from sandbox.workspace.inbound.translation import keep_original
from sandbox.workspace.outbound.collect import collect
from sandbox.workspace.store.baseline import Baseline
from sandbox.workspace.store.left_out import LeftOut
from sandbox.workspace.store.records import locked
from sandbox.workspace.store.selection import Selection, compile_patterns

T = TypeVar("T")
_MAX_WARNINGS = 5


@dataclass(frozen=True)
class WorkingCopy:
    folder: Path
    state_folder: Path
    selection: Selection
    left_out: LeftOut
    prefix: str
    """Where the folder lies in its repository, if it is a subfolder."""
    aliases: frozenset[str]
    """The folder's path, as the absolute links in it spell it."""
    warnings: tuple[str, ...]
    installed: tuple[str, ...] = ()
    """The folders of packages that a set-up made."""

    @property
    def tree(self) -> Path:
        return self.state_folder / "tree"

    @staticmethod
    def exists(state_folder: Path) -> bool:
        return Baseline.path(state_folder).exists()

    @staticmethod
    def invalidate(state_folder: Path) -> None:
        """Before the copy is deleted. Were that killed halfway, the missing files would pass for changes."""
        Baseline.path(state_folder).unlink(missing_ok=True)

    @classmethod
    def open(cls, state_folder: Path) -> "WorkingCopy":
        return cls.of(Baseline.load(state_folder.resolve()))

    @classmethod
    def of(cls, baseline: Baseline) -> "WorkingCopy":
        prefix = next((outer.prefix for outer in baseline.external_git_dirs.values() if outer.prefix), "")
        aliases, warnings = _aliases(baseline), _warnings(baseline, prefix)
        known = baseline.folder, baseline.state_folder, baseline.selection, baseline.left_out
        return cls(*known, prefix, aliases, warnings, tuple(baseline.installed))

    def collect(self, into: Path, host: PodmanHost | None = None) -> ChangeSet:
        """Store all that changed under `into`, which then needs neither the copy nor the sandbox."""
        with translate_os_errors("collect the sandbox's changes"):
            try:
                _as_owner(host, collect, self.state_folder, into.absolute())
            finally:
                with suppress(OSError):
                    into.rmdir()  # empty only after a failure, when it must not pass for a change set
        return ChangeSet.open(into)

    def sync(self, host: PodmanHost | None = None) -> tuple["WorkingCopy", Synced]:
        """Bring in the user's edits. Returns the copy as it is afterwards, and what happened."""
        with translate_os_errors(f"bring in what changed in {self.folder}"):
            return _as_owner(host, _sync, self.state_folder)

    def export_setup_files(self, place: Path, host: PodmanHost) -> None:
        """After a set-up: move what it wrote to `place`."""
        with translate_os_errors("keep what the set-up wrote"):
            _as_owner(host, setup_files.export_from_copy, self.state_folder, place)

    def with_setup_files(self, place: Path, files: Path, host: PodmanHost) -> "WorkingCopy":
        """`files` is a duplicate of those in `place`, and is used up."""
        with translate_os_errors("bring in what the set-up wrote"):
            _as_owner(host, setup_files.import_into_copy, self.state_folder, place, files)
        return replace(self, installed=tuple(setup_files.SetupFiles.load(place).packages))

    def hints(self, task: str) -> list[str]:
        """A line for each file that a task speaks of and the copy lacks."""
        excluded = compile_patterns(self.selection.exclude, self.folder)
        return [
            f"The task mentions {pattern!r}, which was left out of the copy. To bring it in, start "
            + (
                "without its --exclude"
                if excluded.match_file(pattern)
                else f"with --include {shlex.quote(pattern)}"
            )
            for pattern in self.left_out.mentioned_in(task, self.folder, self.tree)
        ]

    def has(self, changes: ChangeSet) -> bool:
        """Whether the copy's files grew out of what was applied of these."""
        entries = Baseline.load(self.state_folder).entries
        return self.folder == changes.folder and all(
            entries.get(c.path) == c.after for c in changes.applied_changes()
        )

    def rebase(self, changes: ChangeSet) -> None:
        """After an apply or an undo: report from now on only what the folder does not have."""
        self._note(changes, changes.applied_changes())

    def unapply(self, changes: ChangeSet) -> None:
        """Before an undo. If that is killed, a sync must not take it for the user's edit and spread it."""
        self._note(changes, [])

    def _note(self, changes: ChangeSet, applied: list[Change]) -> None:
        with translate_os_errors("update the workspace"), locked(self.state_folder, wait=True):
            baseline = Baseline.load(self.state_folder)
            sides = {
                path: (entry, entry) for path, entry in changes.unapplied_sides(baseline.entries).items()
            }
            sides |= {change.path: (change.after, changes.in_copy(change)) for change in applied}
            with changes.contents() as store, baseline.originals() as originals:
                for path, (entry, in_copy) in sides.items():
                    if baseline.entries.get(path) != entry:
                        baseline.note(path, entry and keep_original(path, entry, store, originals), in_copy)
            baseline.save()


def _sync(state_folder: Path, skip_unreadable: bool) -> tuple[WorkingCopy, Synced]:
    with locked(state_folder, wait=True):
        baseline = Baseline.load(state_folder)
        synced = sync(baseline, skip_unreadable)
    return WorkingCopy.of(baseline), synced


def _as_owner(host: PodmanHost | None, work: Callable[..., T], *arguments: Any) -> T:
    """Under rootless podman, the container's other users own files that this user may not touch."""
    if host is None or not host.rootless:
        return work(*arguments, True)
    try:
        return work(*arguments, False)
    except PermissionError:
        return host.call_unshared(work, *arguments, True)


def _aliases(baseline: Baseline) -> frozenset[str]:
    targets = {entry.content for entry in baseline.entries.values() if entry.kind == "link"}
    paths = {Path(os.path.normpath(target)) for target in targets if target.startswith("/")}
    places = {place for path in paths for place in (path, *path.parents)}
    return frozenset(str(place) for place in places if os.path.realpath(place) == str(baseline.folder))


def _warnings(baseline: Baseline, prefix: str) -> tuple[str, ...]:
    lines = list(_not_copied(baseline.entries.items()))
    if len(lines) > _MAX_WARNINGS:
        lines[_MAX_WARNINGS:] = [f"{len(lines) - _MAX_WARNINGS:,} more could not be copied."]
    if baseline.left_out.count:
        lines.append(baseline.left_out.line())
    if prefix:
        top = baseline.folder.parents[prefix.count("/")]
        lines.append(f"The copy has the git history of all of {top}. --exclude .git leaves it out.")
    return tuple(lines)


def _not_copied(entries: Iterable[tuple[str, Entry]]) -> Iterable[str]:
    return (
        f"{path!r} is not in the workspace: {entry.content}."
        for path, entry in entries
        if entry.kind == "other"
    )
