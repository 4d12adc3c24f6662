"""A class: who is in it, and a room for each, which starts when they first come. It is a lab's Lobby."""

import asyncio
import logging
import os
import time
from collections import deque
from contextlib import AsyncExitStack

from harness.lab.capacity import Capacity
from harness.lab.context import INSTRUCTOR, LAB, TUTOR, LabContext
from harness.lab.results.status import ClassStatus, StudentStatus
from harness.lab.roster import ClassRoster, Enrolment
from harness.lab.student.machine import StudentMachine
from harness.lab.student.room import StudentRoom
from harness.lab.student.screen_share import ScreenShare
from harness.room.core.chat import ChatLine
from harness.room.core.members.connection import RoomClient
from harness.room.core.presence import Presence
from harness.room.errors import RoomError
from harness.room.names import guest_name, name_key
from harness.room.storage.invites import Way
from harness.room.terminal.size import Size
from sandbox.errors import CodriverError

_MESSAGES_KEPT = 200


class Classroom:
    def __init__(self, context: LabContext, roster: ClassRoster, capacity: Capacity) -> None:
        self.context, self.roster, self.capacity = context, roster, capacity
        self.invites, self.owner = context.invites, INSTRUCTOR
        self.rooms: dict[str, StudentRoom] = {}
        self.screen_share: ScreenShare | None = None
        self.tutor_drives: set[str] = set()
        """For those whose room has yet to start."""
        self.messages: deque[tuple[str | None, str]] = deque(maxlen=_MESSAGES_KEPT)
        """The instructor's, each to one student or to all. A room that starts later gets them too."""
        self._room_tasks: dict[str, tuple[asyncio.Task[None], asyncio.Event]] = {}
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
        new = [Enrolment.new(self.context.name, name) for name in names if not self._enrolled(name)]
        if new:
            self.capacity.require(len(self.roster.students) + len(new))
        spelt = [known.name if (known := self._enrolled(name)) else name for name in names]
        tokens = self.invites.issue(spelt, time.time(), 0, way=way, roaming=True)
        self.change_roster(students=(*self.roster.students, *new))
        return tokens

    def change_roster(self, **fields: object) -> None:
        roster = self.roster.model_copy(update=fields)
        roster.save(self.context.opening)
        self.roster = roster
        self.context.changed()

    async def enter(
        self, name: str, client: RoomClient, size: Size | None = None, *, visit: str | None = None
    ) -> Presence:
        if name == self.owner and not visit:
            raise RoomError("Say whose terminal to step into.")
        student = self.find((visit or "") if name == self.owner else name)
        student_room = await self.room_of(student)
        student_room.presences.add(presence := Presence(student_room.room, name, client, size))
        if name != self.owner:
            self.context.gradebook.note(name, "joined")
        else:
            self.lower_hand(student.name)
        return presence

    async def room_of(self, student: Enrolment) -> StudentRoom:
        name = student.name
        if name not in self._room_tasks and not self._is_closing:
            ready = asyncio.Event()
            self._room_tasks[name] = (asyncio.create_task(self._run_room(student, ready)), ready)
            self.context.changed()
        if name in self._room_tasks:
            await self._room_tasks[name][1].wait()
        if name not in self.rooms:
            raise RoomError(self._problems.get(name) or f"The lab {self.context.name} is closing.")
        return self.rooms[name]

    def lower_hand(self, name: str) -> None:
        if self.context.gradebook.progress[name].raised_at:
            self.context.gradebook.note(name, "lowered")
            self.update_statuses()

    def update_statuses(self) -> None:
        for each in self.rooms.values():
            each.update_status()
        self.context.changed()

    def status(self) -> ClassStatus:
        context, now = self.context, time.time()
        return ClassStatus(
            name=context.name,
            state="open",
            goals=self.roster.goals,
            students=tuple(self._status_of(student.name, now) for student in self.roster.students),
            pinned=self.roster.pinned,
            showing=self.screen_share.source.name if self.screen_share else None,
            seats=self.capacity.seats,
            handouts=tuple(file.name for file in context.handouts.files),
            problems=tuple(filter(None, (context.gradebook.problem, context.model.problem, *self._warnings))),
        )

    async def close(self) -> None:
        """The machines stay up: storing their work is for `lab close`."""
        self._is_closing = True
        for each in self.rooms.values():
            each.room.closing.set()
        await asyncio.gather(*(task for task, _ in self._room_tasks.values()))

    def _enrolled(self, name: str) -> Enrolment | None:
        return next((each for each in self.roster.students if name_key(each.name) == name_key(name)), None)

    def _status_of(self, name: str, now: float) -> StudentStatus:
        progress, student_room = self.context.gradebook.progress[name], self.rooms.get(name)
        live: dict[str, object] = {
            "tutor_place": self.context.model.place(name),
            "tutor_drives": student_room.tutor.drives if student_room else name in self.tutor_drives,
            "problem": self._problems.get(name, ""),
        }
        if student_room and student_room.room.connections.of(name):
            active_at = max(student_room.room.last_key_at or 0, progress.active_at or 0)
            live |= {"state": "here", "idle_seconds": max(0, int(now - active_at))}
        elif not student_room and name in self._room_tasks:
            live["state"] = "starting"
        if student_room and student_room.room.turns.approval:
            live["problem"] = "The tutor waits for your approval. Step in."
        return StudentStatus.of(name, progress, len(self.roster.goals), now).model_copy(update=live)

    async def _run_room(self, student: Enrolment, ready: asyncio.Event) -> None:
        """Runs for as long as their room does. Whatever goes wrong here ends only that room."""
        name = student.name
        self._problems.pop(name, None)
        try:
            async with AsyncExitStack() as stack:
                async with self.starts:
                    if self._is_closing:
                        return
                    opening = StudentMachine.open(self.context.definition, student.sandbox, student.secret)
                    student_room = StudentRoom(
                        self.context, student, await stack.enter_async_context(opening)
                    )
                await stack.enter_async_context(student_room.room.running())
                stack.callback(self.rooms.pop, name, None)
                if not self._is_closing:
                    self._admit(student_room)
                    ready.set()
                    await student_room.room.closing.wait()
        except Exception as error:
            if not isinstance(error, CodriverError):
                logging.exception("A student's room failed")
            self._problems[name] = f"The machine of {name} failed, and the instructor can reset it. {error}"
        finally:
            del self._room_tasks[name]
            ready.set()
            self.context.changed()

    def _admit(self, student_room: StudentRoom) -> None:
        """Bring a new room up to date with the class."""
        self.rooms[student_room.name] = student_room
        self._warnings |= dict.fromkeys(student_room.machine.warnings)
        student_room.welcome()
        for to, text in self.messages:
            if to in (None, student_room.name):
                student_room.room.chat.post(ChatLine("said", self.owner, text, to=to))
        student_room.room.pin(self.roster.pinned)
        student_room.tutor.set_drive(student_room.name in self.tutor_drives)
        self.tutor_drives.discard(student_room.name)
        if self.screen_share:
            self.screen_share.show_in(student_room.room)
