"""Pairs two runs task by task."""

from typing import Literal

from bench.results import stats
from bench.results.figures import Rate, Seconds, graded, rate_of, seconds_of, task_rates
from bench.results.records import BenchResults
from bench.results.store import differences
from harness.value import Value
from sandbox.errors import CodriverError


class Side(Value):
    name: str
    rate: Rate
    seconds: Seconds | None
    better_on: tuple[str, ...]


class Comparison(Value):
    first: Side
    second: Side
    paired: int
    unpaired: int
    """Tasks that only one run graded, or that were rewritten between the runs."""
    changed: dict[str, tuple[object, object]]
    p_value: float
    winner: Literal["first", "second"] | None
    verdict: str


def compare(first: BenchResults, second: BenchResults) -> Comparison:
    before, after = task_rates(graded(first.trials)), task_rates(graded(second.trials))
    gains = {
        task: after[task] - before[task]
        for task in before
        if task in after and first.run.tasks[task] == second.run.tasks[task]
    }
    if not gains:
        raise CodriverError(f"{first.name} and {second.name} share no graded task. Run both on one suite.")
    p_value = stats.paired_p_value(list(gains.values()))

    def side(results: BenchResults, sign: int) -> Side:
        trials = [trial for trial in graded(results.trials) if trial.task in gains]
        better_on = tuple(task for task, gain in gains.items() if gain * sign > 0)
        return Side(name=results.name, rate=rate_of(trials), seconds=seconds_of(trials), better_on=better_on)

    winner: Literal["first", "second"] | None = None
    verdict = "no clear difference"
    if p_value < stats.SIGNIFICANCE:
        winner = "second" if sum(gains.values()) > 0 else "first"
        verdict = f"{(second if winner == 'second' else first).name} is better"
    return Comparison(
        first=side(first, -1),
        second=side(second, 1),
        paired=len(gains),
        unpaired=len(before.keys() | after.keys()) - len(gains),
        changed=differences(first.run.conditions, second.run.conditions),
        p_value=p_value,
        winner=winner,
        verdict=verdict,
    )
