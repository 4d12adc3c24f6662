"""One student's goals: how they read, the hints taken, and what meets them."""

import time
from collections.abc import Sequence

from harness.lab.results.progress import Gradebook
from harness.lab.student import markdown
from harness.lab.student.machine import StudentMachine
from harness.project.schema import Goal
from harness.room.errors import RoomError
from harness.room.limits import RateLimit

WRONG_FLAGS, WRONG_FLAGS_SECONDS = 5, 60


class GoalTracker:
    def __init__(
        self, student: str, goals: Sequence[Goal], gradebook: Gradebook, machine: StudentMachine
    ) -> None:
        self.student = student
        self.goals = goals
        self._gradebook = gradebook
        self._machine = machine
        self._progress = gradebook.progress[student]
        self._wrong_flags = RateLimit(WRONG_FLAGS, WRONG_FLAGS_SECONDS)

    @property
    def current(self) -> int | None:
        return self._progress.next_goal(len(self.goals))

    @property
    def score(self) -> str:
        return f"{len(self._progress.met)}/{len(self.goals)}"

    def named(self, words: str) -> int:
        """The goal with that number, or else the first that is not met."""
        if not self.goals:
            raise RoomError("This lab has no goals.")
        if not words and self.current is None:
            raise RoomError("You have met every goal. /goals lists them.")
        if words and not (words.isdecimal() and len(words) < 6 and 1 <= int(words) <= len(self.goals)):
            raise RoomError(f"There is no goal {words[:20]}. Give a number from 1 to {len(self.goals)}.")
        return int(words) - 1 if words else self.current or 0

    def listing(self) -> str:
        lines = [
            f"{'✓' if index in self._progress.met else '·'} {index + 1}. {goal.title}"
            for index, goal in enumerate(self.goals)
        ]
        return "\n".join([f"{self.score} goals met", *lines]) if lines else "This lab has no goals."

    def brief(self, index: int) -> str:
        goal = self.goals[index]
        return f"{goal.title}\n{markdown.plain(goal.brief)}".strip()

    def hints(self, index: int) -> list[str]:
        """Those taken."""
        return [markdown.plain(hint) for hint in self.goals[index].hints[: self._progress.hints[index]]]

    def describe(self, index: int) -> str:
        hints = [f"Hint {number}: {hint}" for number, hint in enumerate(self.hints(index), 1)]
        goal = self.goals[index]
        how = ["Hand in its flag with /flag TEXT."] if goal.flag and "/flag" not in goal.brief else []
        return "\n".join([f"Goal {index + 1}: {self.brief(index)}", *hints, *how])

    def panel(self) -> list[dict[str, object]]:
        """All that a browser gets. It is built up, so that a new field of a goal stays behind."""
        return [
            {
                "title": goal.title,
                "met": index in self._progress.met,
                "brief": markdown.tree(goal.brief),
                "hints": [markdown.tree(hint) for hint in goal.hints[: self._progress.hints[index]]],
                "hints_left": len(goal.hints[self._progress.hints[index] :]),
                "takes_flag": goal.flag is not None,
            }
            for index, goal in enumerate(self.goals)
        ]

    def take_hint(self, index: int) -> str:
        hints, taken = self.goals[index].hints, self._progress.hints[index]
        if index in self._progress.met:
            raise RoomError(f"You have met goal {index + 1}, so it needs no hint.")
        if taken >= len(hints):
            raise RoomError(f"Goal {index + 1} has no {'more ' * bool(hints)}hints. Try /tutor, or /hand.")
        self._gradebook.note(self.student, "hint", str(index))
        return f"Hint {taken + 1} of {len(hints)} for goal {index + 1}: {markdown.plain(hints[taken])}"

    def submit_flag(self, text: str) -> int:
        """Returns the goal that it meets."""
        if not any(goal.flag for goal in self.goals):
            raise RoomError("No goal of this lab takes a flag. Each is checked after your commands.")
        if not text:
            raise RoomError("Give the flag, as in: /flag flag{...}")
        if self._wrong_flags.reached(now := time.monotonic()):
            raise RoomError("Too many wrong flags, so that one was not tried. Wait a minute.")
        if (index := self._machine.accepts(text)) is None:
            self._wrong_flags.count(now)
            self._gradebook.note(self.student, "wrong flag")
            raise RoomError("That is not one of your flags. Each student's are different.")
        if index in self._progress.met:
            raise RoomError(f"You have handed in that flag already, for goal {index + 1}.")
        self._gradebook.note(self.student, "met", str(index))
        return index

    def is_met(self, index: int) -> bool:
        return index in self._progress.met

    async def check(self, most: int | None = None) -> list[int]:
        """The first so many goals that wait for their check. Returns those that are newly met."""
        unmet = [index for index, goal in enumerate(self.goals) if goal.check and not self.is_met(index)]
        met = sorted(await self._machine.which_met(unmet[:most])) if unmet else []
        for index in met:
            self._gradebook.note(self.student, "met", str(index))
        return met
