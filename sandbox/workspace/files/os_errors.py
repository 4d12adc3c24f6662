"""Failures of the file system, as one line for the user."""

from collections.abc import Iterator
from contextlib import contextmanager

from sandbox.errors import WorkspaceError


@contextmanager
def translate_os_errors(doing: str) -> Iterator[None]:
    """Turn a failure of the file system into one line."""
    try:
        yield
    except OSError as error:
        raise WorkspaceError(f"Cannot {doing}: {describe_error(error)}.") from error


def describe_error(error: OSError) -> str:
    return f"{error.strerror} ({str(error.filename)!r})" if error.filename else str(error.strerror or error)
