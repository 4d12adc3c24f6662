"""Work that goes on in the background while the room does."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from harness.room.errors import INTERNAL_ERROR, RoomError
from sandbox.errors import CodriverError

T = TypeVar("T")


class Jobs:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self._exclusive: str | None = None
        self._exclusive_done = asyncio.Event()
        self._exclusive_done.set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """The task fails only with a RoomError."""
        task = asyncio.create_task(_translated(work))
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        task.add_done_callback(lambda _: work.close())  # in case it was cancelled before it began
        return task

    @asynccontextmanager
    async def exclusive(self, doing: str) -> AsyncIterator[None]:
        """For work on the whole sandbox. One at a time, and no task or call starts meanwhile."""
        if self._exclusive:
            raise RoomError(f"{self._exclusive}. Wait for it.")
        self._exclusive = doing
        self._exclusive_done.clear()
        try:
            yield
        finally:
            self._exclusive = None
            self._exclusive_done.set()

    async def wait_for_exclusive(self) -> None:
        while self._exclusive:
            await self._exclusive_done.wait()

    async def close(self) -> None:
        await self.wait_for_exclusive()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            task.exception()  # whoever asked may have left


async def _translated(work: Coroutine[Any, Any, T]) -> T:
    try:
        return await work
    except RoomError:
        raise
    except CodriverError as error:
        raise RoomError(str(error)) from error
    except Exception as error:
        logging.exception("A job of the room failed")
        raise RoomError(INTERNAL_ERROR) from error
