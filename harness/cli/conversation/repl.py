"""Read the user's lines, and answer each: a task, their own command, or a slash command."""

import asyncio
import re
import signal
from collections.abc import Coroutine
from functools import partial
from typing import Any

from prompt_toolkit import PromptSession

from harness.agent.describe import brief
from harness.cli.console import out, printable
from harness.cli.conversation import prompt
from harness.cli.conversation.view import TerminalView
from harness.cli.prompts.apply import apply_and_report
from harness.cli.prompts.approval import lend_terminal
from harness.cli.prompts.questions import read_line
from harness.cli.views.diff import show_diff
from harness.cli.views.run import RunView
from harness.conversation.tasks import ConversationTasks
from harness.conversation.undo import UndoHistory
from harness.slash_commands import parse_apply, split_words
from sandbox.errors import CodriverError, SandboxGone
from sandbox.network.messages import for_user

_USERS_COMMAND_SECONDS = 7 * 24 * 3600  # the user is watching, and has ctrl-c
_SLASH_COMMAND = re.compile(r"(/[a-z]*)(?:\s+(.*))?", re.IGNORECASE | re.DOTALL)


class Repl:
    def __init__(self, history: UndoHistory, tasks: ConversationTasks, view: TerminalView) -> None:
        self._box, self._history, self._tasks, self._view = history.box, history, tasks, view
        self._job: asyncio.Task[None] | None = None
        self._connections = self._box.connections()
        self._known_ports: set[int] = set()

    async def listen(self, lines: PromptSession[str]) -> None:
        asyncio.get_running_loop().add_signal_handler(signal.SIGINT, self._stop_job)
        while True:
            self._show_network_news()
            out.print()
            line = await prompt.read(lines, (await self._box.shell_state()).cwd, self._new_ports)
            if line is None or line.strip().lower() in prompt.QUIT_WORDS:
                return
            try:
                await self._until_stopped(self._answer(line))
            except SandboxGone:
                raise
            except CodriverError as error:
                out.print(printable(str(error)), style="red")

    def _show_network_news(self) -> None:
        self._view.show_notes([*for_user(self._connections.read()), *self._new_ports()])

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
            self._view.show_notes(await self._history.refresh())
            await lend_terminal(self._box)
        elif line.lstrip().startswith("!"):
            self._view.show_notes(await self._history.refresh())
            await self._run_users_command(line.lstrip()[1:])
        elif command := _SLASH_COMMAND.fullmatch(line.rstrip()):
            await self._slash_command(command[1].lower(), command[2] or "")
        elif line.strip():
            await self._run_task(self._tasks.run(line))

    async def _run_task(self, task: Coroutine[Any, Any, None]) -> None:
        self._show_network_news()
        try:
            await task
        finally:
            self._connections.read()  # a run shows its own

    async def _slash_command(self, name: str, rest: str) -> None:
        if name not in prompt.COMMANDS:
            fix = "/help lists them. If this is a task, put a space before it."
            raise CodriverError(f"There is no command {brief(name, 40)}. {fix}")
        match name, [rest] if name == "/verify" else split_words(rest):
            case "/help", _:
                prompt.show_help(out)
            case "/diff", [] | ["--full"] as flags:
                await self._history.use_changes(partial(show_diff, console=out, full=bool(flags)))
            case "/apply", _:
                paths, keep, _ = parse_apply(rest)
                apply = partial(apply_and_report, console=out, paths=paths, keep=keep, command="/apply")
                await self._history.use_changes(apply)
            case "/undo", []:
                await self._tasks.undo()
            case "/retry", []:
                await self._run_task(self._tasks.retry())
            case "/new", []:
                self._tasks.forget()
                out.print("The earlier tasks are forgotten. The files and the shell are as they were.")
            case "/verify", _:
                out.print(printable(self._tasks.verify(rest)))
            case "/model", [] | [_] as words:
                await self._model(*words)
            case "/allow" | "/publish", words:
                await (self._allow if name == "/allow" else self._publish)(words)
            case _:
                raise CodriverError(f"{name} does not take {brief(rest, 40)!r}. See /help.")

    async def _model(self, name: str | None = None) -> None:
        if name is not None:
            await self._tasks.switch_model(name)
        out.print(printable(f"The model is {self._tasks.model_label}."))

    async def _allow(self, hosts: list[str]) -> None:
        for host in hosts:
            await self._box.allow(host)
        allowed = ", ".join(self._box.allowed) or ("every host" if self._box.network else "no host")
        out.print(printable(f"The sandbox may reach {allowed}."))

    async def _publish(self, ports: list[str]) -> None:
        published = [await self._box.publish(port) for port in ports] or self._box.published
        out.print("\n".join(map(str, published)) or "No port is published. Name one, as in: /publish 8000")

    async def _run_users_command(self, command: str) -> None:
        view = RunView(out, live=True)
        how: dict[str, Any] = {"timeout": _USERS_COMMAND_SECONDS, "on_output": view.write}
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
