"""Telling the user what is not in the copy."""

import fnmatch
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from sandbox.display import some_of
from sandbox.workspace.files.entries import join

_MOST_NAMED = 5
_LONGEST_GLOB = 100
_WORD = re.compile(r"""[^\s'"`,;:!?()<>]+""")


@dataclass(frozen=True)
class LeftOut:
    by_folder: Mapping[str, str] = field(default_factory=dict)
    """Each folder's names, joined by slashes: there can be hundreds of thousands, and few are ever read."""

    @property
    def count(self) -> int:
        """A folder counts as one."""
        return sum(names.count("/") + 1 for names in self.by_folder.values())

    def names_in(self, folder: str) -> list[str]:
        return self.by_folder[folder].split("/") if folder in self.by_folder else []

    def paths(self) -> Iterator[str]:
        """Those nearest the top first."""
        for folder in sorted(self.by_folder, key=lambda folder: (bool(folder), folder.count("/"), folder)):
            yield from (join(folder, name) for name in sorted(self.names_in(folder)))

    def line(self) -> str:
        named = some_of(islice(self.paths(), _MOST_NAMED), _MOST_NAMED, total=self.count)
        return f"Left out of the copy: {named}. --include GLOB brings an ignored file in."

    def mentioned_in(self, task: str, folder: Path, copy: Path) -> list[str]:
        """The words of a task that name something left out, as patterns."""
        words = dict.fromkeys(_as_path(word, str(folder)) for word in _WORD.findall(task))
        names = f"/{'/'.join(self.by_folder.values())}/"

        def pattern_for(word: str) -> str | None:
            if not word or os.path.lexists(os.path.join(copy, word)):
                return None
            if ("/" not in word and f"/{word}/" in names) or os.path.lexists(os.path.join(folder, word)):
                return word
            if re.fullmatch(r"\.\w+", word) and f"{word}/" in names:
                return f"*{word}"
            is_glob = "*" in word and word.strip("*/") and len(word) < _LONGEST_GLOB
            return (
                word
                if is_glob and fnmatch.filter(self.paths() if "/" in word else names.split("/")[1:-1], word)
                else None
            )

        return list(islice(filter(None, map(pattern_for, words if self.count else ())), _MOST_NAMED))


def _as_path(word: str, folder: str) -> str:
    path = re.sub(rf"^(\.|/workspace|{re.escape(folder)})/", "", word).rstrip("./")
    return "" if path.startswith("/") or ".." in path.split("/") else path
