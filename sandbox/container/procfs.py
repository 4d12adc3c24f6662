"""A running container as the host's /proc and cgroups show it. No program inside is needed or trusted."""

import os
import re
import signal
import stat
import time
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sandbox.errors import SandboxGone
from sandbox.podman.host import CGROUPS

_KILL_ROUNDS = 200
GONE = "The sandbox's container has stopped or was removed. Start a new sandbox."


@dataclass(frozen=True)
class Process:
    """Its ids are those inside the container."""

    pid: int
    parent: int
    session: int
    has_terminal: bool
    threads: int
    ended: bool
    busy: bool = False
    group: int = 0


@dataclass(frozen=True)
class ContainerView:
    pid: int
    """The host's id of the container's first process."""
    namespace: str
    cgroups: dict[str, Path]

    @classmethod
    def of(cls, pid: int, container_id: str) -> "ContainerView":
        try:
            namespace = os.readlink(f"/proc/{pid}/ns/pid")
            memberships = Path(f"/proc/{pid}/cgroup").read_text().splitlines()
        except OSError as error:
            raise SandboxGone(GONE) from error
        if namespace == os.readlink("/proc/self/ns/pid"):
            raise SandboxGone(GONE)
        cgroups: dict[str, Path] = {}
        for _, controllers, path in (line.split(":", 2) for line in memberships):
            if container_id in path:  # otherwise it merely shares the user's own cgroup
                cgroups |= {name: CGROUPS / name / path[1:] for name in controllers.split(",")}
        return cls(pid, namespace, cgroups)

    @property
    def root(self) -> str:
        return f"/proc/{self.pid}/root"

    def alive(self) -> bool:
        try:
            return os.readlink(f"/proc/{self.pid}/ns/pid") == self.namespace and bool(os.readlink(self.root))
        except OSError:
            return False

    def require_alive(self) -> None:
        if not self.alive():
            raise SandboxGone(GONE)

    def own(self, name: str) -> str:
        """One of the first process's files in /proc."""
        return _read(f"/proc/{self.pid}/{name}")

    def mount_points(self) -> set[str]:
        return {line.split(" ")[4] for line in self.own("mountinfo").split("\n") if line}

    def names_in(self, folder: str) -> set[str]:
        with suppress(OSError):
            return set(os.listdir(self.root + folder))
        return set()

    def devices(self) -> dict[str, os.stat_result]:
        """Those under /dev, but for the container's own terminals."""
        found, folders = {}, ["/dev"]
        while folders:
            folder = folders.pop()
            for path in {f"{folder}/{name}" for name in self.names_in(folder)} - {"/dev/pts", "/dev/shm"}:
                with suppress(OSError):
                    status = os.lstat(self.root + path)
                    if stat.S_ISDIR(status.st_mode):
                        folders.append(path)
                    elif stat.S_ISCHR(status.st_mode) or stat.S_ISBLK(status.st_mode):
                        found[path] = status
        return found

    def shares_namespace(self, kind: str) -> bool:
        """With this process."""
        try:
            return os.readlink(f"/proc/{self.pid}/ns/{kind}") == os.readlink(f"/proc/self/ns/{kind}")
        except OSError as error:
            raise SandboxGone(GONE) from error

    def cgroup(self, controller: str, *names: str) -> str:
        """The first of these files that exists; cgroup v1 and v2 name them differently."""
        folder = self.cgroups.get(controller) or self.cgroups.get("")
        return next(filter(None, (_read(folder / name) for name in names)), "") if folder else ""

    def cpu_used(self) -> str:
        """It changes whenever a process of the container runs. Empty where it has no cgroup."""
        return self.cgroup("cpuacct", "cpuacct.usage", "cpu.stat")

    def memory_kills(self) -> int:
        return _counter(self.cgroup("memory", "memory.oom_control", "memory.events"), "oom_kill")

    def refused_forks(self) -> int:
        return _counter(self.cgroup("pids", "pids.events"), "max")

    def failed_connections(self) -> int:
        """For want of a route or a listener. A name lookup that finds no server is one too."""
        rows = [line.split() for line in self.own("net/snmp").splitlines()]
        pairs = zip(rows[::2], rows[1::2], strict=False)  # a line of names, then one of figures
        figures = {name: figure for names, row in pairs for name, figure in zip(names, row, strict=False)}
        return sum(int(figures.get(name, 0)) for name in ("OutNoRoutes", "AttemptFails", "NoPorts"))

    def tasks(self) -> int:
        counted = self.cgroup("pids", "pids.current")
        return int(counted) if counted else sum(process.threads for process in self.processes())

    def processes(self) -> list[Process]:
        found = []
        for pid in self._pids():
            if fields := _read(f"{self.root}/proc/{pid}/stat").rpartition(")")[2].split():
                parent, group, session, terminal, threads = (int(fields[at]) for at in (1, 2, 3, 4, 17))
                ended, busy = fields[0] == "Z", fields[0] in ("R", "D")
                found.append(Process(pid, parent, session, terminal != 0, threads, ended, busy, group))
        return found

    def arguments(self, pid: int) -> tuple[str, ...]:
        line = _read(f"{self.root}/proc/{pid}/cmdline").rstrip("\0")
        return tuple(line.split("\0")) if line else ()

    def bytes_written(self) -> dict[int, int]:
        """By process, with those of its children that have ended."""
        return {pid: _counter(_read(f"{self.root}/proc/{pid}/io"), "write_bytes:") for pid in self._pids()}

    def deleted_bytes(self) -> int:
        """The size of files that have no name, but are held open and so still take up the disk."""
        sizes = {}
        for pid in self._pids():
            with suppress(OSError), os.scandir(f"{self.root}/proc/{pid}/fd") as descriptors:
                for status in (descriptor.stat() for descriptor in descriptors):
                    if stat.S_ISREG(status.st_mode) and status.st_nlink == 0:
                        sizes[status.st_dev, status.st_ino] = status.st_blocks * 512
        return sum(sizes.values())

    def kill(self, pids: Iterable[int], how: signal.Signals = signal.SIGKILL) -> None:
        """Works when the container could not start another process."""
        for pid in pids:
            with suppress(OSError):
                process = os.open(f"{self.root}/proc/{pid}", os.O_RDONLY | os.O_DIRECTORY)
                try:
                    if pid != 1 and self.alive():
                        signal.pidfd_send_signal(process, how)
                finally:
                    os.close(process)

    def kill_all(self, spare: Callable[[list[Process]], Container[int]] = lambda _: ()) -> None:
        """All but the first process. They are frozen first: each death would make room for another fork."""

        def victims() -> set[int]:
            living = [process for process in self.processes() if not process.ended]
            spared = spare(living)
            return {process.pid for process in living if process.pid not in spared} - {1}

        seen: set[int] = set()
        for _ in range(_KILL_ROUNDS):
            # A process that forks and ends between two looks is missed, but leaves a new id in the list.
            listed = set(self._pids())
            self.kill(victims(), signal.SIGSTOP)
            if listed.union(self._pids()) <= seen:
                break
            seen |= listed
        for _ in range(_KILL_ROUNDS):
            if not (left := victims()):
                break
            self.kill(left)
            time.sleep(0.005)

    def _pids(self) -> list[int]:
        try:
            return [int(name) for name in os.listdir(f"{self.root}/proc") if name.isdigit()]
        except OSError:
            return []


def _read(path: str | Path) -> str:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read().decode(errors="surrogateescape")
    except OSError:
        return ""


def _counter(text: str, name: str) -> int:
    found = re.search(rf"^{name} (\d+)$", text, re.MULTILINE)
    return int(found[1]) if found else 0
