"""Reads a container's caps and isolation back from the kernel: podman drops options, and hooks add some."""

import os
import re
import stat
from collections.abc import Iterator

from sandbox import capabilities
from sandbox.container.kernel import ContainerView
from sandbox.container.state_folder import BRIDGE, WORKSPACE, Spec
from sandbox.errors import SandboxError
from sandbox.limits import MIB, Limits
from sandbox.workspace.git.config_sync import TWIN_ROOT

CURE = (
    "Use cgroup v2 with these controllers delegated to your user and dbus-user-session installed, "
    "or run as root."
)
NETWORK_WARNING = (
    "The network is open: commands can reach the internet, your LAN, and services that this machine "
    "offers to it."
)

_DEVICES = {
    "/dev/null": (1, 3),
    "/dev/zero": (1, 5),
    "/dev/full": (1, 7),
    "/dev/random": (1, 8),
    "/dev/urandom": (1, 9),
    "/dev/tty": (5, 0),
}
# The kernel's file systems, and files that podman writes for the container or takes from its image.
_MOUNTS = {
    *("/", "/proc", "/sys", "/dev", "/dev/pts", "/dev/mqueue", "/dev/shm", *_DEVICES, "/run/.containerenv"),
    *("/etc/hosts", "/etc/hostname", "/etc/resolv.conf", "/etc/localtime", "/etc/passwd", "/etc/group"),
    *("/etc/crypto-policies/back-ends", "/etc/crypto-policies/config"),
}
_OWN_LINKS = re.compile(rf"\b(lo|{BRIDGE}(p\d+)?)\b")
_SECRETS = "/run/secrets"
_MOST_NAMED = 5


def missing_caps(inside: ContainerView, limits: Limits) -> list[str]:
    memory = inside.cgroup("memory", "memory.limit_in_bytes", "memory.max")
    processes = inside.cgroup("pids", "pids.max")
    quota = inside.cgroup("cpu", "cpu.cfs_quota_us", "cpu.max")
    caps = {
        "memory": (memory, limits.memory_mib * MIB),
        "processes": (processes, limits.processes),
        "CPU": (quota, limits.cpu_quota),
    }
    return [name for name, (actual, wanted) in caps.items() if not _holds(actual, wanted)]


def review(inside: ContainerView, spec: Spec) -> tuple[str, ...]:
    """Refuse a container that is not closed, and warn of whatever else is loose."""
    if not spec.allows_setuid and "NoNewPrivs:\t1" not in inside.own("status"):
        raise SandboxError("podman did not forbid new privileges in the container. Upgrade podman.")
    routes = inside.own("net/route").splitlines()[1:] + inside.own("net/ipv6_route").splitlines()
    makes_routes = spec.network or "NET_ADMIN" in spec.capabilities
    if not makes_routes and any(not _OWN_LINKS.search(route) for route in routes):
        raise SandboxError("podman gave the container a network though none was asked for. Upgrade podman.")
    refuse_leaks(inside, spec)
    warnings = [NETWORK_WARNING] if spec.network else []
    warnings += _about_capabilities(inside, spec)
    if missing := missing_caps(inside, spec.limits):
        warnings.append(f"This host does not enforce the sandbox's caps on {', '.join(missing)}. {CURE}")
    return tuple(warnings)


def _about_capabilities(inside: ContainerView, spec: Spec) -> Iterator[str]:
    mask = re.search(r"^CapEff:\t(\w+)$", inside.own("status"), re.MULTILINE)
    held = capabilities.in_mask(int(mask[1], 16) if mask else 0)
    if withheld := [name for name in spec.capabilities if name not in held]:
        yield f"This host withholds the capability {', '.join(withheld)}, so the sandbox runs without it."
    if wide := capabilities.reaching_the_host(name for name in spec.capabilities if name in held):
        yield f"With the capability {', '.join(wide)}, commands may act on this machine outside the sandbox."


def refuse_leaks(inside: ContainerView, spec: Spec) -> None:
    """What podman_config.py cannot keep out: the work of an OCI hook, or of an older codriver."""
    # With these capabilities, mounts and devices may be the sandbox's own work.
    mounts = [] if "SYS_ADMIN" in spec.capabilities else _unasked_mounts(inside, spec)
    devices = {} if "MKNOD" in spec.capabilities else inside.devices()
    leaks = [
        *(f"the {kind} namespace" for kind in ("ipc", "net", "uts") if inside.shares_namespace(kind)),
        *(f"the mount {path}" for path in mounts),
        *(f"the device {path!r}" for path, status in sorted(devices.items()) if _is_unasked(status)),
    ]
    if leaks:
        renew = " && ".join(f"codriver sandbox {verb} {spec.name} renewed" for verb in ("save", "load"))
        raise SandboxError(
            f"The container has parts of the host that were not asked for: {', '.join(leaks[:_MOST_NAMED])}. "
            f"Turn off the OCI hook in podman's hooks_dir that adds them, or for a sandbox that was already "
            f"up, run `{renew}`."
        )


def _unasked_mounts(inside: ContainerView, spec: Spec) -> list[str]:
    points = inside.mount_points() - _MOUNTS - ({WORKSPACE} if spec.workspace else set())
    # Fedora's podman mounts an empty folder here, and a host in FIPS mode one with a marker.
    if _SECRETS in points and inside.names_in(_SECRETS) <= {"system-fips"}:
        points.remove(_SECRETS)
    ours = ("/proc/", "/sys/", *([f"{TWIN_ROOT}/"] if spec.workspace else []))
    return sorted(point for point in points if not point.startswith(ours))


def _is_unasked(device: os.stat_result) -> bool:
    number = os.major(device.st_rdev), os.minor(device.st_rdev)
    return stat.S_ISBLK(device.st_mode) or number not in _DEVICES.values()


def _holds(actual: str, wanted: int) -> bool:
    first = next(iter(actual.split()), "")
    return first.isdigit() and int(first) <= wanted
