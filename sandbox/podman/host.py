"""The podman of this machine, and the options that make it work here."""

import json
import os
import pickle
import resource
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

from sandbox.errors import SandboxError
from sandbox.limits import MIB, Limits
from sandbox.podman.prerequisites import fix_for

T = TypeVar("T")

CGROUPS = Path("/sys/fs/cgroup")
# When memory runs out, podman's monitor drops a file called `oom` in its working folder. Here it cannot.
PODMAN_CWD = "/proc"
RACE_ATTEMPTS = 10
"""podman walks over all images to list, inspect or remove one, and fails if another is removed meanwhile.
A listing of containers can fail in the same way."""
INSTALL_PODMAN = "Install it from your system's packages, such as `sudo apt install podman`."
_CALL_PICKLED = (
    "import pickle, sys; sys.path[:] = sys.argv[1:]; work, args = pickle.load(sys.stdin.buffer); "
    "pickle.dump(work(*args), sys.stdout.buffer)"
)


def last_line(message: bytes | str) -> str:
    """The line of podman's complaint that holds the cause."""
    text = message.decode(errors="replace") if isinstance(message, bytes) else message
    lines = text.strip().splitlines() or ["no reason given"]
    return lines[-1].removeprefix("Error: ").rstrip(". ")


def start_error(complaint: bytes | str) -> SandboxError:
    fix = fix_for(complaint, otherwise="See what `podman info` says.")
    return SandboxError(f"podman does not start: {last_line(complaint)}. {fix}")


@dataclass(frozen=True)
class PodmanHost:
    podman: tuple[str, ...]
    """The start of a podman command line. To create or start a container, use a PodmanService's instead."""
    rootless: bool
    controllers: frozenset[str]
    """The cgroup controllers that this user may set limits with."""

    @classmethod
    def find(cls) -> "PodmanHost":
        if sys.platform != "linux":
            raise SandboxError("Sandboxes need Linux. Run codriver in WSL 2 or in a Linux virtual machine.")
        if not shutil.which("podman"):
            raise SandboxError(f"podman is not installed. {INSTALL_PODMAN}")
        rootless = os.geteuid() != 0
        unified = (CGROUPS / "cgroup.controllers").exists()
        # crun, podman's first choice, refuses hosts that mix both cgroup versions.
        runc = None if unified else shutil.which("runc") or shutil.which("runc", path="/usr/sbin:/sbin")
        podman: tuple[str, ...] = ("podman", "--runtime", runc) if runc else ("podman",)
        if not unified:  # or podman 5 warns at every call, and a failure would seem to have that cause
            podman = ("env", "PODMAN_IGNORE_CGROUPSV1_WARNING=1", *podman)
        return cls(podman, rootless, _controllers(unified, rootless))

    def ulimits(self, limits: Limits, processes: int | None = None) -> dict[str, tuple[int, int]]:
        """Soft and hard values. podman's own defaults can lie above what the host allows."""
        files = _at_most(resource.RLIMIT_NOFILE, 65536)
        # This count is shared by all of a user's containers, so it is a backstop with headroom.
        processes = _at_most(resource.RLIMIT_NPROC, processes or limits.processes + 2048)
        size = _at_most(resource.RLIMIT_FSIZE, limits.disk_mib * MIB)
        return {"nofile": (files, files), "nproc": (processes,) * 2, "fsize": (size, size), "core": (0, 0)}

    def ulimit_flags(self, limits: Limits) -> list[str]:
        return [f"--ulimit={name}={soft}:{hard}" for name, (soft, hard) in self.ulimits(limits).items()]

    def run(self, *arguments: str, stdin: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        """Run podman to its end, out of the reach of ctrl-c."""
        command = [*self.podman, *arguments]
        return subprocess.run(command, input=stdin, capture_output=True, start_new_session=True)

    def check_output(self, *arguments: str, stdin: bytes = b"") -> bytes:
        done = self.run(*arguments, stdin=stdin)
        if done.returncode:
            raise SandboxError(
                f"podman {arguments[0]} failed: {last_line(done.stderr)}. {fix_for(done.stderr)}"
            )
        return done.stdout

    def ps(self, *options: str) -> list[str]:
        """The lines of `podman ps`."""
        for _ in range(RACE_ATTEMPTS - 1):
            if (done := self.run("ps", *options)).returncode == 0:
                return done.stdout.decode().splitlines()
        return self.check_output("ps", *options).decode().splitlines()

    def inspect_images(self, *images: str) -> list[dict[str, Any]] | None:
        """What `podman image inspect` says of each. None if one of them does not exist."""
        inspect = ("image", "inspect", "--", *images)
        for _ in range(RACE_ATTEMPTS - 1):
            if (done := self.run(*inspect)).returncode == 0:
                return list(json.loads(done.stdout))
            if any(self.run("image", "exists", "--", image).returncode for image in images):
                self.check_output("volume", "ls", "--quiet")  # raises if it is podman that is broken
                return None
        return list(json.loads(self.check_output(*inspect)))

    def as_owner(self, work: Callable[..., T], *args: Any) -> T:
        """Call a function that reads a container's files, some of which only its own root may open."""
        try:
            return work(*args)
        except PermissionError:
            if not self.rootless:
                raise
        return self.call_unshared(work, *args)

    def call_unshared(self, work: Callable[..., T], *args: Any) -> T:
        """Call a function as the root of rootless podman's containers."""
        python = (sys.executable, "-I", "-c", _CALL_PICKLED, *sys.path, str(Path(__file__).parents[2]))
        return cast(T, pickle.loads(self.check_output("unshare", *python, stdin=pickle.dumps((work, args)))))

    def copy_folder(self, source: Path, target: Path) -> None:
        """Copy what a container wrote, with its owners, links and odd files as they are."""
        done = self.run_as_root("cp", "-a", "--reflink=auto", "-T", "--", str(source), str(target))
        if done.returncode:
            raise SandboxError(
                f"Could not copy the sandbox's files: {last_line(done.stderr)}. Is the disk full?"
            )

    def remove_folder(self, folder: Path) -> None:
        subprocess.run(["rm", "-rf", "--", folder], capture_output=True, start_new_session=True)
        if folder.exists():
            self.run_as_root("rm", "-rf", "--", str(folder))

    def run_as_root(self, *command: str) -> subprocess.CompletedProcess[bytes]:
        """Run a program of the host with the rights that the containers' root has over them."""
        if self.rootless:
            return self.run("unshare", *command)
        return subprocess.run(command, capture_output=True, start_new_session=True)


def _at_most(kind: int, wanted: int) -> int:
    hard = resource.getrlimit(kind)[1]
    return wanted if hard == resource.RLIM_INFINITY else min(hard, wanted)


def _controllers(unified: bool, rootless: bool) -> frozenset[str]:
    if not unified:
        wanted = () if rootless else ("memory", "pids", "cpu", "freezer")
        return frozenset(name for name in wanted if (CGROUPS / name).is_dir())
    user = os.geteuid()
    group = CGROUPS / f"user.slice/user-{user}.slice/user@{user}.service" if rootless else CGROUPS
    try:
        return frozenset((group / "cgroup.controllers").read_text().split()) | {"freezer"}
    except OSError:
        return frozenset()
