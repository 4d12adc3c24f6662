"""A class's results, as CSV and as one HTML page."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from html import escape
from pathlib import Path

from harness.agent.describe import count
from harness.lab.results.progress import CommandRun, Progress, entries, fold
from harness.lab.results.status import duration
from harness.lab.roster import ClassRoster
from harness.room.text import escape_controls

_COLUMNS = "student kind goal title met time seconds hints command exit_code".split()
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


@dataclass(frozen=True)
class StudentResult:
    name: str
    progress: Progress
    commands: list[CommandRun]

    def seconds_to(self, moment: float) -> int:
        """From when they first joined."""
        return max(0, round(moment - (self.progress.joined_at or moment)))


@dataclass(frozen=True)
class ClassResults:
    lab: str
    goals: tuple[str, ...]
    students: list[StudentResult]

    @classmethod
    def read(cls, lab: str, opening: Path) -> "ClassResults":
        roster, journal, commands = ClassRoster.load(opening), list(entries(opening)), defaultdict(list)
        for entry in journal:
            if entry.act == "ran":
                commands[entry.who].append(CommandRun.of(entry))
        progress, names = fold(journal), [student.name for student in roster.students]
        return cls(lab, roster.goals, [StudentResult(name, progress[name], commands[name]) for name in names])


def as_csv(results: ClassResults) -> str:
    """For each student, a row for each goal and then a row for each command."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, lineterminator="\n")
    writer.writeheader()
    for student in results.students:
        for row in _rows(student, results.goals):
            writer.writerow({key: _cell(value) for key, value in {"student": student.name, **row}.items()})
    return text.getvalue()


def _rows(student: StudentResult, goals: tuple[str, ...]) -> Iterator[dict[str, object]]:
    def when(moment: float) -> dict[str, object]:
        return {"time": _local(moment).isoformat(timespec="seconds"), "seconds": student.seconds_to(moment)}

    for index, title in enumerate(goals):
        met, hints = student.progress.met.get(index), student.progress.hints[index]
        outcome = {"met": "no"} if met is None else {"met": "yes", **when(met)}
        yield {"kind": "goal", "goal": index + 1, "title": title, "hints": hints, **outcome}
    for run in student.commands:
        yield {"kind": "command", "command": run.line, "exit_code": run.exit_code, **when(run.time)}


def _cell(value: object) -> object:
    """A leading quote makes a spreadsheet take it as text."""
    if not isinstance(value, str):
        return value
    return f"'{escape_controls(value)}" if _FORMULA.match(value) else escape_controls(value)


def as_html(results: ClassResults) -> str:
    name, goals, students = _text(results.lab), results.goals, results.students
    joins = [moment for student in students if (moment := student.progress.joined_at)]
    day = f"{_local(min(joins)):%Y-%m-%d %H:%M %Z}. " if joins else ""
    heads = "".join(f"<th scope=col>{number}. {_text(title)}</th>" for number, title in enumerate(goals, 1))
    totals = "".join(
        f"<td>{sum(index in student.progress.met for student in students)} of {len(students)}</td>"
        for index in range(len(goals))
    )
    return "\n".join(
        [
            "<!doctype html><html lang=en><meta charset=utf-8>",
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>Lab {name}</title><style>{Path(__file__).with_suffix('.css').read_text()}</style>",
            f"<h1>Lab {name}</h1>",
            f"<p class=muted>{day}{len(joins)} of {len(students)} students joined."
            " Times count from when a student first joined.</p>",
            f"<div class=wide><table><thead><tr><th scope=col>Student<th scope=col>Score{heads}</thead>",
            *(_score_row(number, student, len(goals)) for number, student in enumerate(students)),
            f"<tfoot><tr><th scope=row>Met by<td>{totals}</tfoot></table></div>",
            *(_section(number, student) for number, student in enumerate(students)),
            "</html>\n",
        ]
    )


def _score_row(number: int, student: StudentResult, goals: int) -> str:
    cells = []
    for index in range(goals):
        met, hints = student.progress.met.get(index), student.progress.hints[index]
        note = f" <small>{count(hints, 'hint')}</small>" if hints else ""
        took = "not met" if met is None else f"✓ {duration(student.seconds_to(met))}"
        cells.append(f"<td class={'muted' if met is None else 'good'}>{took}{note}</td>")
    name = f'<a href="#student-{number}">{_text(student.name)}</a>'
    return f"<tr><th scope=row>{name}</th><td>{len(student.progress.met)}/{goals}</td>{''.join(cells)}</tr>"


def _section(number: int, student: StudentResult) -> str:
    counts = student.progress.counts
    nouns = {"ran": "command", "wrong flag": "wrong flag", "reset": "reset", "asked": "tutor question"}
    facts = ", ".join(count(counts[act], noun) for act, noun in nouns.items())
    summary = "Never joined." if student.progress.joined_at is None else f"{facts}."
    rows = "\n".join(
        f"<tr><td class=muted>{_local(run.time):%H:%M:%S}<td class={'bad' if run.exit_code else 'muted'}>"
        f"{'' if run.exit_code is None else run.exit_code}<td><code>{_text(run.line)}</code>"
        for run in student.commands
    )
    table = f"<table class=commands><thead><tr><th>Time<th>Exit<th>Command</thead>{rows}</table>"
    heading = f'<h2 id="student-{number}">{_text(student.name)}</h2>'
    return f"{heading}<p class=muted>{summary}</p>{table if rows else ''}"


def _text(text: str) -> str:
    return escape(escape_controls(text))


def _local(moment: float) -> datetime:
    return datetime.fromtimestamp(moment).astimezone()
