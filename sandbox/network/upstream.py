"""The proxy through which this machine itself goes out, if it has one."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_network

from sandbox.network.addresses import is_loopback
from sandbox.network.rules import as_address, authority
from sandbox.network.urls import Url


@dataclass
class Upstreams:
    by_scheme: dict[str, str] = field(default_factory=dict, repr=False)
    by_host: dict[str, str] = field(default_factory=dict, repr=False)
    """What pip, npm or apt is set to use for its own hosts."""
    exceptions: tuple[str, ...] = ()

    @classmethod
    def of(cls, environment: Mapping[str, str]) -> "Upstreams":
        def variable(name: str) -> str:
            return environment.get(f"{name}_proxy", environment.get(f"{name.upper()}_PROXY", "")).strip()

        by_scheme = {scheme: variable(scheme) or variable("all") for scheme in ("http", "https")}
        return cls(by_scheme, {}, tuple(variable("no").lower().replace(",", " ").split()))

    def choose(self, scheme: str, host: str, port: int) -> Url | None:
        proxy = self.by_host.get(host) or self.by_scheme.get(scheme)
        if not proxy or is_loopback(host) or any(_excepts(each, host, port) for each in self.exceptions):
            return None
        url = Url.parse(proxy if "://" in proxy else f"http://{proxy}")
        if not url or url.scheme != "http":  # to go out directly instead would be against the user's wish
            raise OSError(
                "this machine's own proxy is not an http:// one, the only kind that codriver can use"
            )
        return url


def _excepts(entry: str, host: str, port: int) -> bool:
    if (address := as_address(host)) is not None:
        with suppress(ValueError):
            return address in ip_network(entry, strict=False)
    suffix = "." + entry.lstrip("*.")
    return entry == "*" or any(f".{name}".endswith(suffix) for name in (host, authority(host, port)))
