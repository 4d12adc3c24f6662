"""What a sandbox did to its copy of a folder: to read, to apply, and to undo."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from sandbox.errors import WorkspaceError
from sandbox.workspace.apply.edits import ACTIONS, Edit, choose, list_edits
from sandbox.workspace.apply.plan import ApplyPlan
from sandbox.workspace.apply.transaction import BACKUP, Applied, Applier
from sandbox.workspace.files.entries import Change, Entry, HeldBack
from sandbox.workspace.files.os_errors import translate_os_errors
from sandbox.workspace.git.external_git_dir import HostFolder
from sandbox.workspace.git.merge import Keep
from sandbox.workspace.repositories.compatibility import obstacle_to
from sandbox.workspace.store.blobs import BlobStore
from sandbox.workspace.store.records import ApplyJournal, Manifest, locked


class ChangeSet:
    """True when the sandbox changed something that may come back."""

    def __init__(self, place: Path, manifest: Manifest) -> None:
        self._place = place
        self._manifest = manifest

    @staticmethod
    def exists(place: Path) -> bool:
        return Manifest.path(place).exists()

    @classmethod
    def open(cls, into: Path) -> "ChangeSet":
        if not cls.exists(into):
            raise WorkspaceError(f"No changes were saved in {into}. They are in the sandbox, if it was kept.")
        return cls(into, Manifest.load(into))

    def __bool__(self) -> bool:
        return bool(self._manifest.changes)

    @property
    def folder(self) -> Path:
        return self._manifest.folder

    @property
    def place(self) -> Path:
        """Where it is stored."""
        return self._place

    @property
    def held(self) -> tuple[HeldBack, ...]:
        """What is held back, apart from what the user has taken by name."""
        taken = ApplyJournal.load(self._place).taken
        return tuple(held for held in self._manifest.held if not (held.changes and held.path in taken))

    @property
    def obstacles(self) -> list[str]:
        """Why it cannot be applied whole, whatever the folder holds."""
        applied = self.applied_paths()
        histories = (each for each in self._manifest.histories if not applied.issuperset(each.paths))
        essential = [f"{held.path!r} is held back" for held in self.held if held.weight == "essential"]
        return essential + list(filter(None, (obstacle_to(history, self._manifest) for history in histories)))

    @property
    def applied(self) -> bool:
        """Some or all of it has been written, so there is something to undo."""
        return bool(ApplyJournal.load(self._place))

    @property
    def undone(self) -> bool:
        return ApplyJournal.path(self._place).exists() and not self.applied

    @property
    def applied_at(self) -> float:
        """When it was last applied or undone."""
        return ApplyJournal.path(self._place).stat().st_mtime

    @property
    def pending(self) -> bool:
        """Some or all of it has yet to be applied."""
        applied = self.applied_paths()
        return any(change.path not in applied for change in self._manifest.changes)

    @property
    def interrupted(self) -> bool:
        """An apply or undo was killed. Either of them puts that right."""
        return bool(ApplyJournal.load(self._place).underway)

    def applied_paths(self) -> set[str]:
        return {change.path for change in ApplyJournal.load(self._place).done}

    def changes(self, *, with_held: bool = False) -> list[Change]:
        held = (change for held in self._manifest.held for change in held.changes if with_held)
        return [*self._manifest.changes, *held]

    def unapplied_sides(self, known: Container[str]) -> dict[str, Entry | None]:
        """What a baseline has at each path while nothing is applied. `known` are the paths that it has now.

        Most of what is held was never taken, and so is in no baseline. Nor is a file that was left out.
        """
        held = {
            change.path: None if each.weight == "unseen" else change.before
            for each in self._manifest.held
            for change in each.changes
            if change.path in known or not change.after
        }
        return held | {change.path: change.before for change in self._manifest.changes}

    def applied_changes(self) -> list[Change]:
        """As the sandbox made them, even where they were merged with the user's."""
        applied, taken = self.applied_paths(), ApplyJournal.load(self._place).taken
        held = (change for held in self._manifest.held if held.path in taken for change in held.changes)
        return [change for change in (*self._manifest.changes, *held) if change.path in applied]

    def knows(self, paths: Iterable[str]) -> bool:
        try:
            choose(self._manifest, paths)
        except WorkspaceError:
            return False
        return True

    def in_copy(self, change: Change) -> Entry | None:
        """What the sandbox had for a change's new side."""
        return self._manifest.adapted.get(change.path, change.after)

    def edits(self, *, fold_folders: bool = False) -> list[Edit]:
        return list_edits(self._manifest, fold_folders=fold_folders)

    def edits_of(self, held: HeldBack) -> list[Edit]:
        return list_edits(
            replace(self._manifest, changes=list(held.changes), histories=[]), fold_folders=False
        )

    def summary(self, edits: Iterable[Edit] | None = None) -> str:
        """Such as "1 deleted, 2 changed, git history"."""
        counts = Counter(edit.action for edit in (self.edits() if edits is None else edits))
        parts = [
            f"{counts[action]:,} {action}" for action in ACTIONS if counts[action] and action != "history"
        ]
        return ", ".join(parts + ["git history"] * bool(counts["history"])) or "no changes"

    def contents(self) -> BlobStore:
        return BlobStore(self._manifest.contents(self._place))

    def text(self, entry: Entry) -> bytes | None:
        """The bytes of one side of a change, if they were kept and are text of a size to show."""
        with translate_os_errors("read the changes"), self.contents() as store:
            return store.text(entry)

    def content(self, path: str, entry: Entry) -> bytes | None:
        """All of a file on one side of a change. An old one may be only in the folder, or in the backup."""
        with translate_os_errors("read the changes"):
            if entry.stored:
                with self.contents() as store:
                    return store.read(entry)
            with suppress(OSError), HostFolder(self.folder, self._manifest.external_git_dirs) as folder:
                chunks: list[bytes] = []
                now = folder.look(path)
                same_size = now and now.kind == "file" and now.size == entry.size
                if same_size and folder.fingerprint(path, entry, chunks.append) == entry:
                    return b"".join(chunks)
            for change in ApplyJournal.load(self._place).done:
                if (
                    change.path == path
                    and (old := change.before)
                    and old.stored
                    and old.content == entry.content
                ):
                    with BlobStore(self._place / BACKUP) as backup:
                        return backup.read(old)
        return None

    def preview(self) -> ApplyPlan:
        """Which unapplied paths would be merged with the user's own edits, and which conflict."""
        applied = self.applied_paths()
        with translate_os_errors(f"read {self.folder}"), Applier.open(self._place, self._manifest) as applier:
            return applier.plan([change for change in self._manifest.changes if change.path not in applied])

    def apply(self, only: Iterable[str] | None = None, *, keep: Keep | None = None) -> Applied:
        """Write all the changes, or those at or under the paths in `only`. On any failure, write none.

        What is held back is written only if `only` names it.
        """
        chosen, taken = (None, []) if only is None else choose(self._manifest, only)
        with self._writing("apply the changes") as applier:
            return applier.apply(chosen, taken, keep)

    def apply_edits(self, edits: Iterable[Edit]) -> Applied:
        with self._writing("apply the changes") as applier:
            return applier.apply({path for edit in edits for path in edit.paths}, [], None)

    def undo(self) -> None:
        """Put back all that was applied, or nothing if that would destroy a later edit."""
        with self._writing("undo the changes") as applier:
            applier.undo()

    @contextmanager
    def _writing(self, doing: str) -> Iterator[Applier]:
        with translate_os_errors(doing), locked(self._place):
            if Manifest.load(self._place).token != self._manifest.token:
                raise WorkspaceError(
                    "Newer changes have been collected in place of these. Look at them first."
                )
            with Applier.open(self._place, self._manifest) as applier, locked(self.folder):
                yield applier
