"""The SSH server for guests. It gives a window on the room and nothing else: no exec, sftp or forwarding."""

import asyncio
import time
from pathlib import Path

from harness.room import limits
from harness.room.address import host_for_guests, network_of
from harness.room.core.lobby import Lobby
from harness.room.errors import RoomError
from harness.room.ssh.asyncssh_import import asyncssh
from harness.room.ssh.command import ssh_command
from harness.room.ssh.session import BUFFER_BYTES, HANG_UP_SECONDS, SshSession, drop_if_silent
from harness.room.storage.invites import Invite

_PACKET_BYTES = 2048  # of keys, which are handled in one go


class SshServer:
    def __init__(self, lobby: Lobby, key_file: Path) -> None:
        self.lobby = lobby
        self._address = ("", 0)
        self.connections: set[_Connection] = set()
        self._key = _host_key(key_file)
        self._failures: dict[str, limits.RateLimit] = {}
        self._acceptor: asyncssh.SSHAcceptor | None = None
        self._public_key = " ".join(self._key.export_public_key().decode().split()[:2])

    async def open(self, host: str, port: int) -> int:
        """Returns the port, which the system picks when `port` is 0."""
        try:
            self._acceptor = await asyncssh.listen(
                host,
                port,
                server_factory=lambda: _Connection(self),
                server_host_keys=[self._key],
                server_version="codriver",
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                gss_host=None,
                compression_algs=None,
                window=2 * BUFFER_BYTES,
                max_pktsize=_PACKET_BYTES,
                login_timeout=limits.LOGIN_SECONDS,
                keepalive_interval=30,
                keepalive_count_max=4,
                reuse_address=True,
                backlog=limits.OPEN_LOGINS,
            )
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise RoomError(
                f"Cannot listen on {host}:{port}: {cause}. Pick another with --listen."
            ) from error
        self.lobby.invites.on_replaced.append(self._drop)
        self._address = (host, self._acceptor.get_port() or int(self._acceptor.sockets[0].getsockname()[1]))
        return self._address[1]

    def command(self, token: str, host: str | None = None) -> str:
        """What the guest with this token runs."""
        listening_on, port = self._address
        return ssh_command(token, host or host_for_guests(listening_on), port, self._public_key)

    async def close(self) -> None:
        if self._acceptor:
            self._acceptor.close()
        # Guests were told goodbye. Give that a moment to reach those who still read.
        deadline = time.monotonic() + HANG_UP_SECONDS
        while any(connection.invite for connection in self.connections) and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
        for connection in list(self.connections):
            connection.abort()

    def refuses(self, address: str) -> bool:
        failures = self._failures.get(address)
        logging_in = sum(connection.invite is None for connection in self.connections)
        return logging_in >= limits.OPEN_LOGINS or bool(failures and failures.reached(time.monotonic()))

    def count_failure(self, address: str) -> None:
        now = time.monotonic()
        self._failures = {known: limit for known, limit in self._failures.items() if not limit.forgotten(now)}
        fresh = limits.RateLimit(limits.FAILED_LOGINS, limits.FAILED_LOGINS_SECONDS)
        self._failures.setdefault(address, fresh).count(now)

    def users_of(self, invite: Invite) -> list["_Connection"]:
        return [other for other in self.connections if other.invite and other.invite.digest == invite.digest]

    def _drop(self, replaced: Invite) -> None:
        for connection in self.users_of(replaced):
            connection.disconnect()


def _host_key(file: Path) -> asyncssh.SSHKey:
    try:
        return asyncssh.read_private_key(file)
    except (OSError, ValueError):
        key = asyncssh.generate_private_key("ssh-ed25519")
        file.touch(mode=0o600)
        file.write_bytes(key.export_private_key())
        return key


class _Connection(asyncssh.SSHServer):
    """The invite's token is the user name. The first key that signs in with it is pinned."""

    def __init__(self, ssh_server: SshServer) -> None:
        self.invite: Invite | None = None
        self._server = ssh_server
        self._lobby = ssh_server.lobby
        self._candidate: tuple[str, str | None] | None = None
        self._tries = 0
        self._session: SshSession | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._address = network_of(conn.get_extra_info("peername", ("",))[0])
        if self._server.refuses(self._address):
            conn.abort()
        else:
            self._server.connections.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        # A port check or a key scan never tries to log in, so it is no failure.
        if self.invite is None and self._tries:
            self._server.count_failure(self._address)
        self._server.connections.discard(self)

    def abort(self) -> None:
        self._connection.abort()

    def disconnect(self) -> None:
        if self._session:
            self._session.disconnect()

    async def check(self) -> None:
        await drop_if_silent(self._connection, limits.ANSWER_SECONDS)

    def begin_auth(self, username: str) -> bool:
        self._count_try()
        invite = self._lobby.invites.find(username)
        if invite is None or (invite.is_expired(time.time()) and not self._server.users_of(invite)):
            self._connection.send_auth_banner(
                "This invite has expired or was withdrawn. Ask for a new one.\n"
            )
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    async def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        # This is also called for a key that is only offered, so nothing is pinned here.
        return await self._try(username, key.get_fingerprint())

    def kbdint_auth_supported(self) -> bool:
        return True

    async def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """A guest who has no key gets in without a prompt."""
        admitted = await self._try(username, None)
        invite = self._lobby.invites.find(username)
        if not admitted and invite and (self._server.users_of(invite) or not invite.is_expired(time.time())):
            self._connection.send_auth_banner("This invite is in use, or belongs to another key.\n")
        return admitted

    def auth_completed(self) -> None:
        # Checked again, since another guest with the same token may have been quicker.
        invite = self._admitted()
        if (
            not invite
            or not self._candidate
            or self._candidate[0] != self._connection.get_extra_info("username")
        ):
            self.abort()
            return
        self.invite = invite
        if invite.key is None and (key := self._candidate[1]):
            self._lobby.invites.pin(invite, key)
        asyncio.get_running_loop().call_later(limits.LOGIN_SECONDS, self._drop_if_no_session)

    def session_requested(self) -> SshSession | bool:
        if self.invite is None or self._session:
            return False
        self._session = SshSession(self._lobby, self.invite, self._connection)
        return self._session

    def _drop_if_no_session(self) -> None:
        if self._session is None or not self._session.started:
            self.abort()

    def _count_try(self) -> bool:
        self._candidate = None
        self._tries += 1
        if self._tries > limits.LOGIN_TRIES:
            self._connection.close()
        return self._tries <= limits.LOGIN_TRIES

    async def _try(self, token: str, key: str | None) -> bool:
        if not self._count_try():
            return False
        invite = self._lobby.invites.find(token)
        if invite and invite.key in (None, key):  # whoever is in may be this same guest, on a dead link
            await asyncio.gather(*(user.check() for user in self._server.users_of(invite)))
        self._candidate = (token, key)
        return self._admitted() is not None

    def _admitted(self) -> Invite | None:
        invite = self._lobby.invites.find(self._candidate[0]) if self._candidate else None
        if invite is None or self._candidate is None:
            return None
        others = len(self._server.users_of(invite))
        fits = invite.admits(self._candidate[1], time.time(), present=others > 0)
        return invite if fits and others <= limits.WINDOWS_PER_GUEST else None
