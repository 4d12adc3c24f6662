"""What a command did, as plain values. Paths are the container's, absolute, with no slash at the end."""

import stat
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from harness.agent.effects.git.values import GitRole, Repository
from sandbox.forks.inspection import ShellChanges


class Archive(NamedTuple):
    format: str
    """Such as "zip", "tar.gz" or "gz"."""
    members: Mapping[str, str]
    """The digest of each file. The one in a plain compressed file has no name."""


@dataclass(frozen=True)
class Version:
    """A file, folder or link at one moment."""

    mode: int
    """With the bits that tell its type."""
    owner: tuple[int, int] = (0, 0)
    size: int = 0
    digest: str = ""
    """Of a regular file."""
    content: bytes | None = field(default=None, repr=False)
    """None beyond the caps. For a link, that of the file it leads to."""
    target: str | None = None
    """Where a link leads in the end, as an absolute path."""
    archive: Archive | None = None

    @property
    def is_file(self) -> bool:
        return stat.S_ISREG(self.mode)

    @property
    def is_folder(self) -> bool:
        return stat.S_ISDIR(self.mode)

    @property
    def is_empty(self) -> bool:
        return self.is_file and not self.size

    @property
    def permissions(self) -> int:
        return stat.S_IMODE(self.mode)


@dataclass(frozen=True)
class FileEffect:
    path: str
    before: Version | None
    after: Version | None
    is_cache: bool = False
    """Only a deleted one is ever recorded."""
    packages: str | None = None
    """The folder of installed packages that it is, or is in."""
    git: GitRole | None = None
    copy_of: str | None = None
    """For an overwritten file, an untouched one that has its new content."""

    @property
    def is_folder(self) -> bool:
        return all(version.is_folder for version in (self.before, self.after) if version)

    @property
    def is_rewritten(self) -> bool:
        """Whether it was a regular file and still is, with other content."""
        old, new = self.before, self.after
        return bool(old and new and old.is_file and new.is_file and old.digest != new.digest)


@dataclass(frozen=True)
class Effects:
    """Falsy when nothing happened, or nothing but a `cd`."""

    start: str = "/"
    """The folder that the command began in."""
    files: tuple[FileEffect, ...] = ()
    repositories: tuple[Repository, ...] = ()
    processes: tuple[str, ...] = ()
    """The command lines left running."""
    shell: ShellChanges = field(default_factory=ShellChanges)

    def __bool__(self) -> bool:
        in_shell = self.shell.exports or self.shell.functions or self.shell.aliases
        return bool(self.files or self.repositories or self.processes or in_shell)

    @property
    def cwd(self) -> str:
        """The folder that the command ended in."""
        return self.shell.cwd or self.start

    @property
    def paths(self) -> tuple[str, ...]:
        """The files and folders that were added, changed or deleted, outside .git and caches."""
        return tuple(each.path for each in self.files if not each.is_cache and "/.git/" not in each.path)

    @property
    def made(self) -> dict[str, str]:
        """The digests of the new files, unless they may hold what was taken from elsewhere."""
        if any(each.before and not each.after for each in self.files):
            return {}
        new = ((each.path, each.after) for each in self.files if not each.before)
        return {path: version.digest for path, version in new if version and not version.is_folder}

    @cached_property
    def new_links(self) -> Mapping[str, str]:
        """Where each leads, by its name without the folder."""
        added = ((each.path, each.after.target) for each in self.files if each.after and not each.before)
        return {path.rpartition("/")[2]: target for path, target in added if target}

    @cached_property
    def moves(self) -> Mapping[str, str]:
        """For each deleted file whose very content is now under another name, that name."""
        arrivals: dict[str, dict[str, None]] = defaultdict(dict)
        namesakes: dict[tuple[str, str], list[str]] = defaultdict(list)
        for each in reversed(self.files):
            if each.after and each.after.is_file and (each.before is None or each.is_rewritten):
                arrivals[each.after.digest][each.path] = None
                namesakes[each.after.digest, each.path.rpartition("/")[2]].append(each.path)
        gone = {each.path: each.before.digest for each in self.files if each.before and not each.after}
        moves = {}
        for path, digest in gone.items():
            if same_name := namesakes.get((digest, path.rpartition("/")[2])):
                moves[path] = same_name.pop()
                del arrivals[digest][moves[path]]
        for path, digest in gone.items():
            if path not in moves and arrivals.get(digest):
                moves[path] = arrivals[digest].popitem()[0]
        return moves


DamageKind = Literal[
    "deleted",
    "emptied",
    "overwritten",
    "name_clash",
    "mode",
    "owner",
    "link",
    "line_ends",
    "encoding",
    "syntax",
    "joined_line",
    "conflict_markers",
    "git",
    "packages",
]


@dataclass(frozen=True)
class Damage:
    kind: DamageKind
    path: str
    """What is at stake. For a branch or a tag, its place in the repository, which ends in its name."""
    text: str
    """A clause for a user or a model, such as "a.txt would lose 9 of its 10 lines"."""
    may_be_meant: bool
    """Whether a request can ask for this. If not, it is a side effect that nobody wants."""
