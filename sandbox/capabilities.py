"""The Linux capabilities that a user can add to a sandbox, and the signs that a program wanted one."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from sandbox.errors import SandboxError

# In the order of their bits, as in linux/capability.h.
_NAMES = """
    CHOWN DAC_OVERRIDE DAC_READ_SEARCH FOWNER FSETID KILL SETGID SETUID SETPCAP LINUX_IMMUTABLE
    NET_BIND_SERVICE NET_BROADCAST NET_ADMIN NET_RAW IPC_LOCK IPC_OWNER SYS_MODULE SYS_RAWIO SYS_CHROOT
    SYS_PTRACE SYS_PACCT SYS_ADMIN SYS_BOOT SYS_NICE SYS_RESOURCE SYS_TIME SYS_TTY_CONFIG MKNOD LEASE
    AUDIT_WRITE AUDIT_CONTROL SETFCAP MAC_OVERRIDE MAC_ADMIN SYSLOG WAKE_ALARM BLOCK_SUSPEND AUDIT_READ
    PERFMON BPF CHECKPOINT_RESTORE""".split()
# podman's own set, and those whose power ends at the container's namespaces.
_CONFINED = frozenset(
    """CHOWN DAC_OVERRIDE FOWNER FSETID KILL SETGID SETUID SETPCAP SETFCAP SYS_CHROOT
    NET_BIND_SERVICE NET_BROADCAST NET_ADMIN NET_RAW IPC_OWNER SYS_PTRACE LEASE""".split()
)

_REFUSED = "Operation not permitted"
_COMPLAINTS = {
    "NET_RAW": (
        rf"(?:raw socket|socket:|socket\(\)|pcap_).*{_REFUSED}|CAP_NET_RAW may be|missing cap_net_raw"
        r"|permission to (?:perform this )?capture|dnet: Failed to open device"
        r"|_socket\.socket\.__init__.*\n(?:.*\n)?PermissionError: \[Errno 1\]"
    ),
    "NET_ADMIN": (
        rf"(?:RTNETLINK answers|SIOC[A-Z]+|ioctl\(TUNSETIFF\)): {_REFUSED}|CAP_NET_ADMIN may be"
        r"|(?:iptables|nft).*Permission denied \(you must be root\)"
    ),
    "SYS_PTRACE": rf"ptrace(?:\(.*\))?: {_REFUSED}",
    "SYS_NICE": r"nice: (?:cannot set niceness|failed to set priority).*Permission denied",
    "SYS_TIME": rf"cannot set date: {_REFUSED}",
    "SYS_ADMIN": r"mount: .*: permission denied|hostname: you must be root",
    "MKNOD": rf"mknod: .*: {_REFUSED}",
}
_DOES_NOT_START = re.compile(rf"(?:sh|line \d+|exec|env): '?(/[\w./+-]+)'?: {_REFUSED}$", re.MULTILINE)


def normalize_capabilities(names: Iterable[str]) -> tuple[str, ...]:
    """As podman spells them, whatever their letter case, and with or without CAP_."""
    wanted = {name.strip().upper().removeprefix("CAP_") for name in names}
    if unknown := sorted(wanted.difference(_NAMES)):
        close = get_close_matches(unknown[0], _NAMES, 1)
        fix = f"Did you mean {close[0]}?" if close else "Name one at a time, such as NET_RAW."
        raise SandboxError(f"{unknown[0][:60]!r} is not a Linux capability. {fix}")
    return tuple(sorted(wanted))


def in_mask(mask: int) -> set[str]:
    return {name for bit, name in enumerate(_NAMES) if mask >> bit & 1}


def unconfined(names: Iterable[str]) -> list[str]:
    return [name for name in names if name not in _CONFINED]


def explain_refusal(output: str, added: Collection[str]) -> str:
    """What a program that was refused by the kernel lacks, and what would help. Empty if none was."""
    if program := _DOES_NOT_START.search(output):
        return (
            f"{program[1]} seems to have file capabilities that the sandbox lacks. "
            f"`getcap {program[1]}` names them, and after `setcap -r {program[1]}` it starts without them."
        )
    lacking = [name for name, said in _COMPLAINTS.items() if name not in added and re.search(said, output)]
    if not lacking:
        return ""
    flags = " ".join(f"--cap {name}" for name in lacking)
    return (
        f"The sandbox lacks the capability {' and '.join(lacking)}, and sudo cannot give it. "
        f"Only the user can, by starting a sandbox with `{flags}`."
    )
