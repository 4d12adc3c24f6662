"""The members of tar and zip archives and of compressed files. Nothing is unpacked to the disk."""

import bz2
import gzip
import hashlib
import lzma
import posixpath
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from io import BufferedIOBase
from typing import IO, BinaryIO

from harness.agent.effects.values import Archive
from sandbox.limits import MIB

_MOST_UNPACKED = 512 * MIB
_MOST_MEMBERS = 200_000
_COMPRESSIONS: dict[bytes, tuple[str, Callable[[BinaryIO], BufferedIOBase]]] = {
    b"\x1f\x8b": ("gz", lambda file: gzip.GzipFile(fileobj=file)),
    b"BZh": ("bz2", bz2.BZ2File),
    b"\xfd7zXZ\0": ("xz", lzma.LZMAFile),
}
# RuntimeError is zipfile's word for an encrypted member or an unknown method.
_UNREADABLE = (
    *(OSError, EOFError, ValueError, RuntimeError, OverflowError),
    *(zlib.error, lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile),
)


def digest_of(stream: IO[bytes] | BufferedIOBase, spend: Callable[[int], None] = lambda _: None) -> str:
    digest = hashlib.sha256()
    while block := stream.read(1 << 16):
        spend(len(block))
        digest.update(block)
    return digest.hexdigest()


class Unpacker:
    """One budget serves all the archives of a rehearsal, since a small one can hold any amount."""

    def __init__(self) -> None:
        self._left = _MOST_UNPACKED

    def read(self, file: BinaryIO) -> Archive | None:
        """None if it is no archive, a broken one, or beyond the budget."""
        file.seek(0)
        head = file.read(512)
        file.seek(0)
        try:
            if head.startswith((b"PK\3\4", b"PK\5\6")):
                return Archive("zip", self._zip(file))
            for magic, (name, opener) in _COMPRESSIONS.items():
                if head.startswith(magic):
                    is_tar = _is_tar(opener(file).read(512))
                    file.seek(0)
                    if is_tar:
                        return Archive(f"tar.{name}", self._tar(file))
                    return Archive(name, {"": digest_of(opener(file), self._spend)})
            return Archive("tar", self._tar(file)) if _is_tar(head) else None
        except _UNREADABLE:
            return None

    def _zip(self, file: BinaryIO) -> dict[str, str]:
        with zipfile.ZipFile(file) as archive:
            return {
                _name(member.filename): digest_of(archive.open(member), self._spend)
                for member in archive.infolist()
                if not member.is_dir()
            }

    def _tar(self, file: BinaryIO) -> dict[str, str]:
        members: dict[str, str] = {}
        with tarfile.open(fileobj=file) as archive:
            for member in archive:
                self._spend(_MOST_UNPACKED // _MOST_MEMBERS)
                name = _name(member.name)
                if member.isfile() and (content := archive.extractfile(member)):
                    members[name] = digest_of(content, self._spend)
                elif member.islnk():
                    members[name] = members.get(_name(member.linkname), "")
                elif member.issym():
                    members[name] = f"-> {member.linkname}"
        return members

    def _spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise OverflowError


def _is_tar(head: bytes) -> bool:
    return head[257:262] == b"ustar"


def _name(member: str) -> str:
    return posixpath.normpath(member).lstrip("/")
