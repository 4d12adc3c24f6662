"""One model for a class. Requests take turns, so an AI that drives for one student blocks no other."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from harness.models import ModelError, ModelInfo, Provider, Request, Turn
from harness.models.errors import ContextOverflow, ToolsRejected
from sandbox.errors import CodriverError


class ModelQueue:
    def __init__(
        self, connect: Callable[[], AbstractAsyncContextManager[Provider]], on_change: Callable[[], None]
    ) -> None:
        self._connect = connect
        self._on_change = on_change
        self._connection = AsyncExitStack()
        self._provider: Provider | None = None
        self._waiting: list[tuple[str, asyncio.Event]] = []
        self.problem = ""
        """Why the last request failed, for the instructor."""

    def place(self, student: str) -> int | None:
        """1 while the model works for them."""
        students = list(dict.fromkeys(name for name, _ in self._waiting))
        return students.index(student) + 1 if student in students else None

    @asynccontextmanager
    async def turn(self, student: str) -> AsyncIterator[Provider]:
        self._waiting.append(ticket := (student, asyncio.Event()))
        try:
            self._advance()
            await ticket[1].wait()
            async with self._connected() as provider:
                yield provider
        finally:
            self._waiting.remove(ticket)
            self._advance()

    async def close(self) -> None:
        self._provider = None
        await self._connection.aclose()

    def _advance(self) -> None:
        if self._waiting:
            # A student with several requests goes to the back with the others, behind all who have none yet.
            self._waiting[1:] = _in_rounds(self._waiting)[1:]
            self._waiting[0][1].set()
        self._on_change()

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[Provider]:
        try:
            self._provider = self._provider or await self._connection.enter_async_context(self._connect())
            yield self._provider
            self.problem = ""
        except (ContextOverflow, ToolsRejected):
            raise  # the loop recovers from these
        except CodriverError as error:
            self.problem = f"The tutor cannot answer: {error}"
            await self.close()  # the next request starts a server of ours again if it has died
            raise ModelError("The tutor has no working model. The instructor can see why.") from error


def _in_rounds(tickets: list[tuple[str, asyncio.Event]]) -> list[tuple[str, asyncio.Event]]:
    names = [name for name, _ in tickets]
    invocation = sorted(range(len(tickets)), key=lambda at: names[:at].count(names[at]))
    return [tickets[at] for at in invocation]


@dataclass(frozen=True)
class StudentModel:
    """The Provider of one student's tutor. Whether it advises or drives, no request gets past the mask."""

    queue: ModelQueue
    student: str
    mask: Callable[[str], str]

    async def info(self) -> ModelInfo:
        async with self.queue.turn(self.student) as provider:
            return await provider.info()

    async def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Turn:
        messages = tuple(each.model_copy(update={"text": self.mask(each.text)}) for each in request.messages)
        masked = request.model_copy(update={"messages": messages, "prefill": self.mask(request.prefill)})
        async with self.queue.turn(self.student) as provider:
            return await provider.complete(masked, on_text)
