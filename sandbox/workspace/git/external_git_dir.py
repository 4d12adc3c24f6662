"""Repositories whose git directory lies outside the folder: a linked worktree, a submodule, a subfolder.

The copy has an ordinary `.git` folder in their place, and `HostFolder` shows the user's side the same way.
"""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from sandbox.workspace.files.entries import join, name_of, parent_of
from sandbox.workspace.files.tree import Tree
from sandbox.workspace.git import command

# What all worktrees share, by gitrepository-layout(5).
_SHARED = re.compile(
    r"""(?! logs/HEAD$ | info/sparse-checkout$ | (logs/)?refs/(bisect|rewritten|worktree)/ )
    (objects|refs|packed-refs|config|hooks|info|logs|remotes|branches|shallow|rr-cache|lfs|description)(/|$)""",
    re.VERBOSE,
)
OF_OTHER_WORK_TREES = ("modules", "worktrees", "commondir", "gitdir", "locked")


@dataclass(frozen=True)
class ExternalGitDir:
    git_dir: str
    common_dir: str
    """The same as `git_dir`, except in a linked worktree."""
    prefix: str = ""
    """Where the folder lies in the work tree, if it is a subfolder."""

    def holder(self, inner: str) -> str:
        return self.common_dir if _SHARED.match(inner) else self.git_dir


def find_external_git_dir(work: Path, folder: Path) -> ExternalGitDir | None:
    """Of `work`, which is `folder` or lies in it. None if it has none, or the folder holds it."""
    asked = ("--path-format=absolute", "--git-dir", "--git-common-dir", "--show-toplevel")
    lines = command.output_or_empty(work, "rev-parse", *asked).split("\n")
    if len(lines) != 3:
        return None
    git_dir, common_dir, top = (Path(os.path.realpath(line)) for line in lines)
    if git_dir.is_relative_to(folder) or not work.is_relative_to(top) or not _belongs(git_dir, top):
        return None
    return ExternalGitDir(str(git_dir), str(common_dir), "/".join(work.relative_to(top).parts))


def _belongs(git_dir: Path, top: Path) -> bool:
    """A `.git` file from elsewhere could name any repository of the user's, so that one must agree."""
    if git_dir == top / ".git":
        return True
    if (back := git_dir / "gitdir").is_file():
        return (git_dir / os.fsdecode(back.read_bytes()).strip()).resolve() == top / ".git"
    if named := command.output_or_empty(top, "config", "core.worktree"):
        return (git_dir / named).resolve() == top
    return git_dir.name != ".git"  # made by --separate-git-dir, which leaves no way back


class HostFolder(Tree):
    """The user's folder, with each outer git directory at the path that the copy has it at."""

    def __init__(self, root: Path, external_git_dirs: Mapping[str, ExternalGitDir]) -> None:
        super().__init__(root)
        self.external_git_dirs = dict(external_git_dirs)
        self._trees: dict[str, Tree] = {}

    def __exit__(self, *_: object) -> None:
        for tree in self._trees.values():
            tree.__exit__()
        super().__exit__()

    def folder(self, path: str) -> int:
        if found := external_git_dir_of(path, self.external_git_dirs):
            outer, inner = found
            return self._tree(outer.holder(inner)).folder(inner)
        return super().folder(path)

    def locate(self, path: str) -> tuple[int, str]:
        if found := external_git_dir_of(path, self.external_git_dirs):
            outer, inner = found
            return self._tree(outer.holder(inner)).locate(inner)
        return super().locate(path)

    def names(self, path: str) -> list[str]:
        if not (found := external_git_dir_of(path, self.external_git_dirs)):
            names = super().names(path)
            return (
                [*names, ".git"]
                if join(path, ".git") in self.external_git_dirs and ".git" not in names
                else names
            )
        outer, inner = found
        return [
            name
            for place in dict.fromkeys((outer.git_dir, outer.common_dir))
            if self._tree(place).look(inner)
            for name in self._tree(place).names(inner)
            if outer.holder(join(inner, name)) == place and join(inner, name) not in OF_OTHER_WORK_TREES
        ]

    def _tree(self, place: str) -> Tree:
        if place not in self._trees:
            self._trees[place] = Tree(Path(place))
        return self._trees[place]


def external_git_dir_of(
    path: str, external_git_dirs: Mapping[str, ExternalGitDir]
) -> tuple[ExternalGitDir, str] | None:
    """The one that a path lies in, and the rest of the path."""
    top = path if external_git_dirs and ".git" in path else ""
    while top and not (name_of(top) == ".git" and top in external_git_dirs):
        top = parent_of(top)
    return (external_git_dirs[top], path[len(top) + 1 :]) if top else None
