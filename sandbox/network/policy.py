"""Decides where a connection may go. It opens none."""

import socket
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from sandbox.network.addresses import Network, is_loopback, is_private, local_networks
from sandbox.network.mirrors import Mirror
from sandbox.network.rules import EVERY_PUBLIC_HOST, Rule, as_address, authority

Resolver = Callable[[str], Sequence[str]]
"""A name's addresses. Raises OSError if it has none."""

# A registry is of no use without the host that holds its files.
_COMPANIONS = {
    "pypi.org": ("files.pythonhosted.org",),
    "deb.debian.org": ("security.debian.org",),
    "http.kali.org": ("kali.download",),
    "archive.ubuntu.com": ("security.ubuntu.com",),
}


class ConnectionDenied(Exception):
    def __init__(self, reason: str, cure: str = "") -> None:
        self.reason, self.cure = reason, cure


def system_resolver(name: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)]


@dataclass(frozen=True)
class Policy:
    rules: tuple[Rule, ...]
    mirrors: tuple[Mirror, ...] = ()
    """Those of the host's that are open. They may be at private addresses."""
    resolve: Resolver = system_resolver
    local: Callable[[], Sequence[Network]] = local_networks

    @classmethod
    def of(
        cls, rules: Iterable[Rule], mirrors: Iterable[Mirror] = (), resolve: Resolver = system_resolver
    ) -> "Policy":
        """A mirror is open if it is allowed itself, or the public host that it stands for is."""
        named = tuple(rules)
        implied = (Rule(host, rule.port) for rule in named for host in _COMPANIONS.get(rule.host, ()))

        def is_open(mirror: Mirror) -> bool:
            places = [(mirror.host, mirror.port)]
            places += [(host, port) for host in mirror.stands_for for port in (80, 443)]
            return any(rule.covers(*place) for rule in named for place in places)

        return cls((*named, *implied), tuple(filter(is_open, mirrors)), resolve)

    def names(self, host: str, port: int) -> bool:
        return self._is_mirror(host, port) or any(rule.covers(host, port) for rule in self.rules)

    def opens_loopback(self, host: str) -> bool:
        """Whether requests for this name of the loopback must come to the proxy."""
        return host in {rule.host for rule in self.rules} | {mirror.host for mirror in self.mirrors}

    def addresses(self, host: str, port: int) -> list[str]:
        """Those to connect to. Only an allowed name is resolved, since a lookup can carry data out."""
        is_address = as_address(host) is not None
        if not self.names(host, port):
            is_usual = port in (80, 443) and not is_address
            cure = host if is_usual else authority("127.0.0.1" if host == "localhost" else host, port)
            raise ConnectionDenied("it is not an allowed host", cure)
        resolved = [host] if is_address else self.resolve(host)
        found = [address for each in resolved if (address := as_address(each)) is not None]
        if self._is_mirror(host, port):
            return [str(address) for address in found]
        local = self.local()
        usable = [
            str(each) for each in found if not is_private(each, local) or self._is_named(str(each), port)
        ]
        if found and not usable:
            first = str(min(found, key=lambda address: address.version))
            kind = "this machine's own" if is_loopback(first) else "private"
            reason = f"the address is {kind}" if is_address else f"its address, {first}, is {kind}"
            raise ConnectionDenied(reason, "" if found[0].is_unspecified else authority(first, port))
        return list(dict.fromkeys(usable))

    def _is_named(self, address: str, port: int) -> bool:
        return any(rule.host != EVERY_PUBLIC_HOST and rule.covers(address, port) for rule in self.rules)

    def _is_mirror(self, host: str, port: int) -> bool:
        return any((mirror.host, mirror.port) == (host, port) for mirror in self.mirrors)
