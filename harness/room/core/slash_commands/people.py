"""Slash commands for people and their drive, and for asking and approving the AI."""

from harness.room.core.members.connection import Connection, Farewell
from harness.room.core.room import Room
from harness.room.core.slash_command import Invocation
from harness.room.core.slash_commands.registry import command
from harness.room.errors import RoomError
from harness.room.names import EVERYONE, name_key


def _own_connection(room: Room, invocation: Invocation) -> Connection:
    if invocation.connection is None:
        raise RoomError(f"That command needs a window. Get one with: codriver room join {room.name}")
    return invocation.connection


@command("nothing", "/ai TASK | stop", "it acts if you and it both have drive, else it advises")
def _ai(room: Room, invocation: Invocation) -> None:
    if not invocation.args:
        raise RoomError("Say what to do, as in: /ai count the files in /etc")
    if invocation.args.lower() == "stop":
        room.ai.stop(invocation.member)
    else:
        room.ai.ask(invocation.member, invocation.args)


@command("nothing", "/ask", "ask the owner for drive")
def _ask(room: Room, invocation: Invocation) -> None:
    if invocation.member.drives:
        raise RoomError("You have drive. /drive sends your keys to the shell.")
    room.ask_for_drive(invocation.member)


@command("nothing", "/quit", "leave; the room stays open")
def _quit(room: Room, invocation: Invocation) -> None:
    way_back = f"codriver room join {room.name}" if invocation.member.role == "owner" else "the same invite"
    words = f"You left the room {room.name}. It stays open: return with {way_back}"
    room.connections.remove(_own_connection(room, invocation), Farewell("quit", words))


@command("drive", "/drive or ctrl-]", "switch your keys between the chat and the shell")
def _drive(room: Room, invocation: Invocation) -> None:
    """Where keys go is for each window to keep. One that passes this on has no such switch."""
    _own_connection(room, invocation).client.notify("You have drive: type in the terminal.")


@command("owner", "/grant WHO", "give drive to a guest, an MCP agent, ai or all")
def _grant(room: Room, invocation: Invocation) -> None:
    members, problem = room.roster.named(invocation.args)
    if problem:
        raise RoomError(problem)
    room.chat.announce(
        invocation.member.name, "granted drive to", ", ".join(member.name for member in members)
    )
    room.set_drive(members, granted=True)


@command("owner", "/revoke WHO", "take it back; ctrl-\\ revokes all and stops the AI")
def _revoke(room: Room, invocation: Invocation) -> None:
    if name_key(invocation.args) == EVERYONE:
        room.revoke_all()
        return
    members, problem = room.roster.named(invocation.args)
    if members:  # one wrong name must not leave the others driving
        room.chat.announce(
            invocation.member.name, "revoked drive from", ", ".join(each.name for each in members)
        )
        room.set_drive(members, granted=False)
    if problem:
        raise RoomError(problem)


@command("owner", "/approve [WORDS]", "let the AI's call run")
def _approve(room: Room, invocation: Invocation) -> None:
    room.turns.answer(True, invocation.args)


@command("owner", "/reject [WORDS]", "refuse it, and tell the AI why")
def _reject(room: Room, invocation: Invocation) -> None:
    room.turns.answer(False, invocation.args)


@command("owner", "/kick GUEST", "remove them, and withdraw their invite")
def _kick(room: Room, invocation: Invocation) -> None:
    if not invocation.args:
        raise RoomError("Say which guest, as in: /kick bob")
    room.kick(invocation.args)


@command("owner", "/close", "end the room for everyone")
def _close(room: Room, invocation: Invocation) -> None:
    room.closing.set()
    if invocation.connection:  # first, so that this is the window which offers the changes
        room.connections.remove(invocation.connection, room.farewell)


@command("owner", "/invite", "how to invite guests")
def _invite(room: Room, invocation: Invocation) -> str:
    return room.how_to_invite()
