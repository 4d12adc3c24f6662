"""One command of ours, from its delivery to its result."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum

from sandbox.results import CommandResult, StoppedBy
from sandbox.terminal.protocol import new_nonce
from sandbox.terminal.text import Capture, LiveText


class Delivery(IntEnum):
    SENT = 0
    ASKED = 1
    LOADED = 2
    BEGUN = 3


@dataclass
class ShellCommand:
    text: str
    cols: int | None = None
    nonce: str = field(default_factory=new_nonce)
    delivery: Delivery = Delivery.SENT
    exit_code: int | None = None
    done: bool = False
    """The shell is back at its prompt, or has ended."""
    waiting: bool = False
    had_ctrl_c: bool = False
    timed_out: bool = False
    stopped_by: StoppedBy | None = None
    shell_replaced: bool = False
    opened_shell: bool = False
    """It ended at the prompt of a bash that it started."""
    _capture: Capture = field(init=False)
    _live: LiveText | None = None

    def __post_init__(self) -> None:
        self._capture = Capture(self.cols)

    @property
    def begun(self) -> bool:
        return self.delivery is Delivery.BEGUN

    def has_reached(self, step: Delivery) -> bool:
        return self.delivery >= step or self.done

    def add_output(self, chunk: bytes) -> None:
        if self.begun and self.exit_code is None:
            self._capture.add(chunk)
            if self._live:
                self._live.add(chunk)

    def stream_to(self, on_output: Callable[[str], None] | None) -> None:
        live, self._live = self._live, LiveText(on_output, self.cols) if on_output else None
        if live:
            live.flush(final=True)

    def end(self, exit_code: int | None) -> None:
        if self.exit_code is None:
            self.exit_code = exit_code

    def take_result(self, *, since: float, gone: bool) -> CommandResult:
        """With the output that came after the last result."""
        (output, cut_bytes), self._capture = self._capture.text(), Capture(self.cols)
        if self.opened_shell:
            output = output[: output.rfind("\n") + 1]  # without the new prompt
        return CommandResult(
            exit_code=self.exit_code if self.done and not gone else None,
            output=output,
            timed_out=self.timed_out,
            waiting_for_input=not self.done and not gone,
            stopped_by=self.stopped_by
            or ("interrupt" if self.had_ctrl_c and self.exit_code == 130 else None),
            shell_replaced=self.shell_replaced and not gone,
            trouble="container_gone" if gone else None,
            cut_bytes=cut_bytes,
            seconds=time.monotonic() - since,
        )
