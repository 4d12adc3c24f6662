"""Run a command's coroutine so that a signal cancels it and its clean-up still finishes."""

import signal
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

import typer

T = TypeVar("T")

CANCELLED = 130


def run_async(work: Coroutine[Any, Any, T]) -> T:
    import asyncio

    async def cancel_on_signal() -> T:
        task = asyncio.ensure_future(work)

        def cancel_once() -> None:
            # An impatient second ctrl-c must not interrupt the removal of the container.
            if not task.cancelling():
                task.cancel()

        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, cancel_once)
        return await task

    try:
        return asyncio.run(cancel_on_signal())
    except asyncio.CancelledError:
        raise typer.Exit(CANCELLED) from None


def run_to_completion(work: Callable[[], T]) -> T:
    """Ctrl-c takes effect once the work is done, and not halfway."""
    from sandbox.threads import run_in_thread

    return run_async(run_in_thread(work))
