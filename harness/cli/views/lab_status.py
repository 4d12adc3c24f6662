"""`codriver lab status`, as a table."""

import time
from collections.abc import Callable
from contextlib import suppress

from rich.console import Console, Group
from rich.live import Live
from rich.table import Table
from rich.text import Text

from harness.cli.console import out, printable
from harness.lab.results.status import ClassStatus, StudentStatus, duration

_MOST_MARKS = 12
_REFRESH_SECONDS = 1


def view(status: ClassStatus) -> Group:
    students = status.hands_first().students
    here = sum(student.state == "here" for student in students)
    count = f"{here} of {len(students)} here" if status.state == "open" else f"{len(students)} invited"
    parts: list[Table | Text] = [Text(f"Lab {status.name} is {status.state}: {count}.", style="bold")]
    if students:
        parts.append(_table(students, is_open=status.state == "open"))
    elif status.state == "open":
        parts.append(Text(f"Invite students with: codriver lab invite {status.name} STUDENT..."))
    notes = [(f"{each.name} asks: {each.hand_note}", "yellow") for each in students if each.hand_note]
    notes += [(f"{each.name}: {each.problem}", "red") for each in students if each.problem]
    notes += [(problem, "red") for problem in status.problems]
    notes += [(f"Pinned: {status.pinned}", "")] if status.pinned else []
    notes += [(f"The class sees {status.showing}'s terminal.", "")] if status.showing else []
    return Group(
        *parts,
        *(Text(printable(words), style=style, no_wrap=False, overflow="fold") for words, style in notes),
    )


def watch(look: Callable[[], ClassStatus]) -> None:
    """Until ctrl-c, or until the lab is no longer open."""
    with suppress(KeyboardInterrupt), Live(console=out, auto_refresh=False) as live:
        while True:
            live.update(view(status := look()), refresh=True)
            if status.state != "open":
                return
            time.sleep(_REFRESH_SECONDS)


def _table(students: tuple[StudentStatus, ...], *, is_open: bool) -> Table:
    table = Table(box=None, pad_edge=False)
    heads = ("STUDENT", "STATE", "GOALS", "HINTS", "IDLE", "HAND")
    rows = [_cells(student, is_open) for student in students]
    for head, column in zip(heads, zip(*rows, strict=True), strict=True):
        table.add_column(head, no_wrap=True, min_width=max(len(head), *(cell.cell_len for cell in column)))
    left = out.width - sum((column.min_width or 0) + 2 for column in table.columns)
    table.add_column("LAST COMMAND", no_wrap=True, max_width=max(12, left) if out.is_terminal else None)
    for student, cells in zip(students, rows, strict=True):
        code = (f"[exit {student.exit_code}] " if student.exit_code else "", "red")
        table.add_row(*cells, Text.assemble(code, printable(student.last_command or "-").replace("\n", "↵")))
    return table


def _cells(student: StudentStatus, is_open: bool) -> list[Text]:
    marks = [("✓", "green") if met else ("·", "dim") for met in student.met]
    score = f"{student.score}/{len(student.met)} " if marks else "-"
    idle = duration(student.idle_seconds) if is_open and student.idle_seconds is not None else "-"
    return [
        Text(printable(student.name)),
        Text(student.state, style="" if student.state == "here" else "dim"),
        Text.assemble(score, *(marks if len(marks) <= _MOST_MARKS else ())),
        Text(str(sum(student.hints))),
        Text(idle),
        Text(f"up {duration(student.hand_seconds or 0)}", style="yellow") if student.hand else Text("-"),
    ]


def show(status: ClassStatus) -> None:
    """A pipe gets whole lines."""
    (out if out.is_terminal else Console(width=10_000)).print(view(status), soft_wrap=False)
