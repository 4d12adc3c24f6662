"""Which code and which machine gave a result."""

import os
import platform
import re
import subprocess
from functools import cache
from importlib.metadata import version
from pathlib import Path

_ROOT = Path(__file__).parents[2]


@cache
def commit() -> str:
    """The checkout's commit, marked if files differ from it. An installed copy has only its version."""
    if (_ROOT / ".git").exists():
        command = ["git", "--no-optional-locks", "-C", str(_ROOT)]
        try:
            head = subprocess.check_output([*command, "rev-parse", "--short", "HEAD"], text=True).strip()
            edits = subprocess.check_output([*command, "status", "--porcelain", "--untracked-files=no"])
            return f"{head}-dirty" if edits else head
        except (OSError, subprocess.CalledProcessError):
            pass
    return f"v{version('codriver')}"


def memory_bytes() -> int:
    return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")


@cache
def hardware() -> str:
    cpu_info = Path("/proc/cpuinfo")
    named = re.search(r"^model name\s*: (.+)", cpu_info.read_text(), re.M) if cpu_info.exists() else None
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    memory = memory_bytes() / 2**30
    return f"{cores} x {named[1] if named else platform.machine()}, {memory:.0f} GiB, {platform.system()}"
