"""Read the user's lines, and answer each: a task, their own command, or a slash command."""

import asyncio
import re
import shlex
import signal
from collections.abc import Coroutine
from typing import Any, get_args

from prompt_toolkit import PromptSession

from harness.agent.describe import brief
from harness.cli.console import out, printable
from harness.cli.conversation import prompt
from harness.cli.conversation.changes import Keeper
from harness.cli.conversation.tasks import ConversationTasks
from harness.cli.prompts.approval import lend_terminal, read_line
from harness.cli.views.run import RunView
from harness.errors import CodriverError
from sandbox.errors import SandboxGone
from sandbox.network.messages import for_user
from sandbox.workspace import Keep

_OWN_COMMAND_SECONDS = 7 * 24 * 3600  # the user is watching, and has ctrl-c
_SLASH_COMMAND = re.compile(r"(/[a-z]*)(?:\s+(.*))?", re.IGNORECASE | re.DOTALL)


class Dialogue:
    def __init__(self, keeper: Keeper, tasks: ConversationTasks) -> None:
        self._box, self._keeper, self._tasks = keeper.box, keeper, tasks
        self._job: asyncio.Task[None] | None = None
        self._connections = self._box.connections()
        self._known_ports: set[int] = set()

    async def listen(self, lines: PromptSession[str]) -> None:
        asyncio.get_running_loop().add_signal_handler(signal.SIGINT, self._stop_job)
        while True:
            self._tell_news()
            out.print()
            line = await prompt.read(lines, (await self._box.shell_state()).cwd, self._new_ports)
            if line is None or line.strip().lower() in prompt.GOODBYES:
                return
            try:
                await self._until_stopped(self._answer(line))
            except SandboxGone:
                raise
            except CodriverError as error:
                out.print(printable(str(error)), style="red")

    def _tell_news(self) -> None:
        for line in [*for_user(self._connections.read()), *self._new_ports()]:
            out.print(printable(line), style="yellow")

    def _new_ports(self) -> list[str]:
        """A line for each that has begun to listen, and is not published."""
        listening = self._box.listening_ports()
        new = listening - self._known_ports - {each.port for each in self._box.published}
        self._known_ports = listening
        return [
            f"Port {port} is listening. To open it from here: /publish {port}" for port in sorted(new)[:5]
        ]

    async def _until_stopped(self, work: Coroutine[Any, Any, None]) -> None:
        self._job = asyncio.create_task(work)
        try:
            await self._job
        except asyncio.CancelledError:
            if (listening := asyncio.current_task()) and listening.cancelling():
                raise

    def _stop_job(self) -> None:
        # A second ctrl-c must not interrupt the clean-up after the first.
        if self._job and not self._job.cancelling():
            self._job.cancel()

    async def _answer(self, line: str) -> None:
        if line.strip() == "!":
            await self._keeper.refresh()
            await lend_terminal(self._box)
        elif line.lstrip().startswith("!"):
            await self._keeper.refresh()
            await self._run_own(line.lstrip()[1:])
        elif command := _SLASH_COMMAND.fullmatch(line.rstrip()):
            await self._obey(command[1].lower(), command[2] or "")
        elif line.strip():
            await self._run_task(self._tasks.do(line))

    async def _run_task(self, task: Coroutine[Any, Any, None]) -> None:
        self._tell_news()
        try:
            await task
        finally:
            self._connections.read()  # a run shows its own

    async def _obey(self, name: str, rest: str) -> None:
        if name not in prompt.COMMANDS:
            cure = "/help lists them. If this is a task, put a space before it."
            raise CodriverError(f"There is no command {brief(name, 40)}. {cure}")
        match name, [rest] if name == "/verify" else _words(rest):
            case "/help", _:
                prompt.show_help(out)
            case "/diff", [] | ["--full"] as flags:
                await self._keeper.show_diff(full=bool(flags))
            case "/apply", words:
                await self._keeper.apply(*_paths_and_keep(words))
            case "/undo", []:
                await self._tasks.undo()
            case "/retry", []:
                await self._run_task(self._tasks.retry())
            case "/new", []:
                self._tasks.forget()
            case "/verify", _:
                self._tasks.verify(rest)
            case "/model", [] | [_] as words:
                await self._tasks.switch_model(*words)
            case "/allow" | "/publish", words:
                await (self._allow if name == "/allow" else self._publish)(words)
            case _:
                raise CodriverError(f"{name} does not take {brief(rest, 40)!r}. See /help.")

    async def _allow(self, hosts: list[str]) -> None:
        for host in hosts:
            await self._box.allow(host)
        allowed = ", ".join(self._box.allowed) or ("every host" if self._box.network else "no host")
        out.print(printable(f"The sandbox may reach {allowed}."))

    async def _publish(self, ports: list[str]) -> None:
        published = [await self._box.publish(port) for port in ports] or self._box.published
        out.print("\n".join(map(str, published)) or "No port is published. Name one, as in: /publish 8000")

    async def _run_own(self, command: str) -> None:
        view = RunView(out, live=True)
        how: dict[str, Any] = {"timeout": _OWN_COMMAND_SECONDS, "on_output": view.write}
        try:
            result = await self._box.run(command, detect_input=True, **how)
            while result.waiting_for_input and (answer := await read_line("", echo=False)) is not None:
                result = await self._box.send_input(answer, **how)
        finally:
            if self._box.terminal.waiting_for_input:
                await self._box.terminal.interrupt()
            view.end_line()
        if result.exit_code:
            out.print(f"exit {result.exit_code}", style="red")
        self._box.require_alive()


def _paths_and_keep(words: list[str]) -> tuple[list[str] | None, Keep | None]:
    words = [
        part for word in words for part in (word.split("=", 1) if word.startswith("--keep=") else [word])
    ]
    if "--keep" not in words:
        return words or None, None
    at = words.index("--keep")
    sides: tuple[Keep, ...] = get_args(Keep)
    for side in sides:
        if words[at + 1 : at + 2] == [side]:
            return words[:at] + words[at + 2 :] or None, side
    raise CodriverError("--keep takes mine, sandbox or both.")


def _words(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError:
        raise CodriverError("A quote is not closed. Write a name with spaces as 'my file'.") from None
