"""The public `Sandbox` class. It only delegates, to the lease, the terminal, the forks and the gateway."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from secrets import token_hex
from typing import TypeVar

from sandbox.container.images import DEFAULT_IMAGE
from sandbox.container.spec import SandboxSpec, TargetSpec, container_name
from sandbox.container.user import Account
from sandbox.environment import Secrets, checked_variables
from sandbox.errors import SandboxError
from sandbox.exec.checks import run_check
from sandbox.exec.root_shells import RootShells
from sandbox.files import read_write
from sandbox.files.transfer import LARGEST_TRANSFER, Transfer
from sandbox.forks.inspection import ForkInspector, ForkReader, InspectedFork
from sandbox.lifecycle import snapshots, unapplied_work
from sandbox.lifecycle.lease import SandboxLease
from sandbox.lifecycle.saved_work import SavedWork
from sandbox.lifecycle.services import checked_services
from sandbox.lifecycle.setup_result import save_setup_result
from sandbox.lifecycle.supervisor import Supervisor
from sandbox.limits import Limits
from sandbox.network import control, rules
from sandbox.network.grants import Published
from sandbox.network.log import ConnectionLogReader
from sandbox.network.namespace import listeners
from sandbox.results import CommandResult, FileChanges, ForkResult, SetupResult, ShellState
from sandbox.terminal import Terminal
from sandbox.threads import run_in_thread, run_shielded, run_stoppable
from sandbox.workspace import ChangeSet, Selection, Synced

T = TypeVar("T")
OnOutput = Callable[[str], None] | None
_DEFAULT_LIMITS = Limits()


class Sandbox:
    """A closed container with one lasting terminal. Get one from `start` or `attach`."""

    terminal: Terminal

    def __init__(self, lease: SandboxLease) -> None:
        self._lease = lease
        self._service_warnings: list[str] = []
        self._supervisor: Supervisor
        self._root_shells: RootShells

    @classmethod
    @asynccontextmanager
    async def start(
        cls,
        *,
        image: str | None = None,
        name: str | None = None,
        workspace: Path | str | None = None,
        network: bool = False,
        limits: Limits = _DEFAULT_LIMITS,
        include: Sequence[str] = (),
        exclude: Sequence[str] = (),
        capabilities: Sequence[str] = (),
        allow: Sequence[str] = (),
        publish: Sequence[str | int] = (),
        user: str | None = None,
        setuid: bool = False,
        targets: Sequence[TargetSpec] = (),
        planted: Mapping[str, str] | None = None,
        env: Mapping[str, str] | None = None,
        secrets: Mapping[str, str] | None = None,
        services: Mapping[str, str] | None = None,
        prepared: SetupResult | None = None,
    ) -> AsyncIterator["Sandbox"]:
        """A new sandbox. It is removed on exit, also after an error or a cancellation."""
        spec = SandboxSpec.new(
            token_hex(4) if name is None else name,
            DEFAULT_IMAGE if image is None else image,
            network,
            limits,
            None if workspace is None else Path(os.path.realpath(workspace)),
            capabilities,
        )
        account = Account(user or "root", setuid) if user or setuid else None
        spec = replace(spec, account=account, targets=tuple(targets), files=dict(planted or {}))
        spec = replace(
            spec, allow=rules.clean_allow(allow, network=network), publish=rules.clean_publish(publish)
        )
        selection = Selection(tuple(include), tuple(exclude))
        spec = replace(spec, env=checked_variables(env), services=checked_services(services))
        hidden = Secrets(checked_variables(secrets))
        create = partial(
            SandboxLease.create, spec=spec, selection=selection, prepared=prepared, secrets=hidden
        )
        async with cls._opened(create, None) as box:
            yield box

    @classmethod
    @asynccontextmanager
    async def attach(cls, name: str, *, state: ShellState | None = None) -> AsyncIterator["Sandbox"]:
        """A sandbox that is up, stopped or saved as an image, with a new shell. It stays up on exit."""
        async with cls._opened(lambda lease: lease.attach(name), state) as box:
            yield box

    @classmethod
    @asynccontextmanager
    async def _opened(
        cls, take: Callable[[SandboxLease], None], state: ShellState | None
    ) -> AsyncIterator["Sandbox"]:
        box = cls(SandboxLease())
        try:
            await run_in_thread(take, box._lease)
            await box._open_terminal(state or ShellState(box.start_dir))
            try:
                yield box
            finally:
                await box._close_terminal()
        finally:
            await run_in_thread(box._lease.release)

    def keep(self) -> None:
        """Leave the container up on exit."""
        self._lease.on_release = "keep"

    def shelve(self) -> None:
        """On exit, end all its processes and remove the container, but keep its files for `attach`."""
        self._lease.on_release = "shelve"

    def discard(self) -> None:
        """Remove it on exit, with the workspace's copy."""
        self._lease.on_release = "discard"

    @property
    def name(self) -> str:
        return self._lease.spec.name

    @property
    def container_name(self) -> str:
        return container_name(self.name)

    @property
    def image(self) -> str:
        return self._lease.spec.image

    @property
    def network(self) -> bool:
        return self._lease.spec.network

    @property
    def allowed(self) -> tuple[str, ...]:
        return control.grants(self._lease.spec).allowed

    @property
    def published(self) -> tuple[Published, ...]:
        return control.grants(self._lease.spec).published

    @property
    def reaches_hosts(self) -> bool:
        """Unlike its forks."""
        return self.network or bool(self.allowed)

    async def allow(self, host: str) -> str:
        """Let the proxy through to a name, `*.name` or an address. Returns it as it was understood."""
        rule = await run_in_thread(control.allow, self._lease.spec, self._lease.running.view, host)
        self.terminal.export_proxy_variables()
        return rule

    async def publish(self, port: str | int) -> Published:
        """Bring `PORT` or `HOST_PORT:PORT` to the host's loopback."""
        return await run_in_thread(control.publish, self._lease.spec, self._lease.running.view, port)

    def listening_ports(self) -> set[int]:
        return set(listeners(self._lease.running.view))

    def connections(self) -> ConnectionLogReader:
        """A reader of what the proxy is asked for from now on."""
        return ConnectionLogReader(self._lease.spec.state_folder)

    @property
    def capabilities(self) -> tuple[str, ...]:
        """Those that were added to podman's default set."""
        return self._lease.spec.capabilities

    @cached_property
    def secrets(self) -> Secrets:
        """The variables whose values must not be stored."""
        return Secrets.load(self._lease.spec.state_folder)

    @property
    def account(self) -> Account | None:
        """Whom the terminal runs as, if a user was named."""
        return self._lease.spec.account

    @property
    def limits(self) -> Limits:
        return self._lease.spec.limits

    @property
    def start_dir(self) -> str:
        return self._lease.spec.start_dir

    @property
    def workspace(self) -> Path | None:
        """The host folder that /workspace is a copy of."""
        return self._lease.spec.workspace

    @property
    def selection(self) -> Selection:
        """The --include and --exclude that its copy was made with."""
        return self._lease.copy.selection if self._lease.copy else Selection()

    @property
    def warnings(self) -> tuple[str, ...]:
        """What the user should know: an open network, limits that are not enforced, files left out."""
        return self._lease.warnings

    def require_alive(self) -> None:
        """Raises SandboxGone if the container has stopped or was removed."""
        self._lease.running.view.require_alive()

    async def run(
        self, command: str, *, timeout: float = 120, detect_input: bool = False, on_output: OnOutput = None
    ) -> CommandResult:
        """Run a command in the terminal. With `detect_input`, return early if it waits for input."""
        running = self.terminal.run(command, timeout=timeout, detect_input=detect_input, on_output=on_output)
        return await self._supervisor.follow(running)

    async def send_input(
        self, text: str, *, timeout: float = 120, on_output: OnOutput = None
    ) -> CommandResult:
        """Answer the program that waits, with `text` and Enter."""
        return await self._supervisor.follow(
            self.terminal.send_input(text, timeout=timeout, on_output=on_output)
        )

    async def shell_state(self) -> ShellState:
        return await self.terminal.state()

    async def read_file(self, path: str) -> bytes:
        """Paths follow the shell's working directory."""
        return await read_write.read_file(self.terminal, path)

    async def write_file(self, path: str, content: bytes) -> None:
        await read_write.write_file(self.terminal, path, content)

    async def upload(self, path: str, content: bytes, *, replace: bool = False) -> str:
        """Write a file whether or not the terminal is busy. Paths start at `start_dir`."""
        return await self._transfer(lambda transfer: transfer.upload(path, content, replace=replace))

    async def download(self, path: str, *, limit: int = LARGEST_TRANSFER) -> bytes:
        return await self._transfer(lambda transfer: transfer.download(path, limit))

    async def _transfer(self, work: Callable[[Transfer], T]) -> T:
        running = self._lease.running
        return await run_stoppable(lambda stop: work(Transfer(running.container, running.view, stop)))

    async def check(
        self, command: str, *, timeout: float = 120, on_output: Callable[[bytes], None] | None = None
    ) -> CommandResult:
        """Run a command in a fresh process in `start_dir`, with the image's environment and no input."""
        running = self._lease.running
        checking = run_stoppable(
            lambda stop: run_check(running.container, running.view, command, timeout, stop, on_output)
        )
        return await self._supervisor.follow(checking, in_terminal=False)

    async def fork(self, command: str, *, timeout: float = 30) -> ForkResult:
        """Run a command in a throwaway copy of the files, folder and exports, with no network or input."""
        state, forks = await self.shell_state(), self._lease.running.forks
        return await run_stoppable(lambda stop: forks.run(command, state, timeout, stop))

    async def fork_as_root(self, script: str, *, timeout: float = 30) -> ForkResult:
        """A `fork` that takes nothing from the terminal: not its user, its folder or its exports."""
        state, forks = ShellState(self.start_dir), self._lease.running.forks
        return await run_stoppable(lambda stop: forks.run(script, state, timeout, stop, as_root=True))

    async def run_as_root(
        self, script: str, *, target: str | None = None, timeout: float = 30
    ) -> tuple[int, bytes]:
        """Exit code and output of a script, here or in a target. SandboxError if it runs out of time."""
        running = self._lease.targets.get(target) if target else self._lease.running
        return await self._root_shells.run(running.container, script, timeout)

    async def inspect_fork(
        self, command: str, reader: ForkReader[T], *, timeout: float = 30
    ) -> InspectedFork[T]:
        """A `fork` that also tells what it left in the shell and running, and what `reader` found in it."""
        state, forks, inspector = await self.shell_state(), self._lease.running.forks, ForkInspector(reader)
        forked = await run_stoppable(lambda stop: forks.run(command, state, timeout, stop, inspector))
        return inspector.result(forked, state.cwd)

    async def mark(self) -> None:
        await run_in_thread(self._lease.running.mark)

    async def changed_files(self) -> FileChanges:
        """Since the last `mark`, or else the start or the last `load`."""
        return await run_in_thread(self._lease.running.changed_files)

    async def save(self, snapshot: str) -> None:
        """Keep the files, the workspace, the folder and the exports under this name."""
        await run_in_thread(snapshots.save, self._lease.running.container, snapshot, await self.shell_state())

    async def load(self, snapshot: str, *, force: bool = False) -> str | None:
        """Go back to a snapshot. All processes end, and `terminal` is a new object.

        Unless forced, work that this would replace is first saved as a snapshot, whose name is returned.
        """
        saved, saved_as = snapshots.find(self.name, snapshot), None
        image = await run_in_thread(self._lease.prepare_load, saved)
        if not force:
            saved_as = await run_in_thread(
                unapplied_work.save_before_load, self._lease, saved, await self._last_state()
            )
        await self._close_terminal()
        await run_in_thread(self._lease.load, saved, image)
        await self._open_terminal(saved.state)
        return saved_as

    async def start_services(self) -> list[str]:
        """Start again those that have failed or were killed. Returns what the user does not know yet."""
        spec, told = self._lease.spec, self._service_warnings
        self._service_warnings = (
            await run_in_thread(self._lease.start_services) if spec.services or spec.targets else []
        )
        return [line for line in self._service_warnings if line not in told]

    async def commit_setup(self, prepared: SetupResult, instructions: Sequence[str]) -> str:
        """Keep it as the result of a set-up, which uses it up. Returns the id of its own image."""
        await self._close_terminal()  # or it would start a new shell once all processes are killed
        return await run_in_thread(
            save_setup_result, self._lease.running, self._lease.copy, prepared, instructions
        )

    async def store_and_discard(self, into: Path | None = None) -> SavedWork:
        """Store all its work under `into`, and have it removed on exit. If that fails, it is kept."""
        return await run_in_thread(unapplied_work.store_and_discard, self._lease, into)

    async def sync(self) -> Synced:
        """Bring in what changed in the host folder. Where both sides changed a file, the two are merged."""
        return await run_in_thread(self._lease.sync)

    def left_out_mentions(self, task: str) -> list[str]:
        """A line for each file that a task speaks of and the copy lacks."""
        return self._lease.copy.hints(task) if self._lease.copy else []

    async def collect_changes(self, into: Path) -> ChangeSet:
        """Store what changed in the workspace under `into`, where it outlives the sandbox."""
        return await run_in_thread(self._lease.collect_changes, into)

    @asynccontextmanager
    async def pending_changes(self) -> AsyncIterator[ChangeSet]:
        """What the host folder does not have yet, only to read."""
        with tempfile.TemporaryDirectory(dir=self._lease.spec.state_folder) as scratch:
            yield await self.collect_changes(Path(scratch))

    async def rebase(self, applied: ChangeSet) -> None:
        """After an apply or an undo: collect from now on only what the host folder does not have."""
        if self._lease.copy:
            await run_in_thread(self._lease.copy.rebase, applied)

    async def _last_state(self) -> ShellState:
        """A load is also the way out of a container that has stopped."""
        try:
            return await self.shell_state()
        except SandboxError:
            return ShellState(self.start_dir)

    async def _open_terminal(self, state: ShellState) -> None:
        """The services start meanwhile."""
        services = asyncio.ensure_future(self.start_services())
        try:
            await self._open_shell(self.secrets.restored(state))
        except BaseException:
            await run_shielded(asyncio.gather(services, return_exceptions=True))
            raise
        try:
            self._lease.warnings += tuple(await services)
        except BaseException:
            await self._close_terminal()
            raise

    async def _open_shell(self, state: ShellState) -> None:
        running = self._lease.running
        podman = self._lease.host.podman
        self.terminal = await Terminal.open(podman, self.container_name, state=state, account=self.account)
        self._supervisor = Supervisor(running.watchdog, running.view, self.terminal, self._lease.targets)
        self._root_shells = RootShells()

    async def _close_terminal(self) -> None:
        try:
            await self._supervisor.close()
            await self._root_shells.close()
        finally:
            await self.terminal.close()
