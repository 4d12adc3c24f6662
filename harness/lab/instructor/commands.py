"""The instructor's slash commands. Their page and `codriver lab say` send the same lines."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from harness.agent.describe import count
from harness.lab.classroom import Classroom
from harness.lab.lifecycle import put_away
from harness.lab.roster import Enrolment
from harness.lab.student.room import StudentRoom
from harness.lab.student.screen_share import ScreenShare
from harness.room import limits
from harness.room.core.chat import ChatLine
from harness.room.errors import RoomError
from harness.room.names import EVERYONE, name_key
from sandbox.errors import CodriverError
from sandbox.threads import run_in_thread

PIN_CHARACTERS = 300
_HELP = """\
TEXT                a message to all
/tell STUDENT TEXT  a private one
/pin [TEXT]         keep a line on every screen, or take it down
/show STUDENT|off   show one terminal to the class
/reset WHO          a new machine for a student, or all; their files go
/lower WHO          lower a raised hand
/grant WHO          let their tutor drive
/revoke WHO         take that back
/kick STUDENT       remove them and withdraw their invites; their work stays"""


class Instructor:
    def __init__(self, classroom: Classroom) -> None:
        self._class = classroom

    async def say(self, line: str) -> str:
        """Returns what came of it."""
        if len(line) > limits.LINE_CHARACTERS:
            raise RoomError(f"That is over {limits.LINE_CHARACTERS} characters. Shorten it.")
        word, words = [*line.strip().split(maxsplit=1), "", ""][:2]
        if not word.startswith("/") or "/" in word[1:]:  # /etc/passwd is a message
            return self._send(None, line.strip())
        if word.lower() == "/reset":
            return await self._reset(words)
        if word.lower() == "/show":
            return self._show(words)
        acts: dict[str, Callable[[str], str]] = {
            "/tell": self._tell,
            "/pin": self._pin,
            "/lower": self._lower,
            "/grant": lambda words: self._set_drive(words, granted=True),
            "/revoke": lambda words: self._set_drive(words, granted=False),
            "/kick": self._kick,
            "/help": lambda _: _HELP,
        }
        if word.lower() not in acts:
            raise RoomError(f"There is no command {word[:40]} for a class. /help lists them.")
        answer = acts[word.lower()](words)
        self._class.context.changed()
        return answer

    async def hand_out(self, name: str, content: bytes) -> str:
        self._class.context.handouts.add(name, content)
        self._class.context.changed()
        rooms = list(self._class.rooms.values())

        async def deliver(index: int) -> bool:
            async with self._class.starts:
                return await rooms[index].deliver_handouts()

        done = await asyncio.gather(*map(deliver, range(len(rooms))))
        if failed := [each.name for each, is_done in zip(rooms, done, strict=True) if not is_done]:
            raise RoomError(f"{name} did not reach {', '.join(failed)}. Their chat says why.")
        return f"{name} is in the home folder of {count(len(rooms), 'student')}. Others get it as they join."

    def _named(self, words: str) -> list[Enrolment]:
        if not (names := words.replace(",", " ").split()):
            raise RoomError("Say who: a student, or all.")
        if EVERYONE in map(name_key, names):
            return list(self._class.roster.students)
        return list(dict.fromkeys(map(self._class.find, names)))

    def _send(self, to: str | None, text: str) -> str:
        if not text:
            raise RoomError("There is nothing to say. Give a message, or /help.")
        self._class.messages.append((to, text))
        for each in self._class.rooms.values():
            if to in (None, each.name):
                each.room.chat.post(ChatLine("said", self._class.owner, text, to=to))
        return f"Sent to {to or 'the class'}."

    def _tell(self, words: str) -> str:
        name, text = [*words.split(maxsplit=1), "", ""][:2]
        if not text:
            raise RoomError("Say who and what, as in: /tell ann look at line 3")
        return self._send(self._class.find(name).name, text)

    def _pin(self, text: str) -> str:
        if len(text) > PIN_CHARACTERS:
            raise RoomError(f"A pinned line can have {PIN_CHARACTERS} characters. Shorten it.")
        self._class.change_roster(pinned=text)
        for each in self._class.rooms.values():
            each.room.pin(text)
        return "Pinned." if text else "Nothing is pinned now."

    def _lower(self, words: str) -> str:
        for student in self._named(words):
            self._class.lower_hand(student.name)
        return "Lowered."

    def _set_drive(self, words: str, *, granted: bool) -> str:
        students, later = self._named(words), self._class.tutor_drives
        for student in students:
            if student_room := self._class.rooms.get(student.name):
                student_room.tutor.set_drive(granted)
            else:
                (later.add if granted else later.discard)(student.name)
        return f"The tutor {'drives' if granted else 'only advises'} for {_list(students)}."

    def _kick(self, words: str) -> str:
        if not words:
            raise RoomError("Say which student, as in: /kick bob")
        name = self._class.find(words).name
        if (student_room := self._class.rooms.get(name)) and self._class.invites.of(name):
            student_room.room.kick(name)
        self._class.invites.withdraw(name)
        return f"{name} is out. Their work and score stay, and a new invite lets them back in."

    def _show(self, words: str) -> str:
        classroom, source = self._class, None
        if not words:
            raise RoomError("Say whose terminal, or off.")
        if words.lower() != "off" and not (source := classroom.rooms.get(classroom.find(words).name)):
            raise RoomError(f"{words} has not joined yet, so there is no terminal to show.")
        if shown := classroom.screen_share:
            shown.stop()
            shown.source.room.chat.announce(classroom.owner, "stopped showing", "your terminal")
        classroom.screen_share = screen_share = ScreenShare(source) if source else None
        classroom.context.changed()
        if not (source and screen_share):
            return "Everyone has their own terminal again."
        for each in classroom.rooms.values():
            screen_share.show_in(each.room)
        source.room.chat.announce(classroom.owner, "is showing", "your terminal to the class")
        return f"The class sees {source.name}'s terminal, with flags hidden."

    async def _reset(self, words: str) -> str:
        classroom = self._class
        has_joined = classroom.context.gradebook.progress
        students = [
            each
            for each in self._named(words)
            if each.name in classroom.rooms or has_joined[each.name].joined_at
        ]

        async def reset(student: Enrolment) -> str | None:
            try:
                if (student_room := await self._room_or_new_machine(student)) is None:
                    return None
                async with classroom.starts:
                    await student_room.reset(classroom.owner)
            except CodriverError as error:
                return f"{student.name} was not reset: {error}"
            return None

        # Shielded, since an instructor who hangs up must not leave half a class reset.
        if failures := list(filter(None, await asyncio.shield(asyncio.gather(*map(reset, students))))):
            raise RoomError("\n".join(failures))
        return f"Reset the machine of {_list(students)}." if students else "No machine was started yet."

    async def _room_or_new_machine(self, student: Enrolment) -> StudentRoom | None:
        """A machine that is too broken to start has no room to be reset in. It is put away for a new one."""
        with suppress(RoomError):
            return await self._class.room_of(student)
        if failure := await run_in_thread(put_away, self._class.context.opening, student):
            raise RoomError(failure)
        self._class.context.gradebook.note(student.name, "reset")
        await self._class.room_of(student)
        return None


def _list(students: list[Enrolment]) -> str:
    return (
        ", ".join(each.name for each in students)
        if 0 < len(students) < 5
        else count(len(students), "student")
    )
