"""What the --web flags ask for."""

import re
from urllib.parse import urlsplit

from harness.room.address import LOOPBACK, is_loopback
from harness.room.errors import RoomError
from harness.value import Value

PORT = "{port}"
_URL = re.compile(r"https?://(?:[a-z0-9.-]+|\[[0-9a-f:.]+\])(?::[0-9]{1,5})?(?:/[\w.~-]+)*/?", re.I | re.A)


class WebOptions(Value):
    listen: tuple[str, int] = (LOOPBACK, 0)
    cert: str | None = None
    key: str | None = None
    url: str | None = None
    """Where a reverse proxy shows the page. It ends in a slash."""
    ports_url: str | None = None
    """Where it shows published ports. PORT stands for a number that tells them apart."""


def as_before(asked: WebOptions | None, stored: object) -> WebOptions | None:
    """For a room that was killed. What is not asked for anew stays, so that its links still work."""
    if not isinstance(stored, dict):
        return asked
    anew = asked.model_dump(exclude_defaults=True) if asked else {}
    return WebOptions.model_validate(stored | ({"key": None} if "cert" in anew else {}) | anew)


def parse_url(text: str, flag: str = "--web-url", example: str = "https://example.org/room/") -> str:
    text = text.strip()
    try:
        parts = urlsplit(text)
        sound = _URL.fullmatch(text) and parts.port != 0
    except ValueError:
        sound = None
    if not sound:
        raise RoomError(f"{flag} {text[:80]!r} is not an address for the page. Write it like {example}")
    if parts.scheme == "http" and not is_loopback(parts.hostname or ""):
        raise RoomError(f"{flag} must start with https://, or invites would cross the network in the clear.")
    host = parts.netloc.lower().removesuffix(":443" if parts.scheme == "https" else ":80")
    return f"{parts.scheme}://{host}{parts.path.rstrip('/')}/"


def parse_ports_url(text: str) -> str:
    example, placeholder = f"https://{PORT}.ports.example.org", "the-port"
    parts = urlsplit(parse_url(text.replace(PORT, placeholder), "--web-ports-url", example))
    if parts.netloc.count(placeholder) != 1 or parts.path != "/":
        raise RoomError(
            f"--web-ports-url needs {PORT} in its host name, and no path. Write it like {example}"
        )
    return f"{parts.scheme}://{parts.netloc.replace(placeholder, PORT)}"
