"""Show a run as it happens, then its changes and what to do next."""

from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, NoReturn, TypeVar

import typer
from rich.console import Console

from harness.agent.journal import events as ev
from harness.agent.journal import storage
from harness.agent.outcome import Outcome
from harness.agent.runs import changes, store
from harness.agent.runs.session import RunCallbacks
from harness.cli.console import at_terminal, err, out, print_json, warn
from harness.cli.prompts.approval import AskAtTerminal
from harness.cli.saved_work import show_and_offer
from harness.cli.signals import CANCELLED, run_async
from harness.cli.views.run import RunView
from sandbox.errors import SandboxError

T = TypeVar("T")

_EXIT_CODES = {"verified": 0, "claimed": 0, "stopped": 1, "paused": 3}


def follow_run(run: Callable[[RunCallbacks], Coroutine[Any, Any, Outcome]], *, as_json: bool) -> NoReturn:
    """For `run` and `resume`. Exits with the outcome's code."""
    console = err if as_json else out
    can_ask = at_terminal() and console.is_terminal
    outcomes: list[Outcome] = []
    with showing_run(console, can_ask=can_ask) as callbacks:

        def on_event(event: ev.Event) -> None:
            if isinstance(event, ev.Finished):
                outcomes.append(event.outcome)
            callbacks.on_event(event)

        try:
            run_async(run(replace(callbacks, on_event=on_event)))
        except typer.Exit:
            if not outcomes:
                raise
        except SandboxError as error:
            if not outcomes:
                raise
            warn(str(error))
    outcome = outcomes[-1]
    if as_json:
        print_json(outcome.model_dump(mode="json"))
    _show_next_steps(outcome, console, can_ask=can_ask and not as_json)
    raise typer.Exit(CANCELLED if outcome.reason == "cancelled" else _EXIT_CODES[outcome.status])


@contextmanager
def showing_run(console: Console, *, can_ask: bool, echo_task: bool = True) -> Iterator[RunCallbacks]:
    view = RunView(console, live=True, echo_task=echo_task)
    try:
        yield RunCallbacks(
            on_event=_ignoring_closed_output(view.show),
            on_output=_ignoring_closed_output(view.show_output),
            on_warning=warn,
            make_approver=AskAtTerminal if can_ask else None,
            on_text=view.show_text,
            on_note=console.print,
        )
    finally:
        view.stop()


def _ignoring_closed_output(show: Callable[[T], None]) -> Callable[[T], None]:
    """A closed pipe or window must not end the run. Rich raises SystemExit for it."""

    def try_to_show(value: T) -> None:
        with suppress(OSError, SystemExit):
            show(value)

    return try_to_show


def _show_next_steps(outcome: Outcome, console: Console, *, can_ask: bool) -> None:
    run_id = outcome.run_id
    record = storage.read(store.find(run_id))
    if outcome.status == "paused":
        console.print(f"Approve it with: codriver resume {run_id} --approve-call")
        console.print(f'Reject it with:  codriver resume {run_id} --reject-call --comment "WHY"')
        return
    if store.is_resumable(record):
        console.print(f"Go on with: codriver resume {run_id}")
        return
    apply, work = changes.applies_unasked(record), store.saved_work(record.folder)
    if work.changes is not None or work.files:
        console.print()
    with changes.applying(record.folder, work):
        show_and_offer(work, console, f"codriver runs {{}} {run_id}", apply=apply, can_ask=can_ask)
