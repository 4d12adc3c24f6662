"""The terminal as its users see it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from sandbox.container.user import Account
from sandbox.errors import InputRefused, SandboxError, SandboxGone
from sandbox.results import CommandResult, ShellState
from sandbox.terminal.command import Delivery, ShellCommand
from sandbox.terminal.execs import ExecTarget
from sandbox.terminal.protocol import CTRL_C, to_bytes
from sandbox.terminal.session import Phase
from sandbox.terminal.shell import Shell
from sandbox.terminal.user_activity import UserActivity
from sandbox.threads import run_shielded

MAX_COMMAND_BYTES = 1024 * 1024
_MAX_LINE_BYTES = 4095  # in line mode, Linux drops the rest without a word
_HANDSHAKE_SECONDS = 5.0
_PROBE_SECONDS = 0.25

OnOutput = Callable[[str], None] | None


def _refusal(command: str) -> str | None:
    if "\0" in command:
        return "bash cannot take a NUL byte. Write it as an escape, as in printf '\\0'."
    if len(to_bytes(command)) > MAX_COMMAND_BYTES:
        return f"the command is over {MAX_COMMAND_BYTES >> 20} MB. Put it in a file and run that."
    return None


class Terminal:
    """One lasting bash in a container. Commands take turns, with each other and with people."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._session = shell.session
        self._keyboard = shell.keyboard
        self._users = UserActivity(shell)
        self._turn = asyncio.Lock()
        self._left_waiting: ShellCommand | None = None
        self._background_tasks: list[asyncio.Task[None]] = []

    @classmethod
    async def open(
        cls,
        podman: Sequence[str],
        container: str,
        *,
        state: ShellState,
        size: tuple[int, int] = (120, 40),
        account: Account | None = None,
    ) -> "Terminal":
        """`podman` is the start of a command line. Whoever held the terminal before loses it."""
        terminal = cls(Shell(ExecTarget(podman, container, account=account), state, size))
        try:
            await terminal._shell.start()
        except BaseException:
            await terminal.close()
            raise
        background = (terminal._replace_ended_shells(), terminal._users.follow())
        terminal._background_tasks = [asyncio.create_task(job) for job in background]
        return terminal

    async def close(self) -> None:
        """Ends the shell and its jobs, except those under nohup or setsid, and every host process."""
        if not self._shell.closed:
            self._shell.closed = True
            await run_shielded(self._close())

    async def _close(self) -> None:
        for job in self._background_tasks:
            job.cancel()
        await asyncio.gather(*self._background_tasks, return_exceptions=True)
        await self._shell.close()

    async def _replace_ended_shells(self) -> None:
        """For when no command of ours is there to notice, as after a person's `exit`."""
        while not (self._shell.gone or self._shell.closed):
            await self._session.until(lambda: self._session.needs_shell)
            try:
                async with self._turn:
                    await self._shell.revive()
            except SandboxError:
                if self._shell.closed:  # before Python 3.12, `wait_for` can swallow the cancellation
                    return
                await self._session.until(lambda: self._session.phase is Phase.PROMPT or self._shell.gone)

    async def run(
        self, command: str, *, timeout: float, detect_input: bool = False, on_output: OnOutput = None
    ) -> CommandResult:
        """Waits until people are free, which the time limit does not count. Cancelling stops the command."""
        if refusal := _refusal(command):
            return CommandResult(exit_code=2, output=f"codriver: not run: {refusal}\n")
        while True:
            await self.until_free()
            async with self._turn:
                if not self.person_is_busy:
                    ours = ShellCommand(command, cols=self._shell.size[0])
                    return await self._supervise(ours, self._deliver, timeout, detect_input, on_output)

    async def send_input(self, text: str, *, timeout: float, on_output: OnOutput = None) -> CommandResult:
        """Types the text and Enter. If the program has ended meanwhile, types nothing and tells its end.

        Raises InputRefused, with nothing typed, if the kernel could cut a line of it.
        """
        keys = to_bytes(text).replace(b"\r\n", b"\n").removesuffix(b"\n").replace(b"\n", b"\r") + b"\r"

        async def answer(command: ShellCommand) -> None:
            if not command.done and command.exit_code is None:
                await self._require_room_for(keys)
            command.waiting = False
            if not command.done and command.exit_code is None:
                self._keyboard.type(keys)

        async with self._turn:
            if self._left_waiting is None:
                raise SandboxError("No program is waiting for input. Run a command instead.")
            return await self._supervise(self._left_waiting, answer, timeout, True, on_output)

    async def _require_room_for(self, keys: bytes) -> None:
        first, *later = map(len, keys.split(b"\r"))
        # Only the first line is sure to meet the terminal in the mode that it has now.
        longest = max(later)
        if first > _MAX_LINE_BYTES:
            foreground = await self._shell.out_of_band.foreground(self._session.leader)
            longest = longest if foreground.takes_long_lines else first
        if longest > _MAX_LINE_BYTES:
            raise InputRefused(
                f"Nothing was typed: a line has {longest} bytes, and a terminal takes {_MAX_LINE_BYTES}. "
                "Send shorter lines, or write the text to a file and run the program with `< FILE`."
            )

    async def _supervise(
        self,
        command: ShellCommand,
        start: Callable[[ShellCommand], Awaitable[None]],
        timeout: float,
        detect_input: bool,
        on_output: OnOutput,
    ) -> CommandResult:
        self._shell.require_open()
        since = time.monotonic()
        command.stream_to(on_output)
        try:
            await start(command)
            if not await self._wait(command, timeout, detect_input):
                command.timed_out = command.exit_code is None
                await run_shielded(self._shell.stop())
            await run_shielded(self._revive(command))
        except SandboxGone:
            pass
        except asyncio.CancelledError:
            self._left_waiting = None
            if self._session.command is command:
                await run_shielded(self._shell.stop())
            raise
        finally:
            command.stream_to(None)
        self._left_waiting = None if command.done else command
        command.shell_replaced |= self._shell.replaced
        self._shell.replaced = False
        return command.take_result(since=since, gone=self._shell.gone)

    async def _deliver(self, command: ShellCommand) -> None:
        self._left_waiting = None
        for _ in range(2):
            await run_shielded(self._ensure_prompt())
            await run_shielded(self._submit(command))  # half a handshake would leave the shell stuck
            if command.begun:
                return
        await run_shielded(self._revive())
        raise SandboxError(
            "The shell takes no commands. Check the image's ~/.bashrc, or start a new sandbox."
        )

    async def _ensure_prompt(self) -> None:
        await self._shell.stop()
        await self._shell.revive()

    async def _submit(self, command: ShellCommand) -> None:
        session = self._session
        if session.phase is not Phase.PROMPT:
            return
        command.delivery, command.done, command.exit_code = Delivery.SENT, False, None
        session.submit(command)
        patience = _HANDSHAKE_SECONDS + len(command.text) / 20_000
        # Each step gets the time anew, so a stalled host does not cost the shell its life.
        for step in (Delivery.ASKED, Delivery.LOADED, Delivery.BEGUN):
            if not await session.until(partial(command.has_reached, step), patience):
                await self._shell.end_shell()
                return

    async def _wait(self, command: ShellCommand, timeout: float, detect_input: bool) -> bool:
        probing = asyncio.create_task(self._probe(command, detect_input))
        try:
            return await self._session.until(
                lambda: command.done or (detect_input and command.waiting), max(timeout, 0)
            )
        finally:
            probing.cancel()

    async def _probe(self, command: ShellCommand, detect_input: bool) -> None:
        """Two hits in a row make a wait, since a program may look at its input in passing."""
        out_of_band, session = self._shell.out_of_band, self._session
        hits, started, tried = 0, time.monotonic(), 0
        while True:
            await asyncio.sleep(_PROBE_SECONDS * (1 if hits == 1 or time.monotonic() < started + 5 else 2))
            if detect_input and self._keyboard.is_behind:  # it only waits for the rest of our answer
                hits = 0
                continue
            foreground = await out_of_band.foreground(session.leader)
            bash = foreground.idle_bash()
            hits = hits + 1 if bash or await out_of_band.waits_for_input(foreground) else 0
            if bash and hits >= 2 and bash.pid != tried and "/dev/fd/7" not in bash.argv:
                tried = bash.pid
                if not await self._shell.adopt(bash.pid, before=lambda: session.expect_nested_shell(command)):
                    session.forget_nested_shell(command)
            command.waiting = hits >= 2 and command.exit_code is None
            session.changed()

    async def _revive(self, command: ShellCommand | None = None) -> None:
        await self._shell.revive()
        if command and command.done:
            command.end(self._shell.exec_exit_code or 137)  # the supervisor was killed with the shell

    async def interrupt(self) -> None:
        """Stops what is in the foreground, ours or a person's: interrupt, kill, then a new shell."""
        await self._session.until(lambda: not self._is_between_commands(), _HANDSHAKE_SECONDS)
        await run_shielded(self._shell.stop())

    def export_proxy_variables(self) -> None:
        """Has an idle shell export the proxy's variables now. A busy one does so at its next prompt."""
        if self._session.phase is Phase.PROMPT and not (self._users.busy or self._turn.locked()):
            self._shell.peek()

    def _is_between_commands(self) -> bool:
        command = self._session.command
        return self._session.phase is Phase.STARTING or (command is not None and not command.begun)

    @property
    def waiting_for_input(self) -> bool:
        command = self._session.command
        return command is not None and command.waiting and command.exit_code is None

    async def state(self) -> ShellState:
        """As of the last prompt, whoever ran the last command."""
        return await self._shell.state()

    async def helper(self, script: str, *, timeout: float, subshell: bool = True) -> tuple[int, bytes]:
        """Runs a snippet of ours unseen, in `/`, and returns its exit code and standard output.

        `subshell=False` works even when processes have run out. It is for quick snippets
        that use only builtins, and neither exit nor change folder or options.
        """
        self._shell.require_open()
        try:
            return await self._shell.out_of_band.run(script, timeout=timeout, subshell=subshell)
        except SandboxError:
            await self._shell.raise_if_gone()
            raise

    def watch(self, on_bytes: Callable[[bytes], None]) -> Callable[[], None]:
        """Starts with what has been shown since the last prompt. Returns the way to unsubscribe."""
        return self._session.screen.watch(on_bytes)

    def watch_commands(self, on_line: Callable[[], None], on_end: Callable[[str | None, int], None]) -> None:
        """`on_line`: bash took a typed line. `on_end`: a prompt, with our command if one ran, and `$?`."""
        self._session.on_line, self._session.on_end = on_line, on_end

    def type(self, keys: bytes, typist: str | None = None, *, whole: bool = False) -> bool:
        """False if the keys were blocked. During our command only ctrl-c and answers to it pass.

        Long input waits until it is read. `drop_unsent` takes it back, unless it is `whole` and has begun.
        """
        session = self._session
        if self._shell.closed or session.needs_shell or self._is_between_commands():
            return False
        if self._keyboard.is_full and not keys.endswith(CTRL_C):
            return False
        if session.command is None:
            if self._users.keys_blocked or (self._turn.locked() and not self._users.busy):
                return False
            if keys:
                self._users.typed(keys)
        elif not self.waiting_for_input:
            if CTRL_C not in keys:
                return False
            keys = CTRL_C
        if session.command and CTRL_C in keys:
            session.command.had_ctrl_c = True
        self._keyboard.type(keys, typist, whole=whole)
        return True

    def drop_unsent(self, typist: str) -> None:
        self._keyboard.drop(typist)

    def has_unsent(self, typist: str | None = None) -> bool:
        """Whether keys still wait to be read: anyone's, or this typist's."""
        return self._keyboard.has_unsent(typist)

    async def clear_line(self, *, half_typed: bool) -> bool:
        """Takes back what people have typed and not yet run, and stops no program. False if there was none.

        `half_typed` says that keys have followed the last Enter. Type nothing until this returns.
        """
        return await self._users.clear_line(half_typed)

    @property
    def prompts(self) -> int:
        """How many the shell has shown, not counting those for a command's further lines."""
        return self._session.prompts

    def answer(self, reply: bytes) -> None:
        """An emulator's reply to a program's query. Dropped if no program runs that could have asked."""
        command = self._session.command
        is_ours = command is not None and command.begun and command.exit_code is None
        if is_ours or self._session.phase is Phase.TAKEN:
            self._keyboard.type(reply)

    def resize(self, cols: int, rows: int) -> None:
        self._shell.resize((min(max(cols, 2), 10_000), min(max(rows, 2), 10_000)))

    @property
    def person_is_busy(self) -> bool:
        """A line is half written, or a program of theirs is in the foreground."""
        return self._users.busy and not self._shell.gone and not self._shell.closed

    async def until_free(self) -> None:
        await self._session.until(lambda: not self.person_is_busy)

    async def until_exit(self) -> None:
        """Returns when the shell next ends, or the terminal does."""
        exits = self._session.exits
        await self._session.until(
            lambda: self._session.exits != exits or self._shell.gone or self._shell.closed
        )

    async def hides_input(self) -> bool:
        """Whether a password prompt is up: the terminal is in line mode with echo off."""
        return (await self._shell.out_of_band.foreground(self._session.leader)).hides_input
