"""Keep stored history that the other side's own work may be built on.

A branch made after an apply touches none of the applied files, so it is no conflict.
Yet it would be left pointing at nothing if undo took the commits away.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from sandbox.workspace.files.entries import Change, Entry, ancestors, is_a, join
from sandbox.workspace.files.tree import Tree

_POINTERS = ("HEAD", "packed-refs", "refs", "reftable", "logs", "worktrees")

IsNew = Callable[[str, Entry], bool]


def spare_objects(steps: list[Change], folder: Tree, git_dirs: Iterable[str], is_new: IsNew) -> list[Change]:
    """Cancel the removal of objects from each repository that has a new ref of its own."""
    ours = {step.path: step for step in steps}
    spared = {
        join(git_dir, "objects")
        for git_dir in git_dirs
        if (git_dir not in ours or is_a("folder", ours[git_dir].after))
        and _touched(folder, git_dir, ours, is_new)
    }
    return [
        replace(step, after=step.before)
        if spared and step.after is None and not spared.isdisjoint(ancestors(step.path))
        else step
        for step in steps
    ]


def _touched(folder: Tree, git_dir: str, ours: dict[str, Change], is_new: IsNew) -> bool:
    paths = [join(git_dir, name) for name in _POINTERS]
    while paths:
        path = paths.pop()
        entry = folder.look(path)
        if is_a("folder", entry):
            paths += (join(path, name) for name in folder.names(path))
        elif entry and path not in ours and is_new(path, entry):
            return True
    return False
