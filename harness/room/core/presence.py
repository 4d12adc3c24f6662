"""One person in a room, over one connection: all that a transport may do and see for them."""

import asyncio
import time
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from harness.room import limits
from harness.room.core import slash_commands
from harness.room.core.chat import Chat, ChatLine
from harness.room.core.chat_input import perform
from harness.room.core.members.connection import Connection, Farewell, RoomClient
from harness.room.core.members.rights import Member, RequiredRight, allows, require
from harness.room.core.room import Room
from harness.room.core.sandbox import files
from harness.room.core.sandbox.workspace import Diff
from harness.room.core.slash_command import Answer
from harness.room.core.state import RoomState
from harness.room.errors import Announced, RoomError
from harness.room.names import AI
from harness.room.terminal.emulator import Emulator
from harness.room.terminal.keys import PASTE_END, Key, KeyDecoder
from harness.room.terminal.plain_line import ERASE, PlainLine
from harness.room.terminal.size import Size
from harness.room.terminal.stream import Reader, StreamOutput

T = TypeVar("T")
_DROPPED = Farewell("dropped")


class Presence:
    """Each act checks the right and the rate, and refuses with a RoomError that is for this person only."""

    def __init__(self, room: Room, name: str, client: RoomClient, size: Size | None = None) -> None:
        self.name = name
        self._room = room
        self._connection = Connection(name, client, size)
        self._rate_limit = room.rate_limits[name]
        self._line = PlainLine()
        room.connections.add(self._connection)

    @property
    def is_open(self) -> bool:
        return self._connection.is_open

    @property
    def member(self) -> Member:
        return self._room.roster.members[self.name] if self.is_open else Member(self.name, "guest")

    def require(self, right: RequiredRight, action: str = "do that") -> None:
        if not self.is_open:
            raise RoomError("You are no longer in the room.")
        require(self.member, right, action)

    def may(self, command: str) -> bool:
        found = slash_commands.find_command(self._room, command)
        return found is not None and allows(self.member, found.right)

    # What they see

    def state(self) -> RoomState:
        """The same object, for everyone, until something changes."""
        return self._room.state()

    def chat(self, after: int = 0) -> list[ChatLine]:
        return self._room.chat.after(after, self.name)

    @property
    def backlog(self) -> Chat:
        return self._room.chat

    @property
    def screen(self) -> Emulator:
        return self._room.stream.screen

    def output(self) -> StreamOutput | None:
        """What is new on the terminal since the last call."""
        connection = self._connection
        if not connection.is_open:
            return None
        if connection.reader is None or connection.reader.stream is not self._room.stream:
            connection.stop_reading()
            connection.reader = Reader(self._room.stream)
        return connection.reader.read()

    def commands(self) -> list[tuple[str, str]]:
        """The usage and meaning of each that they may use."""
        known = slash_commands.commands_of(self._room).values()
        return [(each.usage, each.meaning) for each in known if allows(self.member, each.right)]

    def help_topics(self) -> tuple[tuple[str, str], ...]:
        return slash_commands.help_topics(self._room)

    @property
    def first_steps(self) -> str:
        """For the owner of a room to which nobody is invited yet."""
        room = self._room
        if self.member.role != "owner" or room.invites.guests() - {self.name}:
            return ""
        return f"{room.how_to_invite()}\nTo put the AI to work: /grant ai, then /ai TASK"

    @property
    def may_be_typing_a_secret(self) -> bool:
        return self._room.shared.may_read_a_secret

    def repaint(self) -> None:
        self._room.repaint()

    # What they do

    def say(self, line: str) -> None:
        """A chat line or a slash command. Its answer comes as a private line."""
        self.require("nothing")
        result = perform(self._room, self.member, line, self._connection)
        if isinstance(result, asyncio.Task):
            result.add_done_callback(self._answer_late)
        elif result:
            self._room.chat.whisper(self.name, result)

    def type(self, data: bytes) -> None:
        """Whole keys and pastes, as a terminal sends them. One that is refused does not stop the others."""
        refusal, decoder = None, KeyDecoder()
        with self.reading(len(data)):
            for key in decoder.feed(data) + decoder.flush():
                try:
                    self.press(key)
                except RoomError as error:
                    refusal = error
        if refusal:
            raise refusal

    def paste(self, text: str) -> None:
        data = text.replace("\r\n", "\r").replace("\n", "\r").encode(errors="replace")
        with self.reading(len(data)):
            while PASTE_END in data and len(data) <= limits.PASTE_BYTES:  # it would run the rest as keys
                data = data.replace(PASTE_END, b"?")
            self.press(Key("paste" if len(data) <= limits.PASTE_BYTES else "paste-too-big", data))

    def press(self, key: Key) -> None:
        room = self._room
        self.require("drive")
        if key.name == "ctrl-\\" and self.member.role == "owner":
            room.revoke_all()
            return
        if key.name == "paste-too-big":
            raise RoomError(limits.PASTE_TOO_BIG)
        if room.stream.screen is not room.shared.screen:
            raise RoomError(f"Your keys are held off while {room.state().showing} is shown.")
        room.connections.last_typed_on[self.name], room.last_key_at = self._connection, time.time()
        room.redraws.keys_from(self._connection.client)
        if self._is_for_the_room(line := self._line.add(key)):
            room.shared.type(self.name, ERASE)
            self.say(line)
            return
        if (outcome := room.shared.type(self.name, key)) == "typed":
            return
        if holder := room.turns.holder:
            whose = "the AI" if holder == AI else holder
            raise RoomError(f"Your keys are held off while {whose}'s command runs. ctrl-c interrupts it.")
        if outcome == "cut off":
            raise RoomError("That line was cut off, so its rest is dropped too. After Enter, type it again.")
        hint = "/reset it" if self.may("/reset") else "the owner can /load it"
        raise RoomError(f"The terminal takes no keys now. If the sandbox has stopped, {hint}.")

    @contextmanager
    def reading(self, size: int) -> Iterator[None]:
        """Around the handling of what they sent, which counts towards `delay`."""
        self._rate_limit.require_not_flooding()
        began = time.thread_time()
        try:
            yield
        finally:
            if self.member.role != "owner":
                self._rate_limit.charge(size, time.thread_time() - began)

    @property
    def delay(self) -> float:
        """Seconds to wait before reading more from them."""
        return self._rate_limit.delay

    def resize(self, size: Size) -> None:
        """`size` is what suits their window. The room decides the terminal's."""
        if self.is_open:
            with self.reading(0):
                self._connection.size = size
                self._room.connections.resized(self._connection)

    async def diff(self) -> Diff:
        self._require_request("/diff")
        return await self._run_as_job(self._room.workspace.diff(self.member))

    async def apply(self, seen: str | None = None) -> str:
        self._require_request("/apply")
        return await self._run_as_job(self._room.workspace.apply(seen=seen))

    async def undo(self) -> str:
        self._require_request("/undo")
        return await self._run_as_job(self._room.workspace.undo())

    async def upload(self, name: str, content: bytes) -> str:
        """Into the shell's folder, and over no other file. Returns its path."""
        self._require_request("/drive")
        return await self._run_as_job(files.upload(self._room, self.name, name, content))

    async def download(self, path: str) -> bytes:
        self._require_request("/drive")
        content = await self._run_as_job(files.download(self._room, self.name, path))
        self.require("drive")  # still
        return content

    def leave(self, farewell: Farewell = _DROPPED) -> None:
        self._room.connections.remove(self._connection, farewell)

    def _require_request(self, command: str) -> None:
        """An act with a result needs the right of the slash command that stands for it."""
        if (found := slash_commands.find_command(self._room, command)) is None:
            raise RoomError("This room does not offer that.")
        self.require(found.right, command)
        if self.member.role != "owner":
            self._rate_limit.count_request()

    async def _run_as_job(self, work: Coroutine[Any, Any, T]) -> T:
        """It runs to its end even if their connection ends."""
        job = self._room.jobs.start(work)
        await asyncio.wait([job])
        if job.cancelled():
            raise RoomError(self._room.farewell.words)
        return job.result()

    def _is_for_the_room(self, line: str) -> bool:
        """Who starts in the shell types /hint where they type all else: at its prompt."""
        room = self._room
        if not line or self.name not in room.setup.drivers:
            return False
        at_prompt = room.shared.screen.bracketed_paste and not room.shared.screen.full_screen
        return at_prompt and self.may(line.split()[0].lower())

    def _answer_late(self, job: asyncio.Task[Answer]) -> None:
        if job.cancelled() or isinstance(error := job.exception(), Announced):
            return
        if error:
            self._room.chat.whisper(self.name, str(error), "bad")
        elif answer := job.result():
            self._room.chat.whisper(self.name, answer)
