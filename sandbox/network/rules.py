"""What a user may write after --allow and --publish, and the one spelling of a host that rules compare."""

import ipaddress
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from sandbox.errors import SandboxError

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

EVERY_PUBLIC_HOST = "*"
"""For a project's set-up. `parse_allow` does not take it."""
PROXY_PORT = 61080
"""On the sandbox's loopback, above the range from which Linux picks ports."""
MOST_RULES = 1000
MOST_PORTS = 64

_LONGEST_NAME = 253
_NAME = re.compile(r"(?:[a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}")
# A resolver reads 2130706433, 0x7f.1 and 127.1 as addresses.
_ENDS_IN_A_NUMBER = re.compile(r"(?:^|\.)(?:[0-9]+|0x[0-9a-f]*)$")
_AUTHORITY = re.compile(r"(?:\[(?P<bracketed>[^\]]*:[^\]]*)\]|(?P<plain>[^:\[\]]+))(?::(?P<port>[^:]*))?")
_URL = re.compile(r"(?:[A-Za-z][A-Za-z0-9+.-]*://)?(?:[^/@]*@)?([^/?#@]+)(?:[/?#].*)?")
_FORMS = "Write a name, *.name or an address, with :PORT if only one port is meant."


def as_address(host: str) -> Address | None:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def clean_host(host: str) -> str | None:
    """None if it is neither a name in ASCII nor an address in its usual form."""
    if not host.isascii() or "%" in host or len(host) > _LONGEST_NAME + 1:
        return None
    if (address := as_address(host)) is not None:
        return str(address)
    name = host.lower().removesuffix(".")
    return name if _NAME.fullmatch(name) and not _ENDS_IN_A_NUMBER.search(name) else None


def split_authority(text: str) -> tuple[str, int | None] | None:
    """The clean host and the port of HOST[:PORT]. None if it is not of that form."""
    if not (parts := _AUTHORITY.fullmatch(text)):
        return None
    host = clean_host(parts["bracketed"] or parts["plain"])
    port = _number(parts["port"] or "")
    return (host, port) if host and (port or parts["port"] is None) else None


def authority(host: str, port: int | None) -> str:
    host = f"[{host}]" if ":" in host else host
    return host if port is None else f"{host}:{port}"


@dataclass(frozen=True)
class Rule:
    host: str
    """A clean name or address, `*.name`, or EVERY_PUBLIC_HOST."""
    port: int | None = None
    """None stands for every port."""

    def __str__(self) -> str:
        return authority(self.host, self.port)

    def covers(self, host: str, port: int) -> bool:
        if self.port not in (None, port):
            return False
        if self.host.startswith("*."):
            return host.endswith(self.host[1:])
        return self.host in (host, EVERY_PUBLIC_HOST)


def parse_allow(text: str) -> Rule:
    text = text.strip()
    if rule := _rule(text):
        return rule
    if text == EVERY_PUBLIC_HOST:
        raise SandboxError("'*' is not a host. Name each one, or open the whole network with --network.")
    if re.fullmatch(r"[0-9A-Fa-f.:]+/[0-9]+", text):
        raise SandboxError(f"{text[:60]!r} is a range of addresses. Allow them one by one.")
    if (url := _URL.fullmatch(text[:2000])) and (rule := _rule(url[1])):
        raise SandboxError(f"Only a whole host can be allowed, not a URL. Write {rule}.")
    if re.search(r"[,\s]", text):
        raise SandboxError(f"{text[:60]!r} is more than one word. Allow each host by itself.")
    raise SandboxError(f"{text.rpartition('@')[2][:60]!r} is not a host. {_FORMS}")


def _rule(text: str) -> Rule | None:
    rest = text.removeprefix("*.")
    if len(rest) > 2 * _LONGEST_NAME:
        return None
    if rest.count(":") > 1 and not rest.startswith("["):
        rest = f"[{rest}]"
    with suppress(UnicodeError):
        name, colon, port = rest.partition(":")
        rest = rest if name.isascii() else name.encode("idna").decode() + colon + port
    if not (parts := split_authority(rest)):
        return None
    address = as_address(parts[0])
    if text.startswith("*."):
        return Rule(f"*.{parts[0]}", parts[1]) if address is None else None
    return None if address is not None and address.is_unspecified else Rule(*parts)


def stored_rule(text: str) -> Rule:
    return Rule(EVERY_PUBLIC_HOST) if text == EVERY_PUBLIC_HOST else parse_allow(text)


@dataclass(frozen=True)
class Port:
    port: int
    host_port: int | None = None
    """0 stands for any free one; None for the same number, or else any free one."""

    def __str__(self) -> str:
        return str(self.port) if self.host_port is None else f"{self.host_port}:{self.port}"


def parse_publish(text: str | int) -> Port:
    text = str(text).strip()
    outer, colon, inner = text.lower().removesuffix("/tcp").rpartition(":")
    port, host_port = _number(inner), _number(outer)
    if port == PROXY_PORT:
        raise SandboxError(f"Port {port} is the sandbox's proxy. Have the server listen on another.")
    if port and (host_port is not None or not colon):
        return Port(port, host_port)
    if ":" in outer:
        raise SandboxError(f"{text[:60]!r} names an address, but ports go to 127.0.0.1 only. Leave it out.")
    raise SandboxError(f"{text[:60]!r} is not a TCP port. Write PORT or HOST_PORT:PORT, from 1 to 65535.")


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[0-9]{1,5}", text) and int(text) <= 65535 else None


def clean_allow(texts: Iterable[str], *, network: bool) -> tuple[str, ...]:
    rules = tuple(dict.fromkeys(str(stored_rule(text)) for text in texts))
    if rules and network:
        raise SandboxError("With --network every host is open already. Use either it or --allow.")
    if len(rules) > MOST_RULES:
        raise SandboxError(f"A sandbox can allow {MOST_RULES} hosts at most. Join some with *.name.")
    return rules


def clean_publish(texts: Iterable[str | int]) -> tuple[str, ...]:
    """Of two for the same port the later counts, so that a flag overrides a project file."""
    ports = {each.port: each for each in map(parse_publish, texts)}.values()
    outer = [each.host_port for each in ports if each.host_port]
    if len(ports) > MOST_PORTS:
        raise SandboxError(f"A sandbox can publish {MOST_PORTS} ports at most. Drop some.")
    if twice := [port for port in outer if outer.count(port) > 1]:
        raise SandboxError(f"The host's port {twice[0]} is named twice. Give each port its own.")
    return tuple(map(str, ports))
