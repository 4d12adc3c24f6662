"""What a report says, as tables of plain text. The terminal, Markdown and HTML each draw these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bench.results.compare import Comparison
from bench.results.figures import Figures, Rate, Seconds, figures_of
from bench.results.records import BenchResults, Conditions

_UNKNOWN = "unknown"


@dataclass(frozen=True)
class Table:
    title: str
    header: tuple[str, ...]
    """Empty for a list of names and values."""
    rows: Sequence[tuple[str, ...]]


def percent(share: float | None) -> str:
    return "n/a" if share is None else f"{share:.0%}"


def interval(rate: Rate) -> str:
    return f"{rate.interval[0]:.0%} to {rate.interval[1]:.0%}" if rate.trials else "n/a"


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / whole:.0%})" if whole else "none"


def decimal(figure: float | None) -> str:
    return _UNKNOWN if figure is None else f"{figure:.1f}"


def mean_seconds(seconds: Seconds | None) -> str:
    return decimal(seconds.mean if seconds else None)


def memory(figures: Figures) -> str:
    resident = f"{figures.peak_memory_bytes / 1e9:.2f} GB" if figures.peak_memory_bytes else _UNKNOWN
    return resident + (f" + {figures.gpu_memory_bytes / 1e9:.2f} GB GPU" if figures.gpu_memory_bytes else "")


def strategies(counts: Mapping[str, int]) -> str:
    return ", ".join(name if len(counts) == 1 else f"{name} ({count})" for name, count in counts.items())


def ablation(conditions: Conditions) -> str:
    without = conditions.settings.get("without")
    return f" without {', '.join(map(str, without))}" if isinstance(without, list) and without else ""


def agent_label(conditions: Conditions) -> str:
    if conditions.agent != "codriver":
        return conditions.agent
    return f"{conditions.settings.get('strategy')}{ablation(conditions)}"


def run_tables(results: BenchResults) -> list[Table]:
    figures = figures_of(results)
    tables = [
        conditions_table(results),
        result_table(figures),
        rates_table("category", figures.by_category),
        rates_table("level", figures.by_level),
        repeats_table(figures),
        counts_table("Failures by kind", ("kind", "trials"), figures.failures),
        counts_table("Calls by recovery layer", ("layer", "calls"), figures.calls_by_layer),
        errors_table(results),
    ]
    return [table for table in tables if table.rows]


def conditions_table(results: BenchResults) -> Table:
    run = results.run
    rows = [
        ("model", run.conditions.model_name),
        ("agent", agent_label(run.conditions)),
        ("driver", run.conditions.driver),
        ("suite", f"{run.suite} ({len(run.tasks)} x {run.repeats})"),
        ("started", run.started),
        ("commit", ", ".join(dict.fromkeys(trial.commit for trial in results.trials))),
        ("hardware", "; ".join(dict.fromkeys(trial.hardware for trial in results.trials))),
        ("command", run.command),
    ]
    return Table(f"Run {results.name}", (), [row for row in rows if row[1]])


def result_table(figures: Figures) -> Table:
    claims = figures.claims
    rows = [("passed", f"{figures.passed}/{figures.trials}")]
    if figures.trials:
        rows = [
            ("passed", f"{rows[0][1]} = {percent(figures.rate)} (95% interval {interval(figures)})"),
            ("claims that were true", share(claims.true, claims.made)),
            ("passes that were claimed", share(claims.true, figures.passed)),
            ("seconds a task", _describe_seconds(figures.seconds)),
            ("tokens a task", f"{figures.prompt_tokens:,.0f} in, {figures.completion_tokens:,.0f} out"),
            ("strategy that ran", strategies(figures.strategies) or "none"),
            ("load seconds", decimal(figures.load_seconds)),
            ("tokens a second", decimal(figures.tokens_a_second)),
            ("peak memory", memory(figures)),
        ]
    if figures.errors:
        rows.append(("errors, counted apart", str(figures.errors)))
    if (left := figures.planned - figures.trials - figures.errors) > 0:
        rows.append(("not run yet", str(left)))
    return Table("Result", (), rows)


def rates_table(what: str, rates: Mapping[str, Rate]) -> Table:
    rows = [(name, *_rate_cells(rate)) for name, rate in rates.items()]
    return Table(f"By {what}", (what, "passed", "rate", "95% interval"), rows)


def repeats_table(figures: Figures) -> Table:
    rows = [
        (str(k), percent(figures.pass_at_k[k]), percent(figures.pass_all_k[k]), str(tasks))
        for k, tasks in figures.tasks_at_k.items()
    ]
    return Table("Repeats", ("k", "pass@k (any passes)", "pass^k (all pass)", "tasks"), rows)


def counts_table(title: str, header: tuple[str, str], counts: Mapping[str, int]) -> Table:
    return Table(title, header, [(name, str(count)) for name, count in counts.items()])


def errors_table(results: BenchResults) -> Table:
    errors = [trial for trial in results.trials if trial.verdict == "error"]
    rows = [(trial.task, trial.kind or "", " ".join(trial.detail.split())[:300]) for trial in errors]
    return Table("Errors", ("task", "what broke", "detail"), rows)


def comparison_tables(comparison: Comparison) -> list[Table]:
    sides = comparison.first, comparison.second
    rows = [(side.name, *_rate_cells(side.rate), mean_seconds(side.seconds)) for side in sides]
    changed = [(key, str(before), str(after)) for key, (before, after) in comparison.changed.items()]
    verdict = [
        (f"{side.name} does better on {len(side.better_on)}", ", ".join(side.better_on)) for side in sides
    ]
    if comparison.unpaired:
        verdict.append(("left out", f"{comparison.unpaired} that the runs do not share"))
    verdict.append(("verdict", f"{comparison.verdict} (exact paired test, p = {comparison.p_value:.2g})"))
    header = ("run", "passed", "rate", "95% interval", "s a task")
    tables = [
        Table(f"Shared tasks: {comparison.paired}", header, rows),
        Table("What differs", ("setting", *(side.name for side in sides)), changed),
        Table("Task by task", (), verdict),
    ]
    return [table for table in tables if table.rows]


def _rate_cells(rate: Rate) -> tuple[str, str, str]:
    return f"{rate.passed}/{rate.trials}", percent(rate.rate), interval(rate)


def _describe_seconds(seconds: Seconds | None) -> str:
    if seconds is None:
        return "not reported with the reply cache"
    text = f"mean {seconds.mean:.1f}, median {seconds.median:.1f}"
    if seconds.model is None:
        return text
    return f"{text} (model {seconds.model:.1f}, forks {seconds.forks:.1f}, rest {seconds.rest:.1f})"
