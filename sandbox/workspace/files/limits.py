"""How much may go into a workspace, and how much may come back."""

from dataclasses import dataclass

GIB = 1024**3
MAX_DEPTH = 100
MAX_PATH_LENGTH = 1024


@dataclass(frozen=True)
class SizeLimit:
    size: int
    """Bytes as files report them, so a sparse file counts in full."""
    entries: int


INBOUND = SizeLimit(size=2 * GIB, entries=100_000)
OUTBOUND = SizeLimit(size=4 * GIB, entries=200_000)


def describe_size(size: float) -> str:
    for unit in ("B", "KiB", "MiB", "GiB"):
        if size < 1024:
            return f"{round(size, 1):g} {unit}"
        size /= 1024
    return f"{round(size, 1):g} TiB"
