"""Versioned JSON records, each replaced in one step."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sandbox.errors import WorkspaceError
from sandbox.workspace.files.tree import Tree

VERSION = 2


def save_record(path: Path, record: dict[str, Any]) -> None:
    """Replace a record in one step, and sync it to disk."""
    draft = path.with_suffix(".draft")
    with draft.open("w", encoding="ascii") as file:
        file.write(json.dumps({"version": VERSION, **record}))
        file.flush()
        os.fsync(file.fileno())
    os.replace(draft, path)
    with Tree(path.parent.resolve()) as folder:
        os.fsync(folder.root_fd)


@contextmanager
def reading_record(path: Path) -> Iterator[dict[str, Any]]:
    """Give a record to a block that unpacks it. Whatever does not fit is reported as damage."""
    try:
        record = json.loads(path.read_bytes())
        if record["version"] > VERSION:
            raise WorkspaceError(f"{path} was written by a newer codriver. Upgrade to read it.")
        yield record
    except OSError as error:
        raise WorkspaceError(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, KeyError, TypeError) as error:
        raise WorkspaceError(f"{path} is damaged, so nothing was done with it.") from error
