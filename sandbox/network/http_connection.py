"""One end of an HTTP/1.1 connection: h11 on a blocking socket."""

import socket
from collections.abc import Iterable, Iterator

import h11

LARGEST_HEAD = 64 * 1024
Headers = list[tuple[bytes, bytes]]

_HOP_BY_HOP = {
    *(b"connection", b"keep-alive", b"proxy-connection", b"proxy-authorization", b"proxy-authenticate"),
    *(b"te", b"trailer", b"transfer-encoding", b"upgrade"),
}


class HttpConnection:
    def __init__(self, conn: socket.socket, role: type[h11.CLIENT] | type[h11.SERVER]) -> None:
        self.socket = conn
        self.http = h11.Connection(role, max_incomplete_event_size=LARGEST_HEAD)

    def receive(self) -> h11.Event | None:
        """None if the other end waits for us."""
        while (event := self.http.next_event()) is h11.NEED_DATA:
            self.http.receive_data(self.socket.recv(LARGEST_HEAD))
        return event if isinstance(event, h11.Event) else None

    def response(self) -> h11.Response:
        while not isinstance(event := self.receive(), h11.Response):
            if not isinstance(event, h11.InformationalResponse):
                raise h11.RemoteProtocolError("no response")
        return event

    def body(self) -> Iterator[h11.Data]:
        while isinstance(event := self.receive(), h11.Data):
            yield event

    def send(self, *events: h11.Event) -> None:
        self.socket.sendall(b"".join(self.http.send(event) or b"" for event in events))

    def next_cycle(self) -> bool:
        """Get ready for the next request, if the connection can take one."""
        if (self.http.our_state, self.http.their_state) != (h11.DONE, h11.DONE):
            return False
        self.http.start_next_cycle()
        return True


def header(message: h11.Request | h11.Response, name: bytes) -> bytes | None:
    return next((value for key, value in message.headers if key == name), None)


def end_to_end_headers(message: h11.Request | h11.Response, without: Iterable[bytes] = ()) -> Headers:
    """The headers that are meant for the far end (RFC 9110, 7.6.1)."""
    options = b",".join(value for name, value in message.headers if name == b"connection")
    dropped = {*_HOP_BY_HOP, *without, *options.lower().replace(b",", b" ").split()} - {b"content-length"}
    if header(message, b"transfer-encoding"):  # two ways to find the end would let a request hide in another
        dropped.add(b"content-length")
    return [(name, value) for name, value in message.headers.raw_items() if name.lower() not in dropped]
