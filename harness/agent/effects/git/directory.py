"""A git directory's refs, index, stash and config, as gitrepository-layout(5) and gitformat-index(5) say."""

import hashlib
import posixpath
import re
import struct
from functools import cached_property

from harness.agent.effects.git.objects import Objects, offset_number
from harness.agent.effects.git.values import Staged
from sandbox.container.rootfs import DiskRootfs
from sandbox.limits import MIB

_LARGEST = 64 * MIB
_EXTENDED = 0x4000
_ID = r"[0-9a-f]{40}(?:[0-9a-f]{24})?"
_UNFINISHED = {
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "BISECT_LOG": "bisect",
}


def is_git_dir(disk: DiskRootfs, path: str) -> bool:
    def has(name: str) -> bool:
        return disk.status(f"{path}/{name}") is not None

    return has("HEAD") and ((has("objects") and has("refs")) or has("commondir"))


def git_dir_of(disk: DiskRootfs, folder: str) -> str | None:
    """Of a working tree whose top is this folder. In a submodule or a linked one, .git is a pointer."""
    path = f"{folder}/.git"
    if pointer := re.match(r"gitdir: ([^\0\n]+)", _text(disk, path)):
        path = posixpath.normpath(posixpath.join(folder, pointer[1]))
    return path if is_git_dir(disk, path) else None


class GitDir:
    def __init__(self, disk: DiskRootfs, path: str) -> None:
        self._disk, self.path = disk, path
        common = _text(disk, f"{path}/commondir").strip().replace("\0", "")
        self.is_linked = bool(common)
        """Whether it is only a working tree's own part of another one."""
        self._common = posixpath.normpath(posixpath.join(path, common))
        self.config = parse_config(_text(disk, f"{self._common}/config"))
        self._hash = "sha256" if ("extensions.objectformat", "sha256") in self.config else "sha1"
        self._id_size = hashlib.new(self._hash).digest_size
        self.objects = Objects(disk, f"{self._common}/objects", self._id_size)
        self._head = _text(disk, f"{path}/HEAD").strip()
        self.branch = self._head.removeprefix("ref: ") if self._head.startswith("ref: ") else ""

    @cached_property
    def refs(self) -> dict[str, str]:
        """With HEAD, and without the stash or those that only name another."""
        packed = re.findall(rf"^({_ID}) (.+)", _text(self._disk, f"{self._common}/packed-refs"), re.MULTILINE)
        refs, folders = {ref: name for name, ref in packed}, ["refs"]
        while folders:
            folder = folders.pop()
            for name, entry in self._disk.list(f"{self._common}/{folder}/").items():
                if entry.is_folder:
                    folders.append(f"{folder}/{name}")
                else:
                    refs[f"{folder}/{name}"] = _text(self._disk, f"{self._common}/{folder}/{name}").strip()
        refs["HEAD"] = refs.get(self.branch, self._head)
        return {ref: name for ref, name in refs.items() if re.fullmatch(_ID, name) and ref != "refs/stash"}

    @cached_property
    def stash(self) -> list[str]:
        return re.findall(
            rf"^{_ID} ({_ID}) ", _text(self._disk, f"{self._common}/logs/refs/stash"), re.MULTILINE
        )

    @cached_property
    def index(self) -> dict[str, Staged] | None:
        """None if it is corrupt."""
        content = self._disk.read(f"{self.path}/index", _LARGEST)
        return parse_index(content, self._hash) if content else {}

    @property
    def in_progress(self) -> str:
        names = self._disk.names(f"{self.path}/")
        return next((what for name, what in _UNFINISHED.items() if name in names), "")

    @property
    def reftables(self) -> str:
        """Refs in this format are not read. The list of its files at least tells that they changed."""
        return _text(self._disk, f"{self.path}/reftable/tables.list")

    def blob_id(self, disk: DiskRootfs, path: str) -> str | None:
        """What git would call a file or link. None for anything else."""
        if (target := disk.link(path)) is not None:
            content = target.encode(errors="surrogateescape")
            return hashlib.new(self._hash, b"blob %d\0%s" % (len(content), content)).hexdigest()
        if not ((entry := disk.entry(path)) and (file := disk.open(path))):
            return None
        digest = hashlib.new(self._hash, b"blob %d\0" % entry.size)
        with file:
            while block := file.read(1 << 16):
                digest.update(block)
        return digest.hexdigest()


def parse_index(content: bytes, algorithm: str = "sha1") -> dict[str, Staged] | None:
    """Of a path in conflict, the last stage. None if it is no sound index."""
    size = hashlib.new(algorithm).digest_size
    body, checksum = content[:-size], content[-size:]
    if any(checksum) and hashlib.new(algorithm, body).digest() != checksum:  # index.skipHash leaves zeros
        return None
    entries, at, name = {}, 12, b""
    try:
        magic, version, count = struct.unpack_from(">4sII", body)
        for _ in range(count):
            mode, blob, flags = struct.unpack_from(f">24xI12x{size}sH", body, at)
            start, kept = at + 42 + size + (2 if flags & _EXTENDED else 0), b""
            if version == 4:  # a name is told by how it differs from the one before
                dropped, start = offset_number(body, start)
                kept = name[: len(name) - dropped]
            end = body.index(b"\0", start) + 1
            name = kept + body[start : end - 1]
            entries[name.decode(errors="surrogateescape")] = Staged(mode, blob.hex(), flags >> 12 & 3)
            at = end if version == 4 else end + (at - end) % 8
    except (ValueError, IndexError, struct.error):
        return None
    return entries if magic == b"DIRC" else None


def parse_config(text: str) -> tuple[tuple[str, str], ...]:
    """Names and values, sorted. Good enough to compare two; values keep their quotes."""
    section, settings = "", []
    for line in map(str.strip, text.split("\n")):
        if header := re.match(r'\[([\w.-]+)(?: +"(.*)")?\]', line):
            section = ".".join(filter(None, (header[1].lower(), header[2])))
        elif line and line[0] not in "#;":
            name, has_value, value = line.partition("=")
            settings.append((f"{section}.{name.strip().lower()}", value.strip() if has_value else "true"))
    return tuple(sorted(settings))


def _text(disk: DiskRootfs, path: str) -> str:
    return disk.read(path, _LARGEST).decode(errors="surrogateescape")
