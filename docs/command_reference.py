"""Writes docs/commands.md from the command line itself: python -m docs.command_reference"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

from harness.cli import help
from harness.cli.root import app, load_command

PAGE = Path(__file__).with_name("commands.md")
_SHARED = ("Model", "Sandbox")
_HEAD = """\
# Commands

Every command takes `--help`. `python -m docs.command_reference` writes this page from the same texts,
and a test fails when the two differ.

| exit code | means |
|---|---|
| 0 | done; for a task, `verified` or `claimed` |
| 1 | the task stopped |
| 2 | bad usage or set-up, or an `--apply` that held changes back. One line gives the cause and the fix |
| 3 | the task is paused for your approval |
| 130 | cancelled |
"""


def walk() -> Iterator[tuple[Any, typer.Context]]:
    """Every command and group, each with the context that it would be run in."""
    root: Any = typer.main.get_command(app)
    top = typer.Context(root, info_name="codriver")
    yield root, top
    for name in root.commands:
        command = load_command(name)
        context = typer.Context(command, top, name)
        yield command, context
        for inner, member in getattr(command, "commands", {}).items():
            yield member, typer.Context(member, context, inner)


def render() -> str:
    (root, top), *_ = everything = list(walk())
    shared = [row for title in _SHARED for row in help.sections(root, top)[title]]
    parts = [_HEAD, "## Shared flags\n", _table(shared)]
    for command, context in everything:
        sections = help.sections(command, context)
        parts.append(f"{'#' * max(2, len(context.command_path.split()))} {context.command_path}\n")
        parts.append(help.description(command) + "\n")
        if sections.pop("Commands") and command is not root:
            continue
        rows = [row for section in sections.values() for row in section if "--help" not in row[0]]
        parts.append("```sh\n" + "\n".join(help.examples(command)) + "\n```\n")
        if own := [row for row in rows if row not in shared]:
            parts.append(_table(own))
        if names := [f"`{row[0].split()[0]}`" for row in rows if row in shared]:
            parts.append(f"Shared flags: {', '.join(names)}.\n")
    return "\n".join(parts)


def _table(rows: list[tuple[str, str]]) -> str:
    cells = [(f"`{name}`", " ".join(meaning.split())) for name, meaning in rows]
    lines = [" | ".join(cell.replace("|", "\\|") for cell in row) for row in cells]
    return "| takes | meaning |\n|---|---|\n" + "".join(f"| {line} |\n" for line in lines)


if __name__ == "__main__":
    PAGE.write_text(render())
