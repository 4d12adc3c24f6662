"""An http or https URL, in the parts that the proxy goes by."""

import base64
import re
from dataclasses import dataclass, field
from urllib.parse import unquote_to_bytes

from sandbox.network.rules import authority, split_authority

_URL = re.compile(r"(https?)://(?:([^/?#]*)@)?([^/?#@]+)([/?][!-\"$-~]*)?(?:#.*)?", re.IGNORECASE)
_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Url:
    scheme: str
    host: str
    port: int
    path: str
    """With the query."""
    login: str = field(default="", repr=False, compare=False)
    """What it had before an @, as an Authorization header's value. `str` leaves it out."""

    @classmethod
    def parse(cls, text: str) -> "Url | None":
        if not ((parts := _URL.fullmatch(text)) and (place := split_authority(parts[3]))):
            return None
        scheme, path = parts[1].lower(), "/" + (parts[4] or "").removeprefix("/")
        user, _, password = (parts[2] or "").partition(":")
        login = basic(unquote_to_bytes(user), unquote_to_bytes(password)) if parts[2] else ""
        return cls(scheme, place[0], place[1] or _PORTS[scheme], path, login)

    @property
    def origin(self) -> tuple[str, str, int]:
        return self.scheme, self.host, self.port

    @property
    def authority(self) -> str:
        return authority(self.host, None if self.port == _PORTS[self.scheme] else self.port)

    def __str__(self) -> str:
        return f"{self.scheme}://{self.authority}{self.path}"


def basic(user: bytes, password: bytes) -> str:
    return f"Basic {base64.b64encode(user + b':' + password).decode()}"
