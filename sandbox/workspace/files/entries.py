"""What stands at a path, and how it changed. Paths are relative and use slashes; the root is ""."""

from collections.abc import Collection, Container, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

Kind = Literal["file", "folder", "link", "other"]


@dataclass(frozen=True)
class Entry:
    """Two entries are equal when going from one to the other is not a change."""

    kind: Kind
    mode: int = 0
    content: str = ""
    """A file's fingerprint, a link's target, or why something else cannot be copied."""
    size: int = field(default=0, compare=False)
    mtime_ns: int = field(default=0, compare=False)
    set_id: int = field(default=0, compare=False)
    """The set-uid and set-gid bits, kept out of `mode` so that only a backup can carry them."""
    owner: tuple[int, int] | None = field(default=None, compare=False)
    stored: tuple[int, str] | None = field(default=None, compare=False)
    """The offset of a file's bytes in a store, and their SHA-256."""
    ctime_ns: int = field(default=0, compare=False)

    def to_json(self) -> list[Any]:
        return list(vars(self).values())

    @classmethod
    def from_json(cls, row: list[Any]) -> "Entry":
        fields: list[Any] = [tuple(value) if isinstance(value, list) else value for value in row]
        return cls(*fields)


@dataclass(frozen=True)
class Change:
    """One path before and after. None means that nothing is there."""

    path: str
    before: Entry | None
    after: Entry | None

    def to_json(self) -> list[Any]:
        return [self.path, self.before and self.before.to_json(), self.after and self.after.to_json()]

    @classmethod
    def from_json(cls, row: list[Any]) -> "Change":
        path, before, after = row
        return cls(path, before and Entry.from_json(before), after and Entry.from_json(after))


Severity = Literal["essential", "work", "unseen", "unstored", "packages", "remark"]
"""What it means to go without it.

essential: git would be left broken. work: someone's work is lost. unseen: the same, and it would replace
a file that was left out of the copy. unstored: work that only the sandbox can hold. packages: it can be had
again. remark: nothing is lost.
"""


@dataclass(frozen=True)
class HeldBack:
    """Something done in the sandbox that does not come back, unless the user names it."""

    path: str
    reason: str
    changes: tuple[Change, ...] = ()
    weight: Severity = "remark"

    @property
    def is_work(self) -> bool:
        return self.weight not in ("packages", "remark")

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"changes": [change.to_json() for change in self.changes]}

    @classmethod
    def from_json(cls, row: dict[str, Any]) -> "HeldBack":
        changes = tuple(map(Change.from_json, row.get("changes", ())))
        return cls(row["path"], row["reason"], changes, row.get("weight", "remark"))


def is_a(kind: Kind, entry: Entry | None) -> bool:
    return entry is not None and entry.kind == kind


def parent_of(path: str) -> str:
    return path.rpartition("/")[0]


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def join(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name


def ancestors(path: str) -> Iterator[str]:
    """The folders above a path, nearest first and the root last."""
    while path:
        path = parent_of(path)
        yield path


def tree_order(path: str) -> str:
    """A sort key that puts a folder right before its contents."""
    return path.replace("/", "\0")


def is_under(path: str, folders: Container[str]) -> bool:
    """Whether it is one of them, or lies in one."""
    return path in folders or any(folder in folders for folder in ancestors(path))


def in_tree_order(changes: Iterable[Change]) -> list[Change]:
    return sorted(changes, key=lambda change: tree_order(change.path))


def with_ancestors(paths: Collection[str]) -> set[str]:
    parents = set(map(parent_of, paths))
    return {*paths, *parents, *(above for path in parents for above in ancestors(path))}
