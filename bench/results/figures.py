"""The figures of a run, worked out from its trials."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from statistics import fmean, median

from bench.results import stats
from bench.results.records import BenchResults, Trial
from harness.value import Value

_LEVELS = ("easy", "medium", "hard")


class Rate(Value):
    passed: int
    trials: int
    """Those that were graded. Errors are counted apart."""
    tasks: int
    rate: float | None
    """The mean of the tasks' pass rates."""
    interval: tuple[float, float]
    """Wilson, 95%, over tasks: repeats of one task are not independent, so they do not narrow it."""


class Seconds(Value):
    mean: float
    median: float
    model: float | None
    forks: float | None
    rest: float | None


class Claims(Value):
    made: int
    true: int


class Figures(Rate):
    errors: int
    planned: int
    by_category: dict[str, Rate]
    by_level: dict[str, Rate]
    pass_at_k: dict[int, float]
    pass_all_k: dict[int, float]
    tasks_at_k: dict[int, int]
    """Only tasks with k graded trials count, so errors or an unfinished run leave fewer."""
    seconds: Seconds | None
    prompt_tokens: float
    completion_tokens: float
    tokens_a_second: float | None
    """Written tokens for each second spent waiting for the model, which includes its reading."""
    load_seconds: float | None
    peak_memory_bytes: int | None
    gpu_memory_bytes: int | None
    strategies: dict[str, int]
    """What really led each trial. `auto` picks one, and may switch."""
    claims: Claims
    failures: dict[str, int]
    error_kinds: dict[str, int]
    calls_by_layer: dict[str, int]


def figures_of(results: BenchResults) -> Figures:
    trials = graded(results.trials)
    errors = [trial for trial in results.trials if trial.verdict == "error"]
    tallies = [(_passes(group), len(group)) for group in group_by(trials, lambda t: t.task).values()]
    most = max((count for _, count in tallies), default=1)
    ks = sorted({k for k in (1, 2, 3, 5, 10, most) if k <= most}) if most > 1 else []
    by_level = group_by(trials, lambda trial: trial.level)
    footprints = [trial.footprint for trial in results.trials]
    loads = {each.load_seconds for each in footprints if each.load_seconds is not None}
    return Figures(
        **dict(rate_of(trials)),
        errors=len(errors),
        planned=len(results.run.tasks) * results.run.repeats,
        by_category={key: rate_of(group) for key, group in group_by(trials, lambda t: t.category).items()},
        by_level={level: rate_of(by_level[level]) for level in sorted(by_level, key=level_order)},
        pass_at_k={k: fmean(stats.pass_at(k, p, n) for p, n in tallies if n >= k) for k in ks},
        pass_all_k={k: fmean(stats.pass_all(k, p, n) for p, n in tallies if n >= k) for k in ks},
        tasks_at_k={k: sum(n >= k for _, n in tallies) for k in ks},
        seconds=seconds_of(trials),
        prompt_tokens=fmean([trial.usage.prompt_tokens for trial in trials] or [0]),
        completion_tokens=fmean([trial.usage.completion_tokens for trial in trials] or [0]),
        tokens_a_second=_tokens_a_second(trials),
        load_seconds=median(loads) if loads else None,
        peak_memory_bytes=max(filter(None, (each.peak_bytes for each in footprints)), default=None),
        gpu_memory_bytes=max(filter(None, (each.gpu_bytes for each in footprints)), default=None),
        strategies=_count(filter(None, (_strategy(trial, results.run.conditions.agent) for trial in trials))),
        claims=Claims(
            made=sum(trial.claimed for trial in trials),
            true=_passes(trial for trial in trials if trial.claimed),
        ),
        failures=_count(trial.kind or "unknown" for trial in trials if trial.verdict == "fail"),
        error_kinds=_count(trial.kind or "unknown" for trial in errors),
        calls_by_layer=_count(layer for trial in trials for layer in _layers(trial)),
    )


def graded(trials: Iterable[Trial]) -> list[Trial]:
    return [trial for trial in trials if trial.verdict != "error"]


def group_by(trials: Iterable[Trial], key: Callable[[Trial], str]) -> dict[str, list[Trial]]:
    groups = defaultdict(list)
    for trial in trials:
        groups[key(trial)].append(trial)
    return dict(groups)


def task_rates(trials: Iterable[Trial]) -> dict[str, Fraction]:
    groups = group_by(trials, lambda trial: trial.task)
    return {task: Fraction(_passes(group), len(group)) for task, group in groups.items()}


def rate_of(trials: Sequence[Trial]) -> Rate:
    rates = task_rates(trials).values()
    rate = float(sum(rates) / len(rates)) if rates else None
    interval = stats.wilson(rate or 0, len(rates))
    return Rate(passed=_passes(trials), trials=len(trials), tasks=len(rates), rate=rate, interval=interval)


def seconds_of(trials: Iterable[Trial]) -> Seconds | None:
    timings = [trial.timing for trial in trials if trial.timing]
    if not timings:
        return None
    totals = [timing.total for timing in timings]
    model = forks = rest = None
    if all(timing.model is not None for timing in timings):
        model = fmean(timing.model or 0 for timing in timings)
        forks = fmean(timing.forks or 0 for timing in timings)
        rest = max(0, fmean(totals) - model - forks)
    return Seconds(mean=fmean(totals), median=median(totals), model=model, forks=forks, rest=rest)


def level_order(level: str) -> tuple[int, str]:
    return _LEVELS.index(level) if level in _LEVELS else len(_LEVELS), level


def _passes(trials: Iterable[Trial]) -> int:
    return sum(trial.verdict == "pass" for trial in trials)


def _count(names: Iterable[str]) -> dict[str, int]:
    return dict(Counter(names).most_common())


def _tokens_a_second(trials: Sequence[Trial]) -> float | None:
    timed = [(trial.usage, trial.timing.model) for trial in trials if trial.timing and trial.timing.model]
    return sum(usage.completion_tokens for usage, _ in timed) / sum(s for _, s in timed) if timed else None


def _strategy(trial: Trial, agent: str) -> str:
    if agent != "codriver":
        return agent
    chosen = (str(event["name"]) for event in trial.events if event.get("type") == "strategy_chosen")
    return " then ".join(dict.fromkeys(chosen))


def _layers(trial: Trial) -> Iterable[str]:
    for event in trial.events:
        match event:
            case {"type": "call_finished", "call": {"layer": str(layer)}}:
                yield layer
