"""The owner's end of the room's socket."""

import asyncio
import base64
import json
import os
import signal
import sys
import termios
import tty
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from harness.room.errors import RoomError
from harness.room.screen.transport import ENTER_SCREEN, LEAVE_SCREEN
from harness.room.storage.folder import VERSION, RoomFolder

_LONGEST_LINE = 64 * 1024 * 1024


def request(folder: RoomFolder, do: str, *, timeout: float | None = None, **details: object) -> Any:
    with folder.connect() as connection, connection.makefile("rb") as replies:
        connection.settimeout(timeout)
        try:
            connection.sendall(_line(version=VERSION, do=do, **details))
            reply = json.loads(replies.readline())
        except (OSError, ValueError) as error:
            raise RoomError(f"{folder} gave no answer. Its log is {folder.log}") from error
    if "error" in reply:
        raise RoomError(reply["error"])
    return reply["answer"]


def at_full_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


async def join(folder: RoomFolder, **details: object) -> tuple[str, bool]:
    """Lend this terminal to the room until the owner leaves. Returns its farewell, and whether it closes."""
    reader, writer = await asyncio.open_unix_connection(sock=folder.connect(), limit=_LONGEST_LINE)
    if not at_full_terminal():
        writer.close()
        raise RoomError(f"Joining needs a terminal. From a script, use: codriver room say {folder.name} TEXT")
    loop = asyncio.get_running_loop()

    def pass_keys() -> None:
        with suppress(OSError):
            if keys := os.read(0, 65536):
                writer.write(_line(keys=base64.b64encode(keys).decode()))
                return
        loop.remove_reader(0)
        writer.close()

    writer.write(_line(version=VERSION, do="join", size=os.get_terminal_size(), **details))
    with _whole_screen():
        loop.add_reader(0, pass_keys)
        loop.add_signal_handler(signal.SIGWINCH, lambda: writer.write(_line(size=os.get_terminal_size())))
        try:
            return await _show(reader, folder)
        finally:
            loop.remove_signal_handler(signal.SIGWINCH)
            loop.remove_reader(0)
            writer.close()


async def _show(reader: asyncio.StreamReader, folder: RoomFolder) -> tuple[str, bool]:
    with suppress(OSError, ValueError):
        while True:
            message = json.loads(await reader.readline())
            if "error" in message:
                raise RoomError(message["error"])
            if "farewell" in message:
                return message["farewell"], message["closing"]
            _write(message["picture"])
    raise RoomError(f"{folder} went away. Reopen it with: codriver {folder.NOUN} open {folder.name}")


@contextmanager
def _whole_screen() -> Iterator[None]:
    before = termios.tcgetattr(0)
    tty.setraw(0, termios.TCSADRAIN)
    try:
        _write(ENTER_SCREEN)
        yield
    finally:
        with suppress(OSError, termios.error):  # the window itself may be what went away
            _write(LEAVE_SCREEN)
            termios.tcsetattr(0, termios.TCSADRAIN, before)


def _write(picture: str) -> None:
    data = picture.encode()
    while data:
        data = data[os.write(1, data) :]


def _line(**message: object) -> bytes:
    return json.dumps(message).encode() + b"\n"
