"""A run's journal as a trajectory in Harbor's Agent Trajectory Interchange Format."""

import json
from datetime import datetime, timedelta
from importlib.metadata import version
from typing import Any

from harness.agent.describe import describe_outcome
from harness.agent.journal import events as ev
from harness.agent.journal.storage import JournalEntry, RunRecord
from harness.agent.runs import store
from harness.calls import STANDARD_TOOLS, Call
from harness.models import Usage

Json = dict[str, Any]

_SCHEMA = "ATIF-v1.7"  # the first with llm_call_count, and with `extra` on calls and results
_NOTES = (
    "Made from codriver's journal, which does not keep the prompts. System steps are the harness's checks,"
    " nudges and verdicts. Where a step's strategy is `steps`, the harness made its message and call from"
    " several requests. Steps after a resume have no timestamp."
)


def export(record: RunRecord) -> str:
    # Half of a surrogate pair, which a model can send, is refused by strict readers of JSON.
    whole = json.dumps(_trajectory(record), ensure_ascii=False).encode(errors="replace")
    return json.dumps(json.loads(whole), indent=2)


def _trajectory(record: RunRecord) -> Json:
    history = record.history
    started, outcome = history.started, history.outcome
    steps = _Steps(started)
    for entry in record.entries:
        steps.add(entry)
    steps.add_unanswered()
    tools = [
        {"name": tool.name, "description": tool.description, "parameters": tool.json_schema()}
        for tool in STANDARD_TOOLS
    ]
    totals = {f"total_{name}": number for name, number in _tokens(history.usage).items()}
    return {
        "schema_version": _SCHEMA,
        "session_id": started.run_id,
        "agent": {
            "name": "codriver",
            "version": version("codriver"),
            "model_name": started.model.name,
            "tool_definitions": [{"type": "function", "function": tool} for tool in tools],
            "extra": {"settings": started.settings.model_dump(mode="json")},
        },
        "steps": steps.steps,
        "notes": _NOTES,
        "final_metrics": {**totals, "total_steps": len(steps.steps), **_caveat(history.usage)},
        "extra": {
            "status": store.status(record),
            **(outcome.model_dump(include={"reason", "summary", "seconds"}) if outcome else {}),
        },
    }


def _tokens(usage: Usage) -> Json:
    return usage.model_dump(exclude={"cached_is_estimate"})


def _caveat(usage: Usage) -> Json:
    return {"extra": {"cached_tokens_are_an_estimate": True}} if usage.cached_is_estimate else {}


class _Steps:
    """Folds events into steps. What comes of a turn joins that turn's step, even after a resume."""

    def __init__(self, started: ev.Started) -> None:
        self.steps: list[Json] = []
        self._start: datetime | None = datetime.fromisoformat(started.time)
        self._at = 0.0
        self._strategy: str | None = None
        self._requests: list[Usage] = []
        self._rehearsals: list[Json] = []
        self._turn: Json = {}
        self._calls: dict[str, Json] = {}

    def add(self, entry: JournalEntry) -> None:
        self._at = entry.at
        match event := entry.event:
            case ev.Started():
                self._step("user", event.task)
            case ev.StrategyChosen():
                self._strategy = event.name
            case ev.Asked():
                self._requests.append(event.usage)
            case ev.Rehearsed():
                self._rehearsals.append(event.model_dump(exclude={"type"}))
            case ev.Proposed():
                self._add_turn(event)
            case ev.Resumed():
                self._start = None  # the run's clock stood still, for a time that is not known
            case ev.Checked() | ev.Nudged() | ev.Finished():
                self.add_unanswered()
                self._add_verdict(event)
            case ev.Decided() | ev.CallFinished() | ev.CallDropped():
                self._add_consequence(event)

    def add_unanswered(self) -> None:
        """Requests that came to no turn, as when every rehearsal was thrown away, still cost tokens."""
        if self._requests or self._rehearsals:
            self._agent_step("")

    def _step(self, source: str, message: str, **fields: object) -> Json:
        step: Json = {"step_id": len(self.steps) + 1, "source": source, "message": message, **fields}
        if self._start:
            step["timestamp"] = (self._start + timedelta(seconds=self._at)).isoformat(timespec="milliseconds")
        self.steps.append(step)
        return step

    def _agent_step(self, message: str) -> Json:
        step = self._step("agent", message)
        if self._strategy:  # an MCP client has none, and its requests are not ours to count
            step |= {"llm_call_count": len(self._requests), "extra": {"strategy": self._strategy}}
        if self._requests:
            usage = sum(self._requests, Usage())
            step["metrics"] = _tokens(usage) | _caveat(usage)
        if self._rehearsals:
            step.setdefault("extra", {})["rehearsals"] = self._rehearsals
        self._requests, self._rehearsals = [], []
        return step

    def _add_turn(self, proposed: ev.Proposed) -> None:
        step = self._turn = self._agent_step(proposed.turn.text)
        if proposed.turn.thinking and "metrics" in step:
            step["reasoning_content"] = proposed.turn.thinking
        calls = (*proposed.calls, *(dropped.call for dropped in proposed.dropped))
        # A call's own id is unique only within its turn.
        self._calls = {
            call.id: {
                "tool_call_id": f"call_{step['step_id']}_{number}",
                "function_name": call.name,
                "arguments": call.arguments,
                "extra": {"found_by": call.layer},
            }
            for number, call in enumerate(calls, start=1)
        }
        if self._calls:
            step["tool_calls"] = list(self._calls.values())
        for fault in proposed.faults:
            self._observe(None, fault.problem, fault=fault.kind, raw=fault.raw)
        for dropped in proposed.dropped:
            self._add_consequence(dropped)

    def _add_consequence(self, event: ev.Decided | ev.CallFinished | ev.CallDropped) -> None:
        match event:
            case ev.Decided() if call := self._calls.get(event.call.id):
                call["extra"]["decision"] = event.decision.model_dump(mode="json", exclude_defaults=True)
            case ev.CallFinished():
                ending = event.model_dump(include={"failed", "exit_code", "waiting_for_input"})
                self._observe(event.call, event.observation, **ending)
            case ev.CallDropped():
                self._observe(event.call, f"Not run: {event.why}.", dropped=True)

    def _observe(self, call: Call | None, content: str, **extra: object) -> None:
        known = self._calls.get(call.id) if call else None
        source = {"source_call_id": known["tool_call_id"]} if known else {}
        results = self._turn.setdefault("observation", {"results": []})["results"]
        results.append({**source, "content": content, "extra": extra})

    def _add_verdict(self, event: ev.Checked | ev.Nudged | ev.Finished) -> None:
        extra = {"event": event.type}
        match event:
            case ev.Checked():
                results = [
                    {"content": check.output, "extra": check.model_dump(exclude={"output"})}
                    for check in event.checks
                ]
                self._step("system", "The checks ran.", observation={"results": results}, extra=extra)
            case ev.Nudged():
                self._step("system", event.text, extra=extra)
            case ev.Finished():
                self._step("system", describe_outcome(event.outcome), extra=extra)
