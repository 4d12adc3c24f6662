"""Reading a folder without ever following a symlink: each step goes through an open directory."""

import errno
import hashlib
import os
import stat
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Self

from sandbox.workspace.files import git_index
from sandbox.workspace.files.entries import Entry, Kind, join, name_of, parent_of
from sandbox.workspace.files.limits import MAX_DEPTH, MAX_PATH_LENGTH, SizeLimit, describe_size

CHUNK = 1024 * 1024
UNREADABLE = Entry("other", content="it cannot be read")
TOO_DEEP = Entry("other", content=f"its path is over {MAX_DEPTH} folders or {MAX_PATH_LENGTH} characters")
OUR_OWN = Entry("other", content="codriver keeps its own files there")
_SPECIAL = Entry("other", content="it is a device, FIFO or socket")
_OPEN_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW


class TooLarge(Exception):
    """The message names the limit that was passed."""


class Tree:
    def __init__(self, root: Path | str) -> None:
        self.root_fd = os.open(root, _OPEN_FOLDER)
        self._open = [("", self.root_fd)]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._open:
            os.close(self._open.pop()[1])

    def folder(self, path: str) -> int:
        """A folder's descriptor, good until the next call. Calls in tree order reuse what is open."""
        while (top := self._open[-1][0]) and path != top and not path.startswith(top + "/"):
            os.close(self._open.pop()[1])
        if path != top:
            for name in path[len(top) :].removeprefix("/").split("/"):
                above, fd = self._open[-1]
                self._open.append((join(above, name), os.open(_plain(name), _OPEN_FOLDER, dir_fd=fd)))
        return self._open[-1][1]

    def locate(self, path: str) -> tuple[int, str]:
        """The descriptor of a path's folder, and its name there."""
        return self.folder(parent_of(path)), _plain(name_of(path)) if path else "."

    def look(self, path: str) -> Entry | None:
        """What is at a path now. A file's content is not read."""
        try:
            fd, name = self.locate(path)
            return _entry(os.stat(name, dir_fd=fd, follow_symlinks=False), fd, name)
        except OSError as error:
            if error.errno in (errno.ENOENT, errno.ENOTDIR, errno.ELOOP):
                return None
            raise

    def names(self, path: str) -> list[str]:
        return os.listdir(self.folder(path))

    def chunks(self, path: str, size: int) -> Iterator[bytes]:
        """The first `size` bytes of a regular file."""
        with self.reading(path) as fd:
            while size > 0 and (chunk := os.read(fd, min(size, CHUNK))):
                size -= len(chunk)
                yield chunk

    @contextmanager
    def reading(self, path: str) -> Iterator[int]:
        folder, name = self.locate(path)
        fd = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK | os.O_NOCTTY, dir_fd=folder)
        try:
            if not stat.S_ISREG(os.fstat(fd).st_mode):
                raise OSError(errno.EINVAL, "No longer a regular file", path)
            yield fd
        finally:
            os.close(fd)

    def fingerprint(self, path: str, entry: Entry, copy_to: Callable[[bytes], object] | None = None) -> Entry:
        """Read a file, and fill in its entry's content. Times are never trusted: anyone can set them."""
        digest, size = hashlib.sha256(), 0
        for chunk in self.chunks(path, entry.size):
            digest.update(chunk)
            size += len(chunk)
            if copy_to:
                copy_to(chunk)
        content = self._staged_files(path, size) or digest.hexdigest()
        return replace(entry, content=content, size=size)

    def _staged_files(self, path: str, size: int) -> str | None:
        if name_of(path) != "index" or size > git_index.MAX_SIZE:
            return None
        if not self.look(join(parent_of(path), "HEAD")):
            return None
        return git_index.fingerprint(b"".join(self.chunks(path, size)))

    def scan(
        self, limit: SizeLimit, *, names: Callable[[str], list[str]] | None = None, ours: Collection[str] = ()
    ) -> dict[str, Entry]:
        """Everything under the root, folders before their contents. Reads no file, so it refuses quickly."""
        found: dict[str, Entry] = {}
        size, folders = 0, [""]
        while folders:
            folder = folders.pop()
            try:
                for path, entry in self._children(folder, (names or self.names)(folder)):
                    entry = found[path] = OUR_OWN if path in ours else entry
                    size += entry.size
                    if entry.kind == "folder":
                        folders.append(path)
                    if len(found) > limit.entries:
                        raise TooLarge(f"more than {limit.entries:,} files and folders")
                    if size > limit.size:
                        culprit = max(found, key=lambda path: found[path].size)
                        raise TooLarge(f"more than {describe_size(limit.size)} ({culprit!r} is large)")
            except PermissionError:
                if not folder:
                    raise
                found[folder] = UNREADABLE
        return found

    def _children(self, folder: str, names: list[str]) -> Iterator[tuple[str, Entry]]:
        for name in names:
            path = join(folder, name)
            if len(path) > MAX_PATH_LENGTH or path.count("/") > MAX_DEPTH:
                yield path, TOO_DEEP
            elif entry := self.look(path):  # an editor's temporary file may be gone since the listing
                yield path, entry


def write_all(fd: int, content: bytes) -> None:
    written = os.write(fd, content)
    while written < len(content):
        written += os.write(fd, content[written:])


def _plain(name: str) -> str:
    if name in ("", ".", ".."):
        raise OSError(errno.EINVAL, "Not a name inside the folder", name)
    return name


def _entry(status: os.stat_result, folder: int, name: str) -> Entry:
    owner, mode = (status.st_uid, status.st_gid), status.st_mode
    if stat.S_ISLNK(mode):
        return Entry("link", 0, os.readlink(name, dir_fd=folder), 0, status.st_mtime_ns, 0, owner)
    if not stat.S_ISREG(mode) and not stat.S_ISDIR(mode):
        return _SPECIAL
    kind: Kind = "file" if stat.S_ISREG(mode) else "folder"
    size = status.st_size if kind == "file" else 0
    return Entry(
        kind, mode & 0o1777, "", size, status.st_mtime_ns, mode & 0o6000, owner, None, status.st_ctime_ns
    )
