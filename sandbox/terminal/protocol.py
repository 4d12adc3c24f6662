"""What passes between host and shell on the PTY: markers one way, keys and payloads the other."""

import re
import secrets
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

LOAD_KEY = b"\x1b[7770~"
PEEK_KEY = b"\x1b[7771~"
CTRL_C = b"\x03"

_LONGEST_BODY = 80
# Capitals and digits only, so that no output mode of the terminal alters a marker.
_BODY = re.compile(rb"[A-Z0-9;]{0,%d}" % _LONGEST_BODY)
_UNSAFE = re.compile(rb"[^a-z0-9 _.,:;/=()\[\]{}$\"|&>*+#%@?-]")


@dataclass(frozen=True)
class ShellMarker:
    kind: str
    fields: tuple[str, ...] = ()


def new_nonce() -> str:
    return f"{secrets.randbelow(10**16):016d}"


@cache
def script(name: str) -> str:
    return files(__package__).joinpath("scripts", f"{name}.bash").read_text(encoding="utf-8")


def to_bytes(text: str) -> bytes:
    try:
        return text.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        return text.encode(errors="replace")


def escape(text: str) -> bytes:
    """Plain ASCII that `printf %b` and `$'...'` turn back into the text, and no terminal acts on."""
    return _UNSAFE.sub(lambda byte: b"\\x%02x" % byte[0][0], to_bytes(text))


def payload(text: str, *, nonce: str = "") -> bytes:
    """An answer to the shell's `read`. Stray keys before the `<` are dropped there."""
    return b"<" + nonce.encode() + escape(text) + b"^"


class MarkerScanner:
    """Splits the terminal's bytes into output and markers, wherever the reads happen to end."""

    def __init__(self, mark: str) -> None:
        self._start = f"\x1b]{mark};".encode()
        self._undecided = b""

    def feed(self, chunk: bytes) -> list[bytes | ShellMarker]:
        data, self._undecided = self._undecided + chunk, b""
        pieces: list[bytes | ShellMarker] = []
        position = 0
        while (start := data.find(self._start, position)) >= 0:
            pieces.append(data[position:start])
            body = _BODY.match(data, start + len(self._start))
            assert body is not None
            position = body.end()
            if position == len(data):
                self._undecided = data[start:]
            elif data[position] == 7:
                kind, *fields = body[0].decode().split(";")
                pieces.append(ShellMarker(kind, tuple(fields)))
                position += 1
            # Anything else is a marker that ctrl-c cut short, and is dropped.
        last = data.rfind(b"\x1b", max(position, len(data) - len(self._start)))
        if last >= 0 and self._start.startswith(data[last:]):
            data, self._undecided = data[:last], data[last:]
        pieces.append(data[position:])
        return [piece for piece in pieces if piece]
