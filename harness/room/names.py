"""What people in a room may be called."""

import getpass
import re
import unicodedata

from harness.room.errors import RoomError

AI = "ai"
EVERYONE = "all"
ROOM = "room"
"""Who the room's own lines are from."""
BEFORE_TASK = "before-task"
"""The snapshot that `/retry` goes back to."""


def name_key(name: str) -> str:
    """Names that differ only in letter case or in Unicode form are one name."""
    return unicodedata.normalize("NFKC", name).casefold()


def guest_name(name: str, owner: str) -> str:
    name = unicodedata.normalize("NFC", name)
    if not re.fullmatch(r"[^\W_][\w.-]{0,23}", name):
        raise RoomError(f"{name[:40]!r} cannot be a guest's name. Use up to 24 letters, digits, _ . or -.")
    if name_key(name) in (AI, EVERYONE, ROOM, name_key(owner)):
        raise RoomError(f"The name {name} is taken by the room. Pick another.")
    return name


def owner_name() -> str:
    try:
        return guest_name(getpass.getuser(), "owner")
    except (RoomError, KeyError, OSError):
        return "owner"


def numbered_names(names: list[str], count: int | None) -> list[str]:
    return [f"{name}{number + 1}" for name in names for number in range(count)] if count else names
