"""Wakes a crowd's senders one in each pass of the event loop, so that a key never waits behind them all."""

import asyncio
import time
from collections import OrderedDict

_LONGEST_HOLD = 0.03


class SendScheduler:
    def __init__(self) -> None:
        self._waiting: OrderedDict[asyncio.Event, None] = OrderedDict()
        self._next: asyncio.Handle | None = None
        self._hold: tuple[float, asyncio.TimerHandle] | None = None
        self._may_hold_at = 0.0

    def wake(self, event: asyncio.Event) -> None:
        self._waiting[event] = None
        self._go_on()

    def hold(self) -> None:
        """While a key's echo is on its way. At most half of the time, since some keys have none."""
        if self._hold is None and (now := time.monotonic()) >= self._may_hold_at:
            self._hold = (now, asyncio.get_running_loop().call_later(_LONGEST_HOLD, self.release))

    def release(self) -> None:
        if self._hold:
            (began, timer), now, self._hold = self._hold, time.monotonic(), None
            timer.cancel()
            self._may_hold_at = now + (now - began)
            self._go_on()

    def _go_on(self) -> None:
        if self._waiting and not (self._next or self._hold):
            self._next = asyncio.get_running_loop().call_soon(self._take_one)

    def _take_one(self) -> None:
        self._next = None
        self._waiting.popitem(last=False)[0].set()
        self._go_on()
