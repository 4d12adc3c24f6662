"""How `codriver model serve` tells other codriver processes where it listens."""

import fcntl
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.models.errors import ModelError
from harness.models.local.ollama.server import Installation
from sandbox.paths import data_dir

_VERSION = 1


@contextmanager
def publish_address(installation: Installation, url: str) -> Iterator[None]:
    """The file counts only while its lock is held, so a killed server leaves nothing that misleads."""
    path = _path(installation)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_SH)
        file.truncate(0)
        print(json.dumps({"version": _VERSION, "url": url}), file=file, flush=True)
        yield


def served_url(installation: Installation) -> str | None:
    try:
        with _path(installation).open() as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                content = json.load(file)
            else:
                return None
    except (OSError, ValueError):
        return None
    if content["version"] > _VERSION:
        raise ModelError("A newer codriver is running `model serve`. Stop it, or upgrade this one.")
    return str(content["url"])


def _path(installation: Installation) -> Path:
    return data_dir() / ("serving-own.json" if installation.home else "serving-users.json")
