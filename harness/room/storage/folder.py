"""A room's folder: its record, its lock, its socket, and one subfolder for each time that it was opened."""

import fcntl
import itertools
import json
import os
import re
import socket
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, Self, TypeVar

from pydantic import Field, JsonValue, field_serializer

from harness.models.urls import public_url
from harness.room.errors import RoomError
from harness.value import Value
from sandbox.paths import state_dir

VERSION = 1
_NAME = r"[A-Za-z0-9][A-Za-z0-9_.-]{0,39}"
_LONGEST_SOCKET_PATH = 100

State = Literal["open", "killed", "closed"]
V = TypeVar("V", bound=Value)


class RoomRecord(Value):
    version: Literal[1] = 1
    opened: str
    """When it was opened, which also names the subfolder. Reopening a killed room carries it on."""
    pid: int
    host: str
    port: int
    sandbox: str = ""
    """A lab has none of its own."""
    borrowed: bool = False
    """The sandbox was up before the room, and stays up after it."""
    workspace: str | None
    model: str | None
    base_url: str | None
    needs_private_url: bool = False
    """`base_url` was given with a password or a query, which is never written."""
    approve: Literal["ask", "never"] | None = None
    settings: dict[str, JsonValue] = Field(default_factory=dict)
    """The run settings that were asked for. Plain, so that `room say` need not import the agent."""
    web: dict[str, JsonValue] | None = None
    """The options of its web page, with the port that it got."""
    closed: bool = False

    @field_serializer("base_url")
    def _without_secrets(self, url: str | None) -> str | None:
        return url and public_url(url if "://" in url else f"http://{url}")


class RoomFolder:
    NOUN = "room"
    """Names the parent folder, and the command that messages point to."""

    def __init__(self, name: str) -> None:
        if not re.fullmatch(_NAME, name):
            raise RoomError(
                f"{name[:60]!r} cannot be a {self.NOUN}'s name. Use up to 40 letters, digits, _ . or -."
            )
        self.name = name
        self.path = state_dir() / f"{self.NOUN}s" / name
        self.log = self.path / "log"

    def __str__(self) -> str:
        return f"{self.NOUN.capitalize()} {self.name}"

    @classmethod
    def every(cls) -> list[Self]:
        names = sorted(file.parent.name for file in state_dir().glob(f"{cls.NOUN}s/*/room.json"))
        return [cls(name) for name in names if re.fullmatch(_NAME, name)]

    def create(self) -> None:
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            hint = "Set XDG_STATE_HOME to a folder that you can write."
            raise RoomError(f"Cannot keep a {self.NOUN} in {self.path}: {error.strerror}. {hint}") from error

    def exists(self) -> bool:
        return (self.path / "room.json").exists()

    def record(self) -> RoomRecord:
        if not self.exists():
            raise RoomError(
                f"There is no {self.NOUN} {self.name}. Open it with: codriver {self.NOUN} open {self.name}"
            )
        return read_stored(self.path / "room.json", RoomRecord)

    def save(self, record: RoomRecord) -> None:
        write_stored(self.path / "room.json", record)

    def state(self) -> State:
        held = self.is_locked()
        return "closed" if self.record().closed else "open" if held else "killed"

    def opening(self, earlier: int = 0) -> Path:
        """Where the journal, invites and work of the latest opening are, or of one so many before it."""
        latest = self.path / self.record().opened
        before = sorted(
            (each for each in self.path.glob("*/") if each.is_dir() and each < latest), reverse=True
        )
        if earlier > len(before):
            raise RoomError(f"{self} has {len(before)} earlier openings. Give a smaller --earlier.")
        return [latest, *before][earlier]

    def place_for_work(self) -> Path:
        """A close that was killed may have left some there, which is replaced unless it was applied."""
        names = itertools.chain(["changes"], (f"changes-{number}" for number in itertools.count(2)))
        return next(
            place for name in names if not ((place := self.opening() / name) / "applied.json").exists()
        )

    def places_of_work(self) -> list[Path]:
        """Of all its openings, oldest first."""
        return sorted(self.path.glob("*/changes*"))

    def is_locked(self) -> bool:
        try:
            with (self.path / "lock").open("rb") as file:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        except (FileNotFoundError, NotADirectoryError):
            pass
        return False

    @contextmanager
    def held(self, timeout: float = 0.5) -> Iterator[None]:
        """The kernel drops the lock when its process dies, which is how a killed room is known."""
        deadline = time.monotonic() + timeout
        with (self.path / "lock").open("ab") as file:
            while True:
                try:
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                except BlockingIOError:
                    if time.monotonic() > deadline:
                        hint = f"Join it with: codriver {self.NOUN} join {self.name}"
                        raise RoomError(f"{self} is already open. {hint}") from None
                    time.sleep(0.05)
            yield

    def listen(self) -> socket.socket:
        (self.path / "socket").unlink(missing_ok=True)
        listener = socket.socket(socket.AF_UNIX)
        with self._socket_path() as path:
            listener.bind(path)
            os.chmod(path, 0o600)
        return listener

    def connect(self) -> socket.socket:
        connection = socket.socket(socket.AF_UNIX)
        try:
            with self._socket_path() as path:
                connection.connect(path)
        except OSError:
            connection.close()
            raise self._not_open() from None
        return connection

    @contextmanager
    def _socket_path(self) -> Iterator[str]:
        """A socket's address holds about 100 bytes, so one in a deep folder is reached from inside it."""
        path = self.path / "socket"
        if len(os.fsencode(path)) <= _LONGEST_SOCKET_PATH:
            yield str(path)
        else:
            with chdir(self.path):
                yield path.name

    def _not_open(self) -> RoomError:
        again = f"codriver {self.NOUN} open {self.name}"
        match self.state():
            case "killed":
                hint = f"Reopen it with `{again}`, or close it with `codriver {self.NOUN} close {self.name}`."
                return RoomError(f"{self} is not open: its process was killed. {hint}")
            case "closed":
                return RoomError(f"{self} is not open. Open it with: {again}")
            case "open":
                return RoomError(f"{self} is opening or closing. Try again in a moment.")


def opening_name() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S.%f}"[:-3]


def check_version(stored: object, file: Path) -> None:
    if isinstance(stored, dict) and stored.get("version", VERSION) != VERSION:
        raise RoomError(f"{file} has version {stored['version']}. Upgrade codriver to read it.")


def read_stored(file: Path, kind: type[V]) -> V:
    try:
        stored = json.loads(file.read_bytes())
        check_version(stored, file)
        return kind.model_validate(stored)
    except (OSError, ValueError, RecursionError) as error:
        raise RoomError(f"{file} is damaged or cannot be read. Fix or delete it.") from error


def write_stored(file: Path, value: Value) -> None:
    draft = file.with_suffix(".new")
    try:
        draft.write_text(json.dumps(value.model_dump(mode="json")))
        draft.replace(file)
    except OSError as error:
        raise RoomError(f"Cannot write {file}: {error.strerror}. Free some space, and try again.") from error
