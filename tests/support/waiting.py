"""Look again and again until something is true, and return it. At the deadline, fail with `describe()`."""

import asyncio
import time
import uuid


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


def start_on_a_clear_screen(pane, command):
    """Returns once the old screen is gone, so that no later wait can be met by it."""
    mark = uuid.uuid4().hex[:8]
    pane.send_keys(f"clear; echo {mark}; {command}", literal=True)
    # As a whole line, since the typed command has the mark too.
    wait_until(lambda: mark in pane.capture_pane(start="-"), pane.capture_pane)


def _fail_after(deadline, describe):
    assert time.monotonic() < deadline, f"It never happened.\n{describe() if describe else ''}"
