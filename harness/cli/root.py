"""`codriver` itself: the list of commands, and the conversation that opens when none is given."""

import importlib
import sys
from typing import Annotated, Any

import typer
from typer import Option

from harness.cli import flags, help
from harness.cli.flags.sandbox import NO_FLAGS, AnySandboxFlags, with_sandbox_flags

# Each is imported only when it is used, so the list needs summaries of its own.
_COMMANDS = {
    "init": "Write a first codriver.yaml for a project.",
    "run": "Have the model do a task in a container.",
    "resume": "Go on with a run that was paused, cancelled or killed.",
    "runs": "Read past runs, and apply or undo their changes.",
    "sandbox": "Start, enter, save and remove sandboxes that stay up.",
    "room": "Share one live terminal between people and the AI.",
    "lab": "Run a workshop: a terminal for each student, goals and a tutor.",
    "mcp": "Serve a sandbox's tools to an MCP client.",
    "bench": "Measure how many tasks a model really does.",
    "model": "Set up, list and serve models.",
    "image": "Build the image that sandboxes start from.",
    "doctor": "Check the set-up, and say how to fix each failure.",
}


def load_command(name: str) -> Any:
    if name == "bench":  # through an entry point, since the harness never imports the benchmark
        from importlib.metadata import entry_points

        return help.build(entry_points(group="codriver.commands")[name].load(), name)
    return help.build(importlib.import_module(f"harness.cli.commands.{name}").app, name)


class _LazyGroup(help.Group):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands = {
            name: help.PlainHelpCommand(name, help=summary) for name, summary in _COMMANDS.items()
        }

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] in _COMMANDS:
            self.commands[args[0]] = load_command(args[0])
        elif " " in args[0] and not ctx.resilient_parsing:
            ctx.fail('That is no command. To give a task, use: codriver run "TASK"')
        return super().resolve_command(ctx, args)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"codriver {version('codriver')}")
        raise typer.Exit


app = typer.Typer(
    cls=_LazyGroup,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    subcommand_metavar="[COMMAND] [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


@app.callback(invoke_without_command=True)
@with_sandbox_flags
def _root(
    context: typer.Context,
    continued: Annotated[
        bool, Option("--continue", help="Go on with the last conversation, or the last in --workspace.")
    ] = False,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    strategy: flags.Strategy = "auto",
    sandbox_flags: AnySandboxFlags = NO_FLAGS,
    approve: flags.Approve = None,
    max_steps: flags.MaxSteps = 8,
    timeout: flags.Timeout = None,
    _version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Give a language model a real terminal in a container, and share it with the people in a room.

    With no command it opens a conversation, task after task in one sandbox. The flags below are for that.

    Example: codriver --workspace .
    Example: codriver --continue
    Example: codriver run "which is the biggest file under /usr/bin?"
    Example: codriver run --help
    """
    if command := context.invoked_subcommand:
        if any(
            context.params.get(str(flag.name)) not in (None, (), [], flag.default)
            for flag in context.command.params
        ):
            context.fail(f"Flags go after the command, as in: codriver {command} --help")
    elif sys.stdin.isatty() and sys.stdout.isatty():
        from harness.cli.conversation.start import continue_last, start_new

        # Only those that were typed, since --continue has the others from before.
        values = {"strategy": strategy, "max_steps": max_steps, "timeout": timeout}
        typed = (
            name for name in values if (by := context.get_parameter_source(name)) and by.name != "DEFAULT"
        )
        settings = flags.run_settings(**{name: values[name] for name in typed})
        (continue_last if continued else start_new)(model, base_url, sandbox_flags, settings, approve)
    elif continued:
        context.fail('--continue needs a terminal. In a script, use: codriver run "TASK" --sandbox NAME')
    else:
        print(context.get_help())
