"""Packages of an image's own distribution."""

import re
from collections.abc import Sequence

from sandbox.errors import SandboxError

_MANAGERS = {
    "apt-get": "apt-get update && "
    "DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends {} && apt-get clean",
    "dnf": "dnf install --assumeyes {}",
    "microdnf": "microdnf install --assumeyes {}",
    "apk": "apk add --no-cache {}",
    "zypper": "zypper --non-interactive install {}",
    "pacman": "pacman --sync --refresh --sysupgrade --needed --noconfirm {}",
}


def check_package(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9+._:=~/-]{0,127}", name):
        raise SandboxError(f"{name[:60]!r} is not a package's name. Give each by itself, such as libpq-dev.")
    return name


def install_command(packages: Sequence[str]) -> str:
    """Bash that installs them with the package manager that it finds."""
    names = " ".join(map(check_package, packages))
    cases = (f"if type {tool} &>/dev/null; then {how.format(names)}" for tool, how in _MANAGERS.items())
    lacking = f"The image has none of {', '.join(_MANAGERS)}. Install the packages under setup."
    return f"{'; el'.join(cases)}; else echo '{lacking}'; false; fi"
