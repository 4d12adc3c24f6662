"""Which parts of a repository are data, and which would make git run something on the host.

Inside a git directory only known data comes back, so a file that a later git learns to obey is held too.
"""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path

from sandbox.workspace.files.entries import Change, Entry, Severity, ancestors, is_a, join, name_of, parent_of
from sandbox.workspace.files.limits import MAX_PATH_LENGTH
from sandbox.workspace.git.config import paths_git_obeys
from sandbox.workspace.git.external_git_dir import OF_OTHER_WORK_TREES, external_git_dir_of
from sandbox.workspace.store.baseline import Baseline

NO_MESSAGE = ""
"""An objection that is not worth a line."""

_DATA = re.compile(
    r"""(refs|logs|objects|reftable|rr-cache|lfs/objects)(/.*)?
    | ([A-Z_]+_)?HEAD | [A-Z]+_(EDIT)?MSG | MERGE_(MODE|RR|AUTOSTASH) | AUTO_MERGE | BISECT_[A-Z_]+
    | index | sharedindex\.[0-9a-f]+ | packed-refs | shallow | description
    | info/(exclude|refs|sparse-checkout)""",
    re.VERBOSE | re.DOTALL,
)
_PLAIN_FOLDERS = ("info", "hooks", "branches", "lfs", "lfs/tmp")
_BORROWED_OBJECTS = ("objects/info/alternates", "objects/info/http-alternates")
_UNDER_WAY = ("rebase-merge", "rebase-apply", "sequencer")
_NESTS = ("modules", "worktrees")
_SETTINGS = ("config", "config.worktree", "commondir", "hooks")
_MARKERS = ("head", "objects", "refs", "commondir")
_INVISIBLE = re.compile("[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]")
_IGNORED_ENDING = re.compile(r"(?<=[^/. ])[. ]+(?=/|$)")


def fold(path: str) -> str:
    """One spelling for all the names that macOS or a Windows drive takes to be the same."""
    if not path.isascii():
        path = unicodedata.normalize("NFC", _INVISIBLE.sub("", path))
    return _IGNORED_ENDING.sub("", path.casefold()).replace("git~1", ".git")


