"""What the room, web and lab benchmarks share: a throwaway room, an ssh guest's command, and two figures."""

import os
import secrets
import shlex
import statistics
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from harness.room import lifecycle, saved_work
from harness.room.plan import RoomPlan
from harness.room.storage.folder import RoomFolder
from harness.room.web.options import WebOptions

Echo = tuple[float, float]
"""Milliseconds until the typist sees a key, and until the last guest does."""


@contextmanager
def temporary_room(web: WebOptions | None = None) -> Iterator[RoomFolder]:
    folder = RoomFolder(f"speed-{secrets.token_hex(4)}")
    lifecycle.open_room(RoomPlan(name=folder.name, web=web))
    try:
        yield folder
    finally:
        lifecycle.ask_to_close(folder)
        saved_work.remove_room(folder)


def ssh_without_keys(invite: str) -> list[str]:
    program, *arguments = shlex.split(invite)
    return [program, "-F", "/dev/null", "-o", "PubkeyAuthentication=no", *arguments]


def resident_megabytes(folder: RoomFolder) -> float:
    pages = Path(f"/proc/{folder.record().pid}/statm").read_text().split()[1]
    return int(pages) * os.sysconf("SC_PAGE_SIZE") / 1e6


def report_echoes(pairs: Sequence[tuple[Echo, Echo]], guests: int, target: float) -> bool:
    """Each pair is a key in a room with one guest, and one in the crowded room. True if the target is met."""
    alone = statistics.median(one[0] for one, _ in pairs)
    crowded, last = (statistics.median(many[column] for _, many in pairs) for column in (0, 1))
    ratio = crowded / alone
    print(f"{'':32}{'1 guest':>10}{f'{guests} guests':>12}{'ratio':>8}  target")
    print(f"{'key to echo, median ms':32}{alone:10.1f}{crowded:12.1f}{ratio:8.2f}  at most {target:g}")
    print(f"{'  until the last guest sees it':32}{'':10}{last:12.1f}")
    return ratio <= target
