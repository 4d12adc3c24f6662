"""Tells the room what a run is doing, from the run's events."""

from typing import TYPE_CHECKING

from harness.agent import events as ev
from harness.agent.describe import brief, count, describe_call, describe_outcome, head_and_tail
from harness.agent.outcome import Outcome
from harness.calls import Call
from harness.room.chat import Kind, Line
from harness.room.text import shorten
from sandbox.results import FileChanges

if TYPE_CHECKING:
    from harness.room.room import Room

_MOST_FILES = 5


class Narrator:
    def __init__(self, room: "Room", who: str) -> None:
        self._room = room
        self._who = who
        self._doing = "starting"
        self._step = ""
        self.outcome: Outcome | None = None

    def doing(self) -> str:
        return f"{self._doing} {self._step}".rstrip()

    def hear(self, event: ev.Event) -> None:
        room = self._room
        match event:
            case ev.StepBegan():
                self._doing, self._step = "thinking", f"{event.step}/{event.budget}"
            case ev.Rehearsed(objection=str(objection)):
                room.tell(
                    "aside",
                    self._who,
                    "tried in a copy:",
                    f"{brief(event.command, 60)} ({brief(objection, 60)})",
                )
            case ev.Proposed(faults=(fault, *_)):
                room.tell("aside", self._who, "made a faulty call:", brief(fault.problem, 120))
            case ev.ApprovalAsked():
                room.floor.damage = event.damage
            case ev.CallStarted():
                self._doing = "running"
                self._started(event.call)
            case ev.CallFinished():
                self._finished(event)
            case ev.CallDropped():
                room.tell(
                    "aside", self._who, "did not run", f"{brief(describe_call(event.call), 60)}: {event.why}"
                )
            case ev.Checked():
                passed = sum(check.exit_code == 0 for check in event.checks)
                room.tell("aside", self._who, "passed", f"{passed} of {count(len(event.checks), 'check')}")
            case ev.Nudged():
                room.tell(
                    "aside",
                    self._who,
                    "was nudged",
                    f"({event.number}/{event.budget}): {brief(event.text, 160)}",
                )
            case ev.Finished():
                self._ended(event.outcome)
        room.painter.refresh()

    def _started(self, call: Call) -> None:
        what = describe_call(call)
        kind: Kind = "command" if call.name == "run_shell" else "aside"
        self._room.post(Line(kind, self._who, shorten(what, 4, 300)), "ran", what)

    def _finished(self, event: ev.CallFinished) -> None:
        if event.call.name != "read_file" and event.output.strip():
            self._room.journal.write(self._who, "saw", head_and_tail(event.output.rstrip(), 2000))
        if event.failed:
            code = f"exit code {event.exit_code}" if event.exit_code else ""
            self._room.tell("aside", self._who, "got", brief(event.remark or code or event.observation, 160))

    def _ended(self, outcome: Outcome) -> None:
        self.outcome = outcome
        words = shorten(describe_outcome(outcome), 30, 2000)
        line = Line("bad" if outcome.status == "stopped" else "good", self._who, words)
        self._room.post(line, "finished", f"run {outcome.run_id}, {words}")


def whole_call(call: Call) -> str:
    """Nothing is left out, since the owner approves what they read."""
    match call.name:
        case "write_file":
            return f"{describe_call(call)}\n{call.arguments['content'].rstrip()}"
        case "edit_file":
            old, new = call.arguments["old"].split("\n"), call.arguments["new"].split("\n")
            return "\n".join(
                [describe_call(call), *(f"- {line}" for line in old), *(f"+ {line}" for line in new)]
            )
    return describe_call(call)


def describe_preview(changes: FileChanges) -> str:
    parts = []
    for verb, paths in (("deletes", changes.deleted), ("changes", changes.changed), ("adds", changes.added)):
        if paths:
            more = f" and {len(paths) - _MOST_FILES} more" if len(paths) > _MOST_FILES else ""
            parts.append(f"{verb} {', '.join(paths[:_MOST_FILES])}{more}")
    return f"In a copy it {'; '.join(parts) or 'changes no file'}."
