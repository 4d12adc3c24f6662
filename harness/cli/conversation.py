"""`codriver` with no command: task after task in one sandbox, with the user's own commands in between."""

import asyncio
import re
import shlex
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, get_args

from prompt_toolkit import PromptSession

from harness.agent import RunSettings
from harness.agent.approval import ApprovalMode, approval_mode
from harness.agent.describe import brief, count, is_bookkeeping
from harness.agent.journal import Journal
from harness.agent.task import check_task, run_task
from harness.cli import prompt
from harness.cli.asking import AskAtTerminal, ask_yes, lend_terminal, read_line
from harness.cli.attending import follow
from harness.cli.console import out, printable, warn
from harness.cli.first_run import get_ready
from harness.cli.keeping import Keeper, part_with
from harness.cli.run_view import RunView
from harness.cli.running import run_async
from harness.errors import CodriverError
from harness.models import Provider
from harness.models.connect import open_provider
from harness.models.settings import ModelSettings
from harness.place import Place
from sandbox import Sandbox
from sandbox.errors import SandboxError, SandboxGone
from sandbox.workspace import Keep

_OWN_COMMAND_SECONDS = 7 * 24 * 3600  # the user is watching, and has ctrl-c
_SLASH_COMMAND = re.compile(r"(/[a-z]*)(?:\s+(.*))?", re.IGNORECASE | re.DOTALL)


def converse(
    model: str | None,
    base_url: str | None,
    place: Place,
    settings: RunSettings,
    approve: ApprovalMode | None,
) -> None:
    chosen = get_ready(model, base_url, place)
    kept: list[Keeper] = []
    try:
        run_async(_converse(chosen, place, settings, approve, kept))
    except BaseException:
        with suppress(OSError, SandboxError):  # the window may have been closed
            for keeper in kept:
                part_with(keeper, can_ask=False)
        raise
    part_with(kept[0], can_ask=True)


async def _converse(
    model: ModelSettings,
    place: Place,
    settings: RunSettings,
    approve: ApprovalMode | None,
    kept: list[Keeper],
) -> None:
    async with open_provider(model) as provider:
        info = await provider.info()
        async with place.open() as box, Keeper(box, is_ours=place.sandbox is None) as keeper:
            kept.append(keeper)
            where = f"a copy of {box.workspace}" if box.workspace else "none of your files (see --workspace)"
            out.print(printable(f"{info.name} · sandbox {box.name} · {where}"), style="bold")
            for warning in box.warnings:
                warn(warning)
            out.print("Type a task, !COMMAND to run your own, or /help.", style="dim")
            asks = approval_mode(approve, network=box.network) == "ask"
            await _Conversation(box, keeper, provider, settings, asks).listen(prompt.new_session())


class _Conversation:
    def __init__(
        self, box: Sandbox, keeper: Keeper, provider: Provider, settings: RunSettings, asks: bool
    ) -> None:
        self._box, self._keeper, self._provider, self._settings = box, keeper, provider, settings
        self._approver = AskAtTerminal(box) if asks else None
        self._job: asyncio.Task[None] | None = None

    async def listen(self, lines: PromptSession[str]) -> None:
        asyncio.get_running_loop().add_signal_handler(signal.SIGINT, self._stop_job)
        while True:
            out.print()
            line = await prompt.read(lines, (await self._box.shell_state()).cwd)
            if line is None or line.strip().lower() in prompt.GOODBYES:
                return
            try:
                await self._until_stopped(self._answer(line))
            except SandboxGone:
                raise
            except (CodriverError, SandboxError) as error:
                out.print(printable(str(error)), style="red")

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
            await self._do_task(line)

    async def _obey(self, name: str, rest: str) -> None:
        match name, _words(rest) if name in prompt.COMMANDS else None:
            case "/help", _:
                prompt.show_help(out)
            case "/diff", [] | ["--full"] as flags:
                await self._keeper.show_diff(full=bool(flags))
            case "/apply", list(words):
                await self._keeper.apply(*_paths_and_keep(words))
            case "/undo", []:
                await self._keeper.undo(ask_yes)
            case _, None:
                cure = "/help lists them. If this is a task, put a space before it."
                raise CodriverError(f"There is no command {brief(name, 40)}. {cure}")
            case _:
                raise CodriverError(f"{name} does not take {brief(rest, 40)!r}. See /help.")

    async def _do_task(self, task: str) -> None:
        check_task(task)
        with out.status("Saving the sandbox, for /undo"):
            await self._keeper.before_task(task)
        view = RunView(out, live=True, echo_task=False)
        on_event, on_output = follow(view)
        try:
            with Journal.create() as log:
                await run_task(
                    task,
                    self._box,
                    self._provider,
                    settings=self._settings,
                    approver=self._approver,
                    journal=log,
                    on_event=on_event,
                    on_output=on_output,
                    on_text=view.show_text,
                )
        finally:
            view.stop()
            with suppress(OSError):
                self._show_touched(await self._keeper.after_task())

    def _show_touched(self, paths: list[str]) -> None:
        if paths:
            paths.sort(key=is_bookkeeping)
            more = f" and {count(len(paths) - 3, 'other')}" if len(paths) > 3 else ""
            offers = "/diff /undo /apply" if self._box.workspace else "/undo"
            named = ", ".join(brief(path, 60) for path in paths[:3])
            out.print(printable(f"touched {named}{more} · {offers}"), style="cyan")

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
