"""Results for commands that run beside the terminal, with their output bounded and cleaned like its own."""

import signal
from collections.abc import Callable

from sandbox.results import CommandResult, Trouble
from sandbox.terminal.text import Capture


class OutputCollector:
    def __init__(self, on_chunk: Callable[[bytes], None] | None = None) -> None:
        self._capture, self._on_chunk = Capture(), on_chunk

    def feed(self, chunk: bytes) -> None:
        self._capture.add(chunk)
        if self._on_chunk:
            self._on_chunk(chunk)

    def result(self, exit_code: int | None, seconds: float, trouble: Trouble | None = None) -> CommandResult:
        text, cut = self._capture.text()
        return CommandResult(exit_code, text, trouble=trouble, cut_bytes=cut, seconds=seconds)

    def killed(self, seconds: float, *, timed_out: bool) -> CommandResult:
        text, cut = self._capture.text()
        status = 128 + signal.SIGKILL
        return CommandResult(status, text, timed_out, stopped_by="kill", cut_bytes=cut, seconds=seconds)
