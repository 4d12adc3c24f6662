"""SQLite keeps one database in up to four files, which make sense only together."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sandbox.workspace.files.tree import Tree

LOGS = ("-wal", "-journal")
SIDE_FILES = (*LOGS, "-shm")
HEADER = b"SQLite format 3\0"


def database_of(path: str) -> str:
    """The database that a side file would belong to, going by its name. Any other path is its own."""
    return path.rpartition("-")[0] if path.endswith(SIDE_FILES) else path


def is_database(folder: Tree, path: str) -> bool:
    with suppress(OSError):
        return b"".join(folder.chunks(path, len(HEADER))) == HEADER
    return False


def checkpoint(database: Path) -> None:
    """Fold the logs beside a copy into it, as the first program to read it would."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA schema_version").fetchall()
