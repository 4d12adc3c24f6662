"""The room's own slash commands, each with the right that it needs."""

from collections.abc import Callable
from functools import partial

from harness.room.core.commands import Command, Order, Result
from harness.room.core.rights import Need
from harness.room.core.room import Room
from harness.room.core.seat import Farewell, Seat
from harness.room.errors import RoomError
from harness.room.names import EVERYONE, name_key

_Act = Callable[[Room, Order], Result]
_COMMANDS: dict[str, tuple[Need, _Act, str, str]] = {}
_SECTIONS: dict[Need, str] = {
    "nothing": "Everyone sees one terminal, and can",
    "drive": "With drive, the right to type in it",
    "owner": "For the owner",
}


def find_command(room: Room, name: str) -> Command | None:
    if name in room.setup.commands:
        return room.setup.commands[name]
    if name not in _COMMANDS:
        return None
    need, act, usage, meaning = _COMMANDS[name]
    return Command(need, partial(act, room), usage, meaning)


def commands_of(room: Room) -> dict[str, Command]:
    """Those that it was given come first."""
    return {name: found for name in (*room.setup.commands, *_COMMANDS) if (found := find_command(room, name))}


def help_topics(room: Room) -> tuple[tuple[str, str], ...]:
    """Terms and their meanings. A heading has no meaning."""
    topics = []
    for need, heading in _SECTIONS.items():
        topics.append((heading, ""))
        topics += [(each.usage, each.meaning) for each in commands_of(room).values() if each.need == need]
    return tuple(topics)


def _command(need: Need, usage: str, meaning: str) -> Callable[[_Act], _Act]:
    def register(act: _Act) -> _Act:
        _COMMANDS[usage.split()[0]] = (need, act, usage, meaning)
        return act

    return register


def _own_seat(room: Room, order: Order) -> Seat:
    if order.seat is None:
        raise RoomError(f"That command needs a window. Get one with: codriver room join {room.name}")
    return order.seat


@_command("nothing", "/ai TASK | stop", "it acts if you and it both have drive, else it advises")
def _ai(room: Room, order: Order) -> None:
    if not order.words:
        raise RoomError("Say what to do, as in: /ai count the files in /etc")
    if order.words.lower() == "stop":
        room.ai.stop(order.member)
    else:
        room.ai.ask(order.member, order.words)


@_command("nothing", "/ask", "ask the owner for drive")
def _ask(room: Room, order: Order) -> None:
    if order.member.drives:
        raise RoomError("You have drive. /drive sends your keys to the shell.")
    room.ask_for_drive(order.member)


@_command("nothing", "/help", "list these commands")
def _help(room: Room, order: Order) -> str:
    return "\n".join(f"  {term:20}{meaning}" if meaning else term for term, meaning in help_topics(room))


@_command("nothing", "/quit", "leave; the room stays open")
def _quit(room: Room, order: Order) -> None:
    way_back = f"codriver room join {room.name}" if order.member.role == "owner" else "the same invite"
    words = f"You left the room {room.name}. It stays open: return with {way_back}"
    room.seats.remove(_own_seat(room, order), Farewell("quit", words))


@_command("drive", "/drive or ctrl-]", "switch your keys between the chat and the shell")
def _drive(room: Room, order: Order) -> None:
    """Where keys go is for each window to keep. One that passes this on has no such switch."""
    _own_seat(room, order).link.notify("You have drive: type in the terminal.")


@_command("owner", "/grant WHO", "give drive to a guest, an MCP agent, ai or all")
def _grant(room: Room, order: Order) -> None:
    members, problem = room.roster.named(order.words)
    if problem:
        raise RoomError(problem)
    room.chat.announce(order.member.name, "granted drive to", ", ".join(member.name for member in members))
    room.set_drive(members, granted=True)


@_command("owner", "/revoke WHO", "take it back; ctrl-\\ revokes all and stops the AI")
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


@_command("owner", "/approve [WORDS]", "let the AI's call run")
def _approve(room: Room, order: Order) -> None:
    room.floor.answer(True, order.words)


@_command("owner", "/reject [WORDS]", "refuse it, and tell the AI why")
def _reject(room: Room, order: Order) -> None:
    room.floor.answer(False, order.words)


@_command("owner", "/kick GUEST", "put them out, and withdraw their invite")
def _kick(room: Room, order: Order) -> None:
    if not order.words:
        raise RoomError("Say which guest, as in: /kick bob")
    room.kick(order.words)


@_command("owner", "/save [NAME]", "snapshot the sandbox")
def _save(room: Room, order: Order) -> Result:
    return room.snapshots.save(order.words or room.name)


@_command("owner", "/load [NAME]", "reset it to a snapshot")
def _load(room: Room, order: Order) -> Result:
    return room.snapshots.load(order.words or room.name)


@_command("owner", "/close", "end the room for everyone")
def _close(room: Room, order: Order) -> None:
    room.closing.set()
    if order.seat:  # first, so that this is the window which offers the changes
        room.seats.remove(order.seat, room.farewell)


@_command("owner", "/invite", "how to invite guests")
def _invite(room: Room, order: Order) -> str:
    return room.how_to_invite()


NAMES = tuple(_COMMANDS)
