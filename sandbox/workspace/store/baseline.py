"""The user's folder as the sandbox last knew it: changes are whatever differs from this."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from sandbox.workspace.files.entries import Entry
from sandbox.workspace.git.external_git_dir import ExternalGitDir, HostFolder
from sandbox.workspace.store.blobs import BlobStore
from sandbox.workspace.store.json_files import reading_record, save_record
from sandbox.workspace.store.left_out import LeftOut
from sandbox.workspace.store.selection import Selection

_SLACK = 16 * 1024 * 1024


@dataclass
class Baseline:
    state_folder: Path
    folder: Path
    entries: dict[str, Entry]
    """Text files and git's indexes have their bytes in `originals`, as the base of a merge."""
    copied_at_ns: int
    reads_anything: bool
    """The user is root, so a file that comes back without read permission can still be checked by undo."""
    synced_at_ns: int = 0
    selection: Selection = field(default_factory=Selection)
    left_out: LeftOut = field(default_factory=LeftOut)
    external_git_dirs: dict[str, ExternalGitDir] = field(default_factory=dict)
    adapted: dict[str, Entry | None] = field(default_factory=dict)
    """What the copy has in place of an entry, where the two differ on purpose. Also what a set-up made."""
    has_filters: bool = False
    """Whether a .gitattributes file names a filter, such as git-lfs."""
    originals_name: str = "originals"
    installed: list[str] = field(default_factory=list)
    """The folders of packages that a set-up made. Nothing in them is a change."""

    @staticmethod
    def path(state_folder: Path) -> Path:
        return state_folder / "baseline.json"

    @classmethod
    def load(cls, state_folder: Path) -> "Baseline":
        with reading_record(cls.path(state_folder)) as record:
            entries = {path: Entry.from_json(row) for path, row in record["entries"]}
            baseline = cls(
                state_folder,
                Path(record["folder"]),
                entries,
                record["copied_at_ns"],
                record["reads_anything"],
            )
            if record["version"] == 1:
                return baseline
            return replace(
                baseline,
                synced_at_ns=record["synced_at_ns"],
                selection=Selection(*map(tuple, record["selection"])),
                left_out=LeftOut(record["left_out"]),
                external_git_dirs={path: ExternalGitDir(**row) for path, row in record["outer_gits"].items()},
                adapted={path: row and Entry.from_json(row) for path, row in record["adapted"].items()},
                has_filters=record["has_filters"],
                originals_name=record["originals"],
                installed=record.get("installed", []),
            )

    def save(self) -> None:
        superseded = self._compact()
        record = {
            "folder": str(self.folder),
            "entries": [(path, entry.to_json()) for path, entry in self.entries.items()],
            "copied_at_ns": self.copied_at_ns,
            "reads_anything": self.reads_anything,
            "synced_at_ns": self.synced_at_ns,
            "selection": [self.selection.include, self.selection.exclude],
            "left_out": self.left_out.by_folder,
            "outer_gits": {path: vars(outer) for path, outer in self.external_git_dirs.items()},
            "adapted": {path: entry and entry.to_json() for path, entry in self.adapted.items()},
            "has_filters": self.has_filters,
            "originals": self.originals_name,
            "installed": self.installed,
        }
        save_record(self.path(self.state_folder), record)
        if superseded:
            superseded.unlink()

    def originals(self) -> BlobStore:
        return BlobStore(self.state_folder / self.originals_name, write=True)

    def open_folder(self) -> HostFolder:
        return HostFolder(self.folder, self.external_git_dirs)

    def in_copy(self, path: str) -> Entry | None:
        """What the copy holds at a path if the sandbox has not touched it."""
        return self.adapted[path] if path in self.adapted else self.entries.get(path)

    def original(self, path: str, most: int) -> bytes | None:
        """A file's bytes: from the originals, or from the user's folder if it still has them."""
        entry = self.entries.get(path)
        if entry is None or entry.kind != "file" or entry.size > most:
            return None
        with suppress(OSError), self.originals() as originals:
            if entry.stored:
                return originals.read(entry)
        chunks: list[bytes] = []
        with suppress(OSError), self.open_folder() as host:
            if (now := host.look(path)) and host.fingerprint(
                path, now, chunks.append
            ).content == entry.content:
                return b"".join(chunks)
        return None

    def note(self, path: str, entry: Entry | None, in_copy: Entry | None) -> None:
        """Record what the folder has at a path, and what stands for that in the copy."""
        self.adapted.pop(path, None)
        if entry is None:
            self.entries.pop(path, None)
            return
        self.entries[path] = entry
        if entry != in_copy and entry.kind != "other":
            self.adapted[path] = in_copy and replace(in_copy, stored=None)

    def _compact(self) -> Path | None:
        """A file that the user keeps changing must not fill the disk. Returns the store that was replaced."""
        old = self.state_folder / self.originals_name
        stored = {path: entry for path, entry in self.entries.items() if entry.stored}
        if not old.exists() or old.stat().st_size < 2 * sum(entry.size for entry in stored.values()) + _SLACK:
            return None
        with self.originals() as source:
            self.originals_name = f"originals-{secrets.token_hex(4)}"
            with self.originals() as target:
                self.entries |= {path: target.add_stored(source, entry) for path, entry in stored.items()}
        return old
