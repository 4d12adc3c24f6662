"""Open a conversation, new or continued, and say what became of its sandbox."""

from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter

from harness.agent import RunSettings
from harness.agent.approval import ApprovalMode
from harness.agent.describe import brief
from harness.cli.console import out, printable, warn
from harness.cli.conversation import prompt
from harness.cli.conversation.repl import Repl
from harness.cli.conversation.view import TerminalView
from harness.cli.flags.sandbox import AnySandboxFlags
from harness.cli.prompts.apply import offer
from harness.cli.prompts.first_run import ensure_set_up
from harness.cli.saved_work import show_outside_files
from harness.cli.signals import run_async
from harness.conversation.start import Continuation, Flags, new_conversation
from harness.conversation.store import Conversation
from harness.conversation.tasks import ConversationTasks
from harness.conversation.undo import UndoHistory
from harness.first_run import choose_model
from harness.models.connect import ModelConnection
from harness.sandbox_source import SandboxSource
from sandbox import Sandbox
from sandbox.errors import SandboxError, WouldLoseWork
from sandbox.lifecycle.manage import ManagedSandbox
from sandbox.lifecycle.saved_work import last_applied, list_saved_work

_FLAGS = TypeAdapter(AnySandboxFlags)


def start_new(
    model: str | None,
    base_url: str | None,
    sandbox_flags: AnySandboxFlags,
    settings: RunSettings,
    approve: ApprovalMode | None,
) -> None:
    source, choice = sandbox_flags.source(), choose_model(model, base_url)
    ensure_set_up(source, choice)
    _run(new_conversation(choice.settings, settings, approve, _given(sandbox_flags), source), source)


def continue_last(
    model: str | None,
    base_url: str | None,
    sandbox_flags: AnySandboxFlags,
    settings: RunSettings,
    approve: ApprovalMode | None,
) -> None:
    last = Continuation(_given(sandbox_flags))
    if last.ignores_env:
        warn("Its sandbox was kept, and so were the values of --env. Those given now are not used.")
    source = _FLAGS.validate_python(last.flags).source()
    if not last.keeps_sandbox:
        out.print("Its sandbox was removed when it ended, so this is a new one.", style="dim")
    choice = last.model(model, base_url)
    ensure_set_up(source, choice)
    _run(last.conversation(choice.settings, settings, approve, source), source)


def _given(flags: AnySandboxFlags) -> Flags:
    resolved = replace(flags, workspace=flags.workspace and flags.workspace.resolve())
    return {name: value for name, value in _FLAGS.dump_python(resolved, mode="json").items() if value}


def _run(conversation: Conversation, source: SandboxSource) -> None:
    opened: list[UndoHistory] = []
    try:
        run_async(_open_and_listen(conversation, source, opened))
    except BaseException:
        with suppress(OSError, SandboxError):  # the window may have been closed
            for history in opened:
                _close_sandbox(history, can_ask=False)
        raise
    _close_sandbox(opened[0], can_ask=True)


async def _open_and_listen(
    conversation: Conversation, source: SandboxSource, opened: list[UndoHistory]
) -> None:
    async with ModelConnection() as connection:
        model = await connection.switch(conversation.model)
        async with (
            source.open() as box,
            UndoHistory(
                box, owns_sandbox=conversation.owns_sandbox, is_new=source.sandbox is None
            ) as history,
        ):
            opened.append(history)
            _greet(conversation, model, box)
            view = TerminalView(box)
            tasks = ConversationTasks(conversation, source, history, connection, view)
            await Repl(history, tasks, view).listen(prompt.new_session())


def _greet(conversation: Conversation, model: str, box: Sandbox) -> None:
    files = f"a copy of {box.workspace}" if box.workspace else "none of your files (see --workspace)"
    out.print(printable(f"{model} · sandbox {box.name} · {files}"), style="bold")
    for warning in box.warnings:
        warn(warning)
    for published in box.published:
        out.print(str(published))
    for task in conversation.tasks:
        out.print(printable(f"earlier: {brief(task.request, 80)} ({task.outcome})"), style="dim")
    out.print("Type a task, !COMMAND to run your own, or /help.", style="dim")


def _close_sandbox(history: UndoHistory, *, can_ask: bool) -> None:
    """Offer its changes, and remove it unless that would lose work."""
    name = history.box.name
    if history.may_remove_sandbox:
        with suppress(WouldLoseWork), ManagedSandbox.open(name) as sandbox:
            if sandbox.has_workspace and can_ask:
                with sandbox.changes(roll_back_first=True) as changes, suppress(KeyboardInterrupt):
                    if changes.pending or changes.held:
                        offer(changes, out, f"codriver sandbox apply {name}")
            if last_applied(list_saved_work(name)) is not None:
                out.print(f"Undo with: codriver sandbox undo {name}")
            show_outside_files(sandbox.take_down(), out, f"codriver sandbox {{}} {name}")
            return
    out.print(f"The sandbox {name} is kept, with its files.")
    out.print(f"  Go on with:     codriver --continue --sandbox {name}")
    out.print(f"  Remove it with: codriver sandbox down {name}")
