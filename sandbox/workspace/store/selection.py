"""The user's own word on what goes into the copy: --include and --exclude."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pathspec import GitIgnoreSpec

from sandbox.errors import WorkspaceError


@dataclass(frozen=True)
class Selection:
    """Patterns as in a .gitignore file. `exclude` wins."""

    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()

    def excludes(self, path: str, folder: Path) -> bool:
        return compile_patterns(self.exclude, folder).match_file(path)


def compile_patterns(patterns: Sequence[str], folder: Path) -> GitIgnoreSpec:
    """`./a` and `/the/folder/a`, as a shell completes them, mean the `a` at the top."""
    top = re.compile(rf"^(\.|{re.escape(str(folder))})/")
    try:
        return GitIgnoreSpec.from_lines(top.sub("/", pattern) for pattern in patterns)
    except (ValueError, re.error) as error:
        raise WorkspaceError(f"{error}. Write --include and --exclude as lines of a .gitignore.") from None
