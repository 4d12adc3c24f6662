"""Slash commands for people, their drive and their word with the AI."""

from harness.room.core.connection import Connection, Farewell
from harness.room.core.room import Room
from harness.room.core.slash_command import Order
from harness.room.core.slash_commands.table import command
from harness.room.errors import RoomError
from harness.room.names import EVERYONE, name_key


def _own_seat(room: Room, order: Order) -> Connection:
    if order.seat is None:
        raise RoomError(f"That command needs a window. Get one with: codriver room join {room.name}")
    return order.seat


@command("nothing", "/ai TASK | stop", "it acts if you and it both have drive, else it advises")
def _ai(room: Room, order: Order) -> None:
    if not order.words:
        raise RoomError("Say what to do, as in: /ai count the files in /etc")
    if order.words.lower() == "stop":
        room.ai.stop(order.member)
    else:
        room.ai.ask(order.member, order.words)


@command("nothing", "/ask", "ask the owner for drive")
def _ask(room: Room, order: Order) -> None:
    if order.member.drives:
        raise RoomError("You have drive. /drive sends your keys to the shell.")
    room.ask_for_drive(order.member)


@command("nothing", "/quit", "leave; the room stays open")
def _quit(room: Room, order: Order) -> None:
    way_back = f"codriver room join {room.name}" if order.member.role == "owner" else "the same invite"
    words = f"You left the room {room.name}. It stays open: return with {way_back}"
    room.seats.remove(_own_seat(room, order), Farewell("quit", words))


@command("drive", "/drive or ctrl-]", "switch your keys between the chat and the shell")
def _drive(room: Room, order: Order) -> None:
    """Where keys go is for each window to keep. One that passes this on has no such switch."""
    _own_seat(room, order).link.notify("You have drive: type in the terminal.")


@command("owner", "/grant WHO", "give drive to a guest, an MCP agent, ai or all")
def _grant(room: Room, order: Order) -> None:
    members, problem = room.roster.named(order.words)
    if problem:
        raise RoomError(problem)
    room.chat.announce(order.member.name, "granted drive to", ", ".join(member.name for member in members))
    room.set_drive(members, granted=True)


@command("owner", "/revoke WHO", "take it back; ctrl-\\ revokes all and stops the AI")
def _revoke(room: Room, order: Order) -> None:
    if name_key(order.words) == EVERYONE:
        room.revoke_all()
        return
    members, problem = room.roster.named(order.words)
    if members:  # one wrong name must not leave the others driving
        room.chat.announce(order.member.name, "revoked drive from", ", ".join(each.name for each in members))
        room.set_drive(members, granted=False)
    if problem:
        raise RoomError(problem)


@command("owner", "/approve [WORDS]", "let the AI's call run")
def _approve(room: Room, order: Order) -> None:
    room.floor.answer(True, order.words)


@command("owner", "/reject [WORDS]", "refuse it, and tell the AI why")
def _reject(room: Room, order: Order) -> None:
    room.floor.answer(False, order.words)


@command("owner", "/kick GUEST", "put them out, and withdraw their invite")
def _kick(room: Room, order: Order) -> None:
    if not order.words:
        raise RoomError("Say which guest, as in: /kick bob")
    room.kick(order.words)


@command("owner", "/close", "end the room for everyone")
def _close(room: Room, order: Order) -> None:
    room.closing.set()
    if order.seat:  # first, so that this is the window which offers the changes
        room.seats.remove(order.seat, room.farewell)


@command("owner", "/invite", "how to invite guests")
def _invite(room: Room, order: Order) -> str:
    return room.how_to_invite()
