"""One student's tutor: it advises, or with the instructor's grant it drives."""

import asyncio

from harness.lab.context import TUTOR, LabContext
from harness.lab.student.goals import GoalTracker
from harness.lab.tutor import prompt
from harness.lab.tutor.model_queue import StudentModel
from harness.models import ModelError
from harness.room.core.chat import ChatLine
from harness.room.core.members.rights import Member, ai_may_act
from harness.room.core.room import Room
from harness.room.errors import RoomError
from harness.room.names import AI
from harness.room.text import shorten


class StudentTutor:
    def __init__(self, context: LabContext, room: Room, model: StudentModel, tracker: GoalTracker) -> None:
        self._context = context
        self._room = room
        self._model = model
        self._tracker = tracker
        self._answering: asyncio.Task[None] | None = None
        self._earlier: tuple[int | None, tuple[str, str]] | None = None
        self.answers: dict[str, str] = {}
        """The last for each who asked, for their panel."""

    @property
    def drives(self) -> bool:
        return self._room.roster.drives(AI)

    def set_drive(self, granted: bool) -> None:
        room = self._room
        if granted != self.drives:
            room.chat.announce(
                room.owner.name, "granted drive to" if granted else "revoked drive from", "the tutor"
            )
            room.set_drive([room.roster.members[AI]], granted)

    def waiting(self) -> str:
        """Their place in the queue, in words."""
        if (place := self._context.model.place(self._model.student)) is None:
            return ""
        return "tutor: answering" if place == 1 else f"tutor: number {place} in line"

    def ask(self, asker: Member, question: str) -> None:
        room, busy = self._room, self._answering and not self._answering.done()
        if question.lower() == "stop":
            self._stop(asker)
            return
        if not question:
            raise RoomError("Ask something, as in: /tutor why did that fail?")
        if len(question) > prompt.QUESTION_CHARACTERS:
            raise RoomError(f"A question can have {prompt.QUESTION_CHARACTERS} characters. Shorten it.")
        if busy:
            raise RoomError("The tutor has a question of yours already. Wait for it, or use /tutor stop.")
        goal = self._tracker.current
        if ai_may_act(room.roster.members[AI], asker):
            about = "" if goal is None else f"\n(My goal: {shorten(self._tracker.brief(goal), 10, 400)})"
            room.ai.ask(asker, question + about)
        else:
            room.chat.post(ChatLine("task", asker.name, question, to=asker.name))
            self.answers.pop(asker.name, None)
            self._answering = room.jobs.start(self._advise(asker.name, question, goal))
        self._context.gradebook.note(self._model.student, "asked")

    def _stop(self, asker: Member) -> None:
        if self._answering and self._answering.cancel():
            self._room.chat.whisper(asker.name, "Your question is withdrawn.")
        else:
            self._room.ai.stop(asker)

    async def _advise(self, asker: str, question: str, goal: int | None) -> None:
        asked = prompt.prompt(
            question,
            goal="" if goal is None else self._tracker.brief(goal),
            hints=() if goal is None else self._tracker.hints(goal),
            screen=self._model.mask(self._room.shared.screen.text()),
            earlier=self._earlier[1] if self._earlier and self._earlier[0] == goal else None,
        )
        try:
            answer = await prompt.answer(self._model, asked)
            self._earlier = (goal, (question, answer))
        except ModelError as error:
            answer = f"{error} Try /hint, or /hand."
        self.answers[asker] = answer
        self._room.chat.post(ChatLine("said", TUTOR, answer, to=asker))
