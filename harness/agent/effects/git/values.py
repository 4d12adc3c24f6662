"""A git repository by its meaning, without times."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

GitRole = Literal["checked_out", "committed", "discarded"]
"""What git has to do with a change to a file.

checked_out: git wrote the new version, and keeps the old one.
committed: the new version was written by other means and staged or committed, and git keeps the old one.
discarded: git wrote the new version over edits that it does not keep.
"""


class Tip(NamedTuple):
    """What a ref or a stash entry points at."""

    id: str
    shape: str
    """The same wherever the same trees were committed by the same authors on the same parents."""
    messages: tuple[str, ...] = ()
    """Of the commits and tags that are new."""


class Staged(NamedTuple):
    mode: int
    blob: str
    stage: int
    """0 unless it is in conflict."""


@dataclass(frozen=True)
class GitState:
    head: str = ""
    """The branch's full name. Empty on no branch."""
    refs: Mapping[str, Tip] = field(default_factory=dict)
    """With HEAD, once it has a commit."""
    index: Mapping[str, Staged] = field(default_factory=dict, repr=False)
    stash: tuple[Tip, ...] = ()
    config: tuple[tuple[str, str], ...] = ()
    in_progress: str = ""
    """Such as "merge" or "rebase"."""
    is_corrupt: bool = False


@dataclass(frozen=True)
class Repository:
    path: str
    """Of the git directory."""
    before: GitState | None
    after: GitState | None
    commits: tuple[str, ...] = ()
    """The subjects of those that were made on HEAD, the oldest first."""
    lost_commits: tuple[str, ...] = ()
    """The subjects of those that no ref reaches any more, and that no new commit replaces."""
    dropped_stashes: int = 0
    """Those that went without being applied."""
    conflict_markers: tuple[str, ...] = ()
    """The files that were committed with new ones."""
