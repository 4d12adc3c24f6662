"""Set apart the changes that only install packages or fill caches."""

from collections import defaultdict
from collections.abc import Callable, Container
from functools import cache

from sandbox.workspace.files.entries import Change, Entry, HeldBack, is_a, join, name_of, parent_of
from sandbox.workspace.files.packages import BYTECODE, is_cache_file, is_packages, is_part_of_environment


def without_bytecode(changes: list[Change]) -> list[Change]:
    """Running Python writes it, and nobody asked for that. Its deletion does come back."""
    emptied: set[str] = set()
    busy: set[str] = set()
    kept = []
    for change in reversed(changes):
        is_written = is_a("file", change.after) and (change.before is None or is_a("file", change.before))
        holds_nothing_else = change.before is None and change.path in emptied and change.path not in busy
        if (is_written and BYTECODE.fullmatch(change.path)) or holds_nothing_else:
            emptied.add(parent_of(change.path))
        else:
            busy.add(parent_of(change.path))
            kept.append(change)
    return kept[::-1]


def fold_packages(
    changes: list[Change], before: dict[str, Entry], now: dict[str, Entry]
) -> tuple[list[Change], list[HeldBack]]:
    """The other changes, and one item for each folder of packages."""
    names: dict[str, set[str]] = defaultdict(set)
    for change in changes:
        if change.after:
            names[parent_of(change.path)].add(name_of(change.path))
    # What went away under the same name was moved here, and is the user's own.
    moved = {name_of(change.path) for change in changes if is_a("folder", change.before) and not change.after}

    def is_top(path: str) -> bool:
        parent, name = parent_of(path), name_of(path)
        if ".git" in path.split("/"):
            return False
        if is_part_of_environment(name, _holder(parent, now)) and name_of(parent) not in moved:
            return path not in before or is_part_of_environment(name, _holder(parent, before))
        if path in before or name in moved:
            return False
        return is_packages(name, names[path]) if is_a("folder", now.get(path)) else is_cache_file(name)

    @cache
    def top_of(path: str) -> str | None:
        return (top_of(parent_of(path)) or (path if is_top(path) else None)) if path else None

    folded: dict[str | None, list[Change]] = defaultdict(list)
    for change in changes:
        folded[top_of(change.path)].append(change)
    rest = folded.pop(None, [])
    return rest, [
        HeldBack(str(top), "installed packages or a cache", tuple(each), "packages")
        for top, each in folded.items()
    ]


def _holder(folder: str, paths: Container[str]) -> Callable[[str], bool]:
    return lambda name: join(folder, name) in paths
