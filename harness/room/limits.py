"""How much a room takes. docs/reference/rooms.md states the main figures."""

from collections import deque

GUESTS = 250
WINDOWS_PER_GUEST = 3
LINE_CHARACTERS = 8000
GUEST_MESSAGE_CHARACTERS, GUEST_MESSAGE_LINES = 1000, 20
GUEST_LINES, GUEST_LINES_SECONDS = 10, 10
GUEST_BYTES_PER_SECOND = 128 * 1024
GUEST_REQUESTS = 30
PASTE_BYTES = 1024 * 1024
PASTE_TOO_BIG = f"That paste is over {PASTE_BYTES >> 20} MB, so none of it was taken."
REQUEST_BYTES = 4 * 1024 * 1024
FAILED_LOGINS, FAILED_LOGINS_SECONDS = 20, 60
OPEN_LOGINS = 128
LOGIN_SECONDS = 60
LOGIN_TRIES = 20
ANSWER_SECONDS = 4
SILENCE_IN_MID_LINE_SECONDS = 10
RELOAD_SECONDS = 3
REJOIN_SECONDS = 300
QUEUED_TASKS = 20
QUEUED_TASKS_PER_GUEST = 3
NETWORK_LINES, NETWORK_LINES_SECONDS = 15, 30
DIFF_FILES, DIFF_LINES, DIFF_LINES_OF_A_FILE = 200, 10_000, 1000
CHAT_BACKLOG = 1000
SCROLLBACK_LINES = 10_000
CATCH_UP_LINES = 2000
STREAM_BYTES = 256 * 1024
RECORDING_BYTES = 200 * 1024 * 1024
LARGEST_WINDOW = (500, 200)


class RateLimit:
    """At most `count` events in any `seconds`."""

    def __init__(self, count: int, seconds: float) -> None:
        self._times: deque[float] = deque(maxlen=count)
        self._seconds = seconds

    def reached(self, now: float) -> bool:
        return len(self._times) == self._times.maxlen and now - self._times[0] < self._seconds

    def forgotten(self, now: float) -> bool:
        return not self._times or now - self._times[-1] >= self._seconds

    def count(self, now: float) -> None:
        self._times.append(now)
