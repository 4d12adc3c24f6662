"""What `bench list` shows: suites, tasks and stored runs."""

from collections.abc import Sequence

from bench.report.tables import Table, agent_label
from bench.results import store
from bench.results.figures import graded, rate_of
from bench.suite import BUILT_IN, load_suite
from bench.tasks.task import Task
from harness.cli.console import warn
from sandbox.errors import CodriverError

_Row = dict[str, str | int]

_PURPOSES = {
    "smoke": "a quick look, and the default",
    "dev": "everyday requests, for tuning",
    "test": "their other half, only ever scored",
    "everyday": "dev and test",
    "practice": "more for tuning",
    "projects-dev": "requests on real Python projects, for tuning",
    "projects-test": "their other half, only ever scored",
    "projects": "projects-dev and projects-test",
    "careful": "inputs that a hasty command gets wrong",
    "follow-ups-dev": "jobs asked in one turn and in two, for tuning",
    "follow-ups-test": "more of them, only ever scored",
    "follow-ups": "follow-ups-dev and follow-ups-test",
}
_MOST_CHARACTERS = 60


def suite_rows() -> list[_Row]:
    sizes = {path: len(load_suite(str(path))) for path in set().union(*BUILT_IN.values())}
    return [
        {"name": name, "tasks": sum(sizes[path] for path in BUILT_IN[name]), "purpose": purpose}
        for name, purpose in _PURPOSES.items()
    ]


def task_rows(tasks: Sequence[Task]) -> list[_Row]:
    return [
        {
            "id": task.id,
            "category": task.category,
            "level": task.level,
            "instruction": "" if task.refusal else task.instruction,
            "workspace": str(task.workspace or task.project or ""),
            "source": task.source,
            "refusal": task.refusal,
        }
        for task in tasks
    ]


def run_rows() -> list[_Row]:
    rows: list[_Row] = []
    for folder in store.stored_runs():
        try:
            results = store.read_results(folder)
        except CodriverError as error:
            warn(str(error))
            continue
        run, rate = results.run, rate_of(graded(results.trials))
        rows.append(
            {
                "name": store.handle(folder),
                "started": run.started,
                "model": run.conditions.model_name,
                "agent": agent_label(run.conditions),
                "suite": run.suite,
                "passed": rate.passed,
                "trials": rate.trials,
            }
        )
    return rows


def suites_table(rows: Sequence[_Row]) -> Table:
    return Table("Suites", ("name", "tasks", "purpose"), [tuple(map(str, row.values())) for row in rows])


def tasks_table(suite: str, rows: Sequence[_Row]) -> Table:
    header = tuple(key for key in rows[0] if any(row[key] for row in rows))
    cells = [
        tuple(_brief(str(row[key])) if key == "instruction" else str(row[key]) for key in header)
        for row in rows
    ]
    return Table(f"Tasks of {suite}", header, cells)


def runs_text(rows: Sequence[_Row]) -> str:
    """Not in columns, where a name would be folded and could not be copied."""
    about = "  {name}\n      {passed}/{trials} on {suite}, {model}, {agent}, {started}"
    lines = [about.format_map(row) for row in rows] or ["  None yet. `codriver bench run` makes one."]
    return "\n".join(["Stored runs", *lines])


def _brief(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _MOST_CHARACTERS else line[: _MOST_CHARACTERS - 3] + "..."
