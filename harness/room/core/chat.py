"""The chat and its backlog."""

import itertools
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from harness.room import limits
from harness.room.names import ROOM

Kind = Literal["said", "task", "news", "command", "aside", "question", "good", "bad"]
"""`said` and `task` are someone's words. The room writes the others."""

CONTEXT_MESSAGES = 4


@dataclass(frozen=True, eq=False)
class ChatLine:
    kind: Kind
    who: str
    text: str
    from_driver: bool = False
    to: str | None = None
    """The one person who sees it, if it is private."""
    number: int = field(default_factory=itertools.count(1).__next__)
    time: float = field(default_factory=time.time)


class Chat:
    def __init__(self, record: Callable[[str, str, str], None], on_change: Callable[[], None]) -> None:
        self._lines: deque[ChatLine] = deque(maxlen=limits.CHAT_BACKLOG)
        self._record = record
        self._on_change = on_change

    def post(self, line: ChatLine, act: str | None = None, text: str | None = None) -> None:
        """`act` and `text` are how the journal has it, if not as something said."""
        said = f"said to {line.to}:" if line.to else "said"
        self._record(line.who, act or said, line.text if text is None else text)
        self._add(line)

    def tell(self, kind: Kind, who: str, act: str, text: str = "") -> None:
        self.post(ChatLine(kind, who, f"{act} {text}".rstrip()), act, text)

    def announce(self, who: str, act: str, text: str = "") -> None:
        self.tell("news", who, act, text)

    def warn(self, text: str) -> None:
        """Not journalled, since it may be the journal that fails."""
        self._add(ChatLine("bad", ROOM, text))

    def whisper(self, to: str, text: str, kind: Kind = "said") -> None:
        self._add(ChatLine(kind, ROOM, text, to=to))

    def newest_first(self, reader: str | None, start: ChatLine | None = None) -> Iterator[ChatLine]:
        for line in reversed(self._lines):
            if line.to in (None, reader) and (start is None or line.number <= start.number):
                yield line

    def after(self, number: int, reader: str | None) -> list[ChatLine]:
        return list(itertools.takewhile(lambda line: line.number > number, self.newest_first(reader)))[::-1]

    def recent_driver_messages(self, after: float = 0) -> tuple[tuple[str, str], ...]:
        """Who said what, of those who had drive as they spoke: all of the chat that an acting AI may read."""
        lines = [line for line in self._lines if line.from_driver and line.time > after]
        return tuple((line.who, line.text) for line in lines[-CONTEXT_MESSAGES:])

    def _add(self, line: ChatLine) -> None:
        self._lines.append(line)
        self._on_change()
