"""The registry of built-in slash commands, each with the right that it needs."""

from collections.abc import Callable

from harness.room.core.members.rights import RequiredRight
from harness.room.core.room import Room
from harness.room.core.slash_command import Invocation, Result

Act = Callable[[Room, Invocation], Result]
COMMANDS: dict[str, tuple[RequiredRight, Act, str, str]] = {}


def command(right: RequiredRight, usage: str, meaning: str) -> Callable[[Act], Act]:
    def enter(act: Act) -> Act:
        COMMANDS[usage.split()[0]] = (right, act, usage, meaning)
        return act

    return enter
