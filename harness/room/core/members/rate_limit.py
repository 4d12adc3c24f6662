"""How much one guest may send, over all their connections."""

import time

from harness.room import limits
from harness.room.errors import RoomError

_SHARE_OF_TIME = 0.1
_SMALLEST_MESSAGE = 128
_LONGEST_DELAY = 10


class GuestRateLimit:
    def __init__(self) -> None:
        self._lines = limits.RateLimit(limits.GUEST_LINES, limits.GUEST_LINES_SECONDS)
        self._requests = limits.RateLimit(limits.GUEST_REQUESTS, limits.GUEST_LINES_SECONDS)
        self._caught_up_at = 0.0

    def count_line(self) -> None:
        _count(self._lines, f"{limits.GUEST_LINES} messages")

    def count_request(self) -> None:
        _count(self._requests, f"{limits.GUEST_REQUESTS} diffs and files")

    @property
    def delay(self) -> float:
        """Seconds to wait before reading more from them."""
        return max(0.0, self._caught_up_at - time.monotonic())

    def require_not_flooding(self) -> None:
        if self.delay > _LONGEST_DELAY:
            raise RoomError("Slow down: your keys come too fast. Those were not taken.")

    def charge(self, size: int, cpu_seconds: float) -> None:
        # A key such as PgUp costs far more than its bytes, and a stream of them must not delay a revoke.
        cost = max(cpu_seconds / _SHARE_OF_TIME, max(size, _SMALLEST_MESSAGE) / limits.GUEST_BYTES_PER_SECOND)
        self._caught_up_at = max(self._caught_up_at, time.monotonic() - 1) + cost


def _count(limit: limits.RateLimit, what: str) -> None:
    if limit.reached(now := time.monotonic()):
        seconds = limits.GUEST_LINES_SECONDS
        raise RoomError(f"Slow down: {what} in {seconds} seconds is the limit. That one was not sent.")
    limit.count(now)
