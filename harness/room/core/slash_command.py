"""What a slash command is."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from harness.room.core.members.connection import Connection
from harness.room.core.members.rights import Member, RequiredRight

Answer = str | None
"""For the one who asked."""
Result = Answer | Coroutine[Any, Any, Answer]
"""Rights change before a command returns. What takes longer goes on in the background."""


@dataclass(frozen=True)
class Invocation:
    member: Member
    args: str
    """What followed the command's name."""
    connection: Connection | None = None


@dataclass(frozen=True)
class SlashCommand:
    right: RequiredRight
    act: Callable[[Invocation], Result]
    usage: str
    meaning: str
