"""One self-contained HTML page: charts, and every trial's transcript. It has no script and loads nothing."""

import html
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from bench.report import plot, tables
from bench.report.model_table import model_table
from bench.report.transcript import entries, headline, trial_name
from bench.results.figures import Figures, Rate, figures_of, group_by, level_order
from bench.results.recommendation import recommend
from bench.results.records import BenchResults, Trial
from harness.cli.console import printable

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_MARKS = {"pass": "✓", "fail": "✗", "error": "!"}


def page(runs: Sequence[BenchResults], *, prompts: bool = False) -> str:
    style = (Path(__file__).parent / "page.css").read_text(encoding="utf-8")
    parts = [_run(results, f"run{number}", prompts) for number, results in enumerate(runs)]
    if len(runs) > 1:
        parts.insert(0, _choice(runs))
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"<title>codriver bench: {_text(', '.join(results.name for results in runs))}</title>"
        f"<style>{style}</style></head><body><main>{''.join(parts)}</main></body></html>\n"
    )


def _text(text: str) -> str:
    return html.escape(printable(text))


def _choice(runs: Sequence[BenchResults]) -> str:
    table, drawn = model_table(runs), ""
    if points := plot.points_of(runs):
        key = "".join(f"<li><b>{mark}</b> {_text(label)}</li>" for mark, label, *_ in table.rows)
        drawn = (
            f"<div class=card><h2>{plot.TITLE} <small>{plot.NOTE}</small></h2>"
            f"<div class=keyed>{plot.svg_plot(points)}<ul>{key}</ul></div></div>"
        )
    advice = f"<div class='card advice'>{_text(recommend(runs).text)}</div>"
    return f"<section class=choice><h1>Which to use</h1>{advice}{_table(table)}{drawn}</section>"


def _run(results: BenchResults, anchor: str, prompts: bool) -> str:
    figures, conditions = figures_of(results), results.run.conditions
    anchors = {trial_name(trial): f"{anchor}-{number}" for number, trial in enumerate(results.trials)}
    about = f"{tables.agent_label(conditions)} on {results.run.suite}, run {results.name}"
    charts = (
        _rate_chart("By category", figures.by_category.items()),
        _rate_chart("By level", figures.by_level.items()),
        _count_chart("Failures by kind", figures.failures, "fail"),
        _count_chart("Calls by recovery layer", figures.calls_by_layer, "plain"),
        _table(tables.result_table(figures)),
        _table(tables.conditions_table(results)),
    )
    wide = _table(tables.repeats_table(figures)) + _table(tables.errors_table(results))
    transcripts = "".join(_transcript(trial, anchors[trial_name(trial)], prompts) for trial in results.trials)
    return (
        f"<section><h1>{_text(conditions.model_name)}</h1><p class=about>{_text(about)}</p>{_tiles(figures)}"
        f"{_grid(results.trials, anchors)}<div class=pair>{''.join(charts)}</div>{wide}"
        "<div class='card trials'><h2>Transcripts</h2>"
        "<label><input type=checkbox> Hide passes</label>"
        f"{transcripts}</div></section>"
    )


def _tiles(figures: Figures) -> str:
    claims, seconds = figures.claims, figures.seconds
    tokens = figures.prompt_tokens + figures.completion_tokens
    tiles = [
        (
            tables.percent(figures.rate),
            f"{figures.passed} of {figures.trials} passed",
            f"95% interval {tables.interval(figures)}",
        ),
        (
            tables.percent(claims.true / claims.made if claims.made else None),
            "of claims were true",
            f"{claims.true} of {claims.made}",
        ),
        (f"{seconds.mean:.1f} s", "a task", f"median {seconds.median:.1f} s") if seconds else None,
        (f"{tokens:,.0f}", "tokens a task", f"{figures.completion_tokens:,.0f} generated"),
        (str(figures.errors), "could not be graded", "counted apart") if figures.errors else None,
    ]
    cells = (
        f"<div class=card><b>{big}</b>{what}<small>{note}</small></div>"
        for big, what, note in filter(None, tiles)
    )
    return f"<div class=tiles>{''.join(cells)}</div>"


def _grid(trials: Sequence[Trial], anchors: Mapping[str, str]) -> str:
    levels = sorted({trial.level for trial in trials}, key=level_order)

    def square(trial: Trial) -> str:
        target, title = anchors[trial_name(trial)], _text(headline(trial))
        return f'<a class="mark {trial.verdict}" href="#{target}" title="{title}">{_MARKS[trial.verdict]}</a>'

    rows = ["<tr><td></td>" + "".join(f"<th>{_text(level)}</th>" for level in levels) + "</tr>"]
    for category, group in group_by(trials, lambda trial: trial.category).items():
        cells = ("".join(square(trial) for trial in group if trial.level == level) for level in levels)
        rows.append(f"<tr><th>{_text(category)}</th>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>")
    return (
        "<div class=card><h2>Trials <small>click one for its transcript</small></h2>"
        f"<table class=grid>{''.join(rows)}</table></div>"
    )


def _rate_chart(title: str, rates: Iterable[tuple[str, Rate]]) -> str:
    rows = []
    for name, rate in rates:
        low, high = rate.interval
        rows.append(
            f'<span>{_text(name)}</span><span class=track title="{tables.interval(rate)}">'
            f'<i class="bar pass" style="width:{rate.rate or 0:.1%}"></i>'
            f'<i class=whisker style="left:{low:.1%};width:{high - low:.1%}"></i></span>'
            f"<span class=value>{tables.percent(rate.rate)} <small>{rate.passed}/{rate.trials}</small></span>"
        )
    return _chart(f"{title} <small>with 95% interval</small>", rows)


def _count_chart(title: str, counts: Mapping[str, int], tone: str) -> str:
    most = max(counts.values(), default=1)
    rows = [
        f'<span>{_text(name)}</span><span class=track><i class="bar {tone}" style="width:{count / most:.1%}">'
        f"</i></span><span class=value>{count}</span>"
        for name, count in counts.items()
    ]
    return _chart(title, rows)


def _chart(title: str, rows: Sequence[str]) -> str:
    return f"<div class=card><h2>{title}</h2><div class=chart>{''.join(rows)}</div></div>" if rows else ""


def _table(table: tables.Table) -> str:
    if not table.rows:
        return ""
    header = "".join(f"<th>{_text(name)}</th>" for name in table.header)
    rows = "".join(
        f"<tr><th>{_text(name)}</th>{''.join(f'<td>{_text(cell)}</td>' for cell in cells)}</tr>"
        for name, *cells in table.rows
    )
    head = f"<thead><tr>{header}</tr></thead>" if header else ""
    return f"<div class=card><h2>{_text(table.title)}</h2><table>{head}<tbody>{rows}</tbody></table></div>"


def _transcript(trial: Trial, anchor: str, prompts: bool) -> str:
    lines = "".join(
        f"<dt>{_text(entry.label)}</dt><dd class={entry.tone}>{_text(entry.text)}</dd>"
        for entry in entries(trial, prompts=prompts)
    )
    facts = ", ".join(filter(None, (trial.kind, f"{trial.timing.total:.1f} s" if trial.timing else "")))
    # Browsers open a <details> when a link points at something inside it.
    return (
        f'<details class="is-{trial.verdict}"><summary><span class="mark {trial.verdict}">'
        f"{_MARKS[trial.verdict]}</span><b>{_text(trial_name(trial))}</b>"
        f"<span class=instruction>{_text(trial.instruction[:200])}</span>"
        f"<small>{_text(facts)}</small></summary>"
        f'<dl id="{anchor}">{lines}</dl></details>'
    )
