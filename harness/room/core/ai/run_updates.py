"""Tells the room what a run is doing, from the run's events."""

from harness.agent.describe import brief, count, describe_call, describe_outcome, head_and_tail
from harness.agent.journal import events as ev
from harness.agent.journal.redaction import hidden
from harness.agent.outcome import Outcome
from harness.calls import Call
from harness.room.core.chat import ChatLine, Kind
from harness.room.core.context import RoomContext
from harness.room.core.state import Step
from harness.room.text import shorten

_MOST_STEPS = 50


class RunReporter:
    def __init__(self, room: RoomContext, who: str) -> None:
        self._room = room
        self._who = who
        self._doing = "starting"
        self._step = ""
        self.steps: tuple[Step, ...] = ()
        self.outcome: Outcome | None = None

    def doing(self) -> str:
        return f"{self._doing} {self._step}".rstrip()

    def on_event(self, event: ev.Event) -> None:
        room = self._room
        event = hidden(event, room.box.secrets)  # before any cut, which could leave half a value
        match event:
            case ev.StepBegan():
                self._doing, self._step = "thinking", f"{event.step}/{event.budget}"
            case ev.SpelledOut():
                room.chat.tell("aside", self._who, "took it as:", event.request)
            case ev.Rehearsed(objection=str(objection)):
                room.chat.tell(
                    "aside",
                    self._who,
                    "tried in a copy:",
                    f"{brief(event.command, 60)} ({brief(objection, 60)})",
                )
            case ev.Proposed(faults=(fault, *_)):
                room.chat.tell("aside", self._who, "made a faulty call:", brief(fault.problem, 120))
            case ev.ApprovalAsked():
                room.turns.damage = event.damage
            case ev.CallStarted():
                self._doing = "running"
                self._started(event.call)
            case ev.CallFinished():
                self._finished(event)
            case ev.CallDropped():
                room.chat.tell(
                    "aside", self._who, "did not run", f"{brief(describe_call(event.call), 60)}: {event.why}"
                )
            case ev.Checked():
                passed = sum(check.exit_code == 0 for check in event.checks)
                room.chat.tell(
                    "aside", self._who, "passed", f"{passed} of {count(len(event.checks), 'check')}"
                )
            case ev.Nudged():
                room.chat.tell(
                    "aside",
                    self._who,
                    "was nudged",
                    f"({event.number}/{event.budget}): {brief(event.text, 160)}",
                )
            case ev.Finished():
                self._ended(event.outcome)
        room.changed()

    def _started(self, call: Call) -> None:
        what = describe_call(call)
        self.steps = (*self.steps, Step(shorten(what, 20, 2000)))[-_MOST_STEPS:]
        kind: Kind = "command" if call.name == "run_shell" else "aside"
        self._room.chat.post(ChatLine(kind, self._who, shorten(what, 4, 300)), "ran", what)

    def _finished(self, event: ev.CallFinished) -> None:
        if self.steps and self.steps[-1].running:
            ended = Step(self.steps[-1].text, False, event.exit_code, event.failed)
            self.steps = (*self.steps[:-1], ended)
        if event.call.name != "read_file" and event.output.strip():
            self._room.journal.write(self._who, "saw", head_and_tail(event.output.rstrip(), 2000))
        if event.failed:
            code = f"exit code {event.exit_code}" if event.exit_code else ""
            self._room.chat.tell(
                "aside", self._who, "got", brief(event.remark or code or event.observation, 160)
            )

    def _ended(self, outcome: Outcome) -> None:
        self.outcome = outcome
        words = shorten(describe_outcome(outcome), 30, 2000)
        line = ChatLine("bad" if outcome.status == "stopped" else "good", self._who, words)
        self._room.chat.post(line, "finished", f"run {outcome.run_id}, {words}")
