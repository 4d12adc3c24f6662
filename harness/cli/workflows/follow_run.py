"""What `run` and `resume` share: show the run as it happens, then its changes and what to do next."""

from collections.abc import Callable, Coroutine
from contextlib import AbstractContextManager, suppress
from typing import Any, NoReturn

import typer
from rich.console import Console

from harness.agent.journal import events as ev
from harness.agent.journal import storage
from harness.agent.outcome import Outcome
from harness.agent.runs import store
from harness.agent.runs.session import Audience, origin_of, tell_sandbox
from harness.cli.console import at_terminal, err, out, print_json, warn
from harness.cli.prompts.approval import AskAtTerminal
from harness.cli.signals import CANCELLED, run_async
from harness.cli.views.run import RunView
from harness.cli.workflows.saved_work import hand_over
from harness.errors import CodriverError
from sandbox.errors import SandboxError

_EXIT_CODES = {"verified": 0, "claimed": 0, "stopped": 1, "paused": 3}


def attend(work: Callable[[Audience], Coroutine[Any, Any, Outcome]], *, as_json: bool) -> NoReturn:
    console = err if as_json else out
    view = RunView(console, live=True)
    outcomes: list[Outcome] = []
    show, on_output = follow(view)

    def on_event(event: ev.Event) -> None:
        if isinstance(event, ev.Finished):
            outcomes.append(event.outcome)
        show(event)

    can_ask = at_terminal() and console.is_terminal
    try:
        asker = AskAtTerminal if can_ask else None
        run_async(work(Audience(on_event, on_output, warn, asker, view.show_text, console.print)))
    except typer.Exit:
        if not outcomes:
            raise
    except SandboxError as error:
        if not outcomes:
            raise
        warn(str(error))
    finally:
        view.stop()
    outcome = outcomes[-1]
    if as_json:
        print_json(outcome.model_dump(mode="json"))
    _follow_up(outcome, console, can_ask=can_ask and not as_json)
    raise typer.Exit(CANCELLED if outcome.reason == "cancelled" else _EXIT_CODES[outcome.status])


def follow(view: RunView) -> tuple[Callable[[ev.Event], None], Callable[[str], None]]:
    """The callbacks for a run's events and for its output."""

    def on_event(event: ev.Event) -> None:
        with _even_unwatched():
            view.show(event)

    def on_output(text: str) -> None:
        with _even_unwatched():
            view.show_output(text)

    return on_event, on_output


def _even_unwatched() -> AbstractContextManager[None]:
    """A closed pipe or window must not end the run. Rich raises SystemExit for it."""
    return suppress(OSError, SystemExit)


def _follow_up(outcome: Outcome, console: Console, *, can_ask: bool) -> None:
    run_id = outcome.run_id
    record = storage.read(store.find(run_id))
    origin, work = origin_of(record), store.saved_work(record.folder)
    if outcome.status == "paused":
        console.print(f"Approve it with: codriver resume {run_id} --approve-call")
        console.print(f'Reject it with:  codriver resume {run_id} --reject-call --comment "WHY"')
        return
    if store.is_resumable(record):
        console.print(f"Go on with: codriver resume {run_id}")
        return
    applies = bool(origin and origin.apply) and outcome.status != "stopped"
    if origin and applies and work.changes is None:
        raise CodriverError(
            "Nothing was written to your folder, since the changes could not be saved."
            f" Once that is mended, run: codriver sandbox apply {origin.sandbox}"
        )
    if work.changes is not None or work.files:
        console.print()
    try:
        hand_over(work, console, f"codriver runs {{}} {run_id}", apply=applies, can_ask=can_ask)
    finally:
        if work.changes is not None and work.applied:
            tell_sandbox(record.folder, work.changes)
