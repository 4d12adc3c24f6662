"""Where the room's own slash commands are entered, each with the right that it needs."""

from collections.abc import Callable

from harness.room.core.rights import Need
from harness.room.core.room import Room
from harness.room.core.slash_command import Order, Result

Act = Callable[[Room, Order], Result]
COMMANDS: dict[str, tuple[Need, Act, str, str]] = {}


def command(need: Need, usage: str, meaning: str) -> Callable[[Act], Act]:
    def enter(act: Act) -> Act:
        COMMANDS[usage.split()[0]] = (need, act, usage, meaning)
        return act

    return enter
