"""Reads a container's caps and isolation back from the kernel: podman drops options, and hooks add some."""

import os
import re
import stat
from collections.abc import Iterator

from sandbox import capabilities
from sandbox.container.procfs import ContainerView
from sandbox.container.spec import BRIDGE, WORKSPACE, SandboxSpec
from sandbox.errors import SandboxError
from sandbox.limits import MIB, Limits
from sandbox.workspace.git.config_sync import REPOSITORY_MOUNT

CGROUP_FIX = (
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


def missing_caps(view: ContainerView, limits: Limits) -> list[str]:
    memory = view.cgroup("memory", "memory.limit_in_bytes", "memory.max")
    processes = view.cgroup("pids", "pids.max")
    quota = view.cgroup("cpu", "cpu.cfs_quota_us", "cpu.max")
    caps = {
        "memory": (memory, limits.memory_mib * MIB),
        "processes": (processes, limits.processes),
        "CPU": (quota, limits.cpu_quota),
    }
    return [name for name, (actual, wanted) in caps.items() if not _is_enforced(actual, wanted)]


def check_container(view: ContainerView, spec: SandboxSpec) -> tuple[str, ...]:
    """Refuse a container that is not closed, and warn of whatever else is loose."""
    if not spec.allows_setuid and "NoNewPrivs:\t1" not in view.own("status"):
        raise SandboxError("podman did not forbid new privileges in the container. Upgrade podman.")
    routes = view.own("net/route").splitlines()[1:] + view.own("net/ipv6_route").splitlines()
    makes_routes = spec.network or "NET_ADMIN" in spec.capabilities
    if not makes_routes and any(not _OWN_LINKS.search(route) for route in routes):
        raise SandboxError("podman gave the container a network though none was asked for. Upgrade podman.")
    refuse_leaks(view, spec)
    warnings = [NETWORK_WARNING] if spec.network else []
    warnings += _about_capabilities(view, spec)
    if missing := missing_caps(view, spec.limits):
        warnings.append(
            f"This host does not enforce the sandbox's caps on {', '.join(missing)}. {CGROUP_FIX}"
        )
    return tuple(warnings)


def _about_capabilities(view: ContainerView, spec: SandboxSpec) -> Iterator[str]:
    mask = re.search(r"^CapEff:\t(\w+)$", view.own("status"), re.MULTILINE)
    held = capabilities.in_mask(int(mask[1], 16) if mask else 0)
    if withheld := [name for name in spec.capabilities if name not in held]:
        yield f"This host withholds the capability {', '.join(withheld)}, so the sandbox runs without it."
    if wide := capabilities.unconfined(name for name in spec.capabilities if name in held):
        yield f"With the capability {', '.join(wide)}, commands may act on this machine outside the sandbox."


def refuse_leaks(view: ContainerView, spec: SandboxSpec) -> None:
    """What podman/config.py cannot keep out: the work of an OCI hook, or of an older codriver."""
    # With these capabilities, mounts and devices may be the sandbox's own work.
    mounts = [] if "SYS_ADMIN" in spec.capabilities else _unasked_mounts(view, spec)
    devices = {} if "MKNOD" in spec.capabilities else view.devices()
    leaks = [
        *(f"the {kind} namespace" for kind in ("ipc", "net", "uts") if view.shares_namespace(kind)),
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


def _unasked_mounts(view: ContainerView, spec: SandboxSpec) -> list[str]:
    points = view.mount_points() - _MOUNTS - ({WORKSPACE} if spec.workspace else set())
    # Fedora's podman mounts an empty folder here, and a host in FIPS mode one with a marker.
    if _SECRETS in points and view.names_in(_SECRETS) <= {"system-fips"}:
        points.remove(_SECRETS)
    ours = ("/proc/", "/sys/", *([f"{REPOSITORY_MOUNT}/"] if spec.workspace else []))
    return sorted(point for point in points if not point.startswith(ours))


def _is_unasked(device: os.stat_result) -> bool:
    number = os.major(device.st_rdev), os.minor(device.st_rdev)
    return stat.S_ISBLK(device.st_mode) or number not in _DEVICES.values()


def _is_enforced(actual: str, wanted: int) -> bool:
    first = next(iter(actual.split()), "")
    return first.isdigit() and int(first) <= wanted
