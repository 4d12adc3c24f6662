"""One student's room: an ordinary room around their machine, with the lab's commands."""

import asyncio
import time
from contextlib import nullcontext, suppress
from weakref import WeakSet

from harness.lab import handouts
from harness.lab.course import LAB, Course
from harness.lab.machine import StudentMachine
from harness.lab.mask import Mask
from harness.lab.model_queue import StudentModel
from harness.lab.roll import Enrolment, folder_for
from harness.lab.student_tutor import StudentTutor
from harness.lab.worksheet import Worksheet
from harness.room.core import builtin
from harness.room.core.chat import Kind, Line
from harness.room.core.commands import Command, Order
from harness.room.core.presence import Presence
from harness.room.core.room import Room
from harness.room.core.setup import AiSetup, RoomSetup
from harness.room.errors import RoomError
from harness.room.limits import RateLimit
from harness.room.terminal.commands import Ran
from harness.room.text import shorten
from sandbox import Sandbox
from sandbox.errors import SandboxError

RESETS, RESETS_SECONDS = 3, 60
_SCROLLBACK = 2000
_NOT_FOUND = 127
_REST_SECONDS = 0.3  # between two rounds of checks
_OWN_COMMANDS_KEPT = ("/help", "/quit", "/drive", "/grant", "/revoke", "/approve", "/reject", "/kick")


