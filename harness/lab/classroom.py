"""A class: who is in it, and a room for each, which starts when they first come. It is a lab's Lobby."""

import asyncio
import logging
import os
import time
from collections import deque
from contextlib import AsyncExitStack

from harness.errors import CodriverError
from harness.lab.capacity import Capacity
from harness.lab.context import INSTRUCTOR, LAB, TUTOR, Course
from harness.lab.results.status import ClassStatus, StudentStatus
from harness.lab.roster import Enrolment, Roll
from harness.lab.screen_share import Projector
from harness.lab.student.machine import StudentMachine
from harness.lab.student.room import StudentRoom
from harness.room.core.chat import ChatLine
from harness.room.core.connection import Link
from harness.room.core.presence import Presence
from harness.room.errors import RoomError
from harness.room.names import guest_name, name_key
from harness.room.storage.invites import Way
from harness.room.terminal.size import Size

_MESSAGES_KEPT = 200


class Classroom:
    def __init__(self, course: Course, roll: Roll, capacity: Capacity) -> None:
        self.course, self.roll, self.capacity = course, roll, capacity
        self.invites, self.owner = course.invites, INSTRUCTOR
        self.rooms: dict[str, StudentRoom] = {}
        self.projector: Projector | None = None
        self.tutor_drives: set[str] = set()
        """For those whose room has yet to start."""
        self.messages: deque[tuple[str | None, str]] = deque(maxlen=_MESSAGES_KEPT)
        """The instructor's, each to one student or to all. A room that starts later gets them too."""
        self._holders: dict[str, tuple[asyncio.Task[None], asyncio.Event]] = {}
        self._problems: dict[str, str] = {}
        self._warnings: dict[str, None] = {}
        # A whole class that starts at once would have every start time out.
        self.starts = asyncio.Semaphore(2 * len(os.sched_getaffinity(0)))
        self._is_closing = False

    def find(self, name: str) -> Enrolment:
        if found := self._enrolled(name):
            return found
        raise RoomError(f"No student called {name[:40]} is invited.")

    def invite(self, names: list[str], way: Way) -> list[str]:
        """A token for each. One who is enrolled already keeps their machine and score."""
        names = [guest_name(name, self.owner) for name in names]
        if taken := [name for name in names if name_key(name) in (LAB, TUTOR, "off")]:
            raise RoomError(f"The name {taken[0]} is taken by the lab. Pick another.")
        new = [Enrolment.new(self.course.name, name) for name in names if not self._enrolled(name)]
        if new:
            self.capacity.require(len(self.roll.students) + len(new))
        spelt = [known.name if (known := self._enrolled(name)) else name for name in names]
        tokens = self.invites.issue(spelt, time.time(), 0, way=way, roaming=True)
        self.change_roll(students=(*self.roll.students, *new))
        return tokens

    def change_roll(self, **fields: object) -> None:
        roll = self.roll.model_copy(update=fields)
        roll.save(self.course.opening)
        self.roll = roll
        self.course.changed()

    async def enter(
        self, name: str, link: Link, size: Size | None = None, *, visit: str | None = None
    ) -> Presence:
        if name == self.owner and not visit:
            raise RoomError("Say whose terminal to step into.")
        student = self.find((visit or "") if name == self.owner else name)
        theirs = await self.room_of(student)
        theirs.presences.add(presence := Presence(theirs.room, name, link, size))
        if name != self.owner:
            self.course.gradebook.note(name, "joined")
        else:
            self.lower_hand(student.name)
        return presence

    async def room_of(self, student: Enrolment) -> StudentRoom:
        name = student.name
        if name not in self._holders and not self._is_closing:
            ready = asyncio.Event()
            self._holders[name] = (asyncio.create_task(self._hold(student, ready)), ready)
            self.course.changed()
        if name in self._holders:
            await self._holders[name][1].wait()
        if name not in self.rooms:
            raise RoomError(self._problems.get(name) or f"The lab {self.course.name} is closing.")
        return self.rooms[name]

    def lower_hand(self, name: str) -> None:
        if self.course.gradebook.progress[name].raised_at:
            self.course.gradebook.note(name, "lowered")
            self.update_statuses()

    def update_statuses(self) -> None:
        for each in self.rooms.values():
            each.update_status()
        self.course.changed()

    def status(self) -> ClassStatus:
        course, now = self.course, time.time()
        return ClassStatus(
            name=course.name,
            state="open",
            goals=self.roll.goals,
            students=tuple(self._status_of(student.name, now) for student in self.roll.students),
            pinned=self.roll.pinned,
            showing=self.projector.source.name if self.projector else None,
            seats=self.capacity.seats,
            handouts=tuple(file.name for file in course.handouts.files),
            problems=tuple(filter(None, (course.gradebook.problem, course.model.problem, *self._warnings))),
        )

    async def close(self) -> None:
        """The machines stay up: storing their work is for `lab close`."""
        self._is_closing = True
        for each in self.rooms.values():
            each.room.closing.set()
        await asyncio.gather(*(task for task, _ in self._holders.values()))

    def _enrolled(self, name: str) -> Enrolment | None:
        return next((each for each in self.roll.students if name_key(each.name) == name_key(name)), None)

    def _status_of(self, name: str, now: float) -> StudentStatus:
        progress, theirs = self.course.gradebook.progress[name], self.rooms.get(name)
        live: dict[str, object] = {
            "tutor_place": self.course.model.place(name),
            "tutor_drives": theirs.tutor.drives if theirs else name in self.tutor_drives,
            "problem": self._problems.get(name, ""),
        }
        if theirs and theirs.room.seats.of(name):
            active_at = max(theirs.room.last_key_at or 0, progress.active_at or 0)
            live |= {"state": "here", "idle_seconds": max(0, int(now - active_at))}
        elif not theirs and name in self._holders:
            live["state"] = "starting"
        if theirs and theirs.room.floor.approval:
            live["problem"] = "The tutor waits for your approval. Step in."
        return StudentStatus.of(name, progress, len(self.roll.goals), now).model_copy(update=live)

    async def _hold(self, student: Enrolment, ready: asyncio.Event) -> None:
        """Runs for as long as their room does. Whatever goes wrong here ends only that room."""
        name = student.name
        self._problems.pop(name, None)
        try:
            async with AsyncExitStack() as stack:
                async with self.starts:
                    if self._is_closing:
                        return
                    opening = StudentMachine.open(self.course.lesson, student.sandbox, student.secret)
                    theirs = StudentRoom(self.course, student, await stack.enter_async_context(opening))
                await stack.enter_async_context(theirs.room.running())
                stack.callback(self.rooms.pop, name, None)
                if not self._is_closing:
                    self._admit(theirs)
                    ready.set()
                    await theirs.room.closing.wait()
        except Exception as error:
            if not isinstance(error, CodriverError):
                logging.exception("A student's room failed")
            self._problems[name] = f"The machine of {name} failed, and the instructor can reset it. {error}"
        finally:
            del self._holders[name]
            ready.set()
            self.course.changed()

    def _admit(self, theirs: StudentRoom) -> None:
        """Bring a new room up to date with the class."""
        self.rooms[theirs.name] = theirs
        # That a lab's own files are left out is no news.
        self._warnings |= {
            words: None for words in theirs.room.box.warnings if not words.startswith("Left out")
        }
        theirs.welcome()
        for to, text in self.messages:
            if to in (None, theirs.name):
                theirs.room.chat.post(ChatLine("said", self.owner, text, to=to))
        theirs.room.pin(self.roll.pinned)
        theirs.tutor.set_drive(theirs.name in self.tutor_drives)
        self.tutor_drives.discard(theirs.name)
        if self.projector:
            self.projector.show_in(theirs.room)
