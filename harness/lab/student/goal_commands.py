"""A student's goals in their room: the commands, the checks after each shell command, and the ticks."""

import asyncio
import time
from collections.abc import Callable

from harness.lab.context import LAB
from harness.lab.student.goals import GoalTracker
from harness.room.core.chat import ChatLine
from harness.room.core.room import Room
from harness.room.core.slash_command import Invocation, SlashCommand
from harness.room.errors import RoomError

_REST_SECONDS = 0.3  # between two rounds of checks
_PAUSE_SECONDS = 1
_LATEST_SECONDS = 30


class GoalCommands:
    def __init__(self, room: Room, tracker: GoalTracker, on_met: Callable[[], None]) -> None:
        self._room = room
        self._tracker = tracker
        self._on_met = on_met
        self._checks: asyncio.Task[None] | None = None
        self._check_is_due = self._is_asked = False
        self._checking = asyncio.Lock()
        self.verdict = ""
        """What was wrong with the last flag, for the panel."""

    def commands(self) -> list[SlashCommand]:
        return [
            SlashCommand("nothing", self._list, "/goals [N]", "list the goals, or read one"),
            SlashCommand("nothing", self._hint, "/hint [N]", "take the next hint"),
            SlashCommand("nothing", self._flag, "/flag TEXT", "hand in a flag"),
            SlashCommand("nothing", self._check, "/check [N]", "check a goal now, without running a command"),
        ]

    def point_to_next(self) -> None:
        goals = self._tracker.goals
        if (index := self._tracker.current) is not None:
            self._tell(f"Goal {index + 1} of {len(goals)}: {goals[index].title}. Type /goals to read it.")
        elif goals:
            self._tell("You have met every goal.")

    def check_soon(self) -> None:
        """The next goal at once, and the others when they pause: checks would slow a whole class's keys."""
        self._check_is_due = True
        if self._checks is None or self._checks.done():
            self._checks = self._room.jobs.start(self._check_while_due())

    async def _check_while_due(self) -> None:
        began = time.time()
        while True:
            was_due, self._check_is_due = self._check_is_due, False
            is_typing = time.time() - (self._room.last_key_at or 0) < _PAUSE_SECONDS
            if not (was_due or is_typing) or time.time() - began > _LATEST_SECONDS:
                await self._run_checks()
                if not self._check_is_due:
                    return
                began = time.time()
            elif was_due:
                await self._run_checks(most=1)
            await asyncio.sleep(_REST_SECONDS)

    async def _run_checks(self, most: int | None = None) -> None:
        async with self._checking:
            await self._room.jobs.wait_for_exclusive()
            self._tick(await self._tracker.check(most))

    def _tick(self, met: list[int]) -> None:
        for index in met:
            words = f"✓ met goal {index + 1}: {self._tracker.goals[index].title}"
            self._room.chat.post(ChatLine("good", self._tracker.student, words))
        if met:
            self.point_to_next()
            self._on_met()

    def _tell(self, text: str, to: str | None = None) -> None:
        self._room.chat.post(ChatLine("said", LAB, text, to=to))

    def _list(self, invocation: Invocation) -> None:
        tracker = self._tracker
        goal = tracker.named(invocation.args) if invocation.args else tracker.current
        parts = ["" if invocation.args else tracker.listing(), "" if goal is None else tracker.describe(goal)]
        self._tell("\n\n".join(filter(None, parts)), invocation.member.name)
        self.check_soon()

    def _hint(self, invocation: Invocation) -> None:
        self._tell(self._tracker.take_hint(self._tracker.named(invocation.args)))

    def _flag(self, invocation: Invocation) -> None:
        self.verdict = ""
        try:
            self._tick([self._tracker.submit_flag(invocation.args)])
        except RoomError as error:
            self.verdict = str(error)
            self._room.chat.whisper(invocation.member.name, self.verdict, "bad")

    async def _check(self, invocation: Invocation) -> None:
        goal = self._tracker.named(invocation.args)
        if self._is_asked:
            raise RoomError("The checks are running. Wait for them.")
        self._is_asked = True
        try:
            await self._run_checks()
        finally:
            self._is_asked = False
        if invocation.connection and invocation.connection.is_open and not self._tracker.is_met(goal):
            how = " It takes a flag." if self._tracker.goals[goal].flag else ""
            invocation.connection.client.notify(f"Goal {goal + 1} is not met yet.{how}")
