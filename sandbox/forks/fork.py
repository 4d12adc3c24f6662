"""Runs a command in a throwaway copy of a sandbox. Blocking."""

import math
import secrets
import shlex
import shutil
import threading
import time
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from sandbox.container.container import FORK_LABEL, Container
from sandbox.container.file_changes import compare, snapshot_of_copy
from sandbox.container.limit_checks import refuse_leaks
from sandbox.container.procfs import ContainerView
from sandbox.container.rootfs import LiveFilesystem, bytes_used
from sandbox.container.spec import HOSTNAME, container_name
from sandbox.container.watchdog import Watchdog, hit_file_limit
from sandbox.environment import Secrets
from sandbox.errors import SandboxError
from sandbox.exec.output import OutputCollector
from sandbox.forks.filesystem import ForkMethod, fork_methods, hit_overlay_quirk, prepare_filesystem
from sandbox.forks.inspection import SAVE_SHELL_STATE, STDERR_FILE, ForkInspector, read_errors
from sandbox.limits import CPU_PERIOD
from sandbox.podman.pipe import PipedCommand, bash_script, check_command
from sandbox.results import FileChanges, ForkResult, ShellState, Trouble
from sandbox.terminal.editors import NO_EDITORS
from sandbox.terminal.state import restore_script

_START_SECONDS = 120
_GRACE_SECONDS = 600  # then podman itself ends a fork whose owner was killed
_LOOK_SECONDS = 0.1

_SAVE_CWD = """trap '{ builtin printf %s "$PWD" >|/dev/shm/cwd; } 2>/dev/null' EXIT"""


def _script(*, inspected: bool) -> tuple[str, ...]:
    """This is process 1, so `kill -1` spares it. It stays until its input closes, to have its files read."""
    errors = f"2>>{STDERR_FILE}" if inspected else "2>&1"
    return bash_script(
        'printf %s "$1"',
        "receive && set_up=$REPLY && receive || exit",
        "exec 2>/dev/null",
        f'( set --; eval -- "$set_up" 2>/dev/null; unset set_up; eval -- "$REPLY" ) </dev/null {errors}',
        "status=$?",
        ":" if inspected else "kill -KILL -1",  # an inspection first sees what still runs
        "[[ -f /dev/shm/cwd ]] && IFS= read -rd '' -n 4096 cwd </dev/shm/cwd",
        'printf %s "$1$status $cwd$1"',
        "read -r",
    )


@dataclass(frozen=True)
class _Job:
    set_up: bytes
    command: bytes
    cwd: str
    timeout: float
    stop: threading.Event
    inspector: ForkInspector[Any] | None
    as_root: bool


class _ForkStartError(SandboxError):
    pass


