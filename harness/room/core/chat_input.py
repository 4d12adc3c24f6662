"""Handles a line from the chat box: posts it, or runs its slash command."""

import asyncio

from harness.room import limits
from harness.room.core.chat import ChatLine
from harness.room.core.members.connection import Connection
from harness.room.core.members.rights import Member, require
from harness.room.core.room import Room
from harness.room.core.slash_command import Answer, Invocation
from harness.room.core.slash_commands import find_command
from harness.room.errors import RoomError
from sandbox.errors import CodriverError


def perform(
    room: Room, member: Member, line: str, connection: Connection | None = None
) -> Answer | asyncio.Task[Answer]:
    """Rights change before this returns. What takes longer is handed back as a task."""
    if len(line) > limits.LINE_CHARACTERS:
        raise RoomError(f"That is over {limits.LINE_CHARACTERS} characters, so it was not sent. Shorten it.")
    if not (line := line.strip()):
        return None
    word, words = [*line.split(maxsplit=1), ""][:2]
    name = word.lower() if word.startswith("/") and "/" not in word[1:] else None  # /etc/passwd is chat
    stops_ai = member.drives and (name, words.lower()) == ("/ai", "stop")
    if member.role == "guest" and name != "/quit" and not stops_ai:
        if not (name == "/ai" and member.drives):
            _require_short(line)
        room.rate_limits[member.name].count_line()
    if name is None:
        room.chat.post(ChatLine("said", member.name, line, from_driver=member.drives))
        return None
    if (command := find_command(room, name)) is None:
        raise RoomError(f"There is no command {word[:40]}. /help lists them.")
    require(member, command.right, name)
    try:
        result = command.act(Invocation(member, words, connection))
    except CodriverError as error:
        raise RoomError(str(error)) from error
    return result if result is None or isinstance(result, str) else room.jobs.start(result)


def _require_short(line: str) -> None:
    most, lines = limits.GUEST_MESSAGE_CHARACTERS, limits.GUEST_MESSAGE_LINES
    if len(line) > most or line.count("\n") >= lines:
        raise RoomError(f"That is over {most} characters or {lines} lines, so it was not sent. Shorten it.")
