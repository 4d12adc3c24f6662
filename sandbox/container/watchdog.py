"""Notices that a container hit a resource limit, and kills the processes that did it. Blocking."""

import os
import signal
import time
from collections.abc import Collection
from contextlib import suppress

from sandbox.container.procfs import ContainerView, Process
from sandbox.container.rootfs import LiveFilesystem, bytes_used, delete_largest
from sandbox.container.spec import WORKSPACE
from sandbox.limits import MIB, Limits
from sandbox.podman.host import PodmanHost
from sandbox.results import CommandResult, Trouble

_SLACK = MIB  # a full sandbox must still be able to clean up
_CLOCK_STEP_NS = 50_000_000  # a file's times lag behind the clock
_IDLE_SECONDS = 5
_COUNT_INTERVAL_FACTOR = 50  # a routine count of the disk takes one part in so many of our time


def hit_file_limit(result: CommandResult) -> bool:
    return result.exit_code == 128 + signal.SIGXFSZ and "File size limit exceeded" in result.output


class Watchdog:
    def __init__(
        self, host: PodmanHost, view: ContainerView, live: LiveFilesystem, limits: Limits, baseline: int
    ) -> None:
        """`baseline` is the disk space that the container's files took up before any command."""
        self._host, self._view, self._live, self._limits, self._baseline = (
            host,
            view,
            live,
            limits,
            baseline,
        )
        self._kills, self._refusals = view.memory_kills(), view.refused_forks()
        self._ceiling = limits.disk_mib * MIB
        self._used = 0
        self._free = self._free_space()
        self._next_count = time.monotonic() + 1
        self._written = view.bytes_written()
        self._writers: set[int] = set()
        self._cpu, self._asleep_from = "", 0.0
        self._had_room_at = time.time_ns()
        # A rootless host is not shown what the container's other users write, or hold open.
        self._cannot_see_all_writes = host.rootless and limits.strict_disk
        self._unnamed, self._free_at_unnamed = 0, self._free

    def needs_check(self) -> bool:
        """Whether `check` might find something. Takes microseconds."""
        if self._is_asleep():
            return False
        return (
            self._has_too_many_processes() or self._disk_is_due() or self._view.memory_kills() > self._kills
        )

    def check(self) -> Trouble | None:
        kills, self._kills = self._kills, self._view.memory_kills()
        if self._has_too_many_processes():
            return "processes"
        if self._disk_is_due() and self._disk_is_full():
            return "disk"
        return "memory" if self._kills > kills else None

    def shell_is_writing(self) -> bool:
        return self._cannot_see_all_writes or bool(self._writers & _shells(self._view.processes()))

    def stop(self, trouble: Trouble, services: Collection[int] = ()) -> None:
        """The process groups `services` are spared, unless the trouble is theirs."""
        if trouble == "disk" and self._writers and not self._cannot_see_all_writes:
            self._view.kill(self._writers - _ours(self._view.processes()))
        elif trouble in ("disk", "processes"):
            spared = self._groups_to_spare(trouble, services)
            self._view.kill_all(lambda found: _ours(found) | {p.pid for p in found if p.group in spared})
        self._refusals = self._view.refused_forks()
        if trouble == "disk" and self._limits.strict_disk:
            self._delete_overshoot()
        if trouble == "disk":
            self.accept_disk_use()

    def accept_disk_use(self) -> None:
        """What is on the disk by now is not the next command's doing."""
        self._disk_is_full()

    def _groups_to_spare(self, trouble: Trouble, groups: Collection[int]) -> Collection[int]:
        theirs = [process for process in self._view.processes() if process.group in groups]
        if trouble == "disk":
            return () if any(process.pid in self._writers for process in theirs) else groups
        return () if 2 * sum(process.threads for process in theirs) > self._limits.processes else groups

    def _delete_overshoot(self) -> None:
        self._disk_is_full()  # now that the writers are gone
        excess, since = self._used - self._limits.disk_mib * MIB + _SLACK, self._had_room_at - _CLOCK_STEP_NS
        if self._host.as_owner(delete_largest, self._live, since, excess) > 0 and self._unnamed:
            self._view.kill(_shells(self._view.processes()))  # nothing else is left to hold them open

    def _count_unnamed(self) -> int:
        """Looking as the container's root takes long, so it waits until the disk has lost enough room."""
        if not self._cannot_see_all_writes:
            self._unnamed = self._view.deleted_bytes()
        elif self._unnamed or self._free_at_unnamed - self._free >= self._limits.disk_mib * MIB:
            self._unnamed = self._host.call_unshared(ContainerView.deleted_bytes, self._view)
            self._free_at_unnamed = self._free
        self._free_at_unnamed = max(self._free_at_unnamed, self._free)
        return self._unnamed

    def _is_asleep(self) -> bool:
        """Nothing has run since before the last count was due, so it has not changed the disk."""
        before, self._cpu, now = self._cpu, self._view.cpu_used(), time.monotonic()
        if before != self._cpu or not self._cpu:
            self._asleep_from = max(now, self._next_count) + _IDLE_SECONDS
        return now > self._asleep_from

    def _has_too_many_processes(self) -> bool:
        return self._view.refused_forks() > self._refusals or self._view.tasks() > self._limits.processes

    def _disk_is_due(self) -> bool:
        lost = self._free - self._free_space()
        if self._used >= self._limits.disk_mib * MIB:
            lost = abs(lost)  # a clean-up brings the ceiling back down
        # Others may free space as fast as the container takes it, so count now and then anyway.
        return lost >= self._ceiling - self._used - _SLACK // 2 or (
            lost != 0 and time.monotonic() > self._next_count
        )

    def _disk_is_full(self) -> bool:
        started, started_ns, self._free = time.monotonic(), time.time_ns(), self._free_space()
        used = self._host.as_owner(bytes_used, self._live) + self._count_unnamed()
        self._used = used - self._baseline
        before, self._written = self._written, self._view.bytes_written()
        self._writers = {pid for pid, count in self._written.items() if count - before.get(pid, 0) >= _SLACK}
        self._next_count = time.monotonic() + max(1, _COUNT_INTERVAL_FACTOR * (time.monotonic() - started))
        limit = self._limits.disk_mib * MIB
        # After an overshoot, deleting and refilling between two counts stays below the raised ceiling.
        refilling = self._used >= limit and bool(self._writers - _ours(self._view.processes()))
        full = refilling or self._used >= self._ceiling
        if full or self._used + _SLACK < self._ceiling:
            self._ceiling = max(limit, self._used + _SLACK)
        if self._used < limit - _SLACK:
            self._had_room_at = started_ns
        return full

    def _free_space(self) -> int:
        free = 0
        for mount in ("/", WORKSPACE) if self._live.has_workspace else ("/",):
            with suppress(OSError):
                disk = os.statvfs(self._view.root + mount)
                free += disk.f_bfree * disk.f_frsize
        return free


def _ours(processes: list[Process]) -> set[int]:
    """What podman started, and the terminal's shell. All else is a job."""
    return {process.pid for process in processes if process.parent == 0} | _shells(processes)


def _shells(processes: list[Process]) -> set[int]:
    leaders = {process.pid for process in processes if process.parent == 0 and process.has_terminal}
    return {process.pid for process in processes if process.parent in leaders}
