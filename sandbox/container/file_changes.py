"""Which files were added, changed or deleted since a record was made."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sandbox.container.rootfs import DiskRootfs, ImageRootfs, LiveFilesystem, Rootfs, RootfsEntry, can_enter
from sandbox.limits import MIB
from sandbox.results import FileChanges
from sandbox.state_files import require_known_version

_VERSION = 1
# A mark reads this much content. Files beyond it count as changed when their size or time does.
_LARGEST_READ = 4 * MIB
_MOST_READ = 64 * MIB
_INSTALLED = re.compile("/(node_modules|site-packages)/")  # these would use all of it up


@dataclass(frozen=True)
class FileSnapshot:
    """The touched folders of a container at one moment. `beneath` answers for all that is not recorded."""

    folders: Mapping[str, Mapping[str, RootfsEntry]]
    digests: Mapping[str, str | None]
    beneath: Rootfs

    def list(self, folder: str) -> Mapping[str, RootfsEntry]:
        return self.folders[folder] if folder in self.folders else self.beneath.list(folder)

    def digest(self, path: str) -> str | None:
        return self.digests[path] if path in self.digests else self.beneath.digest(path)


def snapshot_of_copy(copy: LiveFilesystem, original: Rootfs) -> FileSnapshot:
    """No content is read, as the original still has it."""
    return FileSnapshot({folder: entries for folder, entries, _ in copy.walk()}, {}, original)


def write_mark(live: LiveFilesystem, layers: Sequence[str], file: Path) -> None:
    earlier = _read_mark(file)[0] if file.exists() else FileSnapshot({}, {}, ImageRootfs(()))
    known: dict[str, str | None] = {}
    folders: dict[str, dict[str, RootfsEntry]] = {}
    files: dict[str, RootfsEntry] = {}
    for folder, entries, names in live.walk(into_renamed=True):
        folders[folder] = entries
        files |= {folder + name: entries[name] for name in names if not entries[name].is_folder}
        same = (name for name, entry in earlier.folders.get(folder, {}).items() if entries.get(name) == entry)
        known |= {folder + name: earlier.digests.get(folder + name) for name in same}
    digests: dict[str, str | None] = dict.fromkeys(files)
    budget = _MOST_READ
    for path, entry in sorted(files.items(), key=lambda item: -item[1].ctime):
        if entry.size <= min(_LARGEST_READ, budget) and not _INSTALLED.search(path):
            digests[path] = known.get(path) or live.files.digest(path)
            budget -= max(entry.size, 4096)
    draft = file.with_suffix(".new")
    draft.write_text(
        json.dumps({"version": _VERSION, "layers": layers, "folders": folders, "digests": digests})
    )
    draft.replace(file)


def since_mark(live: LiveFilesystem, layers: Sequence[str], file: Path) -> FileChanges:
    mark, layers_then = _read_mark(file)
    # A sandbox that was saved as an image has its earlier changes in a layer of the image.
    saved_layers = tuple(DiskRootfs(layer) for layer in layers if layer not in layers_then)
    return compare(mark, replace(live, uppers=live.uppers + saved_layers))


def _read_mark(file: Path) -> tuple[FileSnapshot, list[str]]:
    stored = json.loads(file.read_text())
    require_known_version(stored["version"], _VERSION)
    folders = {
        folder: {name: RootfsEntry(*fields) for name, fields in entries.items()}
        for folder, entries in stored["folders"].items()
    }
    return FileSnapshot(
        folders, stored["digests"], ImageRootfs(tuple(map(DiskRootfs, stored["layers"])))
    ), stored["layers"]


def compare(before: Rootfs, now: LiveFilesystem) -> FileChanges:
    added: list[str] = []
    changed: list[str] = []
    deleted: list[str] = []
    folders = [("/", False)]
    while folders:
        folder, renamed = folders.pop()
        renamed = renamed or now.was_renamed(folder)
        old, new = before.list(folder), now.files.list(folder)
        touched = None if renamed else now.touched(folder)
        for name in old.keys() - new.keys():
            if folder + name not in now.files.hidden:  # the image's own /etc/hosts lies under a mount
                deleted += _with_contents(before, folder + name, old[name])
        for name in new.keys() if touched is None else new.keys() & touched:
            path, entry = folder + name, new[name]
            if name not in old or old[name].is_folder != entry.is_folder:
                added += _with_contents(now.files, path, entry)
                deleted += _with_contents(before, path, old[name]) if name in old else ()
                continue
            if _differs(path, before, old[name], now.files, entry):
                changed.append(f"{path}/" if entry.is_folder else path)
            if can_enter(folder, entry):
                folders.append((f"{path}/", renamed))
    return FileChanges(tuple(sorted(added)), tuple(sorted(changed)), tuple(sorted(deleted)))


def _differs(path: str, before: Rootfs, old: RootfsEntry, now: Rootfs, new: RootfsEntry) -> bool:
    if (old.mode, old.uid, old.gid) != (new.mode, new.uid, new.gid):
        return True
    if new.is_folder or old == new:
        return False
    if old.size != new.size:
        return True
    digest = before.digest(path)
    return old.mtime != new.mtime if digest is None else digest != now.digest(path)


def _with_contents(tree: Rootfs, path: str, entry: RootfsEntry) -> Iterator[str]:
    pending = [(path, entry)]
    while pending:
        path, entry = pending.pop()
        yield f"{path}/" if entry.is_folder else path
        if can_enter(path, entry):
            pending += [(f"{path}/{name}", child) for name, child in tree.list(f"{path}/").items()]
