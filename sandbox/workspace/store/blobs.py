"""File contents, packed into one file."""

import errno
import hashlib
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Self

from sandbox.workspace.files import git_index
from sandbox.workspace.files.entries import Entry
from sandbox.workspace.files.line_diff import MAX_TEXT_SIZE, is_text
from sandbox.workspace.files.tree import CHUNK, Tree, write_all

_IN_MEMORY = -1


class BlobStore:
    """File contents, end to end. Untrusted names and modes never reach the disk, and one sync saves all."""

    def __init__(self, path: Path, *, write: bool = False) -> None:
        self._path = path
        self._fd = os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND if write else os.O_RDONLY, 0o600)
        self._in_memory: dict[str, bytes] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        os.close(self._fd)

    def add_file(self, tree: Tree, path: str, entry: Entry) -> Entry:
        offset, digest = os.lseek(self._fd, 0, os.SEEK_END), hashlib.sha256()

        def keep(chunk: bytes) -> None:
            digest.update(chunk)
            write_all(self._fd, chunk)

        return replace(tree.fingerprint(path, entry, keep), stored=(offset, digest.hexdigest()))

    def add_bytes(self, content: bytes, entry: Entry) -> Entry:
        offset = os.lseek(self._fd, 0, os.SEEK_END)
        write_all(self._fd, content)
        return _holding(content, entry, offset)

    def add_stored(self, source: "BlobStore", entry: Entry) -> Entry:
        offset = os.lseek(self._fd, 0, os.SEEK_END)
        for chunk in source.chunks(entry):
            write_all(self._fd, chunk)
        return replace(entry, stored=entry.stored and (offset, entry.stored[1]))

    def add_in_memory(self, content: bytes, entry: Entry) -> Entry:
        """Like `add_bytes`, but only for as long as this object lives."""
        entry = _holding(content, entry, _IN_MEMORY)
        self._in_memory[hashlib.sha256(content).hexdigest()] = content
        return entry

    def read(self, entry: Entry) -> bytes:
        return b"".join(self.chunks(entry))

    def text(self, entry: Entry | None) -> bytes | None:
        """A file's bytes, if they were kept and are text of a size to show or merge."""
        if entry is None or entry.stored is None or entry.size > MAX_TEXT_SIZE:
            return None
        content = self.read(entry)
        return content if is_text(content) else None

    def chunks(self, entry: Entry) -> Iterator[bytes]:
        """A stored file's bytes. Raises after the last one if they are not what was stored."""
        offset, expected = entry.stored or (0, "")
        if offset == _IN_MEMORY:
            yield self._in_memory[expected]
            return
        digest, end = hashlib.sha256(), offset + entry.size
        while chunk := os.pread(self._fd, min(CHUNK, end - offset), offset):
            digest.update(chunk)
            offset += len(chunk)
            yield chunk
        if digest.hexdigest() != expected:
            raise OSError(errno.EIO, f"{self._path} is damaged")

    def sync(self) -> None:
        os.fsync(self._fd)


def _holding(content: bytes, entry: Entry, offset: int) -> Entry:
    digest = hashlib.sha256(content).hexdigest()
    fingerprint = git_index.fingerprint(content) if entry.content.startswith(git_index.PREFIX) else None
    return replace(entry, content=fingerprint or digest, size=len(content), stored=(offset, digest))
