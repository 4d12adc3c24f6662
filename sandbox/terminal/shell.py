"""Keeps a working shell on the terminal: starts it, stops what it runs, and replaces it."""

import asyncio
import time
from collections.abc import Callable

from sandbox.errors import SandboxError, SandboxGone
from sandbox.network.variables import PRELUDE
from sandbox.results import ShellState, StoppedBy
from sandbox.terminal.editors import NO_EDITORS
from sandbox.terminal.execs import CLOSED, Exec, ExecTarget
from sandbox.terminal.keyboard import Keyboard
from sandbox.terminal.out_of_band import OutOfBandControl
from sandbox.terminal.protocol import CTRL_C, PEEK_KEY, escape, payload, script
from sandbox.terminal.screen import PLAIN_MODES
from sandbox.terminal.session import Phase, Session
from sandbox.terminal.state import restore_script
from sandbox.terminal.text import clean

STEP_SECONDS = 0.7
"""How long each step of stopping a command has to work."""
_EXEC_SECONDS = 60.0
_START_SECONDS = 10.0


class Shell:
    def __init__(self, target: ExecTarget, state: ShellState, size: tuple[int, int]) -> None:
        self._target = target
        self._state = state
        self._state_as_of = 0
        self.size = size
        self._exec: Exec | None = None
        self.out_of_band = OutOfBandControl(target)
        self.session = Session(self.send)
        self.keyboard = Keyboard(self.session, self.out_of_band, self.send)
        self._stopping = asyncio.Lock()
        self.gone = False
        self.closed = False
        self.replaced = False
        """A new shell took over, and no result has said so yet."""
        self.exec_exit_code: int | None = None

    def send(self, keys: bytes) -> None:
        """For the protocol, which the shell is sure to read. All else goes through `keyboard`."""
        if self._exec:
            self._exec.write(keys)

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        if self._exec and not (self.closed or self.gone):
            self._exec.resize(size)
            self.keyboard.wait_for_resize(size)

    async def state(self) -> ShellState:
        prompts = self.session.prompts
        if prompts != self._state_as_of and not self.gone and (saved := await self.out_of_band.saved_state()):
            self._state, self._state_as_of = saved, prompts
        return self._state

    async def start(self) -> None:
        sides = asyncio.create_task(self.out_of_band.start())
        try:
            await self.revive()
            await sides
        finally:
            sides.cancel()
            await asyncio.gather(sides, return_exceptions=True)
        self.replaced = False

    async def revive(self) -> None:
        """Starts a shell if there is none, with the folder and exports of the last one."""
        for attempt in range(3):
            self.require_open()
            if not self.session.needs_shell and self.session.phase is not Phase.STARTING:
                return
            self.replaced = True
            if self.session.phase is not Phase.VACANT:
                await self._connect(all_jobs=attempt > 0)
            if self.session.phase is Phase.VACANT:
                state = await self.state()
                if await self._start_shell(state, bashrc=attempt == 0):
                    return
        await self.raise_if_gone()
        complaint = clean(self.session.startup_output.decode(errors="replace")).strip().rpartition("\n")[2]
        raise SandboxError(
            f"bash does not start in {self._target.container} ({complaint or 'it shows no prompt'}). "
            "Use an image with a working bash, or start a new sandbox."
        )

    def require_open(self) -> None:
        if self.closed:
            raise SandboxError(CLOSED)

    async def raise_if_gone(self) -> None:
        if self.gone or not await self._target.is_up():
            self.gone = True
            self.session.changed()
            raise SandboxGone(f"The container {self._target.container} is gone. Start a new sandbox.")

    async def _connect(self, *, all_jobs: bool) -> None:
        session = self.session
        if self._exec:
            self.exec_exit_code = await self._exec.close(patience=2 if self._exec.ended else 0)
            session.disconnected()
            await self.raise_if_gone()
            await self.out_of_band.end_terminal(all_jobs=all_jobs)
        cols, rows = self.size
        source = f"mark='{session.mark}' cols={cols} rows={rows}\n{script('supervisor')}"
        self._exec = await self._target.start("terminal", source, size=self.size)
        if self.closed:
            await self._exec.close(patience=0)
        self.require_open()
        session.connected()
        self._exec.listen(session.feed, session.disconnected)
        await session.until(lambda: session.needs_shell, _EXEC_SECONDS)

    async def _start_shell(self, state: ShellState, *, bashrc: bool) -> bool:
        session = self.session
        if session.phase is not Phase.VACANT:
            return False
        lines = [
            "exec 7<&-",
            "[[ -r ~/.bashrc ]] && . ~/.bashrc" if bashrc else "",
            restore_script(state),
            self._hooks(),
        ]
        session.phase = Phase.STARTING
        self.send(payload("\n".join(lines)))
        await session.until(lambda: session.phase is not Phase.STARTING, _START_SECONDS)
        return session.phase in (Phase.PROMPT, Phase.TAKEN)

    def _hooks(self) -> str:
        settings = (
            f"__codriver_mark='{self.session.mark}' __codriver_state_file={self.out_of_band.state_file}"
        )
        proxy = f"__codriver_proxy() {{ {PRELUDE}; }}"
        return f"{settings} __codriver_editors=({NO_EDITORS})\n{proxy}\n{script('hooks')}"

    def peek(self) -> None:
        """Asks the shell how much stands typed at its prompt. The answer comes to `session.line_length`."""
        self.session.line_length = None
        self.send(PEEK_KEY)

    async def adopt(self, pid: int, *, before: Callable[[], None] = lambda: None) -> bool:
        """Types our hooks into an idle bash that lacks them, such as the one after `exec bash` or `su`."""
        session, prompts = self.session, self.session.prompts
        session.screen.hide()
        try:
            if pid in session.shells:  # it may have them after all, and be in `read -e`
                self.peek()
                if await session.until(lambda: session.line_length is not None, 1):
                    return False
            before()
            session.screen.show(b"\r\x1b[K")
            # It inherited pagers and editors that are meant for our commands. Its first prompt drops them.
            code = self._hooks() + '__codriver_ours=1 __codriver_lent=("${__codriver_plain[@]}")'
            self.send(b"\x15\\builtin history -s bash; \\builtin eval $'" + escape(code) + b"'\n")
            return await session.until(
                lambda: session.prompts != prompts or session.needs_shell, _START_SECONDS
            )
        finally:
            session.screen.reveal()

    async def stop(self) -> None:
        """Escalates: interrupt, kill, then end the shell. Does nothing to a shell at its prompt."""
        async with self._stopping:
            if self.session.phase in (Phase.OURS, Phase.TAKEN):
                await self._escalate()

    async def _escalate(self) -> None:
        session, command, prompts = self.session, self.session.command, self.session.prompts
        pids = session.leader, (session.shells or [session.leader])[-1]

        def has_stopped() -> bool:
            return session.prompts != prompts or session.needs_shell

        def note(step: StoppedBy) -> None:
            if command and command.exit_code is None:
                command.stopped_by = step

        if self._exec:
            self._exec.drop_unsent()
        if await self.keyboard.discard() and command is None:
            self.send(CTRL_C)  # unlike a signal, it clears the half line that a person's paste leaves
        note("interrupt")
        if not await self.out_of_band.signal("interrupt_foreground", *pids):
            self.send(CTRL_C)
        deadline = time.monotonic() + STEP_SECONDS
        if await session.until(has_stopped, STEP_SECONDS):
            if await self._kill_survivors(pids[1], deadline) and command and command.stopped_by:
                command.stopped_by = "kill"
            return
        note("kill")
        session.screen.show(PLAIN_MODES)
        await self.out_of_band.signal("kill_foreground", *pids)
        if await session.until(has_stopped, 2 * STEP_SECONDS):  # longer, as the next step loses the most
            return
        note("new_shell")
        await self.end_shell()

    async def _kill_survivors(self, shell: int, deadline: float) -> bool:
        while await self.out_of_band.signal("signal_survivors", 0, shell):
            if time.monotonic() >= deadline:
                return await self.out_of_band.signal("signal_survivors", "KILL", shell)
            await asyncio.sleep(0.05)
        return False

    async def end_shell(self) -> None:
        session = self.session
        await self.out_of_band.signal("kill_shells", session.leader, *session.shells)
        if not await session.until(lambda: session.needs_shell, 3) and self._exec:
            await self._exec.close(patience=0)
            session.disconnected()

    async def close(self) -> None:
        try:
            await self.keyboard.close()
            await self.out_of_band.close(reachable=not self.gone)
        finally:
            if self._exec:
                await self._exec.close()
            self.session.disconnected()
