"""A task from start to outcome: refuse what cannot work, run the loop, and account for however it ends."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime

from pydantic import JsonValue

from harness.agent import gate
from harness.agent.approval import Approver
from harness.agent.describe import count, is_bookkeeping
from harness.agent.execution import close_unfinished_call, run_checks
from harness.agent.journal import events as ev
from harness.agent.journal.history import History
from harness.agent.journal.storage import Journal, new_run_id
from harness.agent.loop import loop
from harness.agent.outcome import Ending, Outcome, stopped
from harness.agent.run import OutOfTokens, Run
from harness.agent.settings import RunSettings
from harness.agent.strategies.steps.recipes import own_folder, read_recipes
from harness.agent.strategies.tools import build_request, fits
from harness.models import ContextOverflow, ModelError, Provider
from sandbox import Sandbox
from sandbox.errors import CodriverError, SandboxError

_DEFAULTS = RunSettings()
_MOST_CHANGED_FILES = 200

# The work may be done although the model could not say so, so the checks have the last word.
_WORTH_CHECKING = ("step_budget", "token_budget", "repeated_action", "repeated_failure", "no_good_attempt")


async def run_task(
    task: str,
    box: Sandbox,
    provider: Provider,
    *,
    settings: RunSettings = _DEFAULTS,
    approver: Approver | None = None,
    journal: Journal | None = None,
    on_event: Callable[[ev.Event], None] | None = None,
    on_output: Callable[[str], None] | None = None,
    origin: Mapping[str, JsonValue] | None = None,
    on_text: Callable[[str], None] | None = None,
    load_command: str = "",
) -> Outcome:
    """Have the model do a task in the sandbox. Without an approver, every call runs.

    Raises CodriverError for what is wrong before the run starts; later failures are `stopped` outcomes.
    Cancelling stops the command in the container and records the run as cancelled.
    """
    check_task(task)
    read_recipes(own_folder())  # a bad file is refused now, not in the middle of a run
    started = ev.Started(
        run_id=journal.run_id if journal else new_run_id(),
        time=datetime.now(UTC).isoformat(timespec="milliseconds"),
        task=task.strip(),
        settings=settings,
        model=await provider.info(),
        shell=await box.shell_state(),
        origin=dict(origin or {}),
        load_command=load_command,
    )
    history = History(started)
    if not fits(build_request(history), history):
        raise _too_long(history)
    if settings.checks:
        await box.mark()
    run = Run(history, box, provider, approver, journal, on_event, on_output, on_text=on_text)
    run.emit(started)
    return await run_to_end(run)


def check_task(task: str) -> None:
    if not task.strip():
        raise CodriverError(
            'The task is empty. Say what to do, as in: codriver run "count the files in /etc"'
        )
    if "\0" in task or task.encode(errors="replace").decode() != task:
        raise CodriverError("The task is not UTF-8 text. Retype it, or convert the file that it came from.")


async def run_to_end(run: Run) -> Outcome:
    try:
        ending = await _within_time(run)
    except asyncio.CancelledError:
        _finish(run, stopped("cancelled", "The run was cancelled."))
        raise
    except ModelError as error:
        ending = stopped("model_error", str(error))
        if isinstance(error, ContextOverflow) and not run.history.exchanges:
            _finish(run, ending)
            raise _too_long(run.history) from error
    except SandboxError as error:
        ending = stopped("sandbox_error", str(error))
    changed: tuple[str, ...] = ()
    try:
        with suppress(SandboxError):
            changed = await _clean_up(run, ending)
    finally:
        outcome = _finish(run, ending, changed)
    return outcome


async def _within_time(run: Run) -> Ending:
    limit = run.history.settings.timeout
    clock = asyncio.timeout(None if limit is None else limit - run.seconds)
    try:
        async with clock:
            return await _loop_then_check(run)
    except TimeoutError:
        if not clock.expired():
            raise
        return stopped("time_budget", f"The time ran out (--timeout {limit:g}).")


async def _loop_then_check(run: Run) -> Ending:
    try:
        ending = await loop(run)
    except OutOfTokens as error:
        ending = error.ending
    if ending.reason not in _WORTH_CHECKING or not run.history.settings.verify:
        return ending
    verdict = gate.judge_checks(await run_checks(run))
    if isinstance(verdict, Ending):
        return verdict
    return ending.model_copy(update={"summary": f"{ending.summary} {verdict.otherwise.summary}"})


async def _clean_up(run: Run, ending: Ending) -> tuple[str, ...]:
    """Leave the terminal at a prompt. Returns the files that a run with checks has touched."""
    if run.box.terminal.waiting_for_input:
        await run.box.terminal.interrupt()
    if not run.history.settings.checks or ending.status == "paused":
        return ()
    changes = await run.box.changed_files()
    paths = [path for path in changes.deleted + changes.changed + changes.added if not is_bookkeeping(path)]
    # A rewritten test must not be crowded out by a thousand installed files.
    paths.sort(key=lambda path: not path.startswith(run.box.start_dir))
    return tuple(paths[:_MOST_CHANGED_FILES])


def _finish(run: Run, ending: Ending, changed: tuple[str, ...] = ()) -> Outcome:
    close_unfinished_call(run, "the run stopped")
    history = run.history
    needs_account = ending.status == "stopped" and ending.reason != "unconfirmed"
    outcome = Outcome(
        run_id=history.started.run_id,
        status=ending.status,
        reason=ending.reason,
        summary=f"{ending.summary} {describe_calls(history)}" if needs_account else ending.summary,
        answer=ending.answer,
        steps_used=history.steps_used,
        step_budget=history.settings.max_steps,
        nudges_used=history.nudges_used,
        commands=history.commands,
        usage=history.usage,
        seconds=round(run.seconds, 2),
        changed_files=changed,
    )
    run.emit(ev.Finished(outcome=outcome))
    return outcome


def describe_calls(history: History) -> str:
    if not history.results:
        return "Nothing ran."
    failed = sum(result.failed for result in history.results)
    return f"{count(len(history.results), 'call')} ran, and {failed or 'none'} failed."


def _too_long(history: History) -> CodriverError:
    return CodriverError(
        f"The task is too long for the model's context of {history.started.model.context_tokens} tokens. "
        "Shorten it, put its data in a --workspace file, or raise `context` in a profile."
    )
