"""How `--help` looks: plain text, flags in sections, and examples that are never wrapped.

Typer's own layout loads Rich, which takes longer than all the rest of `--help`.
"""

import re
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

_EXAMPLE = "Example: "
_EXAMPLES_OF_A_GROUP = 3
_PYTHON_TYPE = re.compile(r"<(?:list\[)?(str|int|float|path)(?: range|\])?>")
_PLACEHOLDERS = {"str": "TEXT", "int": "N", "float": "NUMBER", "path": "PATH"}


class PlainHelpCommand(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, ctx, formatter)


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, ctx, formatter)


def build(app: typer.Typer, name: str) -> Any:
    """A module's `app` holds one command or, if it has a help text of its own, a group."""
    for command in app.registered_commands:
        command.cls = PlainHelpCommand
    holder = typer.Typer(rich_markup_mode=None)
    holder.add_typer(app, name=name if app.info.help else None, cls=Group)
    return typer.main.get_group(holder).commands[name]


def description(command: Any) -> str:
    return "\n".join(line for line in _lines(command) if not line.startswith(_EXAMPLE)).strip()


def examples(command: Any) -> list[str]:
    """The `Example:` lines of its docstring or epilog. A group shows those of its first commands."""
    own = [line.removeprefix(_EXAMPLE) for line in _lines(command) if line.startswith(_EXAMPLE)]
    members = list(getattr(command, "commands", {}).values())[:_EXAMPLES_OF_A_GROUP]
    return own or [line for member in members for line in examples(member)[:1]]


def _lines(command: Any) -> list[str]:
    return f"{command.help or ''}\n{command.epilog or ''}".splitlines()


def _write_help(command: PlainHelpCommand | Group, ctx: Any, formatter: Any) -> None:
    command.format_usage(ctx, formatter)
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(description(command))
    for title, rows in sections(command, ctx).items():
        if rows:
            with formatter.section(title):
                formatter.write_dl(rows)
    with formatter.section("Examples"):
        for line in examples(command):
            formatter.write(f"  {line}\n")


def sections(command: PlainHelpCommand | Group, ctx: Any) -> dict[str, list[tuple[str, str]]]:
    """Under each title, the names with their meanings."""
    members = command.commands if isinstance(command, Group) else {}
    found = {
        "Commands": [(name, member.get_short_help_str(200)) for name, member in members.items()],
        "Arguments": [],
        "Options": [],
    }
    for parameter in command.get_params(ctx):
        if not (row := parameter.get_help_record(ctx)):
            continue
        if isinstance(parameter, TyperArgument):
            found["Arguments"].append((row[0].split()[0].upper(), row[1]))
        else:
            name = _PYTHON_TYPE.sub(lambda match: _PLACEHOLDERS[match[1]], row[0])
            found.setdefault(getattr(parameter, "rich_help_panel", None) or "Options", []).append(
                (name, row[1])
            )
    return found
