"""When windows are drawn: the typist's at once, and all of them at a capped rate."""

import asyncio
import logging
import time
from typing import Protocol

_FRAME_SECONDS = 1 / 30
_SETTLE_SECONDS = 0.004  # output comes in bursts, and half of one is not worth a frame
_SLICE_SECONDS = 0.002
_ECHO_SECONDS = 0.5
_TYPIST_SECONDS = 0.002


class Paintable(Protocol):
    def paint(self) -> None: ...


class RedrawScheduler:
    def __init__(self) -> None:
        self._windows: dict[Paintable, None] = {}
        self._stale = asyncio.Event()
        self._typists: dict[Paintable, float] = {}
        self._hurried = 0.0

    def add(self, window: Paintable) -> None:
        self._windows[window] = None
        self.refresh()

    def remove(self, window: Paintable) -> None:
        self._windows.pop(window, None)

    def refresh(self) -> None:
        self._stale.set()

    def keys_from(self, window: Paintable) -> None:
        self._typists[window] = time.monotonic()
        self._stale.set()

    def output_came(self) -> None:
        self._stale.set()
        if self._typists and time.monotonic() - self._hurried > _TYPIST_SECONDS:
            typists, self._typists = self._typists, {}
            for window in typists:
                self._paint(window)
            self._hurried = time.monotonic()

    async def run(self) -> None:
        while True:
            await self._stale.wait()
            await asyncio.sleep(_SETTLE_SECONDS)
            self._stale.clear()
            began = rested = time.monotonic()
            self._typists = {one: at for one, at in self._typists.items() if began - at < _ECHO_SECONDS}
            for window in sorted(self._windows, key=lambda window: window not in self._typists):
                self._paint(window)
                if time.monotonic() - rested > _SLICE_SECONDS:
                    await asyncio.sleep(0)  # a crowd must not delay keys
                    rested = time.monotonic()
            took = time.monotonic() - began
            await asyncio.sleep(max(_FRAME_SECONDS - _SETTLE_SECONDS - took, min(took, _FRAME_SECONDS)))

    def _paint(self, window: Paintable) -> None:
        try:
            if window in self._windows:
                window.paint()
        except Exception:
            logging.exception("A window could not be drawn")  # which must not end the room for the others
