"""What the stages of one run share: its history, its clock, and the way to its model and sandbox."""

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field

from harness.agent import guards
from harness.agent.approval import Approver
from harness.agent.journal.events import Asked, CallFinished, Checked, Connected, Event, Finished
from harness.agent.journal.history import History
from harness.agent.journal.redaction import hidden
from harness.agent.journal.storage import Journal, JournalEntry
from harness.agent.outcome import Ending
from harness.agent.tools.builtin import Tools
from harness.models import Provider, Request, Turn
from sandbox import Sandbox


class OutOfTokens(Exception):
    """Raised between the requests of one step, where a strategy has no turn to give."""

    def __init__(self, ending: Ending) -> None:
        self.ending = ending


@dataclass
class Run:
    history: History
    box: Sandbox
    provider: Provider
    approver: Approver | None = None
    journal: Journal | None = None
    on_event: Callable[[Event], None] | None = None
    on_output: Callable[[str], None] | None = None
    earlier_seconds: float = 0.0
    on_text: Callable[[str], None] | None = None
    """Gets an attempt in pieces, while the model writes it."""
    own_files: set[str] = field(init=False, default_factory=set)
    """Those that the damage guard saw the run make. A resumed run has forgotten them."""
    tools: Tools = field(init=False)
    _began: float = field(init=False, default_factory=time.monotonic)

    def __post_init__(self) -> None:
        self._connections = self.box.connections()
        self.tools = Tools(
            self.box,
            timeout=self.history.settings.command_timeout,
            most_tokens=min(self.history.started.model.context_tokens // 3, 8000),
            on_output=self.on_output,
        )

    @property
    def seconds(self) -> float:
        return self.earlier_seconds + time.monotonic() - self._began

    def emit(self, event: Event) -> None:
        if isinstance(event, CallFinished | Checked | Finished):
            for connection in self._connections.read():
                self.emit(Connected(**asdict(connection)))
        if self.journal:
            self.journal.append(
                JournalEntry(at=round(self.seconds, 3), event=hidden(event, self.box.secrets))
            )
        self.history.add(event)
        if self.on_event:
            self.on_event(event)

    async def ask(self, request: Request, *, shown: bool = False) -> Turn:
        if ending := guards.out_of_tokens(self.history):
            raise OutOfTokens(ending)
        turn = await self.provider.complete(request, self.on_text if shown else None)
        self.emit(Asked(usage=turn.usage))
        return turn
