"""Which of several runs' models to use, or how many more tasks would tell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from string import ascii_uppercase

from bench.results import stats
from bench.results.figures import graded, seconds_of, task_rates
from bench.results.records import ORACLE, BenchResults
from harness.value import Value


class Recommendation(Value):
    model: str | None = None
    """The one to use, or for as long as it is not settled, the best bet."""
    settled: bool = False
    more_tasks: int | None = None
    text: str


@dataclass(frozen=True)
class _Candidate:
    label: str
    rates: list[Fraction]
    """One for each task that all candidates share."""
    seconds: float | None
    graded: frozenset[str]
    """Every task that it has a grade for, shared or not."""

    def gains_over(self, other: "_Candidate") -> list[Fraction]:
        return [mine - theirs for mine, theirs in zip(self.rates, other.rates, strict=True)]

    def score(self) -> str:
        return f"{float(sum(self.rates) / len(self.rates)):.0%}"


def marks(count: int) -> list[str]:
    """What stands for each run in the table and the plot."""
    return [ascii_uppercase[n] if n < len(ascii_uppercase) else str(n + 1) for n in range(count)]


def labels_of(runs: Sequence[BenchResults]) -> list[str]:
    """The first that tell the runs apart: the models' names, the runs' own, or those with their marks."""
    models, names = [results.run.conditions.model_name for results in runs], [each.name for each in runs]
    marked = [f"{name} ({mark})" for name, mark in zip(names, marks(len(runs)), strict=True)]
    return next(labels for labels in (models, names, marked) if len(set(labels)) == len(runs))


def recommend(runs: Sequence[BenchResults]) -> Recommendation:
    entered = {
        label: results
        for label, results in zip(labels_of(runs), runs, strict=True)
        if results.run.conditions.agent != ORACLE
    }
    candidates = _candidates({label: results for label, results in entered.items() if graded(results.trials)})
    advice = _choose(candidates)
    notes = [
        f"{label} is left out: it has no graded trial."
        for label, results in entered.items()
        if not graded(results.trials)
    ]
    return advice.model_copy(update={"text": " ".join([advice.text, *notes, *_unshared(candidates)])})


def _unshared(candidates: Sequence[_Candidate]) -> list[str]:
    """One model that broke down early shrinks the evidence on all the others."""
    every = {task for one in candidates for task in one.graded}
    if not candidates or not (lost := len(every) - len(candidates[0].rates)):
        return []
    lacking = " or ".join(one.label for one in candidates if one.graded != every)
    why = f"{lacking} has no grade there" if lacking else "the runs had different versions"
    return [f"This leaves out {_count(lost)}, since {why}."]


def _choose(candidates: Sequence[_Candidate]) -> Recommendation:
    if len(candidates) < 2:
        return Recommendation(
            text="There is nothing to choose: it takes two models with graded trials, besides the oracle."
        )
    # In a tie, one that got through more tasks leads, and then the quickest.
    leader, *rivals = sorted(
        candidates, key=lambda one: (-sum(one.rates), -len(one.graded), one.seconds or float("inf"))
    )
    if not (tasks := len(leader.rates)):
        return Recommendation(text="The runs share no graded task. Run them on one suite.")
    if not any(leader.rates):
        return Recommendation(text="No model passed a task. Try larger models, or easier tasks.")
    passed = f"It passed {leader.score()} of {_count(tasks)}"
    close = [one for one in rivals if stats.paired_p_value(leader.gains_over(one)) >= stats.SIGNIFICANCE]
    if not close:
        text = f"Use {leader.label}. {passed}, clearly more than {rivals[0].label} ({rivals[0].score()})."
        return Recommendation(model=leader.label, settled=True, text=text + _pace(leader, rivals[0]))
    rival = max(close, key=lambda one: stats.tasks_to_settle(leader.gains_over(one)))
    more = max(1, stats.tasks_to_settle(leader.gains_over(rival)) - tasks)
    if sum(leader.gains_over(rival)):
        gap = f"against {rival.score()} for {rival.label}, which may be chance."
        hint = f"If that gap is real, about {_count(more, 'more ')} would settle it."
    else:
        gap = f"and so did {rival.label}."
        hint = f"About {_count(more, 'more ')} would show a gap of {stats.SMALL_GAP * 100:.0f} points."
    text = f"Not settled. {leader.label} is the best bet so far. {passed}, {gap}{_pace(leader, rival)} {hint}"
    return Recommendation(model=leader.label, more_tasks=more, text=text)


def _candidates(runs: Mapping[str, BenchResults]) -> list[_Candidate]:
    entered = [(label, results, task_rates(graded(results.trials))) for label, results in runs.items()]
    versions = [{(task, results.run.tasks[task]) for task in rates} for _, results, rates in entered]
    shared = sorted(task for task, _ in set.intersection(*versions)) if versions else []
    candidates = []
    for label, results, rates in entered:
        seconds = seconds_of(trial for trial in graded(results.trials) if trial.task in shared)
        mean = seconds.mean if seconds else None
        candidates.append(_Candidate(label, [rates[task] for task in shared], mean, frozenset(rates)))
    return candidates


def _pace(leader: _Candidate, rival: _Candidate) -> str:
    if leader.seconds is None or rival.seconds is None:
        return ""
    return f" It takes {leader.seconds:.1f} s a task, against {rival.seconds:.1f} s."


def _count(tasks: int, adjective: str = "") -> str:
    return f"{tasks:,} {adjective}task{'' if tasks == 1 else 's'}"
