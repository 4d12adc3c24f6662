"""The sandbox as its users see it."""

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

from sandbox.container.container import DEFAULT_IMAGE
from sandbox.container.state_folder import Spec, TargetSpec, container_name
from sandbox.container.user import Account
from sandbox.environment import Secrets, checked_variables
from sandbox.errors import SandboxError
from sandbox.exec.checks import run_check
from sandbox.exec.root_shells import RootShells
from sandbox.files import read_write
from sandbox.files.transfer import LARGEST_TRANSFER, Transfer
from sandbox.forks.inspection import Examination, Examined, Reader
from sandbox.lifecycle import snapshots, unapplied_work
from sandbox.lifecycle.ownership import Ownership
from sandbox.lifecycle.saved_work import SavedWork
from sandbox.lifecycle.services import checked_services
from sandbox.lifecycle.setup_result import save_prepared
from sandbox.lifecycle.supervisor import Supervisor
from sandbox.limits import Limits
from sandbox.network import control, rules
from sandbox.network.grants import Published
from sandbox.network.log import Tail
from sandbox.network.namespace import listeners
from sandbox.results import CommandResult, FileChanges, ForkResult, Prepared, ShellState
from sandbox.terminal import Terminal
from sandbox.threads import finish, stoppable, to_the_end
from sandbox.workspace import ChangeSet, Selection, Synced

T = TypeVar("T")
OnOutput = Callable[[str], None] | None
_DEFAULT_LIMITS = Limits()


