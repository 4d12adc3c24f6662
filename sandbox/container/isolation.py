"""What keeps a sandbox's user from root's processes, and from other sandboxes. Blocking."""

from functools import cache
from typing import Any

from sandbox.container.spec import SandboxSpec
from sandbox.podman.host import PodmanHost

_OUR_PROCESSES = 64
_CLASSROOM_PROCESSES = 32768  # podman lowers its own limit to pid_max, which is often this
_PING_GROUPS = 65535


def options(host: PodmanHost, spec: SandboxSpec) -> dict[str, Any]:
    """For podman-py's `create`."""
    found: dict[str, Any] = {"extra_hosts": spec.neighbours}
    if not spec.account:
        return found
    ids = _mapped_ids(host) if host.rootless else (_PING_GROUPS + 1,) * 2
    found["sysctls"] = {"net.ipv4.ping_group_range": f"0 {min(ids[1] - 1, _PING_GROUPS)}"}
    if spec.is_target:  # so that its services need not be root's
        found["sysctls"]["net.ipv4.ip_unprivileged_port_start"] = "0"
    if spec.is_target or not spec.account.can_be_root:
        found["procfs_opts"] = ["hidepid=2", "gid=0"]  # only root's group sees other users' processes
    if _needs_own_user_namespace(host):
        users, groups = ([{"container_id": 0, "host_id": 0, "size": size}] for size in ids)
        found |= {"userns_mode": "private", "idmappings": {"UIDMap": users, "GIDMap": groups}}
    return found


def process_ulimit(host: PodmanHost, spec: SandboxSpec) -> int | None:
    """RLIMIT_NPROC, where the usual backstop would let one sandbox use up the share of all the others."""
    if not spec.account:
        return None
    if _needs_own_user_namespace(host):
        return spec.limits.processes + _OUR_PROCESSES
    return _CLASSROOM_PROCESSES if "pids" in host.controllers else None


def _needs_own_user_namespace(host: PodmanHost) -> bool:
    """With no cgroup to cap processes, a user namespace does: Linux counts RLIMIT_NPROC in each apart."""
    return host.rootless and "pids" not in host.controllers


@cache
def _mapped_ids(host: PodmanHost) -> tuple[int, int]:
    """How many users and groups rootless podman has."""
    maps = host.check_output("unshare", "sh", "-c", "cat /proc/self/uid_map; echo +; cat /proc/self/gid_map")
    users, groups = (sum(map(int, part.split()[2::3])) for part in maps.split(b"+"))
    return users, groups
