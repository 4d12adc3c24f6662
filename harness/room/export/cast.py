"""A room's recorded screen as an asciinema cast."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from harness.room.screen.layout import DEFAULT_WINDOW
from harness.room.storage.journal import SCREEN, read_journal

_LONGEST_PAUSE = 3


def cast(name: str, folder: Path) -> Iterator[str]:
    """Asciicast version 2. It is as large as the room ever was, since many players cannot resize."""
    width, height = 0, 0
    start = None
    for entry in read_journal(folder / SCREEN):
        start = start or entry.time
        if entry.act == "size" and (size := re.fullmatch(r"(\d+)x(\d+)", entry.text)):
            width, height = max(width, int(size[1])), max(height, int(size[2]))
    header = {"version": 2, "width": width or DEFAULT_WINDOW[0], "height": height or DEFAULT_WINDOW[1]}
    yield json.dumps(
        header | {"timestamp": int(start or 0), "idle_time_limit": _LONGEST_PAUSE, "title": name}
    )
    seconds = 0.0
    for entry in read_journal(folder / SCREEN):
        if entry.act == "frame":
            seconds = max(seconds, round(entry.time - (start or 0), 3))
            yield json.dumps([seconds, "o", entry.text])
