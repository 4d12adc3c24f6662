"""`sandbox exec`: a program beside the terminal, on pipes of its own. It needs no lease. Blocking."""

import os
import re
import selectors
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import IO

from sandbox.container.container import Container
from sandbox.container.procfs import ContainerView
from sandbox.errors import SandboxError
from sandbox.network.variables import PRELUDE
from sandbox.podman.host import PODMAN_CWD, last_line

InputWriter = Callable[[IO[bytes]], object]
"""Writes a program's input, in a thread of its own."""
OutputCallback = Callable[[bytes], object]

_GRACE_SECONDS = 3
_TICK = 0.05
_CHUNK = 1 << 16
_PAUSE_SECONDS = 120
# It first tells its process id, which is also that of its session. A tty may echo keys before that.
_ANNOUNCE = PRELUDE + r'''; printf '\1%s\2' $$; exec -- "$@"'''
_ANNOUNCED = re.compile(rb"\x01(\d{1,9})\x02")


class Program:
    def __init__(
        self,
        container: Container,
        view: ContainerView,
        command: Sequence[str],
        *,
        user: str | None = None,
        tty: bool = False,
    ) -> None:
        """It starts in the sandbox's start folder. With `tty`, it gets this process's own keyboard."""
        if any("\0" in word for word in command):
            raise SandboxError("A command or a path cannot hold a NUL character. Remove it.")
        self._container, self._view, self._tty = container, view, tty
        options = ["--interactive", "--detach-keys=", f"--workdir={container.spec.start_dir}"]
        options += [f"--user={user}"] if user else container.spec.as_user
        options += ["--tty", "--env=TERM=xterm-256color"] if tty else []
        self._podman = [
            # podman's own warnings would pass for the program's.
            *(*container.host.podman, "--log-level=fatal", "exec", *options, container.id),
            *("bash", "--norc", "-c", _ANNOUNCE, "sandbox", *command),
        ]
        self._session: int | None = None
        self._stopped_at: float | None = None

    def run(
        self,
        feed: InputWriter | None,
        on_output: OutputCallback,
        on_error: OutputCallback,
        on_tick: Callable[[], object] = lambda: None,
    ) -> int:
        """Its exit code. If a callback raises, the program is killed."""
        deadline = time.monotonic() + _PAUSE_SECONDS
        while True:
            code, complaint = self._attempt(feed, on_output, on_error, on_tick)
            if self._session is not None or self._stopped_at:
                return code
            self._view.require_alive()
            # A diff or a snapshot pauses the container for a moment.
            if b"state improper" not in complaint or time.monotonic() > deadline:
                raise SandboxError(f"podman could not start the command: {last_line(complaint)}.")
            time.sleep(_TICK)

    def stop(self, how: signal.Signals) -> None:
        """Signal it and its children. What is still there after a grace, or a second call, is killed."""
        again, self._stopped_at = self._stopped_at is not None, time.monotonic()
        self._signal(signal.SIGKILL if again else how)

    def _attempt(
        self,
        feed: InputWriter | None,
        on_output: OutputCallback,
        on_error: OutputCallback,
        on_tick: Callable[[], object],
    ) -> tuple[int, bytes]:
        """With what podman said before the program began."""
        process = subprocess.Popen(
            self._podman,
            bufsize=0,
            stdin=None if self._tty else subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=PODMAN_CWD,
            start_new_session=not self._tty,
        )
        assert process.stdout and process.stderr
        early, complaint = bytearray(), bytearray()

        def hear_output(chunk: bytes) -> None:
            if self._session is None:
                early.extend(chunk)
                if not (announced := _ANNOUNCED.search(early)):
                    del early[:-_CHUNK]
                    return
                self._session, chunk = int(announced[1]), bytes(early[announced.end() :])
                if process.stdin:
                    threading.Thread(target=_send, args=(feed, process.stdin), daemon=True).start()
                hear_error(bytes(complaint))
            if chunk:
                on_output(chunk)

        def hear_error(chunk: bytes) -> None:
            if self._session is None:
                complaint.extend(chunk)
                del complaint[: -2 * _CHUNK]
            elif chunk:
                on_error(chunk)

        try:
            self._pass_on({process.stdout: hear_output, process.stderr: hear_error}, on_tick)
        except BaseException:
            self._stopped_at = time.monotonic()
            raise
        finally:
            code = self._end(process)
        return code, bytes(complaint)

    def _pass_on(self, takers: dict[IO[bytes], OutputCallback], on_tick: Callable[[], object]) -> None:
        with selectors.DefaultSelector() as streams:
            for pipe, take in takers.items():
                streams.register(pipe, selectors.EVENT_READ, take)
            while streams.get_map():
                for stream, _ in streams.select(_TICK):
                    if chunk := os.read(stream.fd, _CHUNK):
                        stream.data(chunk)
                    else:
                        streams.unregister(stream.fd)
                if self._stopped_at and time.monotonic() > self._stopped_at + _GRACE_SECONDS:
                    return
                on_tick()

    def _end(self, process: "subprocess.Popen[bytes]") -> int:
        if self._stopped_at:
            self._kill()
        unfed = process.stdin if self._session is None else None
        for pipe in filter(None, (process.stdout, process.stderr, unfed)):
            pipe.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_GRACE_SECONDS if self._stopped_at else None)
        process.kill()
        return 128 + signal.SIGKILL if process.wait() < 0 else process.returncode

    def _signal(self, how: signal.Signals) -> None:
        ours = (each.pid for each in self._view.processes() if each.session == self._session)
        self._view.kill(ours, how)

    def _kill(self) -> None:
        self._view.kill_all(spare=lambda all: {each.pid for each in all if each.session != self._session})


def _send(feed: InputWriter | None, pipe: IO[bytes]) -> None:
    with suppress(BrokenPipeError), open(os.dup(pipe.fileno()), "wb") as whole_writes:
        pipe.close()
        if feed:
            feed(whole_writes)
