"""The HTTP proxy that a sandbox's programs talk to. Blocking: `serve` takes one client's connection."""

import select
import socket
import ssl
from collections.abc import Callable
from contextlib import closing, suppress
from typing import cast

import h11

from sandbox.network.addresses import is_loopback
from sandbox.network.client_hello import HANDSHAKE, ClientHello
from sandbox.network.dialer import QUIET_SECONDS, Dialer, NotConnected, UpstreamConnection
from sandbox.network.http_connection import LARGEST_HEAD, HttpConnection, end_to_end_headers, header
from sandbox.network.messages import sentence
from sandbox.network.mirrors import login_for, redirected
from sandbox.network.policy import ConnectionDenied
from sandbox.network.relay import copy, relay
from sandbox.network.rules import as_address, clean_host, split_authority
from sandbox.network.urls import Url

MOST_CONNECTIONS = 512
_BULK = 256 * 1024
"""A body with this much to go is moved by the kernel."""
_NO_REQUEST = "This is the sandbox's proxy. It takes CONNECT HOST:PORT, and requests for whole http URLs."


class Proxy:
    def __init__(
        self,
        dialer: Dialer,
        connect_inside: Callable[[int], socket.socket | None] = lambda _: None,
        as_mirror: ssl.SSLContext | None = None,
    ) -> None:
        self.dialer, self.as_mirror = dialer, as_mirror
        self._connect_inside = connect_inside

    def serve(self, client: socket.socket) -> None:
        client.settimeout(QUIET_SECONDS)
        with closing(_ClientSession(self, client)) as visit:
            visit.serve()

    def open(self, scheme: str, host: str, port: int) -> UpstreamConnection:
        """The loopback is the sandbox's own wherever something listens there."""
        if scheme != "https" and is_loopback(host) and (server := self._connect_inside(port)):
            server.settimeout(QUIET_SECONDS)
            return UpstreamConnection(server, is_inside=True)
        return self.dialer.open(scheme, host, port)


