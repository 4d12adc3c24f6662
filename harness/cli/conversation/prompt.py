"""The conversation's prompt: line editing, history, and the slash commands that it completes."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.application import in_terminal
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from rich.console import Console

from harness.agent.describe import brief
from harness.cli.console import out, printable
from sandbox.errors import SandboxError
from sandbox.paths import state_dir

COMMANDS = {
    "/diff": "show what your folder does not have yet; /diff --full leaves nothing out",
    "/apply": "write those to your folder; PATH... names only some, and --keep SIDE settles conflicts",
    "/undo": "take back the last /apply, or the last task that changed files",
    "/retry": "do the last task again, from the state before it, with the present model",
    "/new": "forget the earlier tasks; the files stay",
    "/verify": "/verify CMD makes CMD a check of the next tasks, and /verify off drops your checks",
    "/model": "/model M goes on with another model",
    "/allow": "/allow HOST lets the sandbox reach that host",
    "/publish": "/publish PORT brings the sandbox's server to this machine's loopback",
    "/help": "show this",
    "/quit": "leave, as does ctrl-d; changes that are not applied are kept",
}
_NEWS_SECONDS = 1
QUIT_WORDS = ("/quit", "/exit", "quit", "exit")
_OTHER_LINES = {
    "TASK": "have the model do it; it may point back at earlier tasks",
    "!COMMAND": "run your own command in the same shell",
    "!": "take the terminal, for vim or less; ctrl-] hands it back",
    "ctrl-c": "stop the task or command",
}


class _Cleared(Exception):
    """Ctrl-c at the prompt. A KeyboardInterrupt would tear the event loop down."""


class _SlashCommands(Completer):
    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        return (Completion(name, -len(typed)) for name in COMMANDS if typed and name.startswith(typed))


class _SavedHistory(FileHistory):
    def store_string(self, string: str) -> None:
        # A full disk, or bytes that are not UTF-8, must not keep the line from being entered.
        with suppress(OSError, UnicodeEncodeError):
            super().store_string(string)


def new_session() -> PromptSession[str]:
    return PromptSession(
        history=_history(),
        completer=_SlashCommands(),
        complete_while_typing=False,
        reserve_space_for_menu=0,
        interrupt_exception=_Cleared,
    )


async def read(session: PromptSession[str], folder: str, news: Callable[[], list[str]] = list) -> str | None:
    """None at the end of input. The `news` appear above the prompt as they come."""
    printing = asyncio.create_task(_print_news(news))
    try:
        message = FormattedText([("ansicyan", printable(brief(folder, 40))), ("bold", " > ")])
        return await session.prompt_async(message, handle_sigint=False)
    except _Cleared:
        out.print("/quit or ctrl-d leaves.", style="dim")
        return ""
    except EOFError:
        return None
    finally:
        printing.cancel()


async def _print_news(news: Callable[[], list[str]]) -> None:
    with suppress(SandboxError):  # the next line will say so
        while True:
            await asyncio.sleep(_NEWS_SECONDS)
            if lines := news():
                async with in_terminal():
                    out.print(printable("\n".join(lines)), style="yellow")


def show_help(console: Console) -> None:
    for name, meaning in (_OTHER_LINES | COMMANDS).items():
        console.print(f"  {name:<10}{meaning}")


def _history() -> History:
    path = state_dir() / "history-v1"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
    except OSError:
        return InMemoryHistory()
    return _SavedHistory(path)
