"""Look again and again until something is true, and return it. At the deadline, fail with `describe()`."""

import asyncio
import time


def wait_until(look, describe=None, *, seconds=120):
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        _fail_after(deadline, describe)
        time.sleep(0.02)
    return seen


async def eventually(look, describe=None, *, seconds=40):
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        _fail_after(deadline, describe)
        await asyncio.sleep(0.02)
    return seen


def _fail_after(deadline, describe):
    assert time.monotonic() < deadline, f"It never happened.\n{describe() if describe else ''}"
