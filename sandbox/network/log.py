"""The connections that a sandbox has asked its proxy for, as JSON lines in its state folder."""

import json
import os
import threading
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

Outcome = Literal["connected", "refused", "failed"]

FILE_BYTES = 4 * 1024 * 1024
"""Then a new file begins. Only the last two are kept."""
_VERSION = 1


@dataclass(frozen=True)
class LoggedConnection:
    time: str
    host: str
    port: int
    outcome: Outcome
    address: str = ""
    """The one that was connected to: the host's, or the upstream proxy's."""
    reason: str = ""
    cure: str = ""
    """What to allow, so that it is not refused."""


def _file(state_folder: Path, number: int) -> Path:
    return state_folder / f"connections-{number}.jsonl"


def _numbers(state_folder: Path) -> list[int]:
    return sorted(int(file.stem.partition("-")[2]) for file in state_folder.glob("connections-*.jsonl"))


class ConnectionLogWriter:
    """The writing end."""

    def __init__(self, state_folder: Path) -> None:
        self._state_folder = state_folder
        self._number = max(_numbers(state_folder), default=0)
        self._lock = threading.Lock()

    def add(self, connection: LoggedConnection) -> None:
        """Raises OSError if it cannot, and then the connection must not be used."""
        line = json.dumps({"version": _VERSION, **asdict(connection)}).encode() + b"\n"
        with self._lock, open(_file(self._state_folder, self._number), "ab") as file:
            file.write(line)
            if file.tell() >= FILE_BYTES:
                _file(self._state_folder, self._number - 1).unlink(missing_ok=True)
                self._number += 1


class ConnectionLogReader:
    """A reading end. Unless told otherwise, it starts at the present."""

    def __init__(self, state_folder: Path, *, from_start: bool = False) -> None:
        self._state_folder = state_folder
        self._number = self._offset = 0
        if not from_start and (numbers := _numbers(state_folder)):
            self._number = numbers[-1]
            with suppress(OSError):
                self._offset = os.stat(_file(state_folder, self._number)).st_size

    def read(self) -> list[LoggedConnection]:
        """Those since the last call."""
        found = []
        for number in (number for number in _numbers(self._state_folder) if number >= self._number):
            if number > self._number:
                self._number, self._offset = number, 0
            with suppress(OSError), open(_file(self._state_folder, number), "rb") as file:
                file.seek(self._offset)
                whole_lines = b"".join(file.read().rpartition(b"\n")[:2])
                self._offset += len(whole_lines)
                found += [connection for line in whole_lines.splitlines() if (connection := _parse(line))]
        return found


def _parse(line: bytes) -> LoggedConnection | None:
    with suppress(ValueError):  # a full disk tears a line
        fields = json.loads(line)
        if isinstance(fields, dict) and fields.pop("version", None) == _VERSION:
            return LoggedConnection(**fields)
    return None
