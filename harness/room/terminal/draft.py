"""The line that is being written: who has typed in it, and how its echo must end."""

from dataclasses import dataclass, field
from typing import NamedTuple

_LONGEST_ENDING = 200
_MOST_PARTS = 8


class Reading(NamedTuple):
    typists: tuple[str, ...]
    ending: str
    """Empty when editing keys were used, and any line fits."""


@dataclass
class _Part:
    typists: list[str] = field(default_factory=list)
    keys: bytes = b""


class LineDraft:
    """In parts, cut where the terminal went on to a new row.

    A program may have taken the keys before such a cut, as `top` takes its `q`. Only the echo tells.
    """

    def __init__(self) -> None:
        self._parts: list[_Part] = []
        self._cut = False

    @property
    def typists(self) -> tuple[str, ...]:
        return _read(self._parts).typists

    def add(self, who: str, keys: bytes) -> None:
        if not self._parts or (self._cut and keys and len(self._parts) < _MOST_PARTS):
            self._parts.append(_Part())
        part, self._cut = self._parts[-1], False
        part.keys = (part.keys + keys)[-_LONGEST_ENDING:]
        if who not in part.typists:
            part.typists.append(who)

    def cut(self) -> None:
        self._cut = True

    def clear(self) -> None:
        self._parts.clear()

    def readings(self) -> list[Reading]:
        """What the line may be, longest first."""
        return [_read(self._parts[start:]) for start in range(len(self._parts))]


def _read(parts: list[_Part]) -> Reading:
    typists = tuple(dict.fromkeys(who for part in parts for who in part.typists))
    ending = b"".join(part.keys for part in parts)[-_LONGEST_ENDING:].decode(errors="ignore").strip()
    return Reading(typists, ending if ending.isprintable() else "")
