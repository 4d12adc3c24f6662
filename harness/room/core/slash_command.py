"""What a slash command is."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from harness.room.core.connection import Connection
from harness.room.core.rights import Member, Need

Answer = str | None
"""For the one who asked."""
Result = Answer | Coroutine[Any, Any, Answer]
"""Rights change before a command returns. What takes longer goes on in the background."""


@dataclass(frozen=True)
class Order:
    member: Member
    words: str
    """What followed the command's name."""
    seat: Connection | None = None


@dataclass(frozen=True)
class SlashCommand:
    need: Need
    act: Callable[[Order], Result]
    usage: str
    meaning: str
