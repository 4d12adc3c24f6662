"""Reads a container's files from the host, and never follows a link of theirs."""

import hashlib
import os
import re
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import BinaryIO, NamedTuple, Protocol

from sandbox.container.procfs import ContainerView
from sandbox.container.spec import WORKSPACE

_LONGEST_PATH = 4096
_FOLDER = os.O_RDONLY | os.O_DIRECTORY


class RootfsEntry(NamedTuple):
    mode: int
    uid: int
    gid: int
    size: int
    mtime: int
    ctime: int
    inode: int
    blocks: int

    @property
    def is_folder(self) -> bool:
        return stat.S_ISDIR(self.mode)


class Rootfs(Protocol):
    """Paths are the container's, and a folder's ends in a slash."""

    def list(self, folder: str) -> Mapping[str, RootfsEntry]: ...

    def digest(self, path: str) -> str | None:
        """Of a file's content or a link's target. None if it is not known."""


@dataclass(frozen=True)
class DiskRootfs:
    """A tree under a folder of the host."""

    root: str
    hidden: frozenset[str] = frozenset()

    def list(self, folder: str) -> dict[str, RootfsEntry]:
        entries = {}
        with _unless_vanished(), self._opened(folder) as parent, os.scandir(parent) as children:
            for child in children:
                if folder + child.name not in self.hidden:
                    with suppress(FileNotFoundError):
                        entries[child.name] = _entry(child.stat(follow_symlinks=False))
        return entries

    def names(self, folder: str) -> set[str]:
        with _unless_vanished(), self._opened(folder) as parent:
            return set(os.listdir(parent))
        return set()

    def was_renamed(self, folder: str) -> bool:
        """In an overlay's upper layer: the folder shows what the lower layers hold under another name."""
        with _unless_vanished(), self._opened(folder) as opened:
            return "trusted.overlay.redirect" in os.listxattr(opened)
        return False

    def status(self, path: str) -> os.stat_result | None:
        folder, _, name = path.rpartition("/")
        with _unless_vanished(), self._opened(folder) as parent:
            return os.lstat(name, dir_fd=parent)
        return None

    def entry(self, path: str) -> RootfsEntry | None:
        status = self.status(path)
        return _entry(status) if status else None

    def link(self, path: str) -> str | None:
        folder, _, name = path.rpartition("/")
        with _unless_vanished(), self._opened(folder) as parent:
            return os.readlink(name, dir_fd=parent)
        return None

    def open(self, path: str) -> BinaryIO | None:
        """None unless it is a regular file."""
        folder, _, name = path.rpartition("/")
        with _unless_vanished(), self._opened(folder) as parent:
            if stat.S_ISREG(os.lstat(name, dir_fd=parent).st_mode):
                return open(os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=parent), "rb")
        return None

    def read(self, path: str, most: int) -> bytes:
        """The start of a regular file. Empty for anything else."""
        if not (file := self.open(path)):
            return b""
        with file:
            return file.read(min(most, os.fstat(file.fileno()).st_size))

    def delete(self, path: str) -> None:
        folder, _, name = path.rpartition("/")
        with _unless_vanished(), self._opened(folder) as parent:
            os.unlink(name, dir_fd=parent)

    def digest(self, path: str) -> str | None:
        folder, _, name = path.rpartition("/")
        with _unless_vanished(), self._opened(folder) as parent:
            mode = os.lstat(name, dir_fd=parent).st_mode
            if stat.S_ISLNK(mode):
                return os.readlink(name, dir_fd=parent)
            if not stat.S_ISREG(mode):
                return ""
            descriptor = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=parent)
            try:
                content = hashlib.sha256()
                while block := os.read(descriptor, 1 << 16):
                    content.update(block)
                return content.hexdigest()[:32]
            finally:
                os.close(descriptor)
        return None

    @contextmanager
    def _opened(self, folder: str) -> Iterator[int]:
        current = os.open(self.root, _FOLDER)
        try:
            for name in filter(None, folder.split("/")):
                if name == "..":
                    raise FileNotFoundError(folder)  # it could lead out of the tree
                parent, current = current, os.open(name, _FOLDER | os.O_NOFOLLOW, dir_fd=current)
                os.close(parent)
            yield current
        finally:
            os.close(current)


@dataclass(frozen=True)
class ImageRootfs:
    """The layers of an image, the top one first."""

    layers: tuple[DiskRootfs, ...]

    def list(self, folder: str) -> dict[str, RootfsEntry]:
        merged: dict[str, RootfsEntry] = {}
        for layer in reversed(self.layers):
            merged |= layer.list(folder)
        # A layer marks what it deleted with a character device.
        return {name: entry for name, entry in merged.items() if not stat.S_ISCHR(entry.mode)}

    def digest(self, path: str) -> str | None:
        return next((found for layer in self.layers if (found := layer.digest(path)) is not None), None)


