"""Lends the terminal to the person at this process's own tty."""

import asyncio
import contextlib
import os
import select
import signal
import sys
import termios
import tty
from collections.abc import Iterator

from sandbox.errors import SandboxError
from sandbox.terminal.screen import PLAIN_MODES, EscapeFilter
from sandbox.terminal.terminal import Terminal


async def hand_over(terminal: Terminal, *, leave_key: bytes | None = None) -> None:
    """Until the person's `exit` or ctrl-d, or `leave_key`, which leaves the shell as it is."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise SandboxError("A shell needs a terminal, and this is a pipe or a file. Run it from a terminal.")
    keyboard, display = sys.stdin.fileno(), sys.stdout.fileno()
    loop = asyncio.get_running_loop()
    drawing = EscapeFilter()
    leaving = asyncio.create_task(terminal.until_exit())

    def on_keys() -> None:
        try:
            keys = os.read(keyboard, 4096)
        except OSError:
            keys = b""
        before, left, _ = keys.partition(leave_key) if leave_key else (keys, b"", b"")
        terminal.type(before)
        if left or not keys:
            leaving.cancel()

    def fit() -> None:
        with contextlib.suppress(OSError):  # the window may have been closed
            cols, rows = os.get_terminal_size(display)
            if cols and rows:
                terminal.resize(cols, rows)

    sys.stdout.flush()
    with contextlib.ExitStack() as undo:
        undo.callback(leaving.cancel)
        undo.enter_context(_raw(keyboard))
        undo.callback(_write, display, PLAIN_MODES + b"\x1b[?2004l\r\n")
        loop.add_signal_handler(signal.SIGWINCH, fit)
        undo.callback(loop.remove_signal_handler, signal.SIGWINCH)
        fit()
        undo.callback(terminal.watch(lambda chunk: _write(display, drawing.feed(chunk))))
        loop.add_reader(keyboard, on_keys)
        undo.callback(loop.remove_reader, keyboard)
        await asyncio.wait([leaving])
    await terminal.helper(":", timeout=30, subshell=False)  # says so if it was the container that ended


@contextlib.contextmanager
def _raw(keyboard: int) -> Iterator[None]:
    modes = termios.tcgetattr(keyboard)
    tty.setraw(keyboard, termios.TCSANOW)
    try:
        yield
    finally:
        with contextlib.suppress(termios.error):  # the window may have been closed
            termios.tcsetattr(keyboard, termios.TCSADRAIN, modes)


def _write(display: int, data: bytes) -> None:
    """Blocks, so a slow display slows the program down, as it would on any terminal."""
    with contextlib.suppress(OSError):
        while data:
            select.select([], [display], [])
            with contextlib.suppress(BlockingIOError):
                data = data[os.write(display, data) :]
