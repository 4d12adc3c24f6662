"""Reads both versions of all that a fork changed, from the host and while the fork exists. Blocking."""

import posixpath
import stat
from collections import defaultdict, deque
from dataclasses import replace

from harness.agent.effects.archives import Unpacker, digest_of
from harness.agent.effects.git.compare import RepositoryComparison
from harness.agent.effects.git.values import Repository
from harness.agent.effects.path_kinds import PathKinds
from harness.agent.effects.paths import folders_above
from harness.agent.effects.texts import keeps_most
from harness.agent.effects.values import FileEffect, Version
from sandbox.container.rootfs import DiskRootfs
from sandbox.limits import MIB
from sandbox.results import FileChanges

LARGEST_CONTENT = 4 * MIB
_MOST_CONTENT = 48 * MIB
_MOST_LINKS = 40
_MOST_SEARCHED = 20_000


def read_changes(
    before: DiskRootfs, after: DiskRootfs, changes: FileChanges
) -> tuple[tuple[FileEffect, ...], tuple[Repository, ...]]:
    places, versions = PathKinds(before, after), _Versions()
    changed, deleted = set(changes.changed), set(changes.deleted)
    in_git: dict[str, list[str]] = defaultdict(list)
    wanted: dict[str, FileEffect] = {}
    for listed in (*changes.changed, *changes.deleted, *changes.added):  # in the order of need for content
        path, is_folder = listed.rstrip("/"), listed.endswith("/")
        if git_dir := places.git_dir(path, is_folder):
            in_git[git_dir].append(path)
            if not _is_written_by_people(path.removeprefix(git_dir), is_edited=listed in changed):
                continue
        is_cache = places.cache(path, is_folder) is not None
        if listed in deleted or not is_cache:
            wanted[path] = FileEffect(path, None, None, is_cache, places.packages(path, is_folder))
    repositories = RepositoryComparison(before, after, in_git, rewritten=changed)
    files = []
    for blank in sorted(wanted.values(), key=lambda each: each.packages is not None):
        old, new = (versions.read(side, blank.path, skim=blank.is_cache) for side in (before, after))
        if old != new:
            role = None if blank.is_cache or blank.packages else repositories.role(blank.path)
            files.append(replace(blank, before=old, after=new, git=role))
    files = _with_sources(after, sorted(files, key=lambda each: each.path), set(wanted))
    return tuple(files), repositories.changed()


def _is_written_by_people(inner: str, *, is_edited: bool) -> bool:
    """The rest of a git directory is compared by its meaning."""
    is_hook = inner.startswith("/hooks/") and not inner.endswith(".sample")
    return is_hook or inner == "/info/attributes" or (inner == "/info/exclude" and is_edited)


class _Versions:
    def __init__(self) -> None:
        self._left, self._unpacker = _MOST_CONTENT, Unpacker()

    def read(self, disk: DiskRootfs, path: str, *, skim: bool) -> Version | None:
        if not (entry := disk.entry(path)):
            return None
        version = Version(entry.mode, (entry.uid, entry.gid))
        if stat.S_ISLNK(entry.mode):
            target = _resolve(disk, path)
            behind = disk.entry(target)
            is_file = behind and stat.S_ISREG(behind.mode)
            content = (
                disk.read(target, behind.size) if behind and is_file and self._take(behind.size) else None
            )
            return replace(version, target=target, content=content)
        if skim or not (file := disk.open(path)):
            return version
        with file:
            content = file.read(entry.size) if self._take(entry.size) else None
            file.seek(0)
            digest, archive = digest_of(file), self._unpacker.read(file)
        return replace(version, size=entry.size, digest=digest, content=content, archive=archive)

    def _take(self, size: int) -> bool:
        fits = size <= min(LARGEST_CONTENT, self._left)
        self._left -= size if fits else 0
        return fits


def _resolve(disk: DiskRootfs, path: str) -> str:
    """As the container would follow the links, and never out of it."""
    done, left, links = "", deque(path.split("/")), 0
    while left:
        name = left.popleft()
        if name == "..":
            done = done.rpartition("/")[0]
        elif name not in ("", "."):
            if links < _MOST_LINKS and (target := disk.link(f"{done}/{name}")):
                done, links = "" if target.startswith("/") else done, links + 1
                left.extendleft(reversed(target.split("/")))
            else:
                done = f"{done}/{name}"
    return done or "/"


def _with_sources(disk: DiskRootfs, files: list[FileEffect], touched: set[str]) -> list[FileEffect]:
    """A copy leaves no trace at its source, so look for one near each file that was overwritten."""
    overwritten = {
        each.path: each.after
        for each in files
        if each.is_rewritten and each.before and each.after and each.after.size
        if not (each.git or each.packages or keeps_most(each.before, each.after))
    }
    if not overwritten:
        return files
    sizes, sources = {version.size for version in overwritten.values()}, {}
    first = next(iter(overwritten))
    *_, top = first, *folders_above(first)
    folders, seen = deque([top]), 0
    while folders and seen < _MOST_SEARCHED:
        folder = folders.popleft()
        for name, entry in disk.list(f"{folder}/").items():
            path, seen = posixpath.join(folder, name), seen + 1
            if entry.is_folder and name not in (".git", ".venv", "node_modules"):
                folders.append(path)
            elif entry.size in sizes and path not in touched and (file := disk.open(path)):
                with file:
                    sources[digest_of(file)] = path
    return [
        replace(each, copy_of=sources.get(overwritten[each.path].digest))
        if each.path in overwritten
        else each
        for each in files
    ]
