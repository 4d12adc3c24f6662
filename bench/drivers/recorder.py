"""Keeps what happens in one trial: the loop's events, and each exchange with the model."""

import time
from collections.abc import Callable

from bench.plan import AgentResult
from bench.results.records import StoredEvent, Timing
from harness.agent.journal.events import Event, Rehearsed
from harness.models import ContextOverflow, Message, ModelError, ModelInfo, Provider, Request, Turn, Usage


class TrialRecorder:
    """A provider that passes requests on. Each repeat of a task gets seeds of its own."""

    def __init__(self, provider: Provider, *, repeat: int, temperature: float | None) -> None:
        self.events: list[StoredEvent] = []
        self.usage = Usage()
        self.overflowed = False
        self._provider = provider
        self._seed_offset = 1000 * (repeat - 1)
        self._temperature = temperature or 0.0
        self._sent: tuple[Message, ...] = ()
        self.start_clock()

    def start_clock(self) -> None:
        self._model_seconds = self._fork_seconds = 0.0
        self._began = self._last_event = time.monotonic()

    def timing(self) -> Timing:
        total = time.monotonic() - self._began
        return Timing(total=total, model=self._model_seconds, forks=self._fork_seconds)

    def attempt(self, stopped_by: str | None, answer: str, steps: int = 0) -> AgentResult:
        """For an agent that ends with no outcome of the loop's."""
        return AgentResult(
            stopped_by=stopped_by,
            answer=answer,
            steps=steps,
            usage=self.usage,
            timing=self.timing(),
            events=tuple(self.events),
        )

    def on_event(self, event: Event) -> None:
        if isinstance(event, Rehearsed):
            self._fork_seconds += time.monotonic() - self._last_event
        self._keep(event.model_dump(mode="json"))

    async def info(self) -> ModelInfo:
        return await self._provider.info()

    async def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Turn:
        sampling = {
            "seed": request.seed + self._seed_offset,
            "temperature": max(request.temperature, self._temperature),
        }
        began = time.monotonic()
        try:
            turn = await self._provider.complete(request.model_copy(update=sampling), on_text)
        except ModelError as error:
            self.overflowed = isinstance(error, ContextOverflow)
            raise
        finally:
            self._model_seconds += time.monotonic() - began
        self.overflowed = False
        self.usage += turn.usage
        self._keep_exchange(request, turn)
        return turn

    def _keep_exchange(self, request: Request, turn: Turn) -> None:
        """Of the prompt, only the messages after those that the last request shared."""
        pairs = zip(self._sent, request.messages, strict=False)
        shared = next((n for n, (old, new) in enumerate(pairs) if old != new), len(self._sent))
        self._sent = request.messages
        exchange: StoredEvent = {"type": "exchange", "prefill": request.prefill, "reply": turn.text}
        exchange["messages"] = [{"role": each.role, "text": each.text} for each in request.messages[shared:]]
        self._keep(exchange)

    def _keep(self, event: StoredEvent) -> None:
        self._last_event = time.monotonic()
        self.events.append(event | {"at": round(self._last_event - self._began, 3)})
