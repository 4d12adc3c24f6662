"""Which strategy takes the next turn."""

from harness.agent.journal.events import StrategyChosen
from harness.agent.journal.history import History

_SMALLEST_TO_LEAD = 6_000_000_000
_SMALLEST_WITH_TOOLS = 3_500_000_000
"""SmolLM3-3B calls tools natively, and still does better under `steps`: see docs/results.md."""
_FAULTY_TURNS_BEFORE_SWITCH = 3


def choose(history: History) -> StrategyChosen:
    wanted, model, current = history.settings.strategy, history.started.model, history.strategy
    if current:
        if wanted == "auto" and current.name == "tools" and _keeps_failing_the_format(history):
            return StrategyChosen(name="steps", why="the model kept failing the call format")
        return current
    if wanted == "steps":
        return StrategyChosen(name="steps")
    if wanted == "auto" and _is_too_small_to_lead(model.parameters, model.native_tools):
        return StrategyChosen(name="steps", why="the model is small")
    return StrategyChosen(name="tools", native_tools=model.native_tools)


def _is_too_small_to_lead(parameters: int | None, native_tools: bool) -> bool:
    smallest = _SMALLEST_WITH_TOOLS if native_tools else _SMALLEST_TO_LEAD
    return parameters is not None and parameters < smallest


def _keeps_failing_the_format(history: History) -> bool:
    recent = [exchange.proposed for exchange in history.exchanges[-_FAULTY_TURNS_BEFORE_SWITCH:]]
    return len(recent) == _FAULTY_TURNS_BEFORE_SWITCH and all(
        not turn.calls and any(fault.kind != "destructive" for fault in turn.faults) for turn in recent
    )
