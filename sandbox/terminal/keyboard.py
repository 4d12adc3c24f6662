"""Types no faster than the terminal's input is read.

A tty that is full blocks conmon: no ctrl-c or output gets past it, and podman cannot remove the container.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from sandbox.terminal.command import ShellCommand
from sandbox.terminal.out_of_band import OutOfBandControl
from sandbox.terminal.protocol import CTRL_C
from sandbox.terminal.session import Session

_PIECE_BYTES = 1024  # a tty holds four, which leaves room for pieces that are still on their way
_MAX_WAITING_BYTES = 16 * 1024 * 1024
_MAX_WAITING_TURNS = 2000
_LOOK_SECONDS = 0.1


@dataclass
class _Keys:
    unsent: bytearray
    typist: str | None
    whole: bool
    """Once begun, they can no longer be dropped."""


class Keyboard:
    def __init__(
        self, session: Session, out_of_band: OutOfBandControl, send: Callable[[bytes], None]
    ) -> None:
        self._session = session
        self._out_of_band = out_of_band
        self._send = send
        self._waiting: deque[_Keys] = deque()
        self._unconfirmed = 0  # bytes sent since the tty was last seen empty
        self._fed_after = -1  # the number of the prompt that the last piece followed
        self._meant_for: tuple[ShellCommand | None, int] = (None, 0)
        self._new_size: tuple[int, int] | None = None
        self._feeding: asyncio.Task[None] | None = None

    @property
    def is_behind(self) -> bool:
        """Whether keys wait. Those for a command or a shell that has ended are dropped."""
        command, exits = self._meant_for
        session = self._session
        if session.needs_shell or session.exits != exits or (command and command.exit_code is not None):
            self._waiting.clear()
        return bool(self._waiting)

    @property
    def is_full(self) -> bool:
        size = sum(len(keys.unsent) for keys in self._waiting)
        return size > _MAX_WAITING_BYTES or len(self._waiting) > _MAX_WAITING_TURNS

    @property
    def _interrupt_is_next(self) -> bool:
        return bool(self._waiting) and self._waiting[0].unsent.startswith(CTRL_C)

    @property
    def _may_be_full(self) -> bool:
        """If podman stalls, the tty looks empty, and then many pieces arrive at once."""
        return self.is_behind or self._fed_after == self._session.prompts

    def type(self, keys: bytes, typist: str | None = None, *, whole: bool = False) -> None:
        """Ctrl-c drops the keys that wait, as a tty does with its own."""
        if keys.endswith(CTRL_C) and self._may_be_full:
            self._waiting.clear()
            self._queue(CTRL_C)
        elif not self.is_behind and (keys == CTRL_C or self._can_take(keys)):
            self._unconfirmed += len(keys)
            self._send(keys)
        elif keys and not self.is_full:
            self._queue(keys, typist, whole)

    def _can_take(self, keys: bytes) -> bool:
        return self._new_size is None and self._unconfirmed + len(keys) <= _PIECE_BYTES

    def wait_for_resize(self, size: tuple[int, int]) -> None:
        """Keys can overtake a resize in a busy podman, and an editor that is starting misses the signal."""
        self._new_size = size
        self._start_feeding()

    def has_unsent(self, typist: str | None) -> bool:
        return self.is_behind and any(typist in (None, keys.typist) for keys in self._waiting)

    def drop(self, typist: str) -> None:
        self._waiting = deque(keys for keys in self._waiting if keys.typist != typist)

    async def discard(self) -> bool:
        """Throws away the unread lines of a long text. False if none was being typed."""
        if not self._may_be_full:
            return False
        self._waiting.clear()
        await self._out_of_band.discard_input(self._session.leader)
        return True

    def _queue(self, keys: bytes, typist: str | None = None, whole: bool = False) -> None:
        last = self._waiting[-1] if self._waiting else None
        if last and last.typist == typist and not (whole or last.whole):
            last.unsent += keys
        else:
            self._waiting.append(_Keys(bytearray(keys), typist, whole))
        self._meant_for = self._session.command, self._session.exits
        self._start_feeding()

    def _start_feeding(self) -> None:
        if self._feeding is None or self._feeding.done():
            self._feeding = asyncio.create_task(self._feed())

    async def _feed(self) -> None:
        pause = 0.0
        while self.is_behind or self._new_size:
            command, leader = self._session.command, self._session.leader
            if self._interrupt_is_next:
                await self._out_of_band.discard_input(leader)
                self._send_piece(1)
            elif size := self._new_size:
                await self._out_of_band.set_size(leader, *size)
                if self._new_size == size:
                    self._new_size = None
            elif await self._out_of_band.has_unread_input(leader, command.nonce if command else ""):
                pause = min(2 * pause + 0.001, _LOOK_SECONDS)
            elif not self._interrupt_is_next:  # which may have come meanwhile
                self._send_piece(_PIECE_BYTES)
                pause = 0.001
            await asyncio.sleep(pause)

    def _send_piece(self, size: int) -> None:
        piece = bytearray()
        while self.is_behind and (room := size - len(piece)):
            keys = self._waiting[0]
            piece += keys.unsent[:room]
            del keys.unsent[:room]
            if not keys.unsent:
                self._waiting.popleft()
            elif keys.whole:
                keys.typist = None
        if piece:
            self._unconfirmed, self._fed_after = len(piece), self._session.prompts
            self._send(bytes(piece))

    async def close(self) -> None:
        await self.discard()
        if self._feeding:
            self._feeding.cancel()
            await asyncio.gather(self._feeding, return_exceptions=True)
