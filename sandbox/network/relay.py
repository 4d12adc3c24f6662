"""Moves bytes between sockets, and gives each connection a thread. Blocking."""

import errno
import fcntl
import os
import select
import socket
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress

_CHUNK = 64 * 1024
_PIPE_BYTES = 1024 * 1024
_HALF_CLOSED_TIMEOUT_MS = 600_000
"""For a connection of which one direction is left."""


class _Flow:
    """One direction. When the bytes come in bulk, the kernel moves them through a pipe without copying."""

    def __init__(self, source: socket.socket, sink: socket.socket, first: bytes, left: int | None) -> None:
        self._source, self._sink = source, sink
        self._unsent = first
        self._pipe: tuple[int, int] | None = None
        self._piped = 0
        self._left = left
        self.is_over = self.is_whole = False

    def waits_for(self) -> tuple[int, int]:
        if self._unsent or self._piped:
            return self._sink.fileno(), select.POLLOUT
        return self._source.fileno(), select.POLLIN

    def advance(self) -> None:
        try:
            if not (self._unsent or self._piped or self._receive()):
                self._end()
            elif self._unsent:
                self._unsent = self._unsent[self._sink.send(self._unsent) :]
            elif self._pipe:
                self._piped -= os.splice(self._pipe[0], self._sink.fileno(), self._piped)
        except BlockingIOError:
            return
        except OSError:  # the other direction may still have an answer to deliver
            self._end()
        self.is_whole = self._left == 0 and not (self._unsent or self._piped)
        self.is_over |= self.is_whole

    def _end(self) -> None:
        self.is_over = True
        with suppress(OSError):
            self._sink.shutdown(socket.SHUT_WR)

    def _receive(self) -> int:
        if self._pipe:
            size = self._piped = os.splice(
                self._source.fileno(), self._pipe[1], min(self._left or _PIPE_BYTES, _PIPE_BYTES)
            )
        else:
            self._unsent = self._source.recv(min(self._left or _CHUNK, _CHUNK))
            if (size := len(self._unsent)) == _CHUNK:
                self._pipe = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
                with suppress(PermissionError):  # a user's pipes have a quota
                    fcntl.fcntl(self._pipe[1], fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        if self._left is not None:
            self._left -= size
        return size

    def close(self) -> None:
        for end in self._pipe or ():
            os.close(end)


def relay(one: socket.socket, other: socket.socket, from_one: bytes = b"", from_other: bytes = b"") -> None:
    """Both ways, until both have ended. The bytes are those that were read from each already."""
    one.setblocking(False)
    other.setblocking(False)
    unsent = {one: _send(other, from_one), other: _send(one, from_other)}
    if not any(unsent.values()):
        unsent |= _pass_messages(one, other)
    _run([_Flow(one, other, unsent[one], None), _Flow(other, one, unsent[other], None)])


def _pass_messages(one: socket.socket, other: socket.socket) -> dict[socket.socket, bytes]:
    """The short way for requests and answers, until an end, bulk or a full buffer. Returns what is unsent."""
    ways = {one.fileno(): (one, other), other.fileno(): (other, one)}
    poll = select.poll()
    for descriptor in ways:
        poll.register(descriptor, select.POLLIN)
    while True:
        for descriptor, _ in poll.poll():
            source, sink = ways[descriptor]
            message = source.recv(_CHUNK)
            if (rest := _send(sink, message)) or not 0 < len(message) < _CHUNK:
                return {source: rest}


def _send(sink: socket.socket, content: bytes) -> bytes:
    """Returns what it did not take."""
    try:
        return content and content[sink.send(content) :]
    except (BlockingIOError, ConnectionError):
        return content


def copy(source: socket.socket, sink: socket.socket, size: int) -> None:
    """Exactly so many bytes. The sockets must have a timeout, which makes them non-blocking underneath."""
    _run([flow := _Flow(source, sink, b"", size)])
    if not flow.is_whole:
        raise ConnectionResetError(errno.ECONNRESET, "The body was cut short")


def _run(flows: list[_Flow]) -> None:
    going = flows
    try:
        while going:
            waits = [flow.waits_for() for flow in going]
            poll = select.poll()
            for descriptor, event in waits:
                shared = len(waits) == 2 and waits[0][0] == waits[1][0]
                poll.register(descriptor, select.POLLIN | select.POLLOUT if shared else event)
            if not (ready := dict(poll.poll(None if len(going) == 2 else _HALF_CLOSED_TIMEOUT_MS))):
                raise TimeoutError(errno.ETIMEDOUT, "Nothing moved")
            for flow, (descriptor, event) in zip(going, waits, strict=True):
                if ready.get(descriptor, 0) & (event | select.POLLERR | select.POLLHUP):
                    flow.advance()
            going = [flow for flow in going if not flow.is_over]
    finally:
        for flow in flows:
            flow.close()


class Server:
    """Threads take turns in accept(), so that no connection waits for one to start.

    Past `most` connections at a time, the next ones wait in the listener's backlog.
    """

    def __init__(self, listener: socket.socket, handle: Callable[[socket.socket], None], most: int) -> None:
        self._listener, self._handle = listener, handle
        self._lock = threading.Lock()
        self._unstarted, self._idle = most - 1, 1
        self._has_failed = False
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
        # A host's BBR paces the packets, which on a loopback halves the speed. Reno is always allowed.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_CONGESTION, b"reno")
        threading.Thread(target=self._work, daemon=True).start()

    def close(self) -> None:
        self._listener.shutdown(socket.SHUT_RDWR)  # unlike close, it wakes the threads
        self._listener.close()

    def _work(self) -> None:
        while client := self._accept():
            with self._lock:
                if self._idle == 1 and self._unstarted:
                    self._unstarted -= 1
                    threading.Thread(target=self._work, daemon=True).start()
                else:
                    self._idle -= 1
            try:
                self._handle(client)
            except OSError:
                pass  # either end may hang up at any time
            except Exception:  # the thread must live, or each such connection would lower the limit for good
                if not self._has_failed:  # or a client could fill the disk with them
                    traceback.print_exc()
                self._has_failed = True
            finally:
                client.close()
            with self._lock:
                self._idle += 1

    def _accept(self) -> socket.socket | None:
        while True:
            try:
                return self._listener.accept()[0]
            except OSError as error:
                if error.errno in (errno.EINVAL, errno.EBADF):
                    return None
                time.sleep(0.05)  # out of descriptors or memory, for now