@dataclass(frozen=True)
class LiveFilesystem:
    """A running container's files. An overlay's upper layers tell which of them are worth a look."""

    files: DiskRootfs
    uppers: tuple[DiskRootfs, ...]
    has_workspace: bool
    workspace_upper: DiskRootfs | None
    root_mount: str = ""
    """The line of mountinfo."""

    @classmethod
    def of(cls, view: ContainerView, upper: str | None = None) -> "LiveFilesystem":
        lines = filter(None, view.own("mountinfo").split("\n"))
        mounts = {_unescape(line.split(" ")[4]): line for line in lines}
        top = DiskRootfs(upper) if upper else _upper_of(mounts.get("/", ""))
        files = DiskRootfs(view.root, frozenset(mounts) - {WORKSPACE})
        workspace_upper = _upper_of(mounts.get(WORKSPACE, ""))
        return cls(files, (top,) if top else (), WORKSPACE in mounts, workspace_upper, mounts.get("/", ""))

    def touched(self, folder: str) -> set[str] | None:
        """The names in a folder that may have been written to. None if any may have."""
        uppers, place = self._uppers_of(folder)
        if not uppers:
            return None
        names = {name for upper in uppers for name in upper.names(place)}
        return names | {WORKSPACE[1:]} if folder == "/" else names

    def was_renamed(self, folder: str) -> bool:
        """Then all below it may differ, though none of it was written to."""
        uppers, place = self._uppers_of(folder)
        return any(upper.was_renamed(place) for upper in uppers)

    def _uppers_of(self, folder: str) -> tuple[tuple[DiskRootfs, ...], str]:
        if self.has_workspace and folder.startswith(f"{WORKSPACE}/"):
            return (self.workspace_upper,) if self.workspace_upper else (), folder.removeprefix(WORKSPACE)
        return self.uppers, folder

    def walk(self, *, into_renamed: bool = False) -> Iterator[tuple[str, dict[str, RootfsEntry], set[str]]]:
        """Each touched folder, with all its entries and the touched ones' names."""
        folders = [("/", False)]
        while folders:
            folder, renamed = folders.pop()
            renamed = into_renamed and (renamed or self.was_renamed(folder))
            entries, touched = self.files.list(folder), None if renamed else self.touched(folder)
            names = set(entries) if touched is None else touched & entries.keys()
            yield folder, entries, names
            folders += [(f"{folder}{name}/", renamed) for name in names if can_enter(folder, entries[name])]


def can_enter(parent: str, entry: RootfsEntry) -> bool:
    return entry.is_folder and len(parent) < _LONGEST_PATH


def bytes_used(live: LiveFilesystem) -> int:
    """By the files that may have been written to."""
    blocks = {
        (entry.inode, entry.ctime): max(entry.blocks, 1)  # an empty file is not free either
        for _, entries, names in live.walk()
        for entry in map(entries.__getitem__, names)
    }
    return sum(blocks.values()) * 512


def delete_largest(live: LiveFilesystem, since_ns: int, wanted: int) -> int:
    """Of the files written since then, until so many bytes are free. Returns how many are still wanted."""
    written = [
        (max(entry.blocks, 1) * 512, folder + name)
        for folder, entries, names in live.walk()
        for name in names
        if stat.S_ISREG((entry := entries[name]).mode) and entry.ctime >= since_ns
    ]
    for size, path in sorted(written, reverse=True):
        if wanted <= 0:
            break
        live.files.delete(path)
        wanted -= size
    return wanted


@contextmanager
def _unless_vanished() -> Iterator[None]:
    """The container keeps working while we read."""
    try:
        yield
    except PermissionError:
        raise
    except OSError:
        pass


def _entry(of: os.stat_result) -> RootfsEntry:
    uid, gid = _on_the_host("uid", of.st_uid), _on_the_host("gid", of.st_gid)
    return RootfsEntry(
        of.st_mode, uid, gid, of.st_size, of.st_mtime_ns, of.st_ctime_ns, of.st_ino, of.st_blocks
    )


@cache
def _on_the_host(kind: str, number: int) -> int:
    """An owner must read the same inside and outside podman's user namespace."""
    if "_CONTAINERS_USERNS_CONFIGURED" in os.environ:
        for line in Path(f"/proc/self/{kind}_map").read_text().splitlines():
            view, outside, many = map(int, line.split())
            if view <= number < view + many:
                return outside + number - view
    return number


def _upper_of(mount: str) -> DiskRootfs | None:
    found = re.search(r" - overlay .*,upperdir=([^,]+)", mount)
    return DiskRootfs(folder) if found and os.path.isdir(folder := _unescape(found[1])) else None


def _unescape(text: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), text)
