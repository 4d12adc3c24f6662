"""Splits what a person's terminal sends into keys and pastes, and keeps every byte as it came."""

import re
from dataclasses import dataclass

from harness.room import limits

PASTE_START, PASTE_END = b"\x1b[200~", b"\x1b[201~"

_TOKEN = re.compile(
    rb"(?P<text>[^\x00-\x1f\x7f]+)"
    rb"|(?P<unfinished>\x1b(?:\[[0-?]{0,32}[ -/]{0,4}|O)?\Z)"
    rb"|\x1b\[[0-?]{0,32}[ -/]{0,4}[@-~]|\x1bO[@-~]|\x1b[ -\x7f]|[\x00-\x1f\x7f]"
)

_SEQUENCES = {
    "enter": (b"\r", b"\n", b"\x1bOM"),
    "tab": (b"\t",),
    "escape": (b"\x1b",),
    "backspace": (b"\x7f", b"\x08"),
    "delete": (b"\x1b[3~",),
    "up": (b"\x1b[A", b"\x1bOA", b"\x10"),
    "down": (b"\x1b[B", b"\x1bOB", b"\x0e"),
    "right": (b"\x1b[C", b"\x1bOC", b"\x06"),
    "left": (b"\x1b[D", b"\x1bOD", b"\x02"),
    "home": (b"\x1b[H", b"\x1bOH", b"\x1b[1~", b"\x1b[7~", b"\x01"),
    "end": (b"\x1b[F", b"\x1bOF", b"\x1b[4~", b"\x1b[8~", b"\x05"),
    "word-left": (b"\x1bb", b"\x1b[1;5D", b"\x1b[1;3D"),
    "word-right": (b"\x1bf", b"\x1b[1;5C", b"\x1b[1;3C"),
    "erase-word": (b"\x17", b"\x1b\x7f"),
    "page-up": (b"\x1b[5~",),
    "page-down": (b"\x1b[6~",),
    "shift-left": (b"\x1b[1;2D",),
    "shift-right": (b"\x1b[1;2C",),
}
_NAMES = {bytes([code]): f"ctrl-{chr(code + 64).lower()}" for code in range(32)}
_NAMES |= {raw: name for name, sequences in _SEQUENCES.items() for raw in sequences}


@dataclass(frozen=True)
class Key:
    name: str
    """A key's name, or `text`, `paste`, `paste-too-big` or `unknown`."""
    raw: bytes

    @property
    def continues_a_line(self) -> bool:
        return self.name in ("text", "paste", "backspace") and not self.raw.endswith((b"\r", b"\n"))


class KeyDecoder:
    def __init__(self) -> None:
        self._held = b""
        self._paste: bytearray | None = None

    @property
    def flush_delay(self) -> float | None:
        """Seconds to wait for the rest of a key or a paste before `flush`, if something is held back."""
        if self._paste is not None:
            return 3.0
        return 0.02 if self._held else None

    def feed(self, data: bytes) -> list[Key]:
        data, self._held = self._held + data, b""
        keys: list[Key] = []
        at = 0
        while at < len(data):
            if self._paste is not None:
                end = data.find(PASTE_END, at)
                if end < 0:
                    cut = max(at, len(data) - len(PASTE_END) + 1)
                    self._keep(data[at:cut])
                    self._held = data[cut:]
                    break
                keys.append(self._end_paste(data[at:end]))
                at = end + len(PASTE_END)
                continue
            token = _TOKEN.match(data, at)
            assert token, "the pattern takes every byte"
            at = token.end()
            if token["unfinished"]:
                self._held = token[0]
            elif token[0] == PASTE_START:
                self._paste = bytearray()
            else:
                keys.append(Key("text" if token["text"] else _NAMES.get(token[0], "unknown"), token[0]))
        return keys

    def flush(self) -> list[Key]:
        held, self._held = self._held, b""
        if self._paste is not None:
            return [self._end_paste(held)]
        return [Key(_NAMES.get(held, "unknown"), held)] if held else []

    def _keep(self, data: bytes) -> None:
        if self._paste is not None and len(self._paste) <= limits.PASTE_BYTES:
            self._paste += data

    def _end_paste(self, last: bytes) -> Key:
        self._keep(last)
        pasted, self._paste = bytes(self._paste or b""), None
        return Key("paste", pasted) if len(pasted) <= limits.PASTE_BYTES else Key("paste-too-big", b"")
