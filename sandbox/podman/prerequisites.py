"""The packages that podman needs and Debian only recommends, known by podman's complaints."""

import re

SESSION_BUS = "Run `sudo apt install dbus-user-session`, then log in again, not through su or sudo."
_INSTALL = "Run `sudo apt install {}`."
_NOT_FOUND = "(?:not found|not find|failed to find|No such file)"
_PACKAGES = {"pasta": "passt", "slirp4netns": "slirp4netns", "new[ug]idmap": "uidmap", "nft": "nftables"}
_NO_SESSION = re.compile(
    r"sd-bus call|Interactive authentication required|/run/systemd/private|no systemd user session"
)


def fix_for(complaint: bytes | str, otherwise: str = "Run `codriver doctor`.") -> str:
    text = complaint.decode(errors="replace") if isinstance(complaint, bytes) else complaint
    for program, package in _PACKAGES.items():
        if re.search(rf"\b{program}\b.*{_NOT_FOUND}|{_NOT_FOUND}.*\b{program}\b", text):
            return _INSTALL.format(package)
    cause = text.strip().rpartition("\n")[2]  # a warning before it may be about something else
    return SESSION_BUS if _NO_SESSION.search(cause) else otherwise


def missing_network_package(podman_host: dict[str, object]) -> str | None:
    """The package that rootless podman lacks to open a network, going by the `host` of `podman info`."""
    program = str(podman_host.get("rootlessNetworkCmd") or "slirp4netns")  # podman 4 names none
    found = podman_host.get(program)
    return None if isinstance(found, dict) and found.get("executable") else _PACKAGES.get(program)
