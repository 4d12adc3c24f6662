"""A server that commands share. The first starts it, and it ends some minutes after the last has gone."""

import asyncio
import fcntl
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple, Self

from harness.models.errors import ModelError
from harness.models.shared_server import idle_shutdown
from harness.models.shared_server.child_process import Command, last_lines, watched_command
from sandbox.paths import data_dir

_KEEP_VARIABLE, _KEEP_SECONDS = "CODRIVER_KEEP_SECONDS", 600
_START_SECONDS = 300  # gigabytes, from a slow disk
_STOP_SECONDS = 20
_RUNNING_LOCK, _LOAD_TIME = "running.lock", "load-seconds"
SOCKET = "server.sock"


class ServerCommand(NamedTuple):
    """How to start a server. It runs in its own folder."""

    title: str
    command: Command
    environment: Mapping[str, str]
    url: str


class Lease:
    """While it is held, the server of this name stays up."""

    def __init__(self, name: str, server: ServerCommand, is_ready: Callable[[str], Awaitable[bool]]) -> None:
        self.folder = _servers() / name
        self.log = self.folder / "log"
        self._server, self._is_ready = server, is_ready
        self._keep_seconds = _keep_seconds()

    def __enter__(self) -> Self:
        self.folder.mkdir(parents=True, exist_ok=True)
        self.folder.chmod(0o700)
        with ExitStack() as stack:
            users = stack.enter_context((self.folder / idle_shutdown.USERS_LOCK).open("a"))
            if _try_lock(users) and _read_state(self.folder).get("made_of") != self._fingerprint():
                _stop(self.folder)  # it dates from before an upgrade or a pull, and nobody is using it
            fcntl.flock(users, fcntl.LOCK_SH)
            os.utime(users.fileno())
            handle = os.open(self.folder, os.O_RDONLY)
            stack.callback(os.close, handle)
            # A socket's address holds about 100 bytes, and the folder may lie deeper than that.
            self.socket = f"/proc/self/fd/{handle}/{SOCKET}"
            self._resources = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    async def ready(self) -> str:
        """The server's URL, once it answers. Starts it if it is not running, also after a crash."""
        began, is_ours = time.monotonic(), False
        while time.monotonic() - began < _START_SECONDS:
            with _running_lock(self.folder) as free:
                if free and is_ours:
                    raise self._failure("did not start")
                if free:
                    self._start(free)
                    is_ours = True
            if (url := _read_state(self.folder).get("url")) and await self._is_ready(url):
                if is_ours:
                    (self.folder / _LOAD_TIME).write_text(str(time.monotonic() - began))
                return str(url)
            await asyncio.sleep(0.05)
        raise self._failure(f"gave no answer in {_START_SECONDS} s")

    def load_seconds(self) -> float | None:
        """From its start to its first answer, whichever command started it."""
        with suppress(OSError, ValueError):
            return float((self.folder / _LOAD_TIME).read_text())
        return None

    def is_running(self) -> bool:
        return _is_running(self.folder)

    def _start(self, lock: IO[str]) -> None:
        for leftover in (SOCKET, _LOAD_TIME):
            (self.folder / leftover).unlink(missing_ok=True)
        server = self._server
        state: dict[str, object] = {
            "command": watched_command(server.command),
            "keep_seconds": self._keep_seconds,
        }
        state |= {"title": server.title, "url": server.url, "made_of": self._fingerprint()}
        (self.folder / idle_shutdown.STATE_FILE).write_text(json.dumps(state))
        with self.log.open("wb") as log:
            subprocess.run(
                [sys.executable, "-I", "-S", idle_shutdown.__file__, str(lock.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env=server.environment,
                pass_fds=[lock.fileno()],
                start_new_session=True,
            )

    def _fingerprint(self) -> list[str]:
        """The command, and the age of each file in it."""
        command = self._server.command
        files = [word for word in command if isinstance(word, Path) and word.exists()]
        return [*map(str, command), *(str(file.stat().st_mtime_ns) for file in files)]

    def _failure(self, what: str) -> ModelError:
        said = "".join(f" ({line.strip()})" for line in last_lines(self.log, 1))
        return ModelError(f"{self._server.title} {what}{said}. Check the free memory, and read {self.log}.")


def stop_all() -> list[str]:
    """The titles of the servers that were running."""
    folders = sorted(filter(_is_running, _servers().glob("*/")))
    titles = [str(_read_state(folder).get("title", folder.name)) for folder in folders]
    for folder in folders:
        _stop(folder)
    return titles


def _stop(folder: Path) -> None:
    state, deadline = folder / idle_shutdown.STATE_FILE, time.monotonic() + _STOP_SECONDS
    state.unlink(missing_ok=True)
    while _is_running(folder) and not state.exists():  # a user may start the next one at once
        if time.monotonic() > deadline:
            raise ModelError(f"The server in {folder} does not stop. End its process yourself.")
        time.sleep(0.02)


def _servers() -> Path:
    """A home folder may be shared by several machines."""
    return data_dir() / "servers" / socket.gethostname()


def _read_state(folder: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError):  # it may be half written
        return dict(json.loads((folder / idle_shutdown.STATE_FILE).read_text()))
    return {}


def _is_running(folder: Path) -> bool:
    with _running_lock(folder) as free:
        return not free


@contextmanager
def _running_lock(folder: Path) -> Iterator[IO[str] | None]:
    """None while a server holds it."""
    with (folder / _RUNNING_LOCK).open("a") as lock:
        yield lock if _try_lock(lock) else None


def _try_lock(lock: IO[str]) -> bool:
    with suppress(BlockingIOError):
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False


def _keep_seconds() -> int:
    given = os.environ.get(_KEEP_VARIABLE, "").strip() or str(_KEEP_SECONDS)
    if not given.isdecimal() or len(given) > 9:
        raise ModelError(f"{_KEEP_VARIABLE} is not a number of seconds. Write it like {_KEEP_SECONDS}.")
    return int(given)
