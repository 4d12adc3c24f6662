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
from harness.agent.runs.store import Origin, origin_of
from harness.agent.settings import RunSettings
from harness.agent.task import check_task, run_task, run_to_end
from harness.config import resumed_model
from harness.models.connect import open_provider
from harness.models.settings import ModelSettings
from harness.sandbox_source import SandboxSource
from sandbox import Sandbox
from sandbox.errors import CodriverError
from sandbox.threads import run_shielded


@dataclass(frozen=True)
class RunCallbacks:
    """How whoever follows a run is told and asked."""

    on_event: Callable[[ev.Event], None]
    on_output: Callable[[str], None]
    on_warning: Callable[[str], None]
    make_approver: Callable[[Sandbox], Approver] | None
    """For `ask`. With nobody to ask, the run pauses."""
    on_text: Callable[[str], None] | None = None
    on_note: Callable[[str], None] = lambda _: None

    def approver(self, mode: ApprovalMode, box: Sandbox) -> Approver | None:
        if mode == "never":
            return None
        return self.make_approver(box) if mode == "ask" and self.make_approver else PauseAlways()


async def start(
    task: str,
    model: ModelSettings,
    source: SandboxSource,
    settings: RunSettings,
    callbacks: RunCallbacks,
    *,
    approve: ApprovalMode | None,
    apply: bool,
) -> Outcome:
    check_task(task)
    with Journal.create() as log:
        async with open_provider(model) as provider:
            await provider.info()
            async with source.open() as box:
                if apply and box.workspace is None:
                    raise CodriverError(
                        "--apply has no folder to write to. Use a sandbox with --workspace DIR."
                    )
                origin = Origin(
                    model=model,
                    sandbox=box.name,
                    owns_sandbox=source.sandbox is None,
                    has_workspace=box.workspace is not None,
                    approve=approval_mode(approve, network=box.network),
                    apply=apply,
                )
                notes = await refresh(box, task) if source.sandbox else box.left_out_mentions(task)
                async with _saving_work(box, log, origin, callbacks, notes):
                    return await run_task(
                        task,
                        box,
                        provider,
                        settings=settings,
                        approver=callbacks.approver(origin.approve, box),
                        journal=log,
                        on_event=callbacks.on_event,
                        on_output=callbacks.on_output,
                        origin=origin.model_dump(mode="json"),
                        on_text=callbacks.on_text,
                        load_command=f"codriver sandbox load {box.name}" if source.sandbox else "",
                    )


async def resume(
    folder: Path, decision: Decision | None, callbacks: RunCallbacks, base_url: str | None = None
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
                _saving_work(box, log, origin, callbacks, await refresh(box)),
            ):
                approver = callbacks.approver(origin.approve, box)
                seconds = record.entries[-1].at
                history = _with_secrets(record, box)
                run = Run(
                    history, box, provider, approver, log, callbacks.on_event, callbacks.on_output, seconds
                )
                run.on_text = callbacks.on_text
                run.emit(ev.Resumed())
                store.forget_changes(folder)
                close_unfinished_call(run, "codriver was killed")
                if decision and question:
                    run.emit(ev.Decided(call=revealed(question.call, box.secrets), decision=decision))
                return await run_to_end(run)


def _with_secrets(record: RunRecord, box: Sandbox) -> History:
    started, *events = (revealed(entry.event, box.secrets) for entry in record.entries)
    assert isinstance(started, ev.Started)
    return History(started, events)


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
            fix = f"Make it again in `codriver sandbox shell {name}`, or start the task anew."
            raise CodriverError(f"The run was working in {shell.cwd}, which is gone. {fix}")
        yield box


@asynccontextmanager
async def _saving_work(
    box: Sandbox, log: Journal, origin: Origin, callbacks: RunCallbacks, notes: list[str]
) -> AsyncIterator[None]:
    """However the run ends, save its work, and keep as much of the sandbox as a resume needs."""
    for warning in (*box.warnings, *notes):
        callbacks.on_warning(warning)
    for published in box.published:
        callbacks.on_note(f"The sandbox's {published}")
    try:
        yield
    finally:
        try:
            saving = asyncio.ensure_future(_save_work(box, log, origin))
            with suppress(asyncio.CancelledError):  # the run has ended already
                await run_shielded(saving)
            saving.result()
        except CodriverError as error:
            callbacks.on_warning(f"{error} The sandbox was kept: see `codriver sandbox diff {box.name}`.")


async def _save_work(box: Sandbox, log: Journal, origin: Origin) -> None:
    if log.is_empty:  # it was refused, so nothing ran
        return
    box.keep()
    record, folder = storage.read(log.folder), store.changes_folder(log.folder)
    if origin.owns_sandbox and not store.is_resumable(record):
        await box.store_and_discard(folder)
        return
    if box.workspace:
        await box.collect_changes(folder)
    if origin.owns_sandbox and store.status(record) != "paused":
        box.shelve()
