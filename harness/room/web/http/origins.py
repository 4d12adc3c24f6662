"""The addresses that the page has, and so the Host and Origin that a request may name."""

import ipaddress
import re
import socket
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from harness.room.address import is_loopback, show_address
from harness.room.errors import RoomError
from harness.room.storage.folder import read_stored, write_stored
from harness.room.web import tls
from harness.room.web.options import PORT, WebOptions
from harness.value import Value

_EVERYWHERE = ("0.0.0.0", "::")
_AUTHORITY = re.compile(r"(?:([a-z0-9_.-]+)|\[([0-9a-f:.]+)\])(?::[0-9]{1,5})?")


class _Invited(Value):
    """The names that `invite --host` has put in links. A room that was killed must answer to them again."""

    version: Literal[1] = 1
    hosts: tuple[str, ...] = ()


class Site:
    def __init__(self, options: WebOptions, folder: Path) -> None:
        self.options = options
        self.host, self.port = options.listen
        self.certificate = None
        self._file = folder / "web-hosts.json"
        self._invited = read_stored(self._file, _Invited) if self._file.exists() else _Invited()
        self._name = (socket.gethostname() if self.host in _EVERYWHERE else self.host).lower()
        self._names = {self._name, f"{self._name}.local"}
        if options.cert:
            self.certificate = tls.load(Path(options.cert), Path(options.key) if options.key else None)
            self._names |= set(self.certificate.names)
            named = [name for name in self.certificate.names if "*" not in name]
            self._name = named[0] if named and self.host in _EVERYWHERE else self._name
        elif not is_loopback(self.host):
            names = [self._name, "localhost", "127.0.0.1", *self._invited.hosts]
            self.certificate = tls.self_signed(folder / "web-certificate.pem", names)
        if options.url:
            self._names.add(urlsplit(options.url).hostname or "")
        self.scheme = "https" if self.certificate else "http"

    @property
    def prefix(self) -> str:
        """The path that a reverse proxy may or may not take off."""
        return urlsplit(self.options.url or "").path.rstrip("/")

    def url(self, host: str | None = None) -> str:
        if host is None:
            return self.options.url or f"{self.scheme}://{show_address(self._name, self.port)}/"
        if is_loopback(self.host) and not is_loopback(host):
            raise RoomError(
                f"The page listens on loopback, so a link to {host[:60]} would not work. Open the room with"
                " --web-listen 0.0.0.0:8443, or behind a reverse proxy with --web-url."
            )
        address = show_address(host.lower().strip("[]"), self.port)
        if (name := host_name(address)) is None:
            raise RoomError(f"--host {host[:60]!r} is not a host name or an address.")
        if not self.answers_to(address):
            self._invited = _Invited(hosts=(*self._invited.hosts, name))
            write_stored(self._file, self._invited)
        return f"{self.scheme}://{address}/"

    def answers_to(self, authority: str) -> bool:
        """A stranger can point their name at this machine, but no address. A tunnel has any port."""
        if (name := host_name(authority)) is None:
            return False
        if is_loopback(name) or (_is_address(name) and not is_loopback(self.host)):
            return True
        return not {name, f"*.{name.partition('.')[2]}"}.isdisjoint({*self._names, *self._invited.hosts})

    def is_own_origin(self, origin: str, authority: str) -> bool:
        """The port counts: a sandbox's page has the same host name."""
        proxied = urlsplit(self.options.url or "")
        own = {f"https://{authority}", f"{self.scheme}://{authority}"}
        return origin.lower() in own | ({f"{proxied.scheme}://{proxied.netloc}"} if proxied.netloc else set())

    def proxied_port(self, authority: str) -> int | None:
        """The host's port that a name of --web-ports-url stands for."""
        if not self.options.ports_url:
            return None
        pattern = re.escape(urlsplit(self.options.ports_url).hostname or "")
        match = re.fullmatch(pattern.replace(re.escape(PORT), "([0-9]{1,5})"), host_name(authority) or "")
        return int(match[1]) if match else None


def host_name(authority: str) -> str | None:
    match = _AUTHORITY.fullmatch(authority.lower())
    return (match[1] or match[2]) if match else None


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