class Sandbox:
    """A closed container with one lasting terminal. Get one from `start` or `attach`."""

    terminal: Terminal

    def __init__(self, hold: Ownership) -> None:
        self._hold = hold
        self._service_news: list[str] = []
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
        prepared: Prepared | None = None,
    ) -> AsyncIterator["Sandbox"]:
        """A new sandbox. It is removed on exit, also after an error or a cancellation."""
        spec = Spec.new(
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
        create = partial(Ownership.create, spec=spec, selection=selection, prepared=prepared, secrets=hidden)
        async with cls._opened(create, None) as box:
            yield box

    @classmethod
    @asynccontextmanager
    async def attach(cls, name: str, *, state: ShellState | None = None) -> AsyncIterator["Sandbox"]:
        """A sandbox that is up, stopped or shelved, with a new shell. It stays up on exit."""
        async with cls._opened(lambda hold: hold.take_over(name), state) as box:
            yield box

    @classmethod
    @asynccontextmanager
    async def _opened(
        cls, take: Callable[[Ownership], None], state: ShellState | None
    ) -> AsyncIterator["Sandbox"]:
        box = cls(Ownership())
        try:
            await finish(take, box._hold)
            await box._open_terminal(state or ShellState(box.start_dir))
            try:
                yield box
            finally:
                await box._close_terminal()
        finally:
            await finish(box._hold.release)

    def keep(self) -> None:
        """Leave the container up on exit."""
        self._hold.fate = "keep"

    def shelve(self) -> None:
        """On exit, end all its processes and remove the container, but keep its files for `attach`."""
        self._hold.fate = "shelve"

    def discard(self) -> None:
        """Remove it on exit, with the workspace's copy."""
        self._hold.fate = "discard"

    @property
    def name(self) -> str:
        return self._hold.spec.name

    @property
    def container_name(self) -> str:
        return container_name(self.name)

    @property
    def image(self) -> str:
        return self._hold.spec.image

    @property
    def network(self) -> bool:
        return self._hold.spec.network

    @property
    def allowed(self) -> tuple[str, ...]:
        return control.grants(self._hold.spec).allowed

    @property
    def published(self) -> tuple[Published, ...]:
        return control.grants(self._hold.spec).published

    @property
    def reaches_hosts(self) -> bool:
        """Unlike its forks."""
        return self.network or bool(self.allowed)

    async def allow(self, host: str) -> str:
        """Let the proxy through to a name, `*.name` or an address. Returns it as it was understood."""
        rule = await finish(control.allow, self._hold.spec, self._hold.running.inside, host)
        self.terminal.take_up_proxy()
        return rule

    async def publish(self, port: str | int) -> Published:
        """Bring `PORT` or `HOST_PORT:PORT` to the host's loopback."""
        return await finish(control.publish, self._hold.spec, self._hold.running.inside, port)

    def listening_ports(self) -> set[int]:
        return set(listeners(self._hold.running.inside))

    def connections(self) -> Tail:
        """A reader of what the proxy is asked for from now on."""
        return Tail(self._hold.spec.home)

    @property
    def capabilities(self) -> tuple[str, ...]:
        """Those that were added to podman's default set."""
        return self._hold.spec.capabilities

    @cached_property
    def secrets(self) -> Secrets:
        """The variables whose values must not be stored."""
        return Secrets.load(self._hold.spec.home)

    @property
    def account(self) -> Account | None:
        """Whom the terminal runs as, if a user was named."""
        return self._hold.spec.account

    @property
    def limits(self) -> Limits:
        return self._hold.spec.limits

    @property
    def start_dir(self) -> str:
        return self._hold.spec.start_dir

    @property
    def workspace(self) -> Path | None:
        """The host folder that /workspace is a copy of."""
        return self._hold.spec.workspace

    @property
    def selection(self) -> Selection:
        """The --include and --exclude that its copy was made with."""
        return self._hold.copy.selection if self._hold.copy else Selection()

    @property
    def warnings(self) -> tuple[str, ...]:
        """What the user should know: an open network, caps that do not hold, files left out."""
        return self._hold.warnings

    def require_alive(self) -> None:
        """Raises SandboxGone if the container has stopped or was removed."""
        self._hold.running.inside.require_alive()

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
        running = self._hold.running
        return await stoppable(lambda stop: work(Transfer(running.container, running.inside, stop)))

    async def check(
        self, command: str, *, timeout: float = 120, on_output: Callable[[bytes], None] | None = None
    ) -> CommandResult:
        """Run a command in a fresh process in `start_dir`, with the image's environment and no input."""
        running = self._hold.running
        checking = stoppable(
            lambda stop: run_check(running.container, running.inside, command, timeout, stop, on_output)
        )
        return await self._supervisor.follow(checking, in_terminal=False)

    async def fork(self, command: str, *, timeout: float = 30) -> ForkResult:
        """Run a command in a throwaway copy of the files, folder and exports, with no network or input."""
        state, forks = await self.shell_state(), self._hold.running.forks
        return await stoppable(lambda stop: forks.run(command, state, timeout, stop))

    async def fork_as_root(self, script: str, *, timeout: float = 30) -> ForkResult:
        """A `fork` that takes nothing from the terminal: not its user, its folder or its exports."""
        state, forks = ShellState(self.start_dir), self._hold.running.forks
        return await stoppable(lambda stop: forks.run(script, state, timeout, stop, as_root=True))

    async def run_as_root(
        self, script: str, *, target: str | None = None, timeout: float = 30
    ) -> tuple[int, bytes]:
        """Exit code and output of a script, here or in a target. SandboxError if it runs out of time."""
        running = self._hold.targets.get(target) if target else self._hold.running
        return await self._root_shells.run(running.container, script, timeout)

    async def examine(self, command: str, reader: Reader[T], *, timeout: float = 30) -> Examined[T]:
        """A `fork` that also tells what it left in the shell and running, and what `reader` found in it."""
        state, forks, examination = await self.shell_state(), self._hold.running.forks, Examination(reader)
        forked = await stoppable(lambda stop: forks.run(command, state, timeout, stop, examination))
        return examination.result(forked, state.cwd)

    async def mark(self) -> None:
        await finish(self._hold.running.mark)

    async def changed_files(self) -> FileChanges:
        """Since the last `mark`, or else the start or the last `load`."""
        return await finish(self._hold.running.changed_files)

    async def save(self, snapshot: str) -> None:
        """Keep the files, the workspace, the folder and the exports under this name."""
        await finish(snapshots.save, self._hold.running.container, snapshot, await self.shell_state())

    async def load(self, snapshot: str, *, force: bool = False) -> str | None:
        """Go back to a snapshot. All processes end, and `terminal` is a new object.

        Unless forced, work that this would replace is first saved as a snapshot, whose name is returned.
        """
        saved, saved_as = snapshots.find(self.name, snapshot), None
        image = await finish(self._hold.prepare_load, saved)
        if not force:
            saved_as = await finish(
                unapplied_work.save_before_load, self._hold, saved, await self._last_state()
            )
        await self._close_terminal()
        await finish(self._hold.load, saved, image)
        await self._open_terminal(saved.state)
        return saved_as

    async def start_services(self) -> list[str]:
        """Start again those that have failed or were killed. Returns what the user does not know yet."""
        spec, told = self._hold.spec, self._service_news
        self._service_news = await finish(self._hold.start_services) if spec.services or spec.targets else []
        return [line for line in self._service_news if line not in told]

    async def turn_into(self, prepared: Prepared, instructions: Sequence[str]) -> str:
        """Keep it as the result of a set-up, which uses it up. Returns the id of its own image."""
        await self._close_terminal()  # or it would start a new shell once all processes are killed
        return await finish(save_prepared, self._hold.running, self._hold.copy, prepared, instructions)

    async def put_away(self, into: Path | None = None) -> SavedWork:
        """Store all its work under `into`, and have it removed on exit. If that fails, it is kept."""
        return await finish(unapplied_work.put_away, self._hold, into)

    async def sync(self) -> Synced:
        """Bring in what changed in the host folder. Where both sides changed a file, the two are merged."""
        return await finish(self._hold.sync)

    def left_out_mentions(self, task: str) -> list[str]:
        """A line for each file that a task speaks of and the copy lacks."""
        return self._hold.copy.hints(task) if self._hold.copy else []

    async def collect_changes(self, into: Path) -> ChangeSet:
        """Store what changed in the workspace under `into`, where it outlives the sandbox."""
        return await finish(self._hold.collect_changes, into)

    @asynccontextmanager
    async def pending_changes(self) -> AsyncIterator[ChangeSet]:
        """What the host folder does not have yet, only to read."""
        with tempfile.TemporaryDirectory(dir=self._hold.spec.home) as scratch:
            yield await self.collect_changes(Path(scratch))

    async def rebase(self, applied: ChangeSet) -> None:
        """After an apply or an undo: collect from now on only what the host folder does not have."""
        if self._hold.copy:
            await finish(self._hold.copy.rebase, applied)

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
            await to_the_end(asyncio.gather(services, return_exceptions=True))
            raise
        try:
            self._hold.warnings += tuple(await services)
        except BaseException:
            await self._close_terminal()
            raise

    async def _open_shell(self, state: ShellState) -> None:
        running = self._hold.running
        podman = self._hold.host.podman
        self.terminal = await Terminal.open(podman, self.container_name, state=state, account=self.account)
        self._supervisor = Supervisor(running.watch, running.inside, self.terminal, self._hold.targets)
        self._root_shells = RootShells()

    async def _close_terminal(self) -> None:
        try:
            await self._supervisor.close()
            await self._root_shells.close()
        finally:
            await self.terminal.close()
