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
from harness.models.shared_server.child_process import Command, last_lines, tied_command
from harness.paths import data_dir

_KEEP_VARIABLE, _KEEP_SECONDS = "CODRIVER_KEEP_SECONDS", 600
_START_SECONDS = 300  # gigabytes, from a slow disk
_STOP_SECONDS = 20
_RUNNING_LOCK, _LOAD_TIME = "running.lock", "load-seconds"
SOCKET = "server.sock"


class Launch(NamedTuple):
    """How to start a server. It runs in its own folder."""

    title: str
    command: Command
    environment: Mapping[str, str]
    url: str


class Lease:
    """While it is held, the server of this name stays up."""

    def __init__(self, name: str, launch: Launch, answers: Callable[[str], Awaitable[bool]]) -> None:
        self.folder = _servers() / name
        self.log = self.folder / "log"
        self._launch, self._answers = launch, answers
        self._keep_seconds = _keep_seconds()

    def __enter__(self) -> Self:
        self.folder.mkdir(parents=True, exist_ok=True)
        self.folder.chmod(0o700)
        with ExitStack() as stack:
            users = stack.enter_context((self.folder / idle_shutdown.USERS_LOCK).open("a"))
            if _take(users) and _note(self.folder).get("made_of") != self._made_of():
                _stop(self.folder)  # it dates from before an upgrade or a pull, and nobody is using it
            fcntl.flock(users, fcntl.LOCK_SH)
            os.utime(users.fileno())
            handle = os.open(self.folder, os.O_RDONLY)
            stack.callback(os.close, handle)
            # A socket's address holds about 100 bytes, and the folder may lie deeper than that.
            self.socket = f"/proc/self/fd/{handle}/{SOCKET}"
            self._held = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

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
            if (url := _note(self.folder).get("url")) and await self._answers(url):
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
        launch = self._launch
        note: dict[str, object] = {
            "command": tied_command(launch.command),
            "keep_seconds": self._keep_seconds,
        }
        note |= {"title": launch.title, "url": launch.url, "made_of": self._made_of()}
        (self.folder / idle_shutdown.NOTE).write_text(json.dumps(note))
        with self.log.open("wb") as log:
            subprocess.run(
                [sys.executable, "-I", "-S", idle_shutdown.__file__, str(lock.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env=launch.environment,
                pass_fds=[lock.fileno()],
                start_new_session=True,
            )

    def _made_of(self) -> list[str]:
        """The command, and the age of each file in it."""
        command = self._launch.command
        files = [word for word in command if isinstance(word, Path) and word.exists()]
        return [*map(str, command), *(str(file.stat().st_mtime_ns) for file in files)]

    def _failure(self, what: str) -> ModelError:
        said = "".join(f" ({line.strip()})" for line in last_lines(self.log, 1))
        return ModelError(f"{self._launch.title} {what}{said}. Check the free memory, and read {self.log}.")


def stop_all() -> list[str]:
    """The titles of the servers that were running."""
    folders = sorted(filter(_is_running, _servers().glob("*/")))
    titles = [str(_note(folder).get("title", folder.name)) for folder in folders]
    for folder in folders:
        _stop(folder)
    return titles


def _stop(folder: Path) -> None:
    note, deadline = folder / idle_shutdown.NOTE, time.monotonic() + _STOP_SECONDS
    note.unlink(missing_ok=True)
    while _is_running(folder) and not note.exists():  # a user may start the next one at once
        if time.monotonic() > deadline:
            raise ModelError(f"The server in {folder} does not stop. End its process yourself.")
        time.sleep(0.02)


def _servers() -> Path:
    """A home folder may be shared by several machines."""
    return data_dir() / "servers" / socket.gethostname()


def _note(folder: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((folder / idle_shutdown.NOTE).read_bytes()))
    return {}


def _is_running(folder: Path) -> bool:
    with _running_lock(folder) as free:
        return not free


@contextmanager
def _running_lock(folder: Path) -> Iterator[IO[str] | None]:
    """None while a server holds it."""
    with (folder / _RUNNING_LOCK).open("a") as lock:
        yield lock if _take(lock) else None


def _take(lock: IO[str]) -> bool:
    with suppress(BlockingIOError):
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False


def _keep_seconds() -> int:
    given = os.environ.get(_KEEP_VARIABLE, "").strip() or str(_KEEP_SECONDS)
    if not given.isdecimal() or len(given) > 9:
        raise ModelError(f"{_KEEP_VARIABLE} is not a number of seconds. Write it like {_KEEP_SECONDS}.")
    return int(given)
