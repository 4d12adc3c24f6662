"""Which files a running program may still write to. Replacing one would lose what it writes next."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from sandbox.workspace.files.sqlite import SIDE_FILES, database_of
from sandbox.workspace.files.tree import Tree

_FileId = tuple[int, int]


def files_in_use(folder: Tree, paths: Collection[str]) -> dict[str, str]:
    """Those of the paths that are in use, each with the program that uses it."""
    users = dict(_lockers()) | dict(_writers()) if paths else {}
    found = {}
    for database in dict.fromkeys(map(database_of, paths)):
        for path in (database, *(database + ending for ending in SIDE_FILES)):
            with suppress(OSError):
                parent, name = folder.locate(path)
                status = os.lstat(name, dir_fd=parent)
                if pid := users.get((status.st_dev, status.st_ino)):
                    found[database] = _describe(pid)
    return found


def _writers() -> Iterator[tuple[_FileId, str]]:
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError):
            for number in os.listdir(f"/proc/{pid}/fd"):
                with suppress(OSError):
                    link = f"/proc/{pid}/fd/{number}"
                    if os.lstat(link).st_mode & 0o200:  # the link's mode is how it was opened
                        status = os.stat(link)
                        yield (status.st_dev, status.st_ino), pid


def _lockers() -> Iterator[tuple[_FileId, str]]:
    """Another user's descriptors cannot be seen, but their locks can."""
    with suppress(OSError):
        for line in Path("/proc/locks").read_text().splitlines():
            pid, file = line.split()[-4:-2]
            with suppress(ValueError):
                major, minor, inode = file.split(":")
                yield (os.makedev(int(major, 16), int(minor, 16)), int(inode)), pid


def _describe(pid: str) -> str:
    try:
        return f"{Path(f'/proc/{pid}/comm').read_text(errors='replace').strip()} (process {pid})"
    except OSError:
        return "another program"
