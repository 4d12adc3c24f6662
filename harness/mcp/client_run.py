"""One client's calls, kept as a run, so that `codriver runs` shows them and applies their changes."""

import time
from contextlib import ExitStack
from dataclasses import asdict
from datetime import UTC, datetime

from harness.agent.external.server import Report, WorkspaceRefresher
from harness.agent.external.tools import ExternalTools
from harness.agent.journal import events as ev
from harness.agent.journal.history import History
from harness.agent.journal.redaction import hidden
from harness.agent.journal.storage import Journal, JournalEntry
from harness.agent.outcome import Outcome
from harness.agent.runs import store
from harness.agent.settings import RunSettings
from harness.agent.task import describe_calls
from harness.calls import Call
from harness.models import ModelInfo, Turn, Usage
from sandbox import Sandbox
from sandbox.display import some_of
from sandbox.errors import SandboxError

_INTERRUPTED = "It was cut short, and may have done all, part or none of its work."


class ClientRun:
    def __init__(self, box: Sandbox, timeout: float, *, owns_sandbox: bool) -> None:
        self._box = box
        self._timeout = timeout
        self._owns_sandbox = owns_sandbox
        self._refresher = WorkspaceRefresher()
        self._tools = ExternalTools(box, box, timeout)
        self._log: _RunJournal | None = None
        self._closing = ExitStack()

    async def perform(self, call: Call, report: Report) -> ev.CallFinished:
        # Clients start their servers whether or not they will use them, so only a call makes a run.
        log = self._log = self._log or await self._begin()
        preface = await self._refresher.before_call(self._box, call)
        log.emit(ev.Proposed(turn=Turn(), calls=(call,)))
        log.emit(ev.CallStarted(call=call))
        result = ev.CallFinished(call=call, failed=True, observation=_INTERRUPTED, remark=_INTERRUPTED)
        try:
            result = await self._tools.execute(call, report)
        finally:
            log.emit(result)
        return result.model_copy(update={"observation": preface + result.observation})

    async def end(self) -> str | None:
        """Saves the work, and says where it is."""
        with self._closing:
            note = await self._save_work() if self._owns_sandbox else None
            if self._log:
                self._log.finish()
        if made := self._tools.snapshots_made:
            forget = f"codriver sandbox forget {self._box.name} SNAPSHOT"
            note = (
                f"{note or ''} Its snapshots are kept: {some_of(made)}. Delete one with `{forget}`.".lstrip()
            )
        return note

    async def _begin(self) -> "_RunJournal":
        shell = await self._box.shell_state()
        journal = self._closing.enter_context(Journal.create())
        started = ev.Started(
            run_id=journal.run_id,
            time=datetime.now(UTC).isoformat(timespec="milliseconds"),
            task=f"Calls of an MCP client, in the sandbox {self._box.name}",
            settings=RunSettings(command_timeout=self._timeout),
            model=ModelInfo(name="MCP client", context_tokens=0),
            shell=shell,
        )
        return _RunJournal(journal, started, self._box)

    async def _save_work(self) -> str | None:
        journal, name = self._log and self._log.journal, self._box.name
        try:
            work = await self._box.store_and_discard(
                store.changes_folder(journal.folder) if journal else None
            )
        except SandboxError as error:
            return f"{error} The sandbox was kept: see `codriver sandbox diff {name}`."
        command = f"runs diff {journal.run_id}" if journal else f"sandbox diff {name}"
        saved = " and ".join(work.describe_missing_work())
        return f"Saved: {saved}. See them with `codriver {command}`." if saved else None


class _RunJournal:
    def __init__(self, journal: Journal, started: ev.Started, box: Sandbox) -> None:
        self.journal = journal
        self._secrets, self._connections = box.secrets, box.connections()
        self._history = History(started)
        self._began = time.monotonic()
        self.emit(started)

    def emit(self, event: ev.Event) -> None:
        if isinstance(event, ev.CallFinished | ev.Finished):
            for connection in self._connections.read():
                self.emit(ev.Connected(**asdict(connection)))
        at = round(time.monotonic() - self._began, 3)
        self.journal.append(JournalEntry(at=at, event=hidden(event, self._secrets)))
        self._history.add(event)

    def finish(self) -> None:
        results = self._history.results
        # As in the gate: nothing is claimed after a failure, or while a program waits.
        has_failed = not results or results[-1].failed or results[-1].waiting_for_input
        outcome = Outcome(
            run_id=self.journal.run_id,
            status="stopped" if has_failed else "claimed",
            reason="last_command_failed" if has_failed else None,
            summary=f"The client left. {describe_calls(self._history)}",
            steps_used=len(results),
            step_budget=len(results),
            nudges_used=0,
            commands=self._history.commands,
            usage=Usage(),
            seconds=round(time.monotonic() - self._began, 2),
        )
        self.emit(ev.Finished(outcome=outcome))
