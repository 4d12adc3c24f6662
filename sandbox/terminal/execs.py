"""A `podman exec` for asyncio: on a PTY for the terminal, or on pipes for a side shell."""

import asyncio
import contextlib
import os
import secrets
import signal
import socket
import termios
import tty
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from sandbox.container.user import Account
from sandbox.errors import SandboxError
from sandbox.podman.exec_api import Frames, attach_exec
from sandbox.podman.host import PODMAN_CWD
from sandbox.podman.service import PodmanService

CLOSED = "The terminal was closed. Start or attach to the sandbox again."
_READ_BYTES = 64 * 1024


@dataclass(frozen=True)
class ExecTarget:
    """A container, and the name under which this owner's processes run in it."""

    podman: Sequence[str]
    container: str
    owner_id: str = field(default_factory=lambda: secrets.token_hex(4))
    account: Account | None = None
    variables: Sequence[str] = ()

    async def start(self, role: str, source: str, *, size: tuple[int, int] | None = None) -> "Exec":
        """Runs a script of ours in the container. With a size, it has a terminal."""
        # The script travels in a variable, which keeps it out of `ps` in the container.
        env = [*(["TERM=xterm-256color"] if size else []), f"CODRIVER=unset CODRIVER\n{source}"]
        env += [*self.variables, *(self.account.environment if self.account else ())]
        user = self.account.name if self.account else ""
        bash = ("bash", "-mc" if size else "-c", 'eval "$CODRIVER"', f"codriver-{role}", self.owner_id)
        if service := PodmanService.shared:
            return await Exec.attach(
                lambda: attach_exec(service, self.container, bash, env, tty=bool(size), user=user),
                tty=bool(size),
            )
        options = ["--interactive", "--detach-keys=", "--workdir=/", *(["--tty"] if size else [])]
        options += [f"--env={setting}" for setting in env] + ([f"--user={user}"] if user else [])
        return await Exec.start([*self.podman, "exec", *options, self.container, *bash], size=size)

    async def is_up(self) -> bool:
        process = await asyncio.create_subprocess_exec(
            *(*self.podman, "container", "inspect", "--format={{.State.Status}}", self.container),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            status, _ = await asyncio.wait_for(process.communicate(), 30)
        except TimeoutError:
            raise SandboxError("podman does not answer. Check it with `codriver doctor`.") from None
        finally:
            await _end(process, patience=0)
        return status.strip() in (b"running", b"paused")


async def _end(process: asyncio.subprocess.Process, *, patience: float) -> None:
    try:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), patience)
    finally:
        if process.returncode is None:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
    await process.wait()


class Exec:
    """One exec, with writes that never block and reads that never pile up."""

    def __init__(self, process: asyncio.subprocess.Process | None, keys: int, output: int) -> None:
        self._process = process
        self._frames: Frames | None = None
        self._keys = keys
        self._output = output
        self._unsent = bytearray()
        self._loop = asyncio.get_running_loop()
        self._closed = False
        self.ended = False
        os.set_blocking(keys, False)
        os.set_blocking(output, False)

    @classmethod
    async def start(cls, argv: Sequence[str], *, size: tuple[int, int] | None = None) -> "Exec":
        """With a size, podman's input is a terminal. Its output is always a pipe, which is faster."""
        if size:
            keys, their_input = os.openpty()
            tty.setraw(their_input)
            termios.tcsetwinsize(keys, size[::-1])
            # Opening it by name makes it podman's controlling terminal, so podman ends when we die.
            argv = ["/bin/sh", "-c", 'exec "$@" <>"$0"', os.ttyname(their_input), *argv]
        else:
            their_input, keys = os.pipe()
        output, their_output = os.pipe()
        try:
            process = await asyncio.create_subprocess_exec(
                *argv,
                stdin=their_input,
                stdout=their_output,
                stderr=their_output,
                cwd=PODMAN_CWD,
                start_new_session=True,
            )
        except BaseException as error:
            os.close(keys)
            os.close(output)
            if isinstance(error, OSError):
                raise SandboxError(f"podman could not be run ({error}). Try `codriver doctor`.") from None
            raise
        finally:
            os.close(their_input)
            os.close(their_output)
        return cls(process, keys, output)

    @classmethod
    async def attach(cls, connect: Callable[[], socket.socket], *, tty: bool) -> "Exec":
        """With no process of its own. If it cannot start, it ends with the complaint, as a process would."""
        try:
            connection, is_framed = await asyncio.to_thread(connect), not tty
        except SandboxError as error:
            (connection, theirs), is_framed = socket.socketpair(), False
            with theirs:
                theirs.sendall(str(error).encode())
        attached = cls(None, os.dup(connection.fileno()), connection.detach())
        attached._frames = Frames() if is_framed else None
        return attached

    def listen(self, on_bytes: Callable[[bytes], None], on_end: Callable[[], None]) -> None:
        def read() -> None:  # one read a turn of the event loop, so a flood starves nothing
            try:
                chunk = os.read(self._output, _READ_BYTES)
            except BlockingIOError:
                return
            except ConnectionError:
                chunk = b""
            if chunk:
                on_bytes(self._frames.feed(chunk) if self._frames else chunk)
            else:
                self._loop.remove_reader(self._output)
                self.ended = True
                on_end()

        self._loop.add_reader(self._output, read)

    def write(self, data: bytes) -> None:
        if not self._closed:
            self._unsent += data
            self._send()

    def _send(self) -> None:
        try:
            del self._unsent[: os.write(self._keys, self._unsent)]
        except BlockingIOError:
            pass
        except OSError:  # podman has ended, which the reader reports
            self._unsent.clear()
        if self._unsent:
            self._loop.add_writer(self._keys, self._send)
        else:
            self._loop.remove_writer(self._keys)

    def drop_unsent(self) -> None:
        self._unsent.clear()

    def resize(self, size: tuple[int, int]) -> None:
        """The keyboard sets the size from inside too, which is all that an attached exec gets."""
        if not self._closed:
            with contextlib.suppress(termios.error):
                termios.tcsetwinsize(self._keys, size[::-1])

    async def close(self, *, patience: float = 2) -> int | None:
        """Returns the exit code, unless podman itself had to be killed."""
        if not self._closed:
            self._closed = self.ended = True
            self._loop.remove_reader(self._output)
            self._loop.remove_writer(self._keys)
            os.close(self._keys)
            os.close(self._output)
        if self._process is None:
            return None
        await _end(self._process, patience=patience)
        code = self._process.returncode
        return code if code is not None and code >= 0 else None
