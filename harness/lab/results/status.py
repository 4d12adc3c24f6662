"""The class at a glance: what `lab status` prints and the instructor's page draws."""

from typing import Literal

from harness.lab.results.progress import Progress
from harness.value import Value

StudentState = Literal["invited", "starting", "here", "away"]


class StudentStatus(Value):
    name: str
    state: StudentState
    score: int
    met: tuple[bool, ...]
    hints: tuple[int, ...]
    """How many they took for each goal."""
    last_command: str | None
    exit_code: int | None
    idle_seconds: int | None
    """Since their last key or slash command."""
    hand: bool
    hand_seconds: int | None
    hand_note: str
    tutor_place: int | None = None
    tutor_drives: bool = False
    problem: str = ""

    @classmethod
    def of(cls, name: str, progress: Progress, goals: int, now: float) -> "StudentStatus":
        """From the journal alone, as for a lab that is not open."""
        last = progress.last_command
        return cls(
            name=name,
            state="invited" if progress.joined_at is None else "away",
            score=len(progress.met),
            met=tuple(index in progress.met for index in range(goals)),
            hints=tuple(progress.hints[index] for index in range(goals)),
            last_command=last.line if last else None,
            exit_code=last.exit_code if last else None,
            idle_seconds=_since(progress.active_at, now),
            hand=progress.raised_at is not None,
            hand_seconds=_since(progress.raised_at, now),
            hand_note=progress.hand_note,
        )


class ClassStatus(Value):
    name: str
    state: str
    goals: tuple[str, ...]
    students: tuple[StudentStatus, ...]
    pinned: str = ""
    showing: str | None = None
    """Whose terminal the class sees."""
    seats: int | None = None
    """How many students this machine has room for."""
    handouts: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    """For the instructor to fix."""

    def hands_first(self) -> "ClassStatus":
        """Who has waited longest is on top."""
        ordered = sorted(self.students, key=lambda each: (not each.hand, -(each.hand_seconds or 0)))
        return self.model_copy(update={"students": tuple(ordered)})


def _since(moment: float | None, now: float) -> int | None:
    return None if moment is None else max(0, int(now - moment))


def duration(seconds: float) -> str:
    minutes = int(seconds) // 60
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min" if minutes else f"{int(seconds)} s"
