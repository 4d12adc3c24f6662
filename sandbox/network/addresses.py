"""Which addresses lead to this machine or its neighbours, not to the internet."""

import re
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_network
from pathlib import Path

from sandbox.network.rules import Address, as_address

Network = IPv4Network | IPv6Network

# Not `is_global`: it changes between Pythons, and it rules out the ranges for documentation and benchmarks,
# where nothing of a LAN lives and which VPN clients and transparent proxies hand out for public names.
_PRIVATE = tuple(
    map(
        ip_network,
        (
            *("0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "192.0.0.0/24", "224.0.0.0/3"),
            *("10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12", "192.168.0.0/16"),
            "168.63.129.16/32",  # Azure's services for its own machines
        ),
    )
)
_GLOBAL_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")


def is_loopback(host: str) -> bool:
    address = as_address(host)
    return host == "localhost" if address is None else address.is_loopback


def is_private(address: Address, local: Iterable[Network] = ()) -> bool:
    """An IPv6 address that wraps an IPv4 one is judged by that too."""
    if any(address in network for network in local):
        return True
    if isinstance(address, IPv4Address):
        return any(address in network for network in _PRIVATE)
    if address in _NAT64 or address.ipv4_mapped is not None:
        return is_private(IPv4Address(address.packed[-4:]), local)
    wrapped = address.teredo or (() if address.sixtofour is None else (address.sixtofour,))
    return address not in _GLOBAL_UNICAST or any(is_private(each, local) for each in wrapped)


def local_networks() -> list[Network]:
    """This machine's own addresses, which may be public, and the IPv6 networks that it is on."""
    found: list[Network] = []
    with suppress(OSError):
        table = Path("/proc/net/fib_trie").read_text()
        found += map(IPv4Network, re.findall(r"-- (\S+)\n(?: +/.*\n)*? +/32 host LOCAL", table))
    with suppress(OSError):
        for address, _, length, *_ in map(str.split, Path("/proc/net/if_inet6").read_text().splitlines()):
            found.append(IPv6Network((IPv6Address(int(address, 16)), int(length, 16)), strict=False))
    return found
