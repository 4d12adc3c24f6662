"""Read the sandbox's commits through a scratch repository of our own, which borrows only its objects."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from sandbox.workspace.git import command

MOST_COMMITS = 1000
_ACTIONS = {"A": "adds", "D": "deletes"}


@dataclass(frozen=True)
class Commit:
    id: str
    parents: list[str]
    author: str
    subject: str
    files: list[str]
    """Such as "adds a.txt"."""


class Commits:
    def __init__(self, scratch: Path, objects: Path) -> None:
        self._scratch = scratch
        self.built_on: set[str] = set()
        """The older commits that those listed so far need."""
        self._listed: set[str] = set()
        self._variables = {"GIT_DIR": ".", "GIT_OBJECT_DIRECTORY": str(objects), **command.NO_SETTINGS}

    @classmethod
    @contextmanager
    def open(cls, objects: Path, shallow: bytes, *, sha256: bool) -> Iterator["Commits"]:
        with tempfile.TemporaryDirectory() as scratch:
            asked = ("init", "--bare", "--template=", f"--object-format={'sha256' if sha256 else 'sha1'}")
            command.run(Path(scratch), *asked, env=command.NO_SETTINGS)
            if shallow:
                Path(scratch, "shallow").write_bytes(shallow)
            yield cls(Path(scratch), objects)

    def new(self, tip: str, known: Iterable[str]) -> list[Commit] | None:
        """Those that `tip` has and none of `known`, newest first. None if git cannot tell."""
        revisions = "".join(f"{line}\n" for line in (tip, *(f"^{commit}" for commit in known)))
        shown = ("--format=%x00%H %P%x00%an <%ae>%x00%s", "--name-status", "--no-renames", "-c", "-z")
        asked = ("log", f"--max-count={MOST_COMMITS}", *shown, "--ignore-missing", "--stdin")
        done = command.run(self._scratch, *asked, stdin=revisions.encode(), env=self._variables)
        if done.returncode:
            return None
        made = list(_parse(os.fsdecode(done.stdout)))
        self._listed.update(commit.id for commit in made)
        self.built_on |= {parent for commit in made for parent in commit.parents} if made else {tip}
        self.built_on -= self._listed
        return made

    def leads_to(self, old: str, new: str) -> bool:
        asked = ("merge-base", "--is-ancestor", old, new)
        return command.run(self._scratch, *asked, env=self._variables).returncode == 0


def _parse(log: str) -> Iterator[Commit]:
    fields = iter(log.split("\0"))
    files: list[str] = []
    commits = []
    for field in fields:
        if len(word := field.strip()) >= 40:
            files = []
            commits.append(
                Commit(word.split()[0], word.split()[1:], next(fields, ""), next(fields, ""), files)
            )
        elif word:
            files.append(f"{_ACTIONS.get(word[0], 'changes')} {next(fields, '')}")
    yield from commits
