"""Git's object store, loose and packed, as gitformat-pack(5) has it. A broken object counts as missing."""

import struct
import zlib
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from typing import BinaryIO, NamedTuple

from sandbox.container.rootfs import DiskRootfs
from sandbox.limits import MIB

_LARGEST = 16 * MIB
_LARGEST_PACK_INDEX = 256 * MIB
_LONGEST_CHAIN = 4096
_KINDS = {1: "commit", 2: "tree", 3: "blob", 4: "tag"}
_OFFSET_DELTA, _ID_DELTA = 6, 7
_IDS_AT = 8 + 256 * 4
_FOLDER_MODE = b"40000"


class CommitObject(NamedTuple):
    """Or an annotated tag, which has no tree, and its target as the parent."""

    tree: str
    parents: tuple[str, ...]
    author: str
    """With the time, which an amend or a rebase keeps."""
    time: int
    message: str

    @property
    def subject(self) -> str:
        return self.message.partition("\n")[0]


class Objects:
    def __init__(self, disk: DiskRootfs, folder: str, id_size: int) -> None:
        self._disk, self._folder, self._id_size = disk, folder, id_size
        self._commits: dict[str, CommitObject | None] = {}
        self._trees: dict[str, dict[str, tuple[bool, str]]] = {"": {}}

    def has(self, name: str) -> bool:
        return bool(self._disk.status(self._loose(name))) or any(
            self._offset(index, name) for index in self._packs.values()
        )

    def read(self, name: str) -> tuple[str, bytes] | None:
        """Its kind and its content."""
        try:
            if file := self._disk.open(self._loose(name)):
                with file:
                    header, _, content = _inflate(file).partition(b"\0")
                return header.partition(b" ")[0].decode(), content
            for pack, index in self._packs.items():
                if (offset := self._offset(index, name)) and (file := self._disk.open(pack)):
                    with file:
                        return self._unpack(file, index, offset)
        except (ValueError, IndexError, OverflowError, zlib.error):
            pass
        return None

    def commit(self, name: str) -> CommitObject | None:
        if name not in self._commits:
            found = self.read(name)
            self._commits[name] = _parse_commit(found[1]) if found and found[0] in ("commit", "tag") else None
        return self._commits[name]

    def tree(self, name: str) -> dict[str, tuple[bool, str]]:
        """For each entry, whether it is a folder, and its id."""
        if name not in self._trees:
            content, entries, at = (self.read(name) or ("", b""))[1], {}, 0
            while (end := content.find(b"\0", at)) > 0:
                mode, _, entry = content[at:end].partition(b" ")
                at = end + 1 + self._id_size
                entries[entry.decode(errors="surrogateescape")] = (
                    mode == _FOLDER_MODE,
                    content[end + 1 : at].hex(),
                )
            self._trees[name] = entries
        return self._trees[name]

    def blob_at(self, commit: str, path: str) -> str | None:
        found = self.commit(commit)
        is_folder, name = True, found.tree if found else ""
        for part in path.split("/"):
            is_folder, name = self.tree(name if is_folder else "").get(part, (False, ""))
        return None if is_folder else name or None

    def written(self, commit: CommitObject) -> Iterator[tuple[str, str]]:
        """The path and blob of each file that differs from the first parent's."""
        parent = self.commit(commit.parents[0]) if commit.parents else None
        pending, seen = [("", commit.tree, parent.tree if parent else "")], set()
        while pending:
            prefix, new, old = pending.pop()
            for entry, (is_folder, name) in self.tree(new).items():
                was_folder, old_name = self.tree(old).get(entry, (False, ""))
                if name != old_name and not is_folder:
                    yield prefix + entry, name
                elif name != old_name and name not in seen:  # a tree can hold itself, or one tree many times
                    seen.add(name)
                    pending.append((f"{prefix}{entry}/", name, old_name if was_folder else ""))

    def _loose(self, name: str) -> str:
        return f"{self._folder}/{name[:2]}/{name[2:]}"

    @cached_property
    def _packs(self) -> dict[str, bytes]:
        folder = f"{self._folder}/pack/"
        return {
            f"{folder}{name[:-4]}.pack": self._disk.read(folder + name, _LARGEST_PACK_INDEX)
            for name in self._disk.names(folder)
            if name.endswith(".idx")
        }

    def _offset(self, index: bytes, name: str) -> int | None:
        size = self._id_size
        try:
            wanted, (count,) = bytes.fromhex(name), struct.unpack_from(">I", index, _IDS_AT - 4)

            def id_at(place: int) -> bytes:
                return index[_IDS_AT + place * size : _IDS_AT + (place + 1) * size]

            place = bisect_left(range(count), wanted, key=id_at)
            if not index.startswith(b"\xfftOc\0\0\0\2") or place == count or id_at(place) != wanted:
                return None
            offsets = _IDS_AT + count * (size + 4)
            (offset,) = struct.unpack_from(">I", index, offsets + place * 4)
            if offset >> 31:
                (offset,) = struct.unpack_from(">Q", index, offsets + count * 4 + (offset & 0x7FFFFFFF) * 8)
            return int(offset)
        except (ValueError, struct.error):
            return None

    def _unpack(self, pack: BinaryIO, index: bytes, offset: int) -> tuple[str, bytes]:
        deltas: list[bytes] = []
        held = 0
        while len(deltas) < _LONGEST_CHAIN and held < _LARGEST and offset > 0:
            pack.seek(offset)
            head = pack.read(64)
            kind, at = head[0] >> 4 & 7, _skip_number(head, 0)
            base = 0
            if kind == _OFFSET_DELTA:
                distance, at = offset_number(head, at)
                base = offset - distance
            elif kind == _ID_DELTA:
                base, at = self._offset(index, head[at : at + self._id_size].hex()) or 0, at + self._id_size
            pack.seek(offset + at)
            content = _inflate(pack)
            if kind in _KINDS:
                for delta in reversed(deltas):
                    content = _patched(content, delta)
                return _KINDS[kind], content
            deltas.append(content)
            offset, held = base, held + len(content)
        raise ValueError("no base")


