"""The connection to one person's terminal, over SSH or over the owner's socket."""

from typing import Protocol

# The alternate screen and bracketed paste. Leaving also undoes the modes that frames set.
ENTER_SCREEN = "\x1b[?1049h\x1b[?2004h"
LEAVE_SCREEN = "\x1b[0m\x1b[?1l\x1b[?7h\x1b[?25h\x1b[?2004l\x1b[?1049l"


class TerminalTransport(Protocol):
    @property
    def congested(self) -> bool:
        """Frames are skipped while this holds, so someone who stops reading costs no memory."""

    def send(self, picture: str) -> None: ...

    async def check(self, seconds: float) -> None:
        """Returns once their end has answered. If it is silent for that long, their window leaves."""

    def end(self, words: str) -> None:
        """Restore their terminal, say why, and hang up."""
