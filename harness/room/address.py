"""Parses, shows and classifies network addresses."""

import ipaddress
import re
import socket

from harness.room.errors import RoomError

LOOPBACK = "127.0.0.1"
_LOOPBACK_HOST = re.compile(r"(?:[a-z0-9.-]+\.)?localhost|127(?:\.[0-9]{1,3}){3}|::1")


def parse_address(text: str, flag: str = "--listen") -> tuple[str, int]:
    """HOST:PORT, where no host means loopback and port 0 means any free one."""
    match = re.fullmatch(r"(?:\[([0-9A-Fa-f:.%\w]+)\]:|([\w.-]*):)?([0-9]{1,5})", text.strip())
    if not match or int(match[3]) > 65535:
        raise RoomError(f"{flag} {text[:60]!r} is not HOST:PORT. Write it like 0.0.0.0:2222 or [::1]:2222.")
    return match[1] or match[2] or LOOPBACK, int(match[3])


def show_address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def check_host(host: str | None) -> None:
    if host is not None and not re.fullmatch(r"[\w:][\w.:%-]*", host):
        raise RoomError(f"--host {host[:60]!r} is not a host name or an address.")


def host_for_guests(listening_on: str) -> str:
    return socket.gethostname() if listening_on in ("0.0.0.0", "::") else listening_on


def is_loopback(host: str) -> bool:
    return bool(_LOOPBACK_HOST.fullmatch(host.lower()))


def network_of(address: str) -> str:
    """What a rate limit counts by: one IPv6 user has a whole /64."""
    if ":" in address and "." not in address:
        return str(ipaddress.ip_network((address.partition("%")[0], 64), strict=False))
    return address
