"""How much of the host a sandbox may use."""

from dataclasses import dataclass

from sandbox.errors import SandboxError

MIB = 1024 * 1024
CPU_PERIOD = 100_000
_RANGES = {"memory_mib": (32, 2**30), "processes": (32, 2**22), "cpus": (0.01, 4096), "disk_mib": (1, 2**30)}


@dataclass(frozen=True)
class Limits:
    """The caps of a sandbox. Each of its forks gets the same."""

    memory_mib: int = 2048
    processes: int = 512
    cpus: float = 2.0
    disk_mib: int = 4096
    """What may be added to the image and the workspace together. No one file grows past it either."""
    strict_disk: bool = False
    """Whether files that overshoot the disk limit are deleted, so that overshoots cannot add up."""

    def __post_init__(self) -> None:
        for name, (least, most) in _RANGES.items():
            if not least <= (value := getattr(self, name)) <= most:
                raise SandboxError(f"The limit {name} cannot be {value}. Give it {least} to {most}.")

    @property
    def cpu_quota(self) -> int:
        """Microseconds in each CPU_PERIOD."""
        return round(self.cpus * CPU_PERIOD)

    def describe(self) -> str:
        return (
            f"{self.memory_mib} MiB of memory, {self.processes} processes, {self.cpus:g} CPUs, "
            f"{self.disk_mib} MiB of disk"
        )