class ForkRunner:
    def __init__(
        self, container: Container, view: ContainerView, live: LiveFilesystem, tree: Path | None
    ) -> None:
        self._container, self._view, self._live, self._tree = container, view, live, tree
        self._host, self._spec = container.host, container.spec
        self._removals: set[threading.Thread] = set()
        self.methods = fork_methods(container)
        """Those that have not failed on this host."""
        for left in self._spec.state_folder.glob("fork-*"):  # by an owner that was killed
            self._host.remove_folder(left)

    def run(
        self,
        command: str,
        state: ShellState,
        timeout: float,
        stop: threading.Event,
        inspector: ForkInspector[Any] | None = None,
        *,
        as_root: bool = False,
    ) -> ForkResult:
        self._view.require_alive()
        set_up = _set_up(state, self._container.environment, SAVE_SHELL_STATE if inspector else _SAVE_CWD)
        job = _Job(set_up, check_command(command), state.cwd, timeout, stop, inspector, as_root)
        forked, method = self._run_with_fallback(job)

        def is_suspect(forked: ForkResult, copied_tree: bool) -> bool:
            if method == "copy" or stop.is_set():
                return False
            return self._host.as_owner(hit_overlay_quirk, forked, self._live, copied_tree)

        if not is_suspect(forked, copied_tree=False):
            return forked
        # The workspace is the likelier place, and far quicker to copy than the whole system.
        if self._tree and not is_suspect(forked := self._run(job, method, copy_tree=True), copied_tree=True):
            return forked
        return self._run(job, "copy")

    def wait(self) -> None:
        """For the forks that have answered to be removed."""
        while self._removals:
            self._removals.pop().join()

    def _run_with_fallback(self, job: _Job) -> tuple[ForkResult, ForkMethod]:
        left = self.methods
        while True:
            try:
                forked = self._run(job, left[0])
            except _ForkStartError:
                self._view.require_alive()
                if not (left := left[1:]):
                    raise
            else:
                self.methods = left  # only now is it clear that the others were at fault
                return forked, left[0]

    def _run(self, job: _Job, method: ForkMethod, *, copy_tree: bool = False) -> ForkResult:
        token = secrets.token_hex(4)
        folder, scratch = self._container.service.folder / token, self._spec.state_folder / f"fork-{token}"
        with ExitStack() as made:
            folder.mkdir()
            made.callback(shutil.rmtree, folder)
            scratch.mkdir()
            made.callback(self._host.remove_folder, scratch)
            files = prepare_filesystem(
                method, self._container, self._live.root_mount, self._tree, scratch, copy_tree
            )
            user = () if job.as_root else self._spec.as_user  # given last, so it wins
            options = (*self._options(folder, token, job.timeout), *user, *files.options)
            script = _script(inspected=job.inspector is not None)
            piped = PipedCommand([*files.wrapper, *self._container.service.podman, "run", *options, *script])
            if piped.read_field(_START_SECONDS) is None:
                raise _ForkStartError(
                    f"podman could not start a fork: {piped.close()}. Run `codriver doctor`."
                )
            made.callback(piped.close)
            view = ContainerView.of(int((folder / "pid").read_text()), (folder / "id").read_text().strip())
            made.callback(view.kill_all)
            refuse_leaks(view, self._spec)
            forked = self._execute(job, piped, view)
            # Removing takes as long as starting, and nobody needs to wait for it.
            removal = threading.Thread(target=made.pop_all().close)
            removal.start()
            self._removals.add(removal)
            self._removals -= {each for each in list(self._removals) if not each.is_alive()}
        return forked

    def _execute(self, job: _Job, piped: PipedCommand, view: ContainerView) -> ForkResult:
        live, output, cwd = LiveFilesystem.of(view), OutputCollector(), job.cwd
        before = self._host.as_owner(snapshot_of_copy, live, self._live.files)
        watchdog = Watchdog(self._host, view, live, self._spec.limits, self._host.as_owner(bytes_used, live))
        trouble: Trouble | None = None
        started = looked = time.monotonic()

        def should_continue() -> bool:
            nonlocal trouble, looked
            if time.monotonic() > looked + _LOOK_SECONDS:
                trouble, looked = watchdog.check() or trouble, time.monotonic()
            return (
                trouble in (None, "memory")
                and not job.stop.is_set()
                and time.monotonic() < started + job.timeout
            )

        piped.send(job.set_up)
        piped.send(job.command)
        ended = piped.read_part(output.feed, should_continue)
        seconds = time.monotonic() - started
        trouble = trouble or watchdog.check()
        if ended:
            status, _, last_cwd = (piped.read_field(_START_SECONDS) or "").partition(" ")
            result, cwd = output.result(int(status) if status.isdigit() else None, seconds), last_cwd or cwd
            if job.inspector:
                job.inspector.end_processes(view, job.stop)
        else:
            view.kill_all()
            output.feed(piped.rest())
            result = output.killed(seconds, timed_out=seconds >= job.timeout)
        changes = FileChanges() if job.stop.is_set() else self._host.as_owner(compare, before, live)
        errors = ""
        if job.inspector and view.alive() and not job.stop.is_set():
            errors = self._host.as_owner(read_errors, live.files)
            job.inspector.read(self._host, view, self._live.files, live.files, changes)
        if not (view.alive() and self._view.alive()):
            return ForkResult(replace(result, trouble=trouble or "container_gone"), FileChanges(), cwd)
        trouble = "disk" if hit_file_limit(replace(result, output=result.output + errors)) else trouble
        return ForkResult(replace(result, trouble=trouble), changes, cwd, errors)

    def _options(self, folder: Path, token: str, timeout: float) -> list[str]:
        limits = self._spec.limits
        secret = Secrets.load(
            self._spec.state_folder
        ).values  # `ps` would show them; the exports bring them in
        caps = {
            "memory": [f"--memory={limits.memory_mib}m", f"--memory-swap={limits.memory_mib}m"],
            "pids": [f"--pids-limit={limits.processes}"],
            "cpu": [f"--cpu-period={CPU_PERIOD}", f"--cpu-quota={limits.cpu_quota}"],
        }
        return [
            *("--rm", "--interactive", "--detach-keys=", "--log-driver=none", "--stop-signal=KILL"),
            *("--network=none", "--http-proxy=false"),
            *([] if self._spec.allows_setuid else ["--security-opt=no-new-privileges"]),
            *("--user=0:0", "--workdir=/", f"--hostname={HOSTNAME}", "--entrypoint=bash"),
            f"--name={container_name(self._spec.name)}.fork-{token}",
            f"--label={FORK_LABEL}={self._container.id}",
            f"--pidfile={folder / 'pid'}",
            f"--cidfile={folder / 'id'}",
            f"--timeout={math.ceil(min(timeout, 10**6)) + _GRACE_SECONDS}",
            *(
                f"--env={pair}"
                for pair in self._container.environment
                if pair.partition("=")[0] not in secret
            ),
            *(flag for name, flags in caps.items() if name in self._host.controllers for flag in flags),
            *(f"--cap-add={name}" for name in self._spec.capabilities),
            *self._host.ulimit_flags(limits),
            *([f"--security-opt=label=level:{level}"] if (level := self._container.selinux_level) else []),
        ]


def _set_up(state: ShellState, environment: list[str], taking_notes: str) -> bytes:
    steps = [restore_script(state)]
    if "PATH" in state.exports:  # then it is the whole environment, and what it lacks was unset
        names = {pair.partition("=")[0] for pair in environment} - {"HOSTNAME", *state.exports}
        steps.append(f"unset {shlex.join(names)}")
    steps += [f"export {NO_EDITORS}", taking_notes]
    return "\n".join(steps).encode(errors="surrogateescape")
