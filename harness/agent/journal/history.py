"""The state of a run, folded from its events. A live run and a resumed one build it the same way."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from harness.agent.approval import Decision
from harness.agent.journal import events as ev
from harness.agent.outcome import Command, Outcome
from harness.calls import Call
from harness.models import Usage


@dataclass
class Exchange:
    """One turn, and all that came of it."""

    proposed: ev.Proposed
    chosen: ev.Chosen | None = None
    awaiting: ev.ApprovalAsked | None = None
    decisions: dict[str, Decision] = field(default_factory=dict)
    running: Call | None = None
    answers: dict[str, ev.CallFinished | ev.CallDropped] = field(default_factory=dict)
    checks: tuple[Command, ...] = ()
    nudge: str | None = None

    @property
    def pending(self) -> list[Call]:
        return [call for call in self.proposed.calls if call.id not in self.answers]

    @property
    def results(self) -> list[ev.CallFinished]:
        return [answer for answer in self.answers.values() if isinstance(answer, ev.CallFinished)]

    @property
    def dealt_with(self) -> list[Call]:
        """The calls that ran or that the user refused, without those dropped for a sibling's sake."""
        ids = {result.call.id for result in self.results} | (self.decisions.keys() & self.answers.keys())
        return [call for call in self.proposed.calls if call.id in ids]

    @property
    def needs_gate(self) -> bool:
        return not (self.proposed.calls or self.proposed.faults or self.nudge)


class History:
    def __init__(self, started: ev.Started, events: Iterable[ev.Event] = ()) -> None:
        self.started = started
        self.task = started.task
        self.request = started.task
        """The task, with what it points back at spelled out."""
        self.settings = started.settings
        self.shell = started.shell
        self.strategy: ev.StrategyChosen | None = None
        self.exchanges: list[Exchange] = []
        self.results: list[ev.CallFinished] = []
        self.facts: str | None = None
        self._chosen: ev.Chosen | None = None
        self.usage = Usage()
        self.nudges_used = 0
        self.elided_turns = 0
        self.elided_at = 0
        """How many turns there were at the last elision."""
        self.outcome: Outcome | None = None
        for event in events:
            self.add(event)

    def add(self, event: ev.Event) -> None:
        match event:
            case ev.StrategyChosen():
                self.strategy = event
            case ev.Asked():
                self.usage += event.usage
            case ev.Looked():
                self.facts = event.facts
            case ev.SpelledOut():
                self.request = event.request
            case ev.Chosen():
                self._chosen = event
            case ev.Proposed():
                chosen = self._chosen or (
                    ev.Chosen() if any(c.layer == "steps" for c in event.calls) else None
                )
                self.exchanges.append(
                    Exchange(event, chosen, answers={one.call.id: one for one in event.dropped})
                )
                self._chosen = None
            case ev.Elided():
                self.elided_turns, self.elided_at = event.turns, len(self.exchanges)
            case ev.Resumed():
                self.outcome = None
            case ev.Finished():
                self.outcome = event.outcome
            case _ if self.exchanges:
                self._add_to_exchange(self.exchanges[-1], event)

    def _add_to_exchange(self, exchange: Exchange, event: ev.Event) -> None:
        match event:
            case ev.ApprovalAsked():
                exchange.awaiting = event
                self.shell = event.shell or self.shell
            case ev.Decided():
                exchange.awaiting = None
                exchange.decisions[event.call.id] = event.decision
            case ev.CallStarted():
                exchange.running = event.call
            case ev.Torn() if exchange.pending and not exchange.awaiting:
                # The lost line may have said that this call had started.
                exchange.running = exchange.running or exchange.pending[0]
            case ev.CallFinished():
                exchange.running = None
                exchange.answers[event.call.id] = event
                self.results.append(event)
                self.shell = event.shell or self.shell
            case ev.CallDropped():
                exchange.answers[event.call.id] = event
            case ev.Checked():
                exchange.checks = event.checks
            case ev.Nudged():
                exchange.nudge = event.text
                self.nudges_used += 1

    @property
    def steps_used(self) -> int:
        """A turn that drew a nudge is paid from the nudges' own budget."""
        return len(self.exchanges) - self.nudges_used

    @property
    def commands(self) -> tuple[Command, ...]:
        """The shell commands that ran. What followed an answer belongs to the command that asked."""
        commands: list[Command] = []
        for result in self.results:
            if result.call.name == "run_shell":
                text = result.call.arguments["command"]
                commands.append(Command(command=text, exit_code=result.exit_code, output=result.output))
            elif result.call.name == "send_input" and commands and commands[-1].exit_code is None:
                asked = commands.pop()
                output = asked.output + result.output
                commands.append(Command(command=asked.command, exit_code=result.exit_code, output=output))
        return tuple(commands)
