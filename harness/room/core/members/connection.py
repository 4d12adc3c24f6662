"""One connection of one person, as the room knows it."""

from dataclasses import dataclass
from typing import Literal, Protocol

from harness.room.terminal.size import Size
from harness.room.terminal.stream import Reader


@dataclass(frozen=True)
class Farewell:
    reason: Literal["quit", "dropped", "kicked", "withdrawn", "closed", "failed"]
    words: str = ""


class RoomClient(Protocol):
    """What a transport gives the room for each connection."""

    def paint(self) -> None:
        """Something may be new. One whose peer is behind sends nothing, and later asks for a `repaint`."""

    def notify(self, words: str) -> None:
        """A passing notice, for this connection only."""

    def drive_changed(self, drives: bool) -> None: ...

    async def check(self, seconds: float) -> None:
        """Returns once their end has answered. If it is silent for that long, they leave."""

    def end(self, farewell: Farewell) -> None:
        """Say why, and hang up."""


@dataclass(eq=False)
class Connection:
    name: str
    client: RoomClient
    size: Size | None
    """The terminal's size that suits it, if it cares."""
    is_open: bool = True
    reader: Reader | None = None

    def stop_reading(self) -> None:
        if self.reader:
            self.reader.close()
        self.reader = None
