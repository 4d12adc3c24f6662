"""What a set-up writes into the workspace: kept once, put into each later copy, and never a change."""

import os
from dataclasses import dataclass
from pathlib import Path

from sandbox.workspace.files import limits
from sandbox.workspace.files.entries import Entry, is_a, is_under, join, parent_of, tree_order
from sandbox.workspace.files.packages import is_packages
from sandbox.workspace.files.tree import UNREADABLE, Tree
from sandbox.workspace.store.baseline import Baseline
from sandbox.workspace.store.json_files import reading_record, save_record

_RECORD = "products.json"
FILES = "files"


@dataclass(frozen=True)
class SetupFiles:
    entries: dict[str, Entry]
    """All that is new or rewritten, but not what lies in a folder of `packages`."""
    packages: frozenset[str]
    rewritten: dict[str, str]
    """The user's own files that it changed, each with its fingerprint from before."""

    @classmethod
    def load(cls, place: Path) -> "SetupFiles":
        with reading_record(place / _RECORD) as record:
            entries = {path: Entry.from_json(row) for path, row in record["entries"]}
            return cls(entries, frozenset(record["packages"]), record["rewritten"])

    def save(self, place: Path) -> None:
        entries = [(path, entry.to_json()) for path, entry in self.entries.items()]
        record = {"entries": entries, "packages": sorted(self.packages), "rewritten": self.rewritten}
        save_record(place / _RECORD, record)


def export_from_copy(state_folder: Path, place: Path, skip_unreadable: bool) -> None:
    """Move them from a copy that is done with to `place`. Nothing may be running in it."""
    baseline = Baseline.load(state_folder)
    with Tree(state_folder / "tree") as copy:
        written = _find(copy, baseline, skip_unreadable)
        for path in sorted(written.entries, key=tree_order):
            if parent_of(path) not in written.entries and copy.look(path):
                (target := place / FILES / path).parent.mkdir(parents=True, exist_ok=True)
                folder, name = copy.locate(path)
                os.rename(name, target, src_dir_fd=folder)
    written.save(place)


def import_into_copy(state_folder: Path, place: Path, files: Path, _: bool) -> None:
    """Move them into a new copy from `files`, a duplicate of the place's. What the user has comes first."""
    baseline, written = Baseline.load(state_folder), SetupFiles.load(place)
    moved: set[str] = set()
    with Tree(files) as source, Tree(state_folder / "tree") as copy:
        for path in sorted(written.entries, key=tree_order):
            if not is_under(path, moved):
                mine, parent = baseline.entries.get(path), parent_of(path)
                has_a_place = not parent or is_a("folder", baseline.entries.get(parent))
                if not has_a_place or (mine and mine.content) != written.rewritten.get(path):
                    continue
                if source.look(path):  # else an earlier try, with fewer rights, has moved it
                    (folder, name), into = source.locate(path), copy.folder(parent)
                    os.rename(name, name, src_dir_fd=folder, dst_dir_fd=into)
                moved.add(path)
            if path in written.packages:
                baseline.installed.append(path)
            else:
                baseline.adapted[path] = written.entries[path]
    baseline.save()


def _find(copy: Tree, baseline: Baseline, skip_unreadable: bool) -> SetupFiles:
    packages: set[str] = set()

    def names_kept(folder: str) -> list[str]:
        names = copy.names(folder)
        if folder and folder not in baseline.entries and is_packages(folder.rpartition("/")[2], names):
            packages.add(folder)
            return []
        is_users = not folder or folder in baseline.entries
        skipped = {join(folder, name) for name in (".git", "__pycache__") if is_users}
        return [name for name in names if join(folder, name) not in skipped]

    entries, rewritten = {}, {}
    for path, entry in copy.scan(limits.OUTBOUND, names=names_kept).items():
        if entry == UNREADABLE and not skip_unreadable:
            raise PermissionError
        old, new = baseline.in_copy(path), copy.fingerprint(path, entry) if entry.kind == "file" else entry
        if old is None and new.kind != "other":
            entries[path] = new
        elif old and old != new and old.kind == new.kind == "file":
            entries[path], rewritten[path] = new, baseline.entries[path].content
    return SetupFiles(entries, frozenset(packages), rewritten)
