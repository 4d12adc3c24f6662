"""Several runs side by side: the table that a model is chosen by."""

from collections.abc import Sequence

from bench.report import tables
from bench.results.figures import Figures, figures_of
from bench.results.recommendation import labels_of, marks
from bench.results.records import BenchResults


def model_table(runs: Sequence[BenchResults]) -> tables.Table:
    """One row a run. What all runs share goes in the title."""
    figures, labels = [figures_of(results) for results in runs], labels_of(runs)
    models = [results.run.conditions.model_name for results in runs]
    columns = {
        "": marks(len(runs)),
        "model" if labels == models else "run": labels,
        "model": models,
        "suite": [results.run.suite for results in runs],
        "passed": [f"{each.passed}/{each.trials}" for each in figures],
        "95% interval": [tables.interval(each) for each in figures],
        "errors": [str(each.errors) for each in figures],
        "true claims": [_claims(each) for each in figures],
        "strategy": [
            (tables.strategies(each.strategies) or "none") + tables.ablation(results.run.conditions)
            for results, each in zip(runs, figures, strict=True)
        ],
        "seconds a task": [tables.mean_seconds(each.seconds) for each in figures],
        "load seconds": [tables.decimal(each.load_seconds) for each in figures],
        "tokens a second": [tables.decimal(each.tokens_a_second) for each in figures],
        "peak memory": [tables.memory(each) for each in figures],
    }
    shared = [f"{key} {columns.pop(key)[0]}" for key in ("model", "suite") if len(set(columns[key])) == 1]
    if not any(each.errors for each in figures):
        del columns["errors"]
    rows = list(zip(*columns.values(), strict=True))
    return tables.Table(", ".join([f"{len(runs)} runs", *shared]), tuple(columns), rows)


def _claims(figures: Figures) -> str:
    return f"{figures.claims.true}/{figures.claims.made}" if figures.claims.made else "none made"
