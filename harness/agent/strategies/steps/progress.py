"""Where a run stands in its task, read from its history, so that a resumed run goes on where it was."""

from dataclasses import dataclass, replace

from harness.agent.describe import head_and_tail
from harness.agent.history import Exchange, History
from harness.agent.strategies.steps.brief import Done
from harness.agent.strategies.steps.clauses import Step, split_task

_READING_VERBS = ("count", "display", "list", "print", "read", "show", "tell")


@dataclass(frozen=True)
class Progress:
    step: Step | None
    """The next one; None when all are done."""
    is_last: bool
    done: tuple[Done, ...]
    spent: frozenset[str]
    """Commands that failed or were refused, and must not be proposed again."""
    remarks: str
    """What the user said on refusing them."""


def progress(history: History) -> Progress:
    nudges = [number for number, exchange in enumerate(history.exchanges) if exchange.nudge]
    exchanges = history.exchanges[nudges[-1] + 1 if nudges else 0 :]
    # One step is kept for the closing report.
    most = 1 if "clauses" in history.settings.without else max(history.settings.max_steps - 1, 1)
    plan = split_task(history.task, most)
    if nudges and (failed := [one for one in history.exchanges[nudges[-1]].checks if one.exit_code]):
        (whole,) = split_task(history.task, 1)
        report = f"`{failed[0].command}` must pass. {head_and_tail(failed[0].output.strip(), 200)}"
        plan = [replace(whole, text=f"{whole.text}\n{report}".strip())]
    done: list[Done] = []
    spent: set[str] = set()
    remarks = []
    for exchange in exchanges:
        if (
            len(done) < len(plan)
            and exchange.proposed.turn.text == plan[len(done)].text
            and _worked(exchange)
        ):
            last, taken = exchange.results[-1], plan[len(done)]
            only_shows = taken.is_question or taken.verb in _READING_VERBS
            done.append(Done(taken.text, last.call.arguments.get("command", ""), last.output, only_shows))
        else:
            spent |= {call.arguments.get("command", "") for call in exchange.proposed.calls}
            remarks += [decision.comment for decision in exchange.decisions.values()]
    step = plan[len(done)] if len(done) < len(plan) else None
    return Progress(
        step, len(done) == len(plan) - 1, tuple(done), frozenset(spent), " ".join(remarks).strip()
    )


def _worked(exchange: Exchange) -> bool:
    results = exchange.results
    is_whole = len(results) == len(exchange.proposed.calls) > 0
    return is_whole and not any(result.failed or result.waiting_for_input for result in results)
