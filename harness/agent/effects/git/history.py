"""Walks through commits: which are new, what they amount to, and which were left behind."""

import hashlib
import heapq
import re
from collections.abc import Collection, Iterable

from harness.agent.effects.git.objects import CommitObject, Objects
from harness.agent.effects.git.values import Tip

_MOST_NEW = 200
_MOST_WALKED = 5000


def new_commits(tip: str, objects: Objects, old: Objects | None) -> dict[str, CommitObject]:
    """Those that `old` lacks, each before its parents as far as a walk by first parents has it."""
    found: dict[str, CommitObject] = {}
    pending = [tip]
    while pending and len(found) < _MOST_NEW:
        name = pending.pop()
        if name not in found and not (old and old.has(name)) and (commit := objects.commit(name)):
            found[name] = commit
            pending += reversed(commit.parents)
    return found


def tip_of(name: str, new: dict[str, CommitObject]) -> Tip:
    """An old commit goes by its id, and a new one by its place in the walk."""
    places = {each: str(place) for place, each in enumerate(new)}
    outline = [
        (commit.tree, commit.author.rpartition(">")[0], [places.get(each, each) for each in commit.parents])
        for commit in new.values()
    ]
    shape = hashlib.sha256(ascii(outline).encode()).hexdigest() if new else name
    # A stash's message begins with its branch.
    return Tip(name, shape, tuple(re.sub(r"^On [^ :]+: ", "", commit.message) for commit in new.values()))


def left_behind(
    gone: Iterable[str], kept: Iterable[str], stores: Collection[Objects]
) -> dict[str, CommitObject]:
    """What `git rev-list GONE --not KEPT` lists, the newest first."""

    def read(name: str) -> CommitObject | None:
        return next(filter(None, (store.commit(name) for store in stores)), None)

    lost: dict[str, CommitObject] = {}
    reached: set[str] = set()
    queue: list[tuple[int, bool, str, CommitObject]] = []

    def visit(name: str, is_lost: bool) -> None:
        if name not in reached and not (is_lost and name in lost) and (commit := read(name)):
            if is_lost:
                lost[name] = commit
            else:
                reached.add(name)
                lost.pop(name, None)
            heapq.heappush(queue, (-commit.time if commit.tree else -(1 << 70), is_lost, name, commit))

    for name in kept:
        visit(name, False)
    for name in gone:
        visit(name, True)
    for _ in range(_MOST_WALKED):
        if not (queue and lost):
            break
        _, is_lost, name, commit = heapq.heappop(queue)
        for parent in commit.parents if not is_lost or name in lost else ():
            visit(parent, is_lost)
    return {name: commit for name, commit in lost.items() if commit.tree}


def without_rewritten(lost: dict[str, CommitObject], new: Collection[CommitObject]) -> list[CommitObject]:
    """An amend, a rebase or a squash leaves commits behind, but not their work."""
    trees = {commit.tree for commit in new}
    marks = {(commit.author, mark) for commit in new for mark in (commit.message, commit.parents)}
    squashed = [name for name, commit in lost.items() if commit.tree in trees]
    left = dict(lost)
    while squashed:
        if commit := left.pop(squashed.pop(), None):
            squashed += commit.parents
    return [
        commit
        for commit in left.values()
        if marks.isdisjoint([(commit.author, commit.message), (commit.author, commit.parents)])
    ]
