"""A web server on loopback that remembers what it was asked."""

import ssl
import threading
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

BIG = bytes(range(251)) * 20_000


@dataclass
class Seen:
    method: str
    path: str
    headers: Message
    body: bytes


class Site(ThreadingHTTPServer):
    """`pages` are by path. /go/URL redirects, /big is BIG, and /chunks has no length."""

    def __init__(self, pages=None, *, certificate=None, login=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.pages, self.login = {"/": b"hello", "/big": BIG, **(pages or {})}, login
        self.port, self.seen, self.connections = self.server_port, [], 0
        self.place = f"127.0.0.1:{self.port}"
        self._tls = certificate and ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        if certificate:
            certificate.configure_cert(self._tls)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def finish_request(self, request, address):
        self.connections += 1
        with self._tls.wrap_socket(request, server_side=True) if self._tls else request as line:
            super().finish_request(line, address)

    def handle_error(self, request, address):
        """Clients hang up on purpose."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def answer(self):
        site = self.server
        site.seen.append(Seen(self.command, self.path, self.headers, self._body()))
        if site.login and self.headers["Authorization"] != site.login:
            self._send(401, b"who are you?")
        elif self.path.startswith("/go/"):
            self._send(302, b"", Location=unquote(self.path[4:]))
        elif self.path == "/chunks":
            self.wfile.write(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n")
            self.wfile.write(b"3\r\none\r\n3\r\ntwo\r\n0\r\n\r\n")
        elif self.path in site.pages:
            self._send(200, site.pages[self.path], **{"Set-Cookie": "session=1", "Content-Type": "text/html"})
        else:
            self._send(404, b"no such page")

    do_GET = do_HEAD = do_POST = do_PUT = answer

    def _body(self):
        if not self.headers["Transfer-Encoding"]:
            return self.rfile.read(int(self.headers["Content-Length"] or 0))
        body = b""
        while piece := self.rfile.read(int(self.rfile.readline(), 16) + 2)[:-2]:
            body += piece
        return body

    def _send(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, *_):
        pass
