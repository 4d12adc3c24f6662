"""Draws tables for the terminal and as Markdown."""

import re
from collections.abc import Iterable

import rich.box
import rich.table
from rich.console import Console
from rich.text import Text

from bench.report.tables import Table
from harness.cli.console import printable

_MARKDOWN_MARKS = re.compile(r"[\\`*\[\]<>|&~#$]|(?<![^\W_])_|_(?![^\W_])")


def print_tables(tables: Iterable[Table], console: Console) -> None:
    for table in tables:
        console.print(Text(printable(table.title), style="bold"))
        console.print(_drawn(table), soft_wrap=False)
        console.print()


def print_model_table(table: Table, console: Console) -> None:
    """Where a row for each run would not fit, a key to the marks and then a column for each."""
    unbounded = console.options.update_width(10_000)
    if console.measure(_drawn(table), options=unbounded).maximum <= console.width:
        print_tables([table], console)
        return
    console.print(Text(printable(table.title), style="bold"))
    for mark, label, *_ in table.rows:
        console.print(Text(printable(f" {mark}  {label}")), soft_wrap=True)
    header, _, *rows = zip(table.header, *table.rows, strict=True)
    print_tables([Table("", header, rows)], console)


def _drawn(table: Table) -> rich.table.Table:
    box = rich.box.SIMPLE_HEAD if table.header else None
    drawn = rich.table.Table(box=box, show_header=bool(table.header), show_edge=False, header_style="dim")
    for place, name in enumerate(table.header or ("", "")):
        style = "dim" if place == 0 and not table.header else ""
        drawn.add_column(Text(printable(name)), overflow="fold", style=style)
    for row in table.rows:
        drawn.add_row(*(Text(printable(cell)) for cell in row))
    return drawn


def markdown(tables: Iterable[Table]) -> str:
    lines = []
    for table in tables:
        lines += [f"## {escape(table.title)}", ""]
        if table.header:
            header, *rows = (f"| {' | '.join(map(escape, row))} |" for row in (table.header, *table.rows))
            lines += [header, "|---" * len(table.header) + "|", *rows]
        else:
            lines += [f"- {escape(name)}: {escape(value)}" for name, value in table.rows]
        lines.append("")
    return "\n".join(lines)


def escape(text: str) -> str:
    return _MARKDOWN_MARKS.sub(r"\\\g<0>", printable(" ".join(text.split())))
