"""Whether the user's repository, as it stands now, can take a history whose files do not conflict."""

import re
from pathlib import Path

from sandbox.workspace.files.entries import name_of, parent_of
from sandbox.workspace.git import command
from sandbox.workspace.store.records import GitHistory, Manifest


def obstacle_to(history: GitHistory, manifest: Manifest) -> str:
    """Empty if there is none. git in the sandbox cannot refuse for a worktree that it does not know."""
    if history.obstacle or not history.idle_branches:
        return history.obstacle
    listing = command.output_or_empty(_place(history, manifest), "worktree", "list", "--porcelain")
    clashes = sorted(
        set(re.findall("^branch (.*)", listing, re.MULTILINE)).intersection(history.idle_branches)
    )
    return f"you have the branch {clashes[0].removeprefix('refs/heads/')} checked out" if clashes else ""


def missing_commit(history: GitHistory, manifest: Manifest) -> str | None:
    """One that the sandbox's commits are built on, and that the user has pruned since."""
    if not history.builds_on or any(path.endswith(".pack") for path in history.paths):
        return None
    loose = {name_of(parent_of(path)) + name_of(path) for path in history.paths}  # objects/ab/cdef...
    asked = "".join(f"{commit}\n" for commit in history.builds_on if commit not in loose).encode()
    answers = command.run(_place(history, manifest), "cat-file", "--batch-check", stdin=asked).stdout
    return next(
        iter(re.findall(r"^(\w{7})\w* missing$", answers.decode(errors="replace"), re.MULTILINE)), None
    )


def _place(history: GitHistory, manifest: Manifest) -> Path:
    git_dir = history.git_dir
    return manifest.folder / (parent_of(git_dir) if name_of(git_dir) == ".git" else git_dir)
