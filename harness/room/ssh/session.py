"""A guest's SSH channel, as the transport of their window."""

import asyncio
import logging
import socket
import time
from contextlib import suppress

from harness.room import limits
from harness.room.core.lobby import Lobby
from harness.room.core.members.connection import Farewell
from harness.room.errors import RoomError
from harness.room.screen.transport import ENTER_SCREEN, LEAVE_SCREEN
from harness.room.screen.window import Window
from harness.room.ssh.asyncssh_import import asyncssh
from harness.room.storage.invites import Invite
from harness.room.text import escape_controls

BUFFER_BYTES = 32 * 1024
HANG_UP_SECONDS = 2
_BACKLOG_SECONDS = 0.1
_SLOW_START_SECONDS = 0.3
_WITHDRAWN = "This invite was withdrawn. Ask for a new one."


async def drop_if_silent(connection: asyncssh.SSHServerConnection, seconds: float) -> None:
    """`ssh` answers a keepalive by itself. asyncssh has no public way to send one and await the answer."""
    try:
        await asyncio.wait_for(connection._make_global_request(b"keepalive@openssh.com"), seconds)
    except TimeoutError:
        connection.abort()
        await connection.wait_closed()


class SshSession(asyncssh.SSHServerSession[bytes]):
    def __init__(self, lobby: Lobby, invite: Invite, connection: asyncssh.SSHServerConnection) -> None:
        self._lobby = lobby
        self._invite = invite
        self._connection = connection
        self._window: Window | None = None
        self._entering: asyncio.Task[None] | None = None
        self._early = b""
        self._gone = False
        self._watching_backlog = False

    @property
    def started(self) -> bool:
        return self._entering is not None

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        # Frames that queue in the kernel are stale by the time that they arrive.
        chan.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2 * BUFFER_BYTES)

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        if self._channel.get_terminal_type() is None:
            self._hang_up("A room needs a terminal. Run the command in one, with ssh -t.", 1)
        elif not self._lobby.invites.is_valid(self._invite):
            self._hang_up(_WITHDRAWN, 1)
        else:
            self._entering = asyncio.create_task(self._enter())

    async def _enter(self) -> None:
        size = self._channel.get_terminal_size()[:2]
        window, loop = Window(self, size), asyncio.get_running_loop()
        waiting = loop.call_later(_SLOW_START_SECONDS, self.send, "Starting your machine...\r\n")
        try:
            await window.enter(self._lobby, self._invite.guest)
        except Exception as error:
            if not isinstance(error, RoomError):
                logging.exception("A guest could not be let in")
            self._hang_up(str(error) if isinstance(error, RoomError) else "The room could not let you in.", 1)
            return
        finally:
            waiting.cancel()
        self._window = window
        self.send(ENTER_SCREEN)
        if not self._lobby.invites.is_valid(self._invite):
            self.disconnect()
        elif self._gone:
            window.presence.leave()
        else:
            if (now := self._channel.get_terminal_size()[:2]) != size:
                window.resize(now)
            self.data_received(self._early, None)

    def disconnect(self) -> None:
        """Their invite no longer stands. One who is not in yet finds that out on the way."""
        if self._window:
            self._window.presence.leave(Farewell("withdrawn", _WITHDRAWN))

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self._window is None:
            self._early = (self._early + data)[:BUFFER_BYTES]
            return
        self._window.receive(data)
        if delay := self._window.presence.delay:
            self._channel.pause_reading()
            asyncio.get_running_loop().call_later(delay, self._channel.resume_reading)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._window:
            self._window.resize((width, height))

    def eof_received(self) -> bool:
        self._gone = True
        if self._window:
            self._window.presence.leave()
        return False

    def connection_lost(self, exc: Exception | None) -> None:
        if self._window and self._window.presence.is_open:  # they did not choose to go
            with suppress(RoomError):
                self._lobby.invites.prolong(self._invite, time.time() + limits.REJOIN_SECONDS)
        self.eof_received()
        self._connection.close()

    @property
    def congested(self) -> bool:
        # asyncssh ignores a full socket, and holds back only at the window that the client chose.
        transport = self._connection._transport
        unsent = self._channel.get_write_buffer_size() + (
            transport.get_write_buffer_size() if transport else 0
        )
        return unsent > BUFFER_BYTES

    def _watch_backlog(self) -> None:
        """Once they have caught up they need a frame, even if nothing else happens in the room."""
        self._watching_backlog = self.congested and not self._channel.is_closing()
        if self._watching_backlog:
            asyncio.get_running_loop().call_later(_BACKLOG_SECONDS, self._watch_backlog)
        elif self._window:
            self._window.presence.repaint()

    def send(self, picture: str) -> None:
        if not self._channel.is_closing():
            self._channel.write(picture.encode())
            if self.congested and not self._watching_backlog:
                self._watch_backlog()

    async def check(self, seconds: float) -> None:
        await drop_if_silent(self._connection, seconds)

    def end(self, words: str) -> None:
        self.send(LEAVE_SCREEN)
        self._hang_up(words, 0)

    def _hang_up(self, words: str, status: int) -> None:
        if not self._channel.is_closing():
            self.send(f"{escape_controls(words)}\r\n")
            self._channel.exit(status)
        asyncio.get_running_loop().call_later(HANG_UP_SECONDS, self._connection.abort)
