"""Three-way merges of text, by git."""

import tempfile
from pathlib import Path
from typing import Literal

from sandbox.workspace.git import command

Keep = Literal["mine", "sandbox", "both"]
"""Whose version settles a conflict: the user's, the sandbox's, or both between conflict markers."""

_FAVOUR: dict[Keep | None, tuple[str, ...]] = {"mine": ("--ours",), "sandbox": ("--theirs",)}
_LABELS = ("-L", "mine", "-L", "base", "-L", "sandbox")


def merge_text(base: bytes, mine: bytes, theirs: bytes, keep: Keep | None = None) -> bytes | None:
    """None if both changed the same lines, and `keep` does not settle it."""
    sides = {"mine": mine, "base": base, "theirs": theirs}
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in sides.items():
            Path(scratch, name).write_bytes(content)
        asked = ("merge-file", "--stdout", *_FAVOUR.get(keep, ()), *_LABELS, *sides)
        done = command.run(Path(scratch), *asked, env=command.NO_SETTINGS)
    has_markers = 0 < done.returncode < 128  # the number of conflicts
    return done.stdout if done.returncode == 0 or (has_markers and keep == "both") else None


def merge_mode(base: int, mine: int, theirs: int) -> int:
    """Bit by bit, so it never conflicts."""
    return base ^ ((base ^ mine) | (base ^ theirs))
