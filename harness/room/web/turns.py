"""Wakes a crowd's senders one in each pass of the event loop, so that a key never waits behind them all."""

import asyncio
from collections import OrderedDict


class Turns:
    def __init__(self) -> None:
        self._waiting: OrderedDict[asyncio.Event, None] = OrderedDict()

    def wake(self, event: asyncio.Event) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._next)
        self._waiting[event] = None

    def _next(self) -> None:
        self._waiting.popitem(last=False)[0].set()
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._next)
