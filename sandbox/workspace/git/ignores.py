"""What the user's git ignores and tracks, asked of git itself."""

import os
import re
from collections import defaultdict
from pathlib import Path

from sandbox.workspace.files.entries import join, name_of, parent_of, with_ancestors
from sandbox.workspace.git import command

_RUN = re.compile(r"((?:[^\0]*/)?)[^/\0]+\0(?:\1[^/\0]+\0)*+")


def ignored_names(folder: Path, work: str) -> dict[str, set[str]]:
    """By folder, under the work tree at `work`. git does not look into a folder that it ignores."""
    asked = ("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    found = names_by_folder(command.check_output(folder / work, *asked))
    for parent in found:  # git also names a folder that merely holds nothing else
        found.get(parent_of(parent), set()).discard(name_of(parent))
    return {join(work, parent) if parent else work: names for parent, names in found.items()}


def names_by_folder(listing: str) -> dict[str, set[str]]:
    """Of paths that each end in NUL. A run in one folder is split at once, since there can be very many."""
    found: dict[str, set[str]] = defaultdict(set)
    for run in _RUN.finditer(listing.replace("/\0", "\0")):
        folder = run[1]
        found[folder[:-1]].update(f"\0{run[0][:-1]}".split(f"\0{folder}")[1:])
    return found


def tracked_paths(folder: Path, work: str) -> set[str]:
    """With the folders around them."""
    listing = command.output_or_empty(folder / work, "ls-files", "-z")
    return with_ancestors([join(work, path) for path in command.fields(listing)])


def tracks_files(folder: Path) -> bool:
    return bool(command.output_or_empty(folder, "ls-files"))


def is_in_a_repository(folder: Path) -> bool:
    """Whether a repository above the folder takes it for a part of its work tree."""
    if not any(os.path.lexists(parent / ".git") for parent in folder.parents):
        return False
    if command.output_or_empty(folder, "rev-parse", "--is-inside-work-tree") != "true":
        return False
    return command.run(folder.parent, "check-ignore", "-q", f"./{folder.name}").returncode != 0
