"""The tmux driver: opens a real room in a private tmux, and uses it as a person would."""

import asyncio
import json
import os
import re
import shlex
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import astuple
from pathlib import Path

import libtmux

from bench.containers import container_options, environment_in, new_sandbox_name
from bench.environment import TaskEnvironment
from bench.plan import AgentResult, TrialPlan
from bench.podman import podman
from bench.results.records import Timing
from bench.tasks.downloads import workspace_of
from bench.tasks.task import Task, TaskRefused
from harness.agent.journal import storage as journal
from harness.agent.journal.events import Finished
from harness.room.limits import LINE_CHARACTERS
from sandbox.container.spec import container_name
from sandbox.errors import CodriverError
from sandbox.limits import Limits
from sandbox.threads import run_shielded

_CODRIVER = (sys.executable, "-P", "-m", "harness")  # -P: not a harness/ of the working directory
# Anyone on the machine can read a command line, and --base-url may hold a password.
_WITH_ARGUMENTS_ON_STDIN = (
    "import json, sys; from harness.cli.main import main; sys.argv[1:] = json.load(sys.stdin); main()"
)
_READY = re.compile(r"keys: chat")
_ENDED = re.compile(r"AI #1 (verified|claimed|stopped: (\w+))")
_BEGAN = re.compile(r"AI #1 ")
_TIMEOUT_SECONDS = 90


@asynccontextmanager
async def open_room(task: Task, plan: TrialPlan, model_flags: tuple[str, ...]) -> AsyncIterator["TmuxRoom"]:
    """A new room with the task's set-up done. Its runs are kept apart from the user's."""
    if len(f"/ai {task.instruction}") > LINE_CHARACTERS:
        raise CodriverError(f"A room takes lines of {LINE_CHARACTERS:,} characters. Use --driver direct.")
    name, settings = new_sandbox_name(), plan.settings_for(task)
    options, caps = await container_options(task, plan.image, plan.network), Limits()
    if any(asked > cap for asked, cap in zip(astuple(options.limits), astuple(caps), strict=True)):
        raise TaskRefused(f"It asks for more than a room has: {caps.describe()}. Use --driver direct.")
    flags = [*model_flags, "--strategy", settings.strategy]
    flags += ["--max-steps", str(settings.max_steps), "--image", options.image]
    flags += ["--workspace", str(workspace)] if (workspace := workspace_of(task)) else []
    flags += ["--timeout", str(settings.timeout)] if settings.timeout else []
    # Unix sockets go in here, and their paths must be short.
    with tempfile.TemporaryDirectory(prefix="bench", dir="/tmp") as home:
        room = TmuxRoom(Path(home), environment_in(container_name(name), task))
        try:
            await room.open(name, flags)
            await room.task_env.set_up()
            yield room
        finally:
            await room.close(name)


class TmuxRoom:
    def __init__(self, home: Path, task_env: TaskEnvironment) -> None:
        self.task_env = task_env
        self._home = home
        self._environment = os.environ | {"XDG_STATE_HOME": str(home)}
        self._tmux = libtmux.Server(socket_path=home / "tmux", config_file=os.devnull)

    async def open(self, name: str, flags: list[str]) -> None:
        # A room that is still starting cannot be closed, and would be left behind.
        await run_shielded(self._start(name, flags))
        # The pane outlasts the room, so that the last words of one that fails can be read.
        join = shlex.join(["env", f"XDG_STATE_HOME={self._home}", *_CODRIVER, "room", "join", name])
        script = f"{join}; echo; echo ROOM CLOSED; read _"
        session = self._tmux.new_session(x=120, y=40, window_command=shlex.join(["sh", "-c", script]))
        self._pane = session.panes[0]
        await self._wait_for(_READY, _TIMEOUT_SECONDS)

    async def _codriver(self, *arguments: str) -> str | None:
        """Returns its message if it fails."""
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-c", _WITH_ARGUMENTS_ON_STDIN),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.DEVNULL,
            stderr=asyncio.subprocess.PIPE,
            env=self._environment,
            start_new_session=True,
        )
        _, stderr = await process.communicate(json.dumps(arguments).encode())
        return " ".join(stderr.decode(errors="replace").split()) if process.returncode else None

    async def _start(self, name: str, flags: list[str]) -> None:
        if (message := await self._codriver("room", "open", name, "--headless", *flags)) is not None:
            raise CodriverError(f"The room did not open: {message}")

    async def attempt(self) -> AgentResult:
        task = self.task_env.task
        if self.task_env.entry_command:
            await self._drive(self.task_env.entry_command)
        self._type("/grant ai")
        began = time.monotonic()
        self._type(f"/ai {task.instruction}")
        await self._wait_for(_BEGAN, _TIMEOUT_SECONDS)
        ending = await self._wait_for(_ENDED, None)
        timing = Timing(total=time.monotonic() - began)
        # The status line has the verdict. The answer and the transcript are in the run's journal.
        folders = [file.parent for file in self._home.glob(f"codriver/runs/*/{journal.FILE_NAME}")]
        entries = journal.read(folders[0]).entries if folders else []
        if not entries or not isinstance(last := entries[-1].event, Finished):
            raise CodriverError(f"The room did not run the task: {self._screen_tail()}")
        events = [entry.event.model_dump(mode="json") | {"at": entry.at} for entry in entries]
        attempt = AgentResult.of(last.outcome, timing, events)
        if attempt.stopped_by == "context_overflow":
            return attempt
        return attempt.model_copy(update={"stopped_by": ending[2]})

    async def close(self, name: str) -> None:
        try:
            await self._codriver("room", "close", name)
        finally:
            with suppress(libtmux.exc.LibTmuxException):
                self._tmux.kill()
            await podman("rm", "--force", "--ignore", "--time=0", self.task_env.container)

    async def _drive(self, command: str) -> None:
        self._type("/drive")
        self._type(command)
        self._pane.cmd("send-keys", "-H", "1d")  # ctrl-], back to the chat
        await self._wait_for(_READY, _TIMEOUT_SECONDS)

    def _type(self, line: str) -> None:
        """Pasted, since send-keys loses a leading dash, a final semicolon, and long text."""
        buffer = self._home / "paste"
        buffer.write_text(line, encoding="utf-8")
        self._tmux.cmd("load-buffer", str(buffer))
        self._pane.cmd("paste-buffer", "-d", "-p", "-r")
        self._pane.enter()

    async def _wait_for(self, pattern: re.Pattern[str], seconds: float | None) -> re.Match[str]:
        """Watch the status line: the window's last row."""
        began = time.monotonic()
        while True:
            rows = self._rows()
            if found := pattern.search(rows[-1]):
                return found
            waited = time.monotonic() - began
            if rows[-1] == "ROOM CLOSED" or (seconds is not None and waited > seconds):
                raise CodriverError(f"The room closed or stopped answering: {self._screen_tail()}")
            # Each look starts a process, which takes CPU from the model that is being timed.
            await asyncio.sleep(min(0.1 + waited / 50, 0.5))

    def _rows(self) -> list[str]:
        rows = self._pane.cmd("capture-pane", "-p").stdout
        return [row.rstrip() for row in rows if row.strip()] or [
            "ROOM CLOSED" if not self._tmux.is_alive() else ""
        ]

    def _screen_tail(self) -> str:
        return " / ".join(" ".join(row.split()) for row in self._rows()[-8:] if row != "ROOM CLOSED")