class StudentRoom:
    def __init__(self, course: Course, student: Enrolment, machine: StudentMachine) -> None:
        self.name = name = student.name
        self.mask = Mask(machine.flags.values())
        self._course, self._machine = course, machine
        self._progress = course.gradebook.progress[name]
        (folder := folder_for(course.opening, student)).mkdir(parents=True, exist_ok=True)
        model = StudentModel(course.model, name, self.mask)
        ai = AiSetup(lambda: nullcontext(model), course.settings, course.needs_approval)
        self._ours = self._commands()
        dropped = dict.fromkeys(each for each in builtin.NAMES if each not in _OWN_COMMANDS_KEPT)
        setup = RoomSetup(course.invites, {name}, {**dropped, **self._ours}, _SCROLLBACK, self._ran)
        self.presences: WeakSet[Presence] = WeakSet()
        self.room = Room(course.name, course.instructor, machine.box, folder, ai, setup)
        self.sheet = Worksheet(name, course.lesson.goals, course.gradebook, machine, self._met)
        self.tutor = StudentTutor(course, self.room, model, self.sheet)
        self._resets = RateLimit(RESETS, RESETS_SECONDS)
        self._delivering = asyncio.Lock()
        self._checks: asyncio.Task[None] | None = None
        self._check_is_due = False
        self._verdict = ""
        self._panel: tuple[int, dict[str, object]] | None = None

    def welcome(self) -> None:
        self._tell("/goals shows what to do, /hint helps, /tutor asks the AI, /hand calls the instructor.")
        if (goal := self.sheet.current) is not None:
            self._tell(self.sheet.describe(goal))
        self.update_status()
        self.room.jobs.start(self.deliver_handouts())

    def update_status(self) -> None:
        score = f"{self.sheet.score} goals" if self._course.lesson.goals else ""
        parts = (score, "hand up" if self._progress.raised_at else "", self.tutor.waiting())
        if (status := " · ".join(filter(None, parts))) != self.room.state().status:
            self.room.set_status(status)

    def panel(self) -> dict[str, object]:
        if self._panel is None or self._panel[0] != self.room.revision:
            state: dict[str, object] = {
                "goals": self.sheet.panel(),
                "current": self.sheet.current,
                "hand": self._progress.raised_at is not None,
                "tutor": self.tutor.waiting().capitalize(),
                "answer": self.tutor.answer,
                "verdict": self._verdict,
            }
            self._panel = (self.room.revision, state)
        return self._panel[1]

    async def reset(self, who: str) -> None:
        async def renew() -> Sandbox:
            self.room.chat.announce(who, "is resetting", "the machine")
            async with self._delivering:
                await self._machine.reset()
                self._course.gradebook.note(self.name, "reset")
            return self._machine.box

        await self.room.replace_box(renew)
        await self.deliver_handouts()
        self.room.chat.announce(who, "reset", "the machine. Goals that were met stay met.")

    async def deliver_handouts(self) -> bool:
        """Those that this machine lacks. False if one failed, which is not tried again until a reset."""
        is_whole = True
        async with self._delivering:
            while waiting := self._course.handouts.files[self._progress.handouts :]:
                try:
                    path = await handouts.deliver(waiting[0], self._machine.box)
                    self.room.chat.announce(self._course.instructor, "handed out", path)
                except SandboxError as error:
                    self.room.chat.tell("bad", LAB, f"could not hand you {waiting[0].name}:", str(error))
                    is_whole = False
                self._course.gradebook.note(self.name, "given")
        return is_whole

    def _tell(self, text: str, kind: Kind = "said") -> None:
        self.room.chat.post(Line(kind, LAB, text))

    def _ran(self, ran: Ran) -> None:
        if ran.who == self.name and ran.exit_code == _NOT_FOUND and ran.line.partition(" ")[0] in self._ours:
            self._take_from_shell(ran.line)
        elif ran.who == self.name and ran.line:  # not what the instructor or the tutor typed
            line = shorten(self.mask(self._machine.box.secrets.hide(ran.line)), 50, 2000)
            self._course.gradebook.note(self.name, "ran", f"{ran.exit_code} {line}")
        self._check_is_due = True
        if self._checks is None or self._checks.done():
            self._checks = self.room.jobs.start(self._check_while_due())

    def _take_from_shell(self, line: str) -> None:
        """A beginner types /hint where they type all else."""
        for presence in [each for each in self.presences if each.is_open and each.name == self.name][:1]:
            try:
                presence.say(line)
            except RoomError as error:
                self.room.chat.whisper(self.name, str(error), "bad")

    async def _check_while_due(self) -> None:
        while self._check_is_due:
            self._check_is_due = False
            await self.room.jobs.until_none_sole()
            with suppress(SandboxError):  # /check tells why
                await self.sheet.check()
            await asyncio.sleep(_REST_SECONDS)

    def _met(self, index: int) -> None:
        title = self._course.lesson.goals[index].title
        self.room.chat.post(Line("good", self.name, f"✓ met goal {index + 1}: {title}"))
        if (goal := self.sheet.current) is None:
            self._tell("You have met every goal.")
        elif goal > index:
            self._tell(self.sheet.describe(goal))
        self.update_status()

    # Slash commands

    def _commands(self) -> dict[str, Command]:
        ours = [
            Command("nothing", self._goals, "/goals [N]", "list the goals, or read one"),
            Command("nothing", self._hint, "/hint [N]", "take the next hint"),
            Command("nothing", self._flag, "/flag TEXT", "hand in a flag"),
            Command("nothing", self._check, "/check [N]", "check a goal now, without running a command"),
            Command(
                "nothing", self._tutor, "/tutor QUESTION", "ask the AI, privately; /tutor stop ends that"
            ),
            Command("nothing", self._hand, "/hand [WORDS]", "call the instructor; /hand down takes it back"),
            Command("drive", self._reset, "/reset", "get a new machine; your files go, your score stays"),
        ]
        return {command.usage.split()[0]: command for command in ours}

    def _goals(self, order: Order) -> None:
        sheet = self.sheet
        goal = sheet.named(order.words) if order.words else sheet.current
        parts = ["" if order.words else sheet.listing(), "" if goal is None else sheet.describe(goal)]
        self.room.chat.post(Line("said", LAB, "\n\n".join(filter(None, parts)), to=order.member.name))

    def _hint(self, order: Order) -> None:
        self._tell(self.sheet.take_hint(self.sheet.named(order.words)))

    def _flag(self, order: Order) -> None:
        self._verdict = ""
        try:
            self.sheet.hand_in(order.words)
        except RoomError as error:
            self._verdict = str(error)
            self.room.chat.whisper(order.member.name, str(error), "bad")

    async def _check(self, order: Order) -> str | None:
        goal = self.sheet.named(order.words)
        await self.room.jobs.until_none_sole()
        await self.sheet.check()
        if order.seat and not self.sheet.is_met(goal):
            order.seat.link.notify(f"Goal {goal + 1} is not met yet.")
        return None

    def _tutor(self, order: Order) -> None:
        self.tutor.ask(order.member, order.words)

    def _hand(self, order: Order) -> None:
        if order.words.lower() == "down":
            self._course.gradebook.note(self.name, "lowered")
            self.room.chat.announce(order.member.name, "lowered", "the hand")
        else:
            self._course.gradebook.note(self.name, "raised", shorten(self.mask(order.words), 1, 200))
            self.room.chat.announce(order.member.name, "raised", "a hand. The instructor sees it.")
        self.update_status()

    async def _reset(self, order: Order) -> None:
        if order.words:
            raise RoomError("Here /reset takes no name: it resets this machine.")
        if self._resets.reached(now := time.monotonic()):
            raise RoomError(f"You can reset {RESETS} times a minute. Wait a little.")
        self._resets.count(now)
        await self.reset(order.member.name)
