"""Opens the connections that the policy lets through, and logs each one, let through or not. Blocking."""

import socket
import ssl
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

import h11

from sandbox.network.http_connection import HttpConnection
from sandbox.network.log import LoggedConnection, Outcome
from sandbox.network.policy import ConnectionDenied, Policy
from sandbox.network.rules import authority
from sandbox.network.upstream import Upstreams
from sandbox.network.urls import Url

QUIET_SECONDS = 600
"""How long a server may say nothing during a plain request."""
_CONNECT_SECONDS = 10
_MOST_ADDRESSES = 6


class NotConnected(Exception):
    def __init__(self, connection: LoggedConnection) -> None:
        self.connection = connection


@dataclass(frozen=True)
class UpstreamConnection:
    socket: socket.socket
    early: bytes = b""
    """What the server has said already."""
    upstream: Url | None = None
    """The proxy at its other end, if requests must be addressed to one."""
    is_inside: bool = False


class Dialer:
    def __init__(
        self,
        policy: Policy,
        log: Callable[[LoggedConnection], None],
        upstreams: Upstreams,
        authorities: bytes = b"",
    ) -> None:
        self.policy = policy
        self._log, self._upstreams, self._authorities = log, upstreams, authorities

    def open(self, scheme: str, host: str, port: int) -> UpstreamConnection:
        """`scheme` is http or https for requests that the proxy makes itself, and tunnel for the rest."""
        with ExitStack() as unless_used:
            try:
                conn = self._open(scheme, host, port, unless_used)
                address = conn.socket.getpeername()[0]
            except ConnectionDenied as refusal:
                raise self.refuse(host, port, refusal) from None
            except (OSError, h11.ProtocolError) as error:
                raise NotConnected(self._note(host, port, "failed", reason=_cause(error))) from None
            self._note(host, port, "connected", address=address)
            conn.socket.settimeout(QUIET_SECONDS)
            unless_used.pop_all()
        return conn

    def refuse(self, host: str, port: int, refusal: ConnectionDenied) -> NotConnected:
        return NotConnected(self._note(host, port, "refused", reason=refusal.reason, cure=refusal.cure))

    def _open(self, scheme: str, host: str, port: int, opened: ExitStack) -> UpstreamConnection:
        try:
            addresses = self.policy.addresses(host, port)
        except OSError:
            addresses = []  # behind a proxy, often only that can resolve public names
        upstream = self._upstreams.choose("http" if scheme == "http" else "https", host, port)
        if not upstream:
            conn = UpstreamConnection(opened.enter_context(_connect(addresses, port)))
        else:
            try:
                server = opened.enter_context(
                    _connect(list(self.policy.resolve(upstream.host)), upstream.port)
                )
            except OSError as error:
                raise OSError(f"this machine's own proxy does not answer ({_cause(error)})") from error
            conn = (
                UpstreamConnection(server, upstream=upstream)
                if scheme == "http"
                else _tunnel(server, upstream, host, port)
            )
        if scheme == "https":
            return UpstreamConnection(
                opened.enter_context(self._tls.wrap_socket(conn.socket, server_hostname=host))
            )
        return conn

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        context = ssl.create_default_context()
        if self._authorities:
            context.load_verify_locations(cadata=self._authorities.decode())
        return context

    def _note(self, host: str, port: int, outcome: Outcome, **details: str) -> LoggedConnection:
        connection = LoggedConnection(
            datetime.now(UTC).isoformat(timespec="milliseconds"), host, port, outcome, **details
        )
        self._log(connection)
        return connection


def _connect(addresses: list[str], port: int) -> socket.socket:
    failure = OSError("the name does not resolve")
    for address in addresses[:_MOST_ADDRESSES]:
        try:
            server = socket.create_connection((address, port), _CONNECT_SECONDS)
        except OSError as error:
            failure = error
        else:
            server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            server.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            server.settimeout(3 * _CONNECT_SECONDS)
            return server
    raise failure


def _tunnel(server: socket.socket, upstream: Url, host: str, port: int) -> UpstreamConnection:
    proxy, target = HttpConnection(server, h11.CLIENT), authority(host, port)
    headers = [("Host", target), *([("Proxy-Authorization", upstream.login)] if upstream.login else [])]
    proxy.send(h11.Request(method="CONNECT", target=target, headers=headers), h11.EndOfMessage())
    if (status := proxy.response().status_code) >= 300:
        raise OSError(f"this machine's own proxy answered {status}")
    return UpstreamConnection(server, proxy.http.trailing_data[0])


def _cause(error: OSError | h11.ProtocolError) -> str:
    """Never a word that the far end chose."""
    if isinstance(error, ssl.SSLCertVerificationError):
        return "this machine does not trust its certificate"
    if isinstance(error, ssl.SSLError | h11.ProtocolError):
        return "its answer makes no sense"
    cause = error.strerror or str(error)
    return cause[:1].lower() + cause[1:]
