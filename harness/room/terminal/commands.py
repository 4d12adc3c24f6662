"""The commands that ran in the shared shell, each with its exit code."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from harness.room.terminal.emulator import Emulator

_PROMPT = re.compile(r".*?[$#](?: |$)")
_FURTHER_LINE = "> "
_MOST_LINES = 50


@dataclass(frozen=True)
class FinishedCommand:
    who: str
    line: str
    """As the screen showed it, without the prompt."""
    exit_code: int


class CommandLog:
    def __init__(self, screen: Emulator, on_command: Callable[[FinishedCommand], None]) -> None:
        self._screen = screen
        self._on_command = on_command
        self._running: tuple[str, str] | None = None

    def entered(self, who: str) -> None:
        """Bash has taken a line: a command's first, or a further one."""
        lines = list(islice(self._screen.lines_above_cursor(), _MOST_LINES))
        if self._running and not (lines and lines[0].startswith(_FURTHER_LINE)):
            return
        kept: list[str] = []
        for line in lines:
            prompt = None if line.startswith(_FURTHER_LINE) else _PROMPT.match(line)
            kept.append(line[prompt.end() :] if prompt else line.removeprefix(_FURTHER_LINE))
            if prompt:
                break
        else:
            kept = kept[:1]  # a prompt of another shape
        self._running = (who, "\n".join(reversed(kept)).strip())

    def ended(self, exit_code: int) -> None:
        running, self._running = self._running, None
        if running:
            self._on_command(FinishedCommand(*running, exit_code))
