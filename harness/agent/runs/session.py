"""A stored run with all that it needs around it: model server, sandbox, journal and workspace changes."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from harness.agent.approval import ApprovalMode, Approver, Decision, PauseAlways, approval_mode
from harness.agent.before_task import refresh
from harness.agent.execution import close_unfinished_call
from harness.agent.journal import events as ev
from harness.agent.journal import storage
from harness.agent.journal.history import History
from harness.agent.journal.redaction import revealed
from harness.agent.journal.storage import Journal, RunRecord
from harness.agent.outcome import Outcome
from harness.agent.run import Run
from harness.agent.runs import store
from harness.agent.settings import RunSettings
from harness.agent.task import check_task, run_task, see_through
from harness.config import resumed_model
from harness.errors import CodriverError
from harness.models.connect import open_provider
from harness.models.settings import ModelSettings
from harness.sandbox_source import SandboxSource
from harness.value import Value
from sandbox import Sandbox
from sandbox.errors import SandboxGone
from sandbox.lifecycle import manage
from sandbox.lifecycle.manage import ManagedSandbox
from sandbox.threads import run_shielded
from sandbox.workspace import ChangeSet


class Origin(Value):
    """What a journal keeps so that another process can go on with the run."""

    model: ModelSettings
    sandbox: str
    owns_sandbox: bool
    has_workspace: bool
    approve: ApprovalMode
    apply: bool


@dataclass(frozen=True)
class Audience:
    """Who follows a run."""

    on_event: Callable[[ev.Event], None]
    on_output: Callable[[str], None]
    on_warning: Callable[[str], None]
    asker: Callable[[Sandbox], Approver] | None
    """Makes the approver for `ask`. With nobody to ask, the run pauses."""
    on_text: Callable[[str], None] | None = None
    on_note: Callable[[str], None] = lambda _: None

    def approver(self, mode: ApprovalMode, box: Sandbox) -> Approver | None:
        if mode == "never":
            return None
        return self.asker(box) if mode == "ask" and self.asker else PauseAlways()


async def start(
    task: str,
    model: ModelSettings,
    place: SandboxSource,
    settings: RunSettings,
    audience: Audience,
    *,
    approve: ApprovalMode | None,
    apply: bool,
) -> Outcome:
    check_task(task)
    with Journal.create() as log:
        async with open_provider(model) as provider:
            await provider.info()
            async with place.open() as box:
                if apply and box.workspace is None:
                    raise CodriverError(
                        "--apply has no folder to write to. Use a sandbox with --workspace DIR."
                    )
                origin = Origin(
                    model=model,
                    sandbox=box.name,
                    owns_sandbox=place.sandbox is None,
                    has_workspace=box.workspace is not None,
                    approve=approval_mode(approve, network=box.network),
                    apply=apply,
                )
                notes = await refresh(box, task) if place.sandbox else box.left_out_mentions(task)
                async with _settling(box, log, origin, audience, notes):
                    return await run_task(
                        task,
                        box,
                        provider,
                        settings=settings,
                        approver=audience.approver(origin.approve, box),
                        journal=log,
                        on_event=audience.on_event,
                        on_output=audience.on_output,
                        origin=origin.model_dump(mode="json"),
                        on_text=audience.on_text,
                        load_command=f"codriver sandbox load {box.name}" if place.sandbox else "",
                    )


async def resume(
    folder: Path, decision: Decision | None, audience: Audience, base_url: str | None = None
) -> Outcome:
    with Journal(folder) as log:
        record = storage.read(folder)
        history, origin = record.history, _origin_to_resume(record)
        question = history.exchanges[-1].awaiting if history.exchanges else None
        if decision and not question:
            raise CodriverError(
                f"Run {log.run_id} has no call to decide on. Use: codriver resume {log.run_id}"
            )
        async with open_provider(resumed_model(origin.model, base_url)) as provider:
            await provider.info()
            async with (
                _reopen(origin.sandbox, record) as box,
                _settling(box, log, origin, audience, await refresh(box)),
            ):
                approver = audience.approver(origin.approve, box)
                seconds = record.entries[-1].at
                history = _with_secrets(record, box)
                run = Run(
                    history, box, provider, approver, log, audience.on_event, audience.on_output, seconds
                )
                run.on_text = audience.on_text
                run.emit(ev.Resumed())
                store.forget_changes(folder)
                close_unfinished_call(run, "codriver was killed")
                if decision and question:
                    run.emit(ev.Decided(call=revealed(question.call, box.secrets), decision=decision))
                return await see_through(run)


def _with_secrets(record: RunRecord, box: Sandbox) -> History:
    started, *events = (revealed(entry.event, box.secrets) for entry in record.entries)
    assert isinstance(started, ev.Started)
    return History(started, events)


def origin_of(record: RunRecord) -> Origin | None:
    """None for a run that was not started by `codriver run`."""
    stored = record.history.started.origin
    return Origin.model_validate(stored) if stored else None


def tell_sandbox(folder: Path, changes: ChangeSet) -> None:
    """After an apply: a sandbox that lives on must not take it for a change on the host."""
    if name := _borrowed_sandbox(folder):
        with suppress(SandboxGone), ManagedSandbox.open(name, even_in_use=True) as sandbox:
            sandbox.rebase(changes)


def undo(folder: Path, changes: ChangeSet) -> None:
    if name := _borrowed_sandbox(folder):
        manage.undo(name, changes)
    else:
        changes.undo()


def _borrowed_sandbox(folder: Path) -> str | None:
    origin = origin_of(storage.read(folder))
    return origin.sandbox if origin and not origin.owns_sandbox else None


def _origin_to_resume(record: RunRecord) -> Origin:
    origin, run_id = origin_of(record), record.folder.name
    if origin is None:
        raise CodriverError(f"Run {run_id} was not started by `codriver run`. Give its task again instead.")
    if not store.is_resumable(record):
        raise CodriverError(
            f"Run {run_id} has ended ({store.status(record)}). See: codriver runs show {run_id}"
        )
    changes = store.changes(record.folder)
    if changes is not None and (changes.applied or changes.interrupted):
        raise CodriverError(
            f"The changes of run {run_id} are applied. To go on, first: codriver runs undo {run_id}"
        )
    return origin


@asynccontextmanager
async def _reopen(name: str, record: RunRecord) -> AsyncIterator[Sandbox]:
    shell = record.history.shell
    async with Sandbox.attach(name, state=shell) as box:
        if (await box.shell_state()).cwd != box.secrets.reveal(shell.cwd):
            cure = f"Make it again in `codriver sandbox shell {name}`, or start the task anew."
            raise CodriverError(f"The run was working in {shell.cwd}, which is gone. {cure}")
        yield box


@asynccontextmanager
async def _settling(
    box: Sandbox, log: Journal, origin: Origin, audience: Audience, notes: list[str]
) -> AsyncIterator[None]:
    """However the run ends, save its work, and keep as much of the sandbox as a resume needs."""
    for warning in (*box.warnings, *notes):
        audience.on_warning(warning)
    for published in box.published:
        audience.on_note(f"The sandbox's {published}")
    try:
        yield
    finally:
        try:
            settling = asyncio.ensure_future(_settle(box, log, origin))
            with suppress(asyncio.CancelledError):  # the run has ended already
                await run_shielded(settling)
            settling.result()
        except CodriverError as error:
            audience.on_warning(f"{error} The sandbox was kept: see `codriver sandbox diff {box.name}`.")


async def _settle(box: Sandbox, log: Journal, origin: Origin) -> None:
    if log.is_empty:  # it was refused, so nothing ran
        return
    box.keep()
    record, place = storage.read(log.folder), store.changes_folder(log.folder)
    if origin.owns_sandbox and not store.is_resumable(record):
        await box.store_and_discard(place)
        return
    if box.workspace:
        await box.collect_changes(place)
    if origin.owns_sandbox and store.status(record) != "paused":
        box.shelve()