def offset_number(data: bytes, at: int) -> tuple[int, int]:
    """A number in git's "offset encoding", and where it ends."""
    number = data[at] & 0x7F
    while data[at] & 0x80:
        at += 1
        number = (number + 1) << 7 | data[at] & 0x7F
    return number, at + 1


def _skip_number(data: bytes, at: int) -> int:
    while data[at] & 0x80:
        at += 1
    return at + 1


def _inflate(file: BinaryIO) -> bytes:
    stream, content = zlib.decompressobj(), bytearray()
    while not stream.eof:
        block = file.read(4096)
        content += stream.decompress(block)
        if not block or len(content) > _LARGEST:
            raise ValueError("cut off, or too large")
    return bytes(content)


def _patched(base: bytes, delta: bytes) -> bytes:
    result, at = bytearray(), _skip_number(delta, _skip_number(delta, 0))
    while at < len(delta):
        order, at = delta[at], at + 1
        if order & 0x80:  # a copy: its low bits tell which bytes of the start and the size follow
            fields = bytearray(7)
            for bit in range(7):
                if order >> bit & 1:
                    fields[bit], at = delta[at], at + 1
            start, size = int.from_bytes(fields[:4], "little"), int.from_bytes(fields[4:], "little")
            result += base[start : start + (size or 0x10000)]
        else:
            result += delta[at : at + order]
            at += order
        if len(result) > _LARGEST:
            raise ValueError("too large")
    return bytes(result)


def _parse_commit(content: bytes) -> CommitObject:
    head, _, message = content.decode(errors="replace").partition("\n\n")
    lines = [line.partition(" ")[::2] for line in head.split("\n")]
    fields = dict(lines)
    time = ["", "", *fields.get("committer", "").split()][-2]
    return CommitObject(
        fields.get("tree", ""),
        tuple(value for key, value in lines if key in ("parent", "object")),
        fields.get("author", ""),
        int(time) if time.isdecimal() and len(time) < 20 else 0,
        message.strip(),
    )
