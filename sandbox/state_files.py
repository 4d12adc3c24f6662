"""What the files in codriver's state folder have in common: versions, locks and failed writes."""

import fcntl
from pathlib import Path

from sandbox.errors import SandboxError


def require_known_version(stored: int, newest: int) -> None:
    if stored > newest:
        raise SandboxError("A newer codriver has used this sandbox. Upgrade codriver.")


def is_locked(file: Path) -> bool:
    """Whether a process has an exclusive flock on it."""
    try:
        with open(file) as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


def write_error(folder: Path, error: OSError) -> SandboxError:
    return SandboxError(
        f"Cannot write to {folder}: {error.strerror}. Set XDG_STATE_HOME to a folder that you can write."
    )
