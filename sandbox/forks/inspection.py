"""A closer look at a fork before it goes: its errors, its shell, what still runs, and its files. Blocking."""

import os
import re
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from sandbox.container.procfs import ContainerView
from sandbox.container.rootfs import DiskRootfs
from sandbox.exec.output import OutputCollector
from sandbox.limits import MIB
from sandbox.podman.host import PodmanHost
from sandbox.results import FileChanges, ForkResult
from sandbox.terminal.state import parse_state

T = TypeVar("T")
ForkReader = Callable[[DiskRootfs, DiskRootfs, FileChanges], T]
"""Gets the sandbox's files, the fork's, and where they differ. It may be pickled, and so may its result."""

STDERR_FILE = "/dev/shm/errors"
_SAVE = (
    r"""{ builtin printf "%s\0" "$PWD"; builtin export -p; builtin printf "\0whole\0"; } >|/dev/shm/NAME;"""
    " { builtin declare -F; builtin alias -p; } >|/dev/shm/NAME.names"
)
_SAVE_FIRST, _SAVE_LAST = (_SAVE.replace("NAME", name) for name in ("first", "last"))
SAVE_SHELL_STATE = f"{_SAVE_FIRST}; trap '{{ {_SAVE_LAST}; }} 2>/dev/null' EXIT"

_ERROR_BYTES = 2000
_SETTLE_SECONDS = 2
_QUIET_SECONDS = 0.15
_TICK = 0.01


@dataclass(frozen=True)
class ShellChanges:
    cwd: str = ""
    """The folder that the command ended in."""
    exports: Mapping[str, str | None] = field(default_factory=dict)
    """None for one that was unset."""
    functions: tuple[str, ...] = ()
    aliases: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class InspectedFork(Generic[T]):
    fork: ForkResult
    start: str
    """The folder that the command began in."""
    shell: ShellChanges
    processes: tuple[tuple[str, ...], ...]
    """The arguments of each one that the command left running."""
    missed_network: bool
    found: T | None
    """None if the fork did not live to be read."""


class ForkInspector(Generic[T]):
    """Holds what was seen in the last fork of a command."""

    def __init__(self, reader: ForkReader[T]) -> None:
        self._reader = reader
        self._processes: tuple[tuple[str, ...], ...] = ()
        self._shell: ShellChanges | None = None
        self._missed_network = False
        self._found: T | None = None

    def end_processes(self, view: ContainerView, stop: threading.Event) -> None:
        """They first get the time to start up, so that one which fails at once does not count as running."""
        started = busy = time.monotonic()
        while left := [each for each in view.processes() if each.pid != 1 and not each.ended]:
            now = time.monotonic()
            busy = now if any(each.busy for each in left) else busy
            if now > min(busy + _QUIET_SECONDS, started + _SETTLE_SECONDS) or stop.wait(_TICK):
                break
        ours = view.arguments(1)  # a subshell has these too
        lines = filter(None, (view.arguments(each.pid) for each in left))
        self._processes = tuple(("bash",) if line == ours else line for line in lines)
        if left:
            view.kill_all()

    def read(
        self,
        host: PodmanHost,
        view: ContainerView,
        before: DiskRootfs,
        after: DiskRootfs,
        changes: FileChanges,
    ) -> None:
        self._missed_network = view.failed_connections() > 0
        self._shell = host.as_owner(_read_shell, after)
        self._found = host.as_owner(self._reader, before, after, changes)

    def result(self, fork: ForkResult, start: str) -> InspectedFork[T]:
        found = None if fork.result.trouble == "container_gone" else self._found
        shell = self._shell or ShellChanges(start)
        return InspectedFork(fork, start, shell, self._processes, self._missed_network, found)


def read_errors(files: DiskRootfs) -> str:
    """The head and the tail."""
    output = OutputCollector()
    if file := files.open(STDERR_FILE):
        with file:
            output.feed(file.read(_ERROR_BYTES))
            if os.fstat(file.fileno()).st_size > 2 * _ERROR_BYTES:
                output.feed(b"\n[... the middle is left out ...]\n")
                file.seek(-_ERROR_BYTES, os.SEEK_END)
            output.feed(file.read(_ERROR_BYTES))
    return output.result(None, 0).output


def _read_shell(files: DiskRootfs) -> ShellChanges | None:
    """None if the shell took no last note, as after `exec` or a kill."""
    first, last = (parse_state(files.read(f"/dev/shm/{name}", MIB)) for name in ("first", "last"))
    if not (first and last):
        return None
    old, new = (
        set(files.read(f"/dev/shm/{name}.names", MIB).decode(errors="replace").split("\n"))
        for name in ("first", "last")
    )
    defined = "\n".join(sorted(new - old))
    names = sorted({*first.exports, *last.exports})
    return ShellChanges(
        last.cwd,
        {name: last.exports.get(name) for name in names if first.exports.get(name) != last.exports.get(name)},
        tuple(re.findall(r"^declare -f\w* (.+)", defined, re.MULTILINE)),
        dict(re.findall(r"^alias ([^=\n]+)=(.*)", defined, re.MULTILINE)),
    )
