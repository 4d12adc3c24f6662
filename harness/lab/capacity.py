"""How many students a machine has room for."""

import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from harness.lab.definition import LabDefinition
from harness.models.local.machine import machine_memory
from harness.models.local.memory import fits
from harness.models.settings import ModelSettings
from harness.project.private_files import PRIVATE
from harness.room import limits
from sandbox.errors import CodriverError

_MB = 10**6
# An allowance for a container at work, such as an editor and a script. Its cap is higher, as few reach it.
_MEMORY_EACH, _DISK_EACH = 100 * _MB, 100 * _MB
_MEMORY_KEPT, _DISK_KEPT = 500 * _MB, 500 * _MB


@dataclass(frozen=True)
class Resource:
    """Bytes of one thing."""

    what: str
    free: int
    fixed: int
    each: int

    @property
    def seats(self) -> int:
        return max(0, (self.free - self.fixed) // self.each)


@dataclass(frozen=True)
class Capacity:
    resources: tuple[Resource, ...]
    started: int = 0
    """The machines that were up when it was measured, and so had taken their share."""

    @property
    def seats(self) -> int:
        return min(limits.GUESTS, self.started + min(each.seats for each in self.resources))

    def require(self, students: int) -> None:
        if students <= self.seats:
            return
        scarce = min(self.resources, key=lambda each: each.seats)
        if students <= self.started + scarce.seats:
            raise CodriverError(f"A lab takes {limits.GUESTS} students, not {students}. Split the class.")
        wanted = scarce.fixed + (students - self.started) * scarce.each
        raise CodriverError(
            f"A class of {students} needs {_size(wanted)} of {scarce.what} ({_size(scarce.each)} a student),"
            f" and {_size(scarce.free)} is free. This machine has room for {self.seats}:"
            f" take fewer students, or free some {scarce.what}."
        )


def measure(definition: LabDefinition, model: ModelSettings | None, state: Path, started: int) -> Capacity:
    """`state` is on the disk that the students' copies go to."""
    containers, local = 1 + definition.target_count, model.label if model and not model.base_url else None
    served = sum(fit.needs_bytes for fit in fits(0, []) if fit.model == local)
    memory = Resource("memory", _free_memory(), _MEMORY_KEPT + served, containers * _MEMORY_EACH)
    each = containers * _DISK_EACH + _bytes_in(definition.folder)
    return Capacity((memory, Resource("disk", shutil.disk_usage(state).free, _DISK_KEPT, each)), started)


def _bytes_in(folder: Path) -> int:
    total = 0
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if name not in (".git", PRIVATE)]
        with suppress(OSError):
            total += sum(os.lstat(os.path.join(parent, name)).st_size for name in files)
    return total


def _free_memory() -> int:
    available = re.search(r"MemAvailable: +(\d+) kB", Path("/proc/meminfo").read_text())
    return min(machine_memory(), int(available[1]) * 1024) if available else machine_memory()


def _size(count: int) -> str:
    return f"{count / 10**9:,.1f} GB" if count >= 10**9 else f"{count // _MB} MB"
