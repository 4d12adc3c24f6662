"""One student's room: an ordinary room around their machine, with the lab's commands."""

import asyncio
import time
from contextlib import nullcontext
from weakref import WeakSet

from harness.lab import handouts
from harness.lab.context import INSTRUCTOR, LAB, LabContext
from harness.lab.roster import Enrolment, folder_for
from harness.lab.student.flag_masking import FlagMask
from harness.lab.student.goal_commands import GoalCommands
from harness.lab.student.goals import GoalTracker
from harness.lab.student.machine import StudentMachine
from harness.lab.student.tutor import StudentTutor
from harness.lab.tutor.model_queue import StudentModel
from harness.room.core import slash_commands
from harness.room.core.chat import ChatLine
from harness.room.core.members.connection import Farewell
from harness.room.core.presence import Presence
from harness.room.core.room import Room
from harness.room.core.setup import AiSetup, RoomSetup
from harness.room.core.slash_command import Invocation, SlashCommand
from harness.room.errors import RoomError
from harness.room.limits import RateLimit
from harness.room.terminal.commands import FinishedCommand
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
    def __init__(self, context: LabContext, student: Enrolment, machine: StudentMachine) -> None:
        self.name = name = student.name
        self.mask = FlagMask(machine.flags.values())
        self._context, self.machine = context, machine
        self._progress = context.gradebook.progress[name]
        (folder := folder_for(context.opening, student)).mkdir(parents=True, exist_ok=True)
        model = StudentModel(context.model, name, self.mask)
        ai = AiSetup(lambda: nullcontext(model), context.settings, context.needs_approval)
        commands: dict[str, SlashCommand | None] = {}
        setup = RoomSetup(context.invites, {name}, commands, _SCROLLBACK, self._ran, shows_warnings=False)
        self.room = Room(f"{context.name}/{name}", INSTRUCTOR, machine.box, folder, ai, setup)
        self.presences: WeakSet[Presence] = WeakSet()
        self.tracker = GoalTracker(name, context.definition.goals, context.gradebook, machine)
        self.goals = GoalCommands(self.room, self.tracker, self.update_status)
        self.tutor = StudentTutor(context, self.room, model, self.tracker)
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
        score = f"{self.tracker.score} goals" if self._context.definition.goals else ""
        parts = (score, "hand up" if self._progress.raised_at else "", self.tutor.waiting())
        if (status := " · ".join(filter(None, parts))) != self.room.state().status:
            self.room.set_status(status)

    def panel(self, reader: str) -> dict[str, object]:
        if self._panel is None or self._panel[0] != self.room.revision:
            state: dict[str, object] = {
                "goals": self.tracker.panel(),
                "current": self.tracker.current,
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
                await self.machine.reset()
                self._context.gradebook.note(self.name, "reset")
            return self.machine.box

        await self.room.replace_box(renew)
        await self.deliver_handouts()
        self.room.chat.announce(who, "reset", "the machine. Goals that were met stay met.")

    async def deliver_handouts(self) -> bool:
        """Those that this machine lacks. False if one failed, which is not tried again until a reset."""
        is_whole = True
        async with self._delivering:
            while waiting := self._context.handouts.files[self._progress.handouts :]:
                try:
                    path = await handouts.deliver(waiting[0], self.machine.box)
                    self.room.chat.announce(INSTRUCTOR, "handed out", path)
                except SandboxError as error:
                    self.room.chat.tell("bad", LAB, f"could not hand you {waiting[0].name}:", str(error))
                    is_whole = False
                self._context.gradebook.note(self.name, "given")
        return is_whole

    def _ran(self, ran: FinishedCommand) -> None:
        is_theirs = ran.who == self.name  # and not the instructor's or the tutor's
        if is_theirs and ran.line and not self._commands_noted.reached(now := time.monotonic()):
            self._commands_noted.count(now)
            line = shorten(self.mask(self.machine.box.secrets.hide(ran.line)), 50, 2000)
            self._context.gradebook.note(self.name, "ran", f"{ran.exit_code} {line}")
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

    def _tutor(self, invocation: Invocation) -> None:
        self.tutor.ask(invocation.member, invocation.args)

    def _hand(self, invocation: Invocation) -> None:
        if invocation.args.lower() == "down":
            self._context.gradebook.note(self.name, "lowered")
            self.room.chat.announce(invocation.member.name, "lowered", "the hand")
        else:
            self._context.gradebook.note(self.name, "raised", shorten(self.mask(invocation.args), 1, 200))
            self.room.chat.announce(invocation.member.name, "raised", "a hand. The instructor sees it.")
        self.update_status()

    async def _reset(self, invocation: Invocation) -> None:
        if invocation.args:
            raise RoomError("Here /reset takes no name: it resets this machine.")
        if self._resets.reached(now := time.monotonic()):
            raise RoomError(f"You can reset {RESETS} times a minute. Wait a little.")
        self._resets.count(now)
        await self.reset(invocation.member.name)

    def _quit(self, invocation: Invocation) -> None:
        if invocation.connection:
            words = (
                "Come back with the same invite."
                if invocation.member.name == self.name
                else "The lab goes on."
            )
            self.room.connections.remove(invocation.connection, Farewell("quit", f"You left. {words}"))
