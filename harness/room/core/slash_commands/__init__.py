"""The slash commands of a room: its own, and those that it was given."""

from functools import partial

from harness.room.core.rights import Need
from harness.room.core.room import Room
from harness.room.core.slash_command import Order, SlashCommand
from harness.room.core.slash_commands import people, work
from harness.room.core.slash_commands.table import COMMANDS, command

__all__ = ["NAMES", "commands_of", "find_command", "help_topics", "people", "work"]

_SECTIONS: dict[Need, str] = {
    "nothing": "Everyone sees one terminal, and can",
    "drive": "With drive, the right to type in it",
    "owner": "For the owner",
}


def find_command(room: Room, name: str) -> SlashCommand | None:
    if name in room.setup.commands:
        return room.setup.commands[name]
    if name not in COMMANDS:
        return None
    need, act, usage, meaning = COMMANDS[name]
    return SlashCommand(need, partial(act, room), usage, meaning)


def commands_of(room: Room) -> dict[str, SlashCommand]:
    """Those that it was given come first."""
    return {name: found for name in (*room.setup.commands, *COMMANDS) if (found := find_command(room, name))}


def help_topics(room: Room) -> tuple[tuple[str, str], ...]:
    """Terms and their meanings. A heading has no meaning."""
    topics = []
    for need, heading in _SECTIONS.items():
        topics.append((heading, ""))
        topics += [(each.usage, each.meaning) for each in commands_of(room).values() if each.need == need]
    return tuple(topics)


@command("nothing", "/help", "list these commands")
def _help(room: Room, order: Order) -> str:
    return "\n".join(f"  {term:20}{meaning}" if meaning else term for term, meaning in help_topics(room))


NAMES = tuple(COMMANDS)
