"""Runs work so that a cancellation waits for it, and never leaves it half done."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from sandbox.errors import SandboxError

P = ParamSpec("P")
T = TypeVar("T")


async def run_in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run `work` in a thread. A cancellation waits for it, so that clean-up sees all that it made."""
    return await run_stoppable(lambda _: work(*args, **kwargs))


async def run_stoppable(work: Callable[[threading.Event], T]) -> T:
    """Like `run_in_thread`, and a cancellation sets the event that `work` is given."""
    stop = threading.Event()
    pool = ThreadPoolExecutor(1)  # its own, since long commands would starve a shared one
    future = asyncio.wrap_future(pool.submit(work, stop))
    pool.shutdown(wait=False)
    try:
        return await run_shielded(future, on_cancel=stop.set)
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise SandboxError(
            f"This machine refused a step: {error.strerror or error}{where}. "
            "Check the room on its disk, and run `codriver doctor`."
        ) from error


async def run_shielded(work: Awaitable[T], on_cancel: Callable[[], None] = lambda: None) -> T:
    """Finishes the work even if cancelled meanwhile, and then passes the cancellation on."""
    future = asyncio.ensure_future(work)
    cancelled: asyncio.CancelledError | None = None
    while not future.done():
        try:
            await asyncio.wait([future])
        except asyncio.CancelledError as error:
            cancelled = error
            on_cancel()
    if cancelled:
        if not future.cancelled():
            future.exception()  # marks it as seen
        raise cancelled
    return future.result()
