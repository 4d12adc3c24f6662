"""A podman command whose output we read with a deadline. Blocking."""

import os
import secrets
import select
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from sandbox.errors import SandboxError
from sandbox.podman.host import PODMAN_CWD, last_line

_TICK = 0.05
_EXIT_SECONDS = 30
_LONGEST_FIELD = 8192
# The script's side of `send`.
_RECEIVE = 'receive() { local LC_ALL=C length; read -r length && IFS= read -rN "$length" REPLY; }'
# `ps` shows the argument, so that alone must not end a part.
_NONCE_START = b"\x01"
_COMPLETE_NONCE = r"set -- $'\x01'$1"


def bash_script(*steps: str) -> tuple[str, ...]:
    """bash's arguments. It is all one line, so that line numbers in errors are the command's own."""
    return ("--norc", "--noprofile", "-c", "; ".join([_COMPLETE_NONCE, _RECEIVE, *steps]))


def check_command(command: str) -> bytes:
    if "\0" in command:
        raise SandboxError("A command cannot hold a NUL character. Remove it.")
    return command.encode(errors="replace")


class PipedCommand:
    """The script on the other side gets a nonce as $1, and ends each part of its output with it."""

    def __init__(self, command: Sequence[str]) -> None:
        token = secrets.token_hex(16)
        self._nonce = _NONCE_START + token.encode()
        self._pending = b""
        self._complaints = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [*command, "bash", token],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._complaints,
            cwd=PODMAN_CWD,
            start_new_session=True,
        )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self._readable = select.poll()
        self._readable.register(self._output, select.POLLIN)

    def send(self, script: bytes) -> None:
        """For `read -N`, which is quick where `read -d` would fetch a byte at a time."""
        with suppress(BrokenPipeError):
            self._input.write(b"%d\n%s" % (len(script), script))
            self._input.flush()

    def read_part(self, take: Callable[[bytes], object], should_continue: Callable[[], bool]) -> bool:
        """True at the part's end; False if the output ended first, or `should_continue` said no."""
        while True:
            part, found, rest = self._pending.partition(self._nonce)
            if found:
                take(part)
                self._pending = rest
                return True
            start = self._pending.rfind(_NONCE_START, -len(self._nonce))
            sure = len(self._pending) if start < 0 else start
            take(self._pending[:sure])
            self._pending = self._pending[sure:]
            if not should_continue():
                break
            if self._readable.poll(_TICK * 1000):
                if not (chunk := os.read(self._output.fileno(), 1 << 20)):
                    break
                self._pending += chunk
        return False

    def read_field(self, seconds: float) -> str | None:
        deadline, field = time.monotonic() + seconds, bytearray()
        whole = self.read_part(
            field.extend, lambda: time.monotonic() < deadline and len(field) < _LONGEST_FIELD
        )
        return field.decode(errors="replace") if whole else None

    def rest(self) -> bytes:
        """What was held back in case it began the nonce."""
        rest, self._pending = self._pending, b""
        return rest

    def close(self) -> str:
        """Wait for podman to end, and return its complaint, if any."""
        try:
            self._process.communicate(timeout=_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        with self._complaints:
            self._complaints.seek(0)
            return last_line(self._complaints.read(1 << 16))