class _ClientSession:
    def __init__(self, proxy: Proxy, client: socket.socket) -> None:
        self._proxy = proxy
        self._client = HttpConnection(client, h11.SERVER)
        self._mirror: Url | None = None
        """The one that the client believes it has a tunnel to."""
        self._kept: tuple[tuple[str, str, int], UpstreamConnection, HttpConnection] | None = None
        self._is_head = False

    def close(self) -> None:
        self._hang_up()
        self._client.socket.close()

    def serve(self) -> None:
        try:
            while isinstance(request := self._client.receive(), h11.Request) and self._answer(request):
                self._is_head = False
        except NotConnected as missed:
            self._fail(403 if missed.connection.outcome == "refused" else 502, sentence(missed.connection))
        except (h11.ProtocolError, OSError) as error:
            if self._client.http.their_state is h11.ERROR and isinstance(error, h11.ProtocolError):
                self._fail(error.error_status_hint, _NO_REQUEST)
            else:
                self._fail(502, "The server broke off, or did not answer in HTTP.")

    def _answer(self, request: h11.Request) -> bool:
        """Whether the client may ask again."""
        target, self._is_head = request.target.decode(), request.method == b"HEAD"
        if request.method == b"CONNECT":
            host, port = split_authority(target) or ("", None)
            if port and not self._mirror and isinstance(self._client.receive(), h11.EndOfMessage):
                return self._connect(host, port)
        elif self._mirror:
            if target.startswith("/") and (url := Url.parse(f"https://{self._mirror.authority}{target}")):
                return self._forward(request, url)
        elif url := Url.parse(target):
            return self._forward(request, redirected(self._proxy.dialer.policy.mirrors, url))
        self._fail(400, _NO_REQUEST)
        return False

    def _connect(self, host: str, port: int) -> bool:
        established = h11.Response(status_code=200, reason=b"Connection established", headers=[])
        mirrors = self._proxy.dialer.policy.mirrors
        locked = [each.url for each in mirrors if each.login and each.url.origin == ("https", host, port)]
        if locked and self._proxy.as_mirror:
            self._client.send(established)
            secured = self._proxy.as_mirror.wrap_socket(self._client.socket, server_side=True)
            self._client, self._mirror = HttpConnection(secured, h11.SERVER), locked[0]
            return True
        conn = self._proxy.open("tunnel", host, port)
        with conn.socket:
            self._client.send(established)
            relay(self._client.socket, conn.socket, self._first_bytes(conn, host, port), conn.early)
        return False

    def _first_bytes(self, conn: UpstreamConnection, host: str, port: int) -> bytes:
        """Many sites share an address, and there the name in a TLS hello picks the one that answers."""
        client, said = self._client.socket, self._client.http.trailing_data[0]
        if not (said or conn.early) and not _readable(conn.socket, client, seconds=None) - {conn.socket}:
            return b""  # the server speaks first, as in SSH
        if conn.early or not (said := said or client.recv(LARGEST_HEAD)).startswith(HANDSHAKE):
            return said
        hello, piece = ClientHello(), said
        while hello.feed(piece) and len(said) < LARGEST_HEAD and (piece := client.recv(LARGEST_HEAD)):
            said += piece
        name, dialer = clean_host(hello.name or host), self._proxy.dialer
        if not (hello.is_whole and name):
            raise dialer.refuse(host, port, ConnectionDenied("the TLS handshake names no valid host"))
        if name != host and as_address(host) is None and not dialer.policy.names(name, port):
            raise dialer.refuse(
                name, port, ConnectionDenied(f"it was asked for through a tunnel to {host}", name)
            )
        return said

    def _forward(self, request: h11.Request, url: Url) -> bool:
        """The URL alone says where it goes: the Host header is made from it."""
        conn, server = self._reach(url)
        # The sandbox can listen on the port of a mirror on the host's loopback.
        mirrors = () if conn.is_inside else self._proxy.dialer.policy.mirrors
        login = login_for(mirrors, request.method.decode(), url)
        overrides = (b"authorization", b"x-http-method-override", b"x-http-method", b"x-method-override")
        headers = [(b"Host", url.authority.encode())]
        headers += end_to_end_headers(request, (b"host", b"expect", *(overrides if login else ())))
        added = {
            b"Transfer-Encoding": "chunked" if header(request, b"transfer-encoding") else "",
            b"Authorization": login,
            b"Proxy-Authorization": conn.upstream.login if conn.upstream else "",
        }
        headers += [(name, value.encode()) for name, value in added.items() if value]
        if conn.upstream and request.method == b"TRACE":  # the answer could quote the proxy's password
            self._fail(405, "The sandbox's proxy passes no TRACE on.")
            return False
        server.send(
            h11.Request(
                method=request.method, target=str(url) if conn.upstream else url.path, headers=headers
            )
        )
        if self._client.http.they_are_waiting_for_100_continue:
            self._client.send(h11.InformationalResponse(status_code=100, headers=[]))
        for piece in self._client.body():
            server.send(piece)
        server.send(h11.EndOfMessage())
        self._pass_response(
            server, without=(b"set-cookie",) if login else ()
        )  # a session is as good as a login
        if not server.next_cycle():
            self._hang_up()
        return self._client.next_cycle()

    def _pass_response(self, server: HttpConnection, without: tuple[bytes, ...]) -> None:
        client, response = self._client, server.response()
        status, headers = response.status_code, end_to_end_headers(response, without)
        client.send(h11.Response(status_code=status, reason=response.reason, headers=headers))
        has_length = not (self._is_head or status in (204, 304) or header(response, b"transfer-encoding"))
        size = int(header(response, b"content-length") or 0) if has_length else 0
        read = server.http.trailing_data[0]
        is_plain = not any(isinstance(peer.socket, ssl.SSLSocket) for peer in (client, server))
        if is_plain and _BULK <= size - len(read) < 2**62:
            client.http.send_with_data_passthrough(
                h11.Data(data=cast(bytes, range(size)))
            )  # takes its length
            client.socket.sendall(read)
            copy(server.socket, client.socket, size - len(read))
        else:
            for piece in server.body():
                client.send(piece)
        client.send(h11.EndOfMessage())

    def _reach(self, url: Url) -> tuple[UpstreamConnection, HttpConnection]:
        if self._kept and (self._kept[0] != url.origin or _readable(self._kept[1].socket, seconds=0)):
            self._hang_up()
        if not self._kept:
            conn = self._proxy.open(*url.origin)
            self._kept = url.origin, conn, HttpConnection(conn.socket, h11.CLIENT)
        return self._kept[1:]

    def _hang_up(self) -> None:
        if self._kept:
            self._kept[1].socket.close()
        self._kept = None

    def _fail(self, status: int, text: str) -> None:
        """Most clients show only the status line of a failed CONNECT, so the text is there too."""
        if self._client.http.our_state not in (h11.IDLE, h11.SEND_RESPONSE):
            return
        body = f"{text}\n".encode()
        headers = [
            ("Content-Type", "text/plain"),
            ("Content-Length", str(len(body))),
            ("Connection", "close"),
        ]
        with suppress(OSError, h11.ProtocolError):
            self._client.send(h11.Response(status_code=status, reason=text.encode(), headers=headers))
            self._client.send(h11.Data(data=b"" if self._is_head else body), h11.EndOfMessage())
            _linger(self._client.socket)


def _readable(*sockets: socket.socket, seconds: float | None) -> set[socket.socket]:
    poll = select.poll()
    for each in sockets:
        poll.register(each, select.POLLIN)
    ready = dict(poll.poll(None if seconds is None else seconds * 1000))
    return {each for each in sockets if each.fileno() in ready}


def _linger(client: socket.socket) -> None:
    """To close with input unread would reset the connection, and the client could lose the answer."""
    client.shutdown(socket.SHUT_WR)
    client.settimeout(1)
    for _ in range(64):
        if not client.recv(LARGEST_HEAD):
            return
