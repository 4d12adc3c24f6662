"""How much of this machine a model may use, and which instructions its processor has."""

import hashlib
import os
import platform
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_ROOT = Path("/")
# What a compiler may use. x86's other flags come and go with the kernel and the microcode.
_X86_INSTRUCTIONS = re.compile(
    r"(sse|ssse|avx|amx|apx|fma|bmi|sha).*|v?aes|v?pclmulqdq|f16c|abm|adx|cx16|gfni|movbe|pni|popcnt|tbm|xop"
)


def machine_memory() -> int:
    sizes = [os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")]
    for group in _cgroups("memory"):
        limit = _read(group / "memory.max") or _read(group / "memory.limit_in_bytes")
        sizes += [int(limit)] if limit.isdecimal() else []
    return min(sizes)


def usable_cores() -> int:
    """Physical ones. A model's threads wait for each other, so one too many slows them all."""
    cpus = _ROOT / "sys/devices/system/cpu"
    cores = {_read(cpus / f"cpu{n}/topology/thread_siblings_list") or str(n) for n in os.sched_getaffinity(0)}
    counts = [len(cores)]
    for group in _cgroups("cpu"):
        older = f"{_read(group / 'cpu.cfs_quota_us')} {_read(group / 'cpu.cfs_period_us')}"
        if quota := re.fullmatch(r"(\d+) (\d+)", _read(group / "cpu.max") or older):
            counts.append(int(quota[1]) // int(quota[2]))
    return max(1, min(counts))


def processor_id() -> str:
    """The same for processors that can run each other's native builds."""
    found = re.search(r"^(flags|Features|isa)\s*:(.*)", _read(_ROOT / "proc/cpuinfo"), re.MULTILINE)
    features = found[2].split() if found else []
    if found and found[1] == "flags":
        features = list(filter(_X86_INSTRUCTIONS.fullmatch, features))
    return f"{platform.machine()}-{hashlib.sha256(' '.join(sorted(features)).encode()).hexdigest()[:8]}"


def _cgroups(controller: str) -> Iterator[Path]:
    """This process's group and those above it, in both versions of cgroups."""
    for line in _read(_ROOT / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            mount, group = _ROOT / "sys/fs/cgroup" / (controllers and controller), Path(path.lstrip("/"))
            yield from (mount / each for each in (group, *group.parents))


def _read(path: Path) -> str:
    with suppress(OSError):
        return path.read_text(errors="replace").strip()
    return ""