class Repositories:
    """The git directories in the folder, in the copy, or in any mix of the two."""

    def __init__(self, baseline: Baseline, now: dict[str, Entry]) -> None:
        self._baseline, self._now = baseline, now
        self._old_paths = {fold(path) for path in baseline.entries}
        self._old = _git_dirs(self._old_paths)
        self._all = _git_dirs(self._old_paths | {fold(path) for path in now.keys() - baseline.entries.keys()})
        old_dirs = [path for path in ("", *baseline.entries) if self._old and fold(path) in self._old]
        obeyed = paths_git_obeys(baseline.folder, old_dirs, baseline.external_git_dirs)
        self._obeyed = {fold(path): owner for path, owner in obeyed}
        self._above_obeyed = {folder for path in self._obeyed for folder in ancestors(path)}

    def objection(self, change: Change) -> str | None:
        if self._is_sample_hook(change):
            return NO_MESSAGE
        if (shared := self._shared_objection(change)) is not None:
            return shared
        path = fold(change.path)
        if f"/{path}".endswith(("/.hg/hgrc", "/.hg/hgrc-not-shared")) and change.after:
            return "Mercurial settings can run commands on your machine"
        if name_of(path) == ".hg" and is_a("link", change.after):
            return "it would point Mercurial at other settings"
        if name_of(path) == ".git" and (reason := self._dot_git_objection(change)):
            return reason
        around = self._around(change.path)
        for git_dir, inner in around:
            nested = git_dir != around[0][0]
            if reason := self._inner_objection(change, git_dir, inner, nested):
                return reason
        return self._obeyed_objection(change, path)

    def weight(self, change: Change) -> Severity:
        """Of a change that is objected to."""
        if name_of(change.path) == ".git":
            return "essential" if is_a("file", change.before) or is_a("file", change.after) else "work"
        inside = [inner for _, inner in self._around(change.path)]
        if any(inner.partition("/")[0] in _UNDER_WAY or inner in _BORROWED_OBJECTS for inner in inside):
            return "essential"
        return "remark" if self._is_about_a_worktree(change) else "work"

    def _is_about_a_worktree(self, change: Change) -> bool:
        return any(re.fullmatch("worktrees/[^/]+", inner) for _, inner in self._around(change.path))

    def is_new_config(self, change: Change) -> bool:
        is_new = change.before is None and is_a("file", change.after)
        return is_new and any(inner == "config" for _, inner in self._around(change.path))

    def _is_sample_hook(self, change: Change) -> bool:
        """`git init` makes a dozen of these. They never run, and naming them would bury what matters."""
        around = self._around(change.path) if change.before is None else []
        return any(re.fullmatch(r"hooks/[a-z0-9-]+\.sample", inner) for _, inner in around)

    def histories(self, changes: list[Change]) -> dict[str, list[str]]:
        """The changed paths that are git's own, by git directory."""
        groups = defaultdict(list)
        for change in changes:
            around = self._around(change.path)
            if fold(change.path) in self._all and is_a("folder", change.before or change.after):
                around.insert(0, (change.path, ""))
            # The user's own files stay in plain sight, even if their folder now looks like a repository.
            if around and (change.before is None or fold(around[0][0]) in self._old):
                groups[around[0][0]].append(change.path)
        return groups

    def _around(self, path: str) -> list[tuple[str, str]]:
        """Each git directory above a path, nearest first, with the rest of the path."""
        if not self._all:
            return []
        pairs = zip(ancestors(path), ancestors(fold(path)), strict=False)
        return [(top, path[len(top) :].lstrip("/")) for top, folded in pairs if folded in self._all]

    def _gone(self, path: str) -> bool:
        return bool(path) and not is_a("folder", self._now.get(path))

    def _shared_objection(self, change: Change) -> str | None:
        """Guards what work trees outside the folder need, since git in the sandbox cannot see them."""
        if found := external_git_dir_of(change.path, self._baseline.external_git_dirs):
            inner = found[1]
            if not inner and not is_a("folder", change.after):
                return "the repository itself lies outside your folder"
            if inner in OF_OTHER_WORK_TREES:
                return "it belongs to another work tree"
            return NO_MESSAGE if change.after is None and inner.startswith("objects/") else None
        if "worktrees/" not in change.path or not self._is_about_a_worktree(change):
            return None
        if change.after:
            return None if change.before else "it is a worktree's record, which names paths in the sandbox"
        pointer = self._baseline.original(join(change.path, "gitdir"), MAX_PATH_LENGTH) or b""
        work = Path(os.path.normpath(self._baseline.folder / change.path / os.fsdecode(pointer).strip()))
        if work.is_relative_to(self._baseline.folder) or self._gone(parent_of(parent_of(change.path))):
            return None
        return "a worktree outside your folder needs it"

    def _dot_git_objection(self, change: Change) -> str | None:
        if change.after is None:
            whole = is_a("folder", change.before) or self._gone(parent_of(change.path))
            return None if whole else "it tells git where this repository is"
        if name_of(change.path) != ".git":
            return "some file systems take this name for .git"
        if change.after.kind != "folder" or (change.before and change.before.kind != "folder"):
            return "it would point git at other settings and hooks"
        return None

    def _inner_objection(self, change: Change, git_dir: str, inner: str, nested: bool) -> str | None:
        first, after = fold(inner).partition("/")[0], change.after
        if after is None:
            stays = first in _SETTINGS and fold(git_dir) in self._old and not self._gone(git_dir)
            return "git's settings and hooks stay as you had them" if stays else None
        if first in _MARKERS and self._would_adopt_settings(git_dir):
            return "it would make git obey the config or hooks that lie beside it"
        if after.kind == "link":
            return "a symlink here could point git at other settings and hooks"
        if after.kind == "folder" and inner in _PLAIN_FOLDERS and not is_a("link", change.before):
            return None
        if first in _NESTS and (nested or after.kind == "folder"):
            return None
        if inner == "config" and after.kind == "file" and change.before is None:
            return None
        if _DATA.fullmatch(inner) and fold(inner) not in _BORROWED_OBJECTS:
            return None
        return {
            "hooks": "git would run it on your machine",
            "config": "git settings can run commands on your machine",
        }.get(first, "git may act on it, and it is not part of the history")

    def _would_adopt_settings(self, git_dir: str) -> bool:
        folded = fold(git_dir)
        return folded not in self._old and any(join(folded, name) in self._old_paths for name in _SETTINGS)

    def _obeyed_objection(self, change: Change, path: str) -> str | None:
        if path in self._above_obeyed and is_a("link", change.after):
            return "it would point git at other settings or hooks"
        for place in (path, *ancestors(path)) if self._obeyed else ():
            if place in self._obeyed and (change.after or not self._gone(self._obeyed[place])):
                return "your repository uses it as a git hook or as git settings"
        return None


def git_dirs_among(paths: Collection[str]) -> set[str]:
    telling = [path for path in paths if name_of(path).lower() in (".git", *_MARKERS)]
    found = _git_dirs(map(fold, telling))
    return {place for path in telling for place in (path, parent_of(path)) if fold(place) in found}


def _git_dirs(folded_paths: Iterable[str]) -> set[str]:
    """By name, and by the layout that makes git take any folder for a repository."""
    found, markers = set(), defaultdict(set)
    for path in folded_paths:
        name = name_of(path)
        if name == ".git":
            found.add(path)
        elif name in _MARKERS:
            markers[parent_of(path)].add(name)
    layouts = ({"head", "objects", "refs"}, {"head", "commondir"})
    return found | {path for path, names in markers.items() if any(names >= layout for layout in layouts)}
