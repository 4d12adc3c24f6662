"""What a path is part of: a cache, installed packages, or a git directory."""

import posixpath
import re
from collections.abc import Callable
from functools import cache

from harness.agent.effects.git.directory import is_git_dir
from sandbox.container.rootfs import DiskRootfs
from sandbox.workspace.files.packages import is_cache_file, is_environment, is_part_of_environment

_CACHE_NAMES = frozenset(
    "__pycache__ .pytest_cache .mypy_cache .ruff_cache .hypothesis .parcel-cache .ipynb_checkpoints"
    " .bash_history .python_history .sqlite_history .node_repl_history .lesshst .viminfo .wget-hsts".split()
)
_CACHE_PATHS = re.compile(
    r"(/root|/home/[^/]+|.*/node_modules)/\.cache|(/root|/home/[^/]+)/\.npm"
    r"|/tmp/(pytest-of-[^/]+|node-compile-cache|hsperfdata_[^/]+)"
    r"|/var/(cache|lib/apt/lists|log/apt|log/dpkg\.log|lib/(apt|dpkg)/(.*/)?lock[^/]*)"
)
_PACKAGE_NAMES = ("site-packages", "dist-packages", "node_modules", ".venv")


class PathKinds:
    """Each answer is the folder that makes it so, or None. It holds if it does before or after."""

    def __init__(self, before: DiskRootfs, after: DiskRootfs) -> None:
        self._sides = (before, after)
        self._holds = cache(lambda path: any(side.status(path) for side in self._sides))
        self.cache = _search(self._is_cache, outermost=True)
        self.packages = _search(self._is_packages, outermost=True)
        self.git_dir = _search(self._is_git_dir, outermost=False)

    def _is_cache(self, path: str, is_folder: bool) -> bool:
        name = posixpath.basename(path)
        if name in _CACHE_NAMES or is_cache_file(name) or _CACHE_PATHS.fullmatch(path):
            return True
        # Some tools tag the environments that they make.
        return is_folder and self._holds(f"{path}/CACHEDIR.TAG") and not self._is_environment(path)

    def _is_packages(self, path: str, is_folder: bool) -> bool:
        parent, name = posixpath.split(path)
        if not is_folder:
            return False
        if name in _PACKAGE_NAMES:
            return True
        # `python -m venv .` makes an environment that holds a project too, so only its parts count.
        return is_part_of_environment(name, lambda mark: self._holds(f"{parent}/{mark}"))

    def _is_environment(self, path: str) -> bool:
        return is_environment(lambda mark: self._holds(f"{path}/{mark}"))

    def _is_git_dir(self, path: str, is_folder: bool) -> bool:
        return is_folder and any(is_git_dir(side, path) for side in self._sides)


def _search(test: Callable[[str, bool], bool], *, outermost: bool) -> Callable[[str, bool], str | None]:
    known: dict[str, str | None] = {"": None}

    def step(above: str | None, path: str, is_folder: bool) -> str | None:
        return above if (above and outermost) or not test(path, is_folder) else path

    def find(path: str, is_folder: bool) -> str | None:
        folder, unknown = path if is_folder else path.rpartition("/")[0], []
        while folder not in known:
            unknown.append(folder)
            folder = folder.rpartition("/")[0]
        found = known[folder]
        for folder in reversed(unknown):
            found = known[folder] = step(found, folder, True)
        return found if is_folder else step(found, path, False)

    return find
