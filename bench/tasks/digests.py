"""Fingerprints of a task's files, so that a result stands only while they stay the same."""

import hashlib
import os
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def digest_files(root: Path, paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in sorted(paths):
        if path.is_symlink():
            digest.update(bytes(path.relative_to(root)) + bytes(path.readlink()))
        elif path.is_file() and os.access(path, os.R_OK):
            with path.open("rb") as file:
                digest.update(bytes(path.relative_to(root)) + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:16]


def digest_workspace(folder: Path, suite_file: Path) -> str:
    """Of a repository, only the tracked files: a build or a report must not void the results."""
    paths = _tracked(folder) or folder.rglob("*")
    return digest_files(folder, (path for path in paths if path != suite_file))


def _tracked(folder: Path) -> list[Path]:
    # A repository's fsmonitor is a program of its own choosing.
    command = ["git", "-c", "core.fsmonitor=", "-C", str(folder), "ls-files", "-z"]
    with suppress(OSError, subprocess.CalledProcessError):
        listed = subprocess.check_output(command, stderr=subprocess.DEVNULL)
        return [folder / os.fsdecode(name) for name in listed.split(b"\0") if name]
    return []
