"""Sends a report to the terminal or a file, in the form that was asked for."""

import io
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.text import Text

from bench.report import plot, tables
from bench.report.model_table import model_table
from bench.report.page import page
from bench.report.text import escape, markdown, print_model_table, print_tables
from bench.report.transcript import plain_transcript
from bench.results.figures import figures_of
from bench.results.recommendation import recommend
from bench.results.records import BenchResults
from bench.suite import matches
from harness.cli.console import err, out, printable
from sandbox.errors import CodriverError

_FORMATS = {".html": "html", ".htm": "html", ".md": "markdown", ".json": "json"}


def summary(runs: Sequence[BenchResults]) -> dict[str, object]:
    """What `--json` prints."""
    if len(runs) > 1:
        each = [summary([results]) for results in runs]
        return {"runs": each, "recommendation": recommend(runs).model_dump()}
    (results,) = runs
    trials = [trial.model_dump(exclude={"events", "instruction", "version"}) for trial in results.trials]
    run = results.run.model_dump(exclude={"tasks"})
    about = {"name": results.name, "model": results.run.conditions.model_name}
    return {**about, **run, **figures_of(results).model_dump(), "results": trials}


def write_report(runs: Sequence[BenchResults], form: str | None, file: Path | None, *, prompts: bool) -> None:
    form = form or (_FORMATS.get(file.suffix.lower()) if file else None) or "text"
    if form == "html":
        write(page(runs, prompts=prompts), file)
    elif form == "json":
        write(json.dumps(summary(runs)) + "\n", file)
    elif len(runs) == 1:
        write_tables(tables.run_tables(runs[0]), form, file)
    elif form == "markdown":
        write(_choice_markdown(runs), file)
    else:
        with _console(file) as console:
            _print_choice(runs, console)


def write_tables(drawn: Sequence[tables.Table], form: str, file: Path | None = None) -> None:
    if form == "markdown":
        write(markdown(drawn), file)
    else:
        with _console(file) as console:
            print_tables(drawn, console)


def _print_choice(runs: Sequence[BenchResults], console: Console) -> None:
    print_model_table(model_table(runs), console)
    if points := plot.points_of(runs):
        console.print(Text.assemble((plot.TITLE, "bold"), (f" ({plot.NOTE})", "dim")))
        console.print(Text(plot.text_plot(points) + "\n"), soft_wrap=True)
    console.print(Text(printable(recommend(runs).text), style="bold"), soft_wrap=True)


def _choice_markdown(runs: Sequence[BenchResults]) -> str:
    parts = [markdown([model_table(runs)])]
    if points := plot.points_of(runs):
        parts.append(f"{plot.TITLE} ({plot.NOTE}):\n\n```text\n{plot.text_plot(points)}\n```\n")
    return "\n".join([*parts, escape(recommend(runs).text), ""])


@contextmanager
def _console(file: Path | None) -> Iterator[Console]:
    if file is None:
        yield out
    else:
        yield Console(file=(text := io.StringIO()), width=120)
        write(text.getvalue(), file)


def transcripts(runs: Sequence[BenchResults], tasks: Sequence[str], *, failed: bool, prompts: bool) -> str:
    trials = [trial for results in runs for trial in results.trials if matches(trial.task, tasks)]
    if not trials:
        raise CodriverError("No trial matches. `codriver bench report --json` lists them all.")
    shown = [trial for trial in trials if not failed or trial.verdict != "pass"]
    return "\n".join(plain_transcript(trial, prompts=prompts) for trial in shown) or "No trial failed.\n"


def write(text: str, file: Path | None) -> None:
    if file is None:
        sys.stdout.buffer.write(text.encode())
        return
    try:
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise CodriverError(f"{file} cannot be written: {error.strerror}.") from None
    err.print(printable(f"Wrote {file}"))
