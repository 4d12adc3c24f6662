"""Telling installed packages and caches from a person's work."""

import re
from collections.abc import Callable, Collection

BYTECODE = re.compile(r"(.*/)?__pycache__/[^/]+\.pyc", re.DOTALL)
_NAMES = frozenset(
    "node_modules bower_components site-packages dist-packages __pypackages__ .venv .tox .nox .eggs .gradle"
    " .cache .npm .pnpm-store .parcel-cache .pytest_cache .mypy_cache .ruff_cache .hypothesis".split()
)
_CACHE_FILES = re.compile(r"\.coverage|\.eslintcache|\.stylelintcache|.*\.tsbuildinfo")
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
_ENVIRONMENT_PARTS = frozenset((*_ENVIRONMENT_MARKS, *"bin sbin lib lib64 include share etc man ssl".split()))
_CACHE_MARK = "CACHEDIR.TAG"
_BESIDE_THE_PARTS = frozenset((_CACHE_MARK, ".gitignore", ".lock"))


def is_environment(holds: Callable[[str], bool]) -> bool:
    """`holds` says whether the folder has an entry of that name."""
    return any(map(holds, _ENVIRONMENT_MARKS))


def is_packages(name: str, inside: Collection[str]) -> bool:
    """Whether all of a folder is. `python -m venv .` makes an environment that holds a project too."""
    if is_environment(inside.__contains__) and name not in _NAMES:
        return all(each in _ENVIRONMENT_PARTS or each in _BESIDE_THE_PARTS for each in inside)
    return name in _NAMES or name.endswith(".egg-info") or _CACHE_MARK in inside


def is_part_of_environment(name: str, parent_holds: Callable[[str], bool]) -> bool:
    return name in _ENVIRONMENT_PARTS and is_environment(parent_holds)


def is_cache_file(name: str) -> bool:
    return _CACHE_FILES.fullmatch(name) is not None
