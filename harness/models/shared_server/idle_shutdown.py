"""Keeps a server up while it has users, and for a while after. `lease.py` starts it in the server's folder.

It runs as a script with only the standard library, so that it starts at once and holds little memory.
"""

import fcntl
import json
import os
import signal
import subprocess
import sys
import time
from typing import IO

STATE_FILE = "server.json"
"""What to run. Removing it stops the server."""
USERS_LOCK = "users.lock"
"""Each user holds it shared, and touches it on arrival."""

_POLL_SECONDS = 0.2


def supervise(running_lock: int) -> None:
    with open(STATE_FILE) as file:
        state = json.load(file)
    with open(USERS_LOCK, "a") as users:
        # The server holds the lock too, so that it is free only once the memory and the socket are.
        server = subprocess.Popen(
            state["command"], stdin=subprocess.PIPE, pass_fds=[running_lock], start_new_session=True
        )
        _wait_until_idle(server, users, state["keep_seconds"])
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def _wait_until_idle(server: subprocess.Popen[bytes], users: IO[str], keep_seconds: float) -> None:
    """A server that ends for lack of users does so under their lock, so that no newcomer takes it for up."""
    last_used, last_arrival = time.monotonic(), 0
    while server.poll() is None and os.path.exists(STATE_FILE):
        try:
            fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            last_used = time.monotonic()
        else:
            if (arrival := os.fstat(users.fileno()).st_mtime_ns) != last_arrival:
                last_used, last_arrival = time.monotonic(), arrival
            if time.monotonic() - last_used >= keep_seconds:
                return
            fcntl.flock(users, fcntl.LOCK_UN)
        time.sleep(_POLL_SECONDS)


if __name__ == "__main__" and not os.fork():  # the command that starts it is left no child to wait for
    supervise(int(sys.argv[1]))
