"""Reads the server's name from the first message of a TLS client, by letting OpenSSL begin a handshake."""

import ssl
from contextlib import suppress

HANDSHAKE = b"\x16"
"""The first byte of a TLS connection."""


class ClientHello:
    def __init__(self) -> None:
        self.is_whole = False
        self.name: str | None = None
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.sni_callback = self._note
        context.minimum_version = ssl.TLSVersion.MINIMUM_SUPPORTED  # the real server decides that
        context.set_ciphers("ALL:@SECLEVEL=0")
        self._incoming = ssl.MemoryBIO()
        self._server = context.wrap_bio(self._incoming, ssl.MemoryBIO(), server_side=True)

    def feed(self, received: bytes) -> bool:
        """Whether it wants more. If not and it is not whole, it was no valid hello."""
        self._incoming.write(received)
        with suppress(ssl.SSLError):
            try:
                self._server.do_handshake()
            except ssl.SSLWantReadError:
                return not self.is_whole
        return False

    def _note(self, _: object, name: str | None, __: object) -> int:
        self.is_whole, self.name = True, name
        return ssl.ALERT_DESCRIPTION_INTERNAL_ERROR  # which ends the handshake
