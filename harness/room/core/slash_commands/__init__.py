"""The slash commands of a room: its own, and those that it was given."""

from functools import partial

from harness.room.core.members.rights import RequiredRight
from harness.room.core.room import Room
from harness.room.core.slash_command import Invocation, SlashCommand
from harness.room.core.slash_commands import people, work
from harness.room.core.slash_commands.registry import COMMANDS, command

__all__ = ["NAMES", "commands_of", "find_command", "help_topics", "people", "work"]

_SECTIONS: dict[RequiredRight, str] = {
    "nothing": "Everyone sees one terminal, and can",
    "drive": "With drive, the right to type in it",
    "owner": "For the owner",
}


def find_command(room: Room, name: str) -> SlashCommand | None:
    if name in room.setup.commands:
        return room.setup.commands[name]
    if name not in COMMANDS:
        return None
    right, act, usage, meaning = COMMANDS[name]
    return SlashCommand(right, partial(act, room), usage, meaning)


def commands_of(room: Room) -> dict[str, SlashCommand]:
    """Those that it was given come first."""
    return {name: found for name in (*room.setup.commands, *COMMANDS) if (found := find_command(room, name))}


def help_topics(room: Room) -> tuple[tuple[str, str], ...]:
    """Terms and their meanings. A heading has no meaning."""
    topics = []
    for right, heading in _SECTIONS.items():
        topics.append((heading, ""))
        topics += [(each.usage, each.meaning) for each in commands_of(room).values() if each.right == right]
    return tuple(topics)


@command("nothing", "/help", "list these commands")
def _help(room: Room, invocation: Invocation) -> str:
    return "\n".join(f"  {term:20}{meaning}" if meaning else term for term, meaning in help_topics(room))


NAMES = tuple(COMMANDS)
