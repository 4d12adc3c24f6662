"""The line that one person is typing, as long as their keys alone tell what it is."""

from harness.room import limits
from harness.room.terminal.keys import Key

ERASE = Key("ctrl-u", b"\x15")


class PlainLine:
    def __init__(self) -> None:
        self._typed: bytes | None = b""

    def add(self, key: Key) -> str:
        """At Enter it returns the line, unless an arrow or the like has had a part in it."""
        typed = self._typed
        if key.name in ("enter", "ctrl-c", ERASE.name):
            self._typed = b""
            return typed.decode(errors="replace").strip() if typed and key.name == "enter" else ""
        if typed is None or len(typed) > limits.LINE_CHARACTERS:
            self._typed = None
        elif key.name == "backspace":
            self._typed = typed.decode(errors="replace")[:-1].encode()
        else:
            self._typed = typed + key.raw.rstrip(b"\r\n") if key.name in ("text", "paste") else None
        return ""
