"""What people see: the terminal's real bytes, with the real command in place of our protocol."""

import asyncio
import codecs
import re
from collections.abc import Callable

_BACKLOG_BYTES = 4096
_BUFFERED_BYTES = 16 * 1024
_LONGEST_COMMAND = 16 * 1024
# Our key as the terminal echoes it before readline is up, and readline wiping the prompt to serve it.
_PROTOCOL_ECHO = re.compile(rb"(?:\^\[|\x1b)\[777\d~|(?:\r\x1b\[K\r?(?:\x1b\[A\x1b\[K\r?)*|\r?\n)\Z")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_PASTE_MODE_OFF = b"\x1b[?2004l"

PLAIN_MODES = b"\x1b[?1047l\x1b[?1l\x1b>\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1006l\x1b[?25h\x1b[m"
"""Undoes what a full-screen program that was killed could not."""

_STRING = r"\x1b[\]PX^_k][^\x07\x1b\n]*"
_NOT_DRAWING = re.compile(rf"{_STRING}(?:\x07|\x1b\\)?|\x1b(?![ -~])|[\x80-\x9f]")
_UNDECIDED = re.compile(rf"(?:{_STRING}\x1b?|\x1b)\Z")


class EscapeFilter:
    """Drops the sequences that reach beyond a person's window: clipboard, title, links, files."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._undecided = ""

    def feed(self, chunk: bytes) -> bytes:
        text, self._undecided = self._undecided + self._decoder.decode(chunk), ""
        if end := _UNDECIDED.search(text):
            text, self._undecided = text[: end.start()], end[0][:2] + end[0][2:][-1:]
        return _NOT_DRAWING.sub("", text).encode()


class Screen:
    def __init__(self) -> None:
        self._watchers: dict[object, Callable[[bytes], None]] = {}
        self._buffered: bytearray | None = None
        self._hidden = False
        self._since_prompt = b""

    def watch(self, on_bytes: Callable[[bytes], None]) -> Callable[[], None]:
        key = object()
        self._watchers[key] = on_bytes
        if self._since_prompt:
            on_bytes(self._since_prompt)

        def unsubscribe() -> None:
            self._watchers.pop(key, None)

        return unsubscribe

    def feed(self, chunk: bytes) -> None:
        if self._buffered is not None:
            self._buffered += chunk
            if len(self._buffered) > _BUFFERED_BYTES:
                self.show(bytes(self._buffered[:-64]))
                del self._buffered[:-64]
        elif not self._hidden:
            self.show(chunk)

    def show(self, chunk: bytes) -> None:
        self._since_prompt = (self._since_prompt + chunk[-_BACKLOG_BYTES:])[-_BACKLOG_BYTES:]
        for on_bytes in list(self._watchers.values()) if chunk else ():
            try:
                on_bytes(chunk)
            except Exception as error:  # one broken watcher must not cost the others their markers
                context = {"message": "A terminal's watcher failed", "exception": error}
                asyncio.get_running_loop().call_exception_handler(context)

    def new_prompt(self) -> None:
        self.reveal()
        self._since_prompt = b""

    def start_buffering(self) -> None:
        """Our key is on its way. The prompt may still come, mixed with the key's traces."""
        self._buffered = self._buffered or bytearray()

    def hide(self) -> None:
        self.reveal()
        self._hidden = True

    def reveal(self) -> None:
        buffered, self._buffered, self._hidden = self._buffered, None, False
        if buffered:
            self.show(_PROTOCOL_ECHO.sub(b"", bytes(buffered)))

    def show_command(self, command: str) -> None:
        """As if typed, with control characters spelled out so that it can hide no part of itself."""
        self.reveal()
        text = command.rstrip("\n")
        if len(text) > _LONGEST_COMMAND:
            text = f"{text[:_LONGEST_COMMAND]} [... {len(text) - _LONGEST_COMMAND} more characters]"
        text = _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)
        self.show(text.replace("\n", "\r\n> ").encode() + b"\r\n" + _PASTE_MODE_OFF)
