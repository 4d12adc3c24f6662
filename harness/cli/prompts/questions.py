"""Reading an answer at a terminal."""

import asyncio
import os
import sys
import termios
from contextlib import ExitStack

from rich.console import Console
from rich.text import Text

from harness.cli.console import err


def ask(console: Console, question: str, choices: list[str], default: str, at_end: str = "") -> str:
    menu = " / ".join(f"[{choice[0]}]{choice[1:]}" for choice in choices)
    while True:
        try:
            answer = console.input(Text(f"{question} {menu} ({default}): ", style="bold")).strip().lower()
        except EOFError:
            console.print()
            return at_end or default
        except UnicodeDecodeError:
            continue
        if not answer:
            return default
        if "yes" not in choices:
            answer = {"y": "all", "yes": "all"}.get(answer, answer)
        if matches := [choice for choice in choices if choice.startswith(answer)]:
            return matches[0]


async def read_line(prompt: str, *, echo: bool = True) -> str | None:
    """Like input(), but a cancellation or a deadline can end it. None at the end of input."""
    err.print(prompt, end="", style="bold")
    loop, ready = asyncio.get_running_loop(), asyncio.Event()
    with ExitStack() as undo:
        if not echo:
            modes = termios.tcgetattr(sys.stdin)
            undo.callback(termios.tcsetattr, sys.stdin, termios.TCSANOW, modes)
            termios.tcsetattr(sys.stdin, termios.TCSANOW, [*modes[:3], modes[3] & ~termios.ECHO, *modes[4:]])
        loop.add_reader(sys.stdin, ready.set)
        undo.callback(loop.remove_reader, sys.stdin)
        await ready.wait()
    line = os.read(sys.stdin.fileno(), 4096)
    return line.decode(errors="replace").rstrip("\n") if line else None


async def ask_yes(question: str) -> bool:
    return (await read_line(f"{question} [y]es / [n]o (no): ") or "").strip().lower() in ("y", "yes")
