"""One student's room: an ordinary room around their machine, with the lab's commands."""

import asyncio
import time
from contextlib import nullcontext
from weakref import WeakSet

from harness.lab import handouts
from harness.lab.context import INSTRUCTOR, LAB, Course
from harness.lab.flag_masking import FlagMask
from harness.lab.roster import Enrolment, folder_for
from harness.lab.student.goal_commands import GoalCommands
from harness.lab.student.goals import Worksheet
from harness.lab.student.machine import StudentMachine
from harness.lab.student.tutor import StudentTutor
from harness.lab.tutor.model_queue import StudentModel
from harness.room.core import slash_commands
from harness.room.core.chat import ChatLine
from harness.room.core.connection import Farewell
from harness.room.core.presence import Presence
from harness.room.core.room import Room
from harness.room.core.setup import AiSetup, RoomSetup
from harness.room.core.slash_command import Order, SlashCommand
from harness.room.errors import RoomError
from harness.room.limits import RateLimit
from harness.room.terminal.commands import Ran
from harness.room.text import shorten
from sandbox import Sandbox
from sandbox.errors import SandboxError

RESETS, RESETS_SECONDS = 3, 60
COMMANDS_NOTED = 600
"""In a minute. A machine can pretend to run any number, and the journal is on the host's disk."""
_SCROLLBACK = 2000
_WELCOME = "Stuck? Type /hint, /tutor QUESTION for the AI, or /hand for the instructor."
_OWN_COMMANDS_KEPT = ("/help", "/drive", "/grant", "/revoke", "/approve", "/reject", "/kick")


class StudentRoom:
    def __init__(self, course: Course, student: Enrolment, machine: StudentMachine) -> None:
        self.name = name = student.name
        self.mask = FlagMask(machine.flags.values())
        self._course, self._machine = course, machine
        self._progress = course.gradebook.progress[name]
        (folder := folder_for(course.opening, student)).mkdir(parents=True, exist_ok=True)
        model = StudentModel(course.model, name, self.mask)
        ai = AiSetup(lambda: nullcontext(model), course.settings, course.needs_approval)
        commands: dict[str, SlashCommand | None] = {}
        setup = RoomSetup(course.invites, {name}, commands, _SCROLLBACK, self._ran, shows_warnings=False)
        self.room = Room(f"{course.name}/{name}", INSTRUCTOR, machine.box, folder, ai, setup)
        self.presences: WeakSet[Presence] = WeakSet()
        self.sheet = Worksheet(name, course.lesson.goals, course.gradebook, machine)
        self.goals = GoalCommands(self.room, self.sheet, self.update_status)
        self.tutor = StudentTutor(course, self.room, model, self.sheet)
        commands |= {each.usage.split()[0]: each for each in (*self.goals.commands(), *self._commands())}
        commands |= {
            each: None for each in slash_commands.NAMES if each not in (*commands, *_OWN_COMMANDS_KEPT)
        }
        self._resets = RateLimit(RESETS, RESETS_SECONDS)
        self._delivering = asyncio.Lock()
        self._commands_noted = RateLimit(COMMANDS_NOTED, 60)
        self._panel: tuple[int, dict[str, object]] | None = None

    def welcome(self) -> None:
        self.room.chat.post(ChatLine("said", LAB, _WELCOME))
        self.goals.point_to_next()
        self.update_status()
        self.room.jobs.start(self.deliver_handouts())

    def update_status(self) -> None:
        score = f"{self.sheet.score} goals" if self._course.lesson.goals else ""
        parts = (score, "hand up" if self._progress.raised_at else "", self.tutor.waiting())
        if (status := " · ".join(filter(None, parts))) != self.room.state().status:
            self.room.set_status(status)

    def panel(self, reader: str) -> dict[str, object]:
        if self._panel is None or self._panel[0] != self.room.revision:
            state: dict[str, object] = {
                "goals": self.sheet.panel(),
                "current": self.sheet.current,
                "hand": self._progress.raised_at is not None,
                "tutor": self.tutor.waiting().capitalize(),
                "verdict": self.goals.verdict,
            }
            self._panel = (self.room.revision, state)
        return self._panel[1] | {"answer": self.tutor.answers.get(reader, "")}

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
                    self.room.chat.announce(INSTRUCTOR, "handed out", path)
                except SandboxError as error:
                    self.room.chat.tell("bad", LAB, f"could not hand you {waiting[0].name}:", str(error))
                    is_whole = False
                self._course.gradebook.note(self.name, "given")
        return is_whole

    def _ran(self, ran: Ran) -> None:
        is_theirs = ran.who == self.name  # and not the instructor's or the tutor's
        if is_theirs and ran.line and not self._commands_noted.reached(now := time.monotonic()):
            self._commands_noted.count(now)
            line = shorten(self.mask(self._machine.box.secrets.hide(ran.line)), 50, 2000)
            self._course.gradebook.note(self.name, "ran", f"{ran.exit_code} {line}")
        self.goals.check_soon()

    # Slash commands

    def _commands(self) -> list[SlashCommand]:
        return [
            SlashCommand("nothing", self._tutor, "/tutor QUESTION", "ask the AI; /tutor stop takes it back"),
            SlashCommand(
                "nothing", self._hand, "/hand [WORDS]", "call the instructor; /hand down takes it back"
            ),
            SlashCommand(
                "drive", self._reset, "/reset", "get a new machine; your files go, your score stays"
            ),
            SlashCommand("nothing", self._quit, "/quit", "leave; the machine stays as it is"),
        ]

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

    def _quit(self, order: Order) -> None:
        if order.seat:
            words = (
                "Come back with the same invite." if order.member.name == self.name else "The lab goes on."
            )
            self.room.seats.remove(order.seat, Farewell("quit", f"You left. {words}"))
