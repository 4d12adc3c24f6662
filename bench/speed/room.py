"""How a room bears a crowd, a flood and a guest who stops reading: `python -m bench.speed.room`.

Every guest is a real `ssh` on a pseudo-terminal, so they share this machine's cores with the room.
"""

import argparse
import asyncio
import fcntl
import os
import pty
import signal
import statistics
import struct
import subprocess
import sys
import termios
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass

from bench.speed.crowd import Echo, report_echoes, resident_megabytes, ssh_without_keys, temporary_room
from harness.room.storage.folder import RoomFolder
from harness.room.unix import client

_TIMEOUT_SECONDS = 60
_PAUSE = 0.06  # between keys, as from a fast typist
_PROMPT = b"%>"
_SET_PROMPT = b"PS1=$'%\\x3e'\r"
_FLOOD = b"yes\r"
# Rows of `yes` never change, so it sends guests next to nothing. This one changes every cell.
_BUSY_SCREEN = b"base64 /dev/urandom\r"


class TerminalClient:
    """A program on a terminal of 160x48."""

    def __init__(self, command: list[str]) -> None:
        self._tty, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 48, 160, 0, 0))
        self.process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)
        self._awaited: tuple[bytes, asyncio.Future[float]] | None = None
        self._tail = b""
        asyncio.get_running_loop().add_reader(self._tty, self._read)

    def type(self, keys: bytes) -> float:
        now = time.perf_counter()
        os.write(self._tty, keys)
        return now

    def sees(self, text: bytes) -> "asyncio.Future[float]":
        """When the text next arrives."""
        self._tail, self._awaited = b"", (text, asyncio.get_running_loop().create_future())
        return asyncio.ensure_future(asyncio.wait_for(self._awaited[1], _TIMEOUT_SECONDS))

    def leave(self) -> None:
        asyncio.get_running_loop().remove_reader(self._tty)
        self.process.kill()
        self.process.wait()
        os.close(self._tty)

    def _read(self) -> None:
        with suppress(OSError):
            self._tail = self._tail[-32:] + os.read(self._tty, 65536)
        if self._awaited and self._awaited[0] in self._tail and not self._awaited[1].done():
            self._awaited[1].set_result(time.perf_counter())


@dataclass
class SshCrowd:
    folder: RoomFolder
    guests: list[TerminalClient]

    @property
    def typist(self) -> TerminalClient:
        return self.guests[0]


async def _open_terminal(stack: ExitStack, command: list[str], greeting: bytes) -> TerminalClient:
    terminal = TerminalClient(command)
    stack.callback(terminal.leave)
    await terminal.sees(greeting)
    return terminal


async def _gather(stack: ExitStack, size: int) -> SshCrowd:
    crowd = SshCrowd(stack.enter_context(temporary_room()), [])
    await _open_terminal(
        stack, [sys.executable, "-m", "harness", "room", "join", crowd.folder.name], b"keys: chat"
    )
    names = [f"g{number}" for number in range(size)]
    for invite in client.request(crowd.folder, "invite", guests=names, seconds=600, host=None):
        crowd.guests.append(await _open_terminal(stack, ssh_without_keys(invite), b"keys: chat"))
    client.request(crowd.folder, "say", text="/grant g0")
    crowd.typist.type(b"\x1d" + _SET_PROMPT)
    await crowd.typist.sees(_PROMPT)
    return crowd


async def _echo(crowd: SshCrowd) -> Echo:
    arrivals = [guest.sees(b"Q") for guest in crowd.guests]
    began = crowd.typist.type(b"Q")
    times = await asyncio.gather(*arrivals)
    await asyncio.sleep(_PAUSE)
    crowd.typist.type(b"\x7f")
    await asyncio.sleep(_PAUSE)
    return (times[0] - began) * 1000, (max(times) - began) * 1000


async def _interrupt(terminal: TerminalClient, command: bytes, seconds: float) -> float:
    """Milliseconds from ctrl-c to the prompt."""
    terminal.type(b"clear; " + command)
    await asyncio.sleep(seconds)
    prompt = terminal.sees(_PROMPT)
    began = terminal.type(b"\x03")
    return (await prompt - began) * 1000


async def _floods(stack: ExitStack, crowd: SshCrowd, seconds: float) -> None:
    """The baseline is a bare `podman exec -it` into the same container, with one reader and no room."""
    bare = await _open_terminal(
        stack, ["podman", "exec", "-it", f"codriver-{crowd.folder.name}", "bash"], b"# "
    )
    bare.type(_SET_PROMPT)
    await bare.sees(_PROMPT)
    print(
        f"\n{'ctrl-c to prompt, median ms':32}{'bare exec':>10}{'the room':>12}{'ratio':>8}  MB before, after"
    )
    for label, command in (
        ("yes", _FLOOD),
        ("a busy screen", _BUSY_SCREEN),
        ("  half stop reading", _BUSY_SCREEN),
    ):
        if label.endswith("reading"):
            for guest in crowd.guests[len(crowd.guests) // 2 or 1 :]:
                guest.process.send_signal(signal.SIGSTOP)
        await _interrupt(crowd.typist, command, 1)  # fills the scrollback
        before = resident_megabytes(crowd.folder)
        waits = [
            (await _interrupt(bare, command, 0.5), await _interrupt(crowd.typist, command, seconds / 5))
            for _ in range(5)
        ]
        base, wait = (statistics.median(column) for column in zip(*waits, strict=True))
        after = resident_megabytes(crowd.folder)
        print(f"{label:32}{base:10.1f}{wait:12.1f}{wait / base:8.2f}  {before:.1f}, {after:.1f}")


async def measure(size: int, keys: int, seconds: float) -> bool:
    with ExitStack() as stack:
        one, many = await _gather(stack, 1), await _gather(stack, size)
        # In turns, so that both rooms meet the same load.
        pairs = [(await _echo(one), await _echo(many)) for _ in range(keys)]
        echo_is_quick = report_echoes(pairs, size, target=3)
        small, large = resident_megabytes(one.folder), resident_megabytes(many.folder)
        print(f"{'memory of the room, MB':32}{small:10.1f}{large:12.1f}{large / small:8.2f}  at most 1.5")
        await _floods(stack, many, seconds)
        return echo_is_quick and large <= 1.5 * small


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--guests", type=int, default=50)
    parser.add_argument("--keys", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=10, help="of each flood")
    options = parser.parse_args()
    sys.exit(0 if asyncio.run(measure(options.guests, options.keys, options.seconds)) else 1)


if __name__ == "__main__":
    main()
