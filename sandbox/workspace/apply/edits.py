"""Changes as a person thinks of them: a move is one edit, and so is a repository's new history."""

import os
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from sandbox.errors import WorkspaceError
from sandbox.workspace.files.entries import (
    Change,
    HeldBack,
    ancestors,
    is_a,
    is_under,
    name_of,
    parent_of,
    tree_order,
    with_ancestors,
)
from sandbox.workspace.files.sqlite import SIDE_FILES
from sandbox.workspace.store.records import Manifest

Action = Literal["deleted", "replaced", "moved", "changed", "added", "history"]
ACTIONS: tuple[Action, ...] = get_args(Action)
_FOLD_THRESHOLD = 20


@dataclass(frozen=True)
class Edit:
    """The smallest thing that can be accepted or declined."""

    action: Action
    path: str
    changes: tuple[Change, ...]
    """The first is the one at `path`, except in a history. In a move the second is the old place."""
    notes: tuple[str, ...] = ()

    @property
    def paths(self) -> list[str]:
        return [change.path for change in self.changes]


def list_edits(manifest: Manifest, *, fold_folders: bool) -> list[Edit]:
    """Deletions first. With `fold_folders`, a crowded folder that comes or goes whole is one edit."""
    rest = {change.path: change for change in manifest.changes}
    swapped = {
        path
        for path, c in rest.items()
        if c.before and c.after and is_a("folder", c.before) != is_a("folder", c.after)
    }
    edits = _take_folders(rest, swapped)
    for history in manifest.histories:
        if changes := tuple(rest.pop(path) for path in history.paths if path in rest):
            action: Action = (
                "deleted" if changes[0].path == history.git_dir and not changes[0].after else "history"
            )
            edits.append(Edit(action, history.git_dir, changes, tuple(history.lines)))
    edits += _take_databases(rest, manifest.databases) + _take_moves(rest)
    if fold_folders:
        sizes = Counter(folder for path in rest for folder in ancestors(path))
        crowded = {
            path for path, c in rest.items() if sizes[path] > _FOLD_THRESHOLD and _action(c) != "changed"
        }
        edits += _take_folders(rest, crowded)
    parents = {parent_of(change.path) for change in manifest.changes}
    for path, change in rest.items():
        if path not in parents or _action(change) == "changed":  # other folders follow their contents
            edits.append(Edit(_action(change), path, (change,)))
    return sorted(edits, key=lambda edit: (ACTIONS.index(edit.action), tree_order(edit.path)))


def choose(manifest: Manifest, wanted: Iterable[str]) -> tuple[set[str], list[HeldBack]]:
    """The changed paths at or under the wanted ones, and what is held back at exactly those.

    Naming a folder also takes what would replace ignored files in it, as after a build.
    """
    changed = [change.path for change in manifest.changes]
    held = {each.path: each for each in manifest.held if each.changes}
    known = (
        with_ancestors([*changed, *(path for path, each in held.items() if each.weight == "unseen")])
        | held.keys()
    )
    roots = set()
    for path in wanted:
        root = os.path.relpath(manifest.folder / path, manifest.folder)
        if (root := "" if root == "." else root) and root not in known:
            raise WorkspaceError(f"There is no change at {path!r}. Name a path as the diff does.")
        roots.add(root)
    chosen = {path for path in changed if is_under(path, roots)}
    for edit in list_edits(manifest, fold_folders=False):  # an edit is never split
        if not chosen.isdisjoint(edit.paths):
            chosen.update(edit.paths)
    unseen = {path for path, each in held.items() if each.weight == "unseen" and is_under(path, roots - {""})}
    return chosen, [each for path, each in held.items() if path in roots or path in unseen]


def with_folders(changes: list[Change], chosen: set[str], conflicts: Collection[str]) -> list[Change]:
    """The chosen changes. A new folder comes with its first file, and a deleted one goes with its last."""
    around = {folder for path in chosen for folder in ancestors(path)}
    occupied: set[str] = set()
    picked = []
    for change in reversed(changes):
        path = change.path
        if change.after is not None:
            if path in chosen or (path in around and change.before is None):
                picked.append(change)
        elif path not in occupied and (path in chosen or (path in around and path not in conflicts)):
            picked.append(change)
        else:
            occupied.add(parent_of(path))
    return picked[::-1]


def _action(change: Change) -> Action:
    if change.before is None:
        return "added"
    if change.after is None:
        return "deleted"
    return "changed" if change.before.kind == change.after.kind else "replaced"


def _take_folders(rest: dict[str, Change], folders: set[str]) -> list[Edit]:
    groups = defaultdict(list)
    for path in list(rest) if folders else ():
        if tops := [place for place in (path, *ancestors(path)) if place in folders]:
            groups[tops[-1]].append(rest.pop(path))
    return [Edit(_action(changes[0]), path, tuple(changes)) for path, changes in groups.items()]


def _take_databases(rest: dict[str, Change], databases: Iterable[str]) -> list[Edit]:
    edits = []
    for path in databases:
        if path in rest and (sides := [rest.pop(path + end) for end in SIDE_FILES if path + end in rest]):
            edits.append(Edit(_action(rest[path]), path, (rest.pop(path), *sides)))
    return edits


def _take_moves(rest: dict[str, Change]) -> list[Edit]:
    moves = []
    for same_name in (True, False):  # among identical files, pair first those that kept their name
        sources: dict[tuple[str, str], list[str]] = defaultdict(list)
        for path, change in reversed(rest.items()):
            if change.after is None and change.before and change.before.kind == "file":
                sources[change.before.content, name_of(path) if same_name else ""].append(path)
        for path, change in sorted(rest.items(), key=lambda item: item[0].count("/")):
            new = change.after
            if change.before is None and new and new.kind == "file" and (new.size or same_name):
                candidates = sources.get((new.content, name_of(path) if same_name else ""))
                if candidates:
                    moves.append(Edit("moved", path, (rest.pop(path), rest.pop(candidates.pop()))))
    return moves
