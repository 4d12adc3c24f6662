"""Cuts a reply's bytes into its JSON texts, whichever way the server frames them."""

import json
import re
from collections.abc import AsyncIterator

_LINE_END = re.compile(rb"\r\n|\r|\n")
_FIELD = re.compile(rb"([a-z_\-]{0,20}):(.*)", re.DOTALL)
_DONE = b'{"done": true}'


async def payloads(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Reads JSON lines, server-sent events, and the one object of a server that does not stream.

    Each is passed on as soon as it is whole, since not every server ends an event with a blank line.
    """
    partial: list[bytes] = []
    in_events = False
    async for line in _lines(chunks):
        if field := _FIELD.match(line):
            in_events, name, line = True, field[1], field[2].strip()
            if name == b"error":  # llama-server's own field
                line = b'{"error": %s}' % line
            elif name != b"data" or not (partial or line.startswith((b"{", b"["))):
                continue
            line = _DONE if line == b"[DONE]" else line
        elif not line and partial and in_events:
            yield b"".join(partial)
            partial.clear()
        if line and not partial and _is_complete_json(line):
            yield line
        elif line:
            partial.append(line)
    if partial:
        yield b"".join(partial)


def _is_complete_json(line: bytes) -> bool:
    try:
        json.loads(line.decode(errors="replace"))
    except (ValueError, RecursionError):
        return False
    return True


async def _lines(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    # httpx's own line reader also splits at U+2028 and U+0085, which JSON strings may hold.
    pending: list[bytes] = []
    after_return = False
    async for chunk in chunks:
        *ended, rest = _LINE_END.split(chunk.removeprefix(b"\n") if after_return else chunk)
        after_return = chunk.endswith(b"\r")
        for piece in ended:
            yield _joined([*pending, piece])
            pending.clear()
        pending.append(rest)
    yield _joined(pending)


def _joined(pieces: list[bytes]) -> bytes:
    return b"".join(pieces).removeprefix(b"\xef\xbb\xbf").strip()
