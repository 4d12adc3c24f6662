"""`codriver run`."""

import json
import sys
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from harness.cli import flags
from harness.cli.flags import LIMITS
from harness.cli.flags.sandbox import NO_FLAGS, AnySandboxFlags, with_sandbox_flags
from sandbox.errors import CodriverError

app = typer.Typer()

_MOST_TASK_BYTES = 4_000_000  # more than any model's context


@app.command()
@with_sandbox_flags
def run(
    task: Annotated[
        str | None,
        Argument(metavar="TASK", help="What to do, in plain words. Default, or -: read standard input."),
    ] = None,
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    strategy: flags.Strategy = "auto",
    sandbox_flags: AnySandboxFlags = NO_FLAGS,
    verify: flags.Verify = None,
    approve: Annotated[
        Literal["ask", "pause", "never"] | None,
        Option(help="Who lets each call run. Default: never, or ask with --network."),
    ] = None,
    apply: Annotated[
        bool, Option("--apply", help="Write the workspace's changes back, unless the run stopped.")
    ] = False,
    max_steps: flags.MaxSteps = 8,
    max_nudges: Annotated[
        int, Option(metavar="N", min=0, help="Nudges, apart from steps.", rich_help_panel=LIMITS)
    ] = 2,
    max_tokens: Annotated[
        int | None, Option(metavar="N", min=1, help="Tokens in and out, in all.", rich_help_panel=LIMITS)
    ] = None,
    timeout: flags.Timeout = None,
    command_timeout: Annotated[
        float, Option(metavar="SECONDS", help="The time for one command or check.", rich_help_panel=LIMITS)
    ] = 120,
    as_json: flags.Json = False,
) -> None:
    """Have the model do a task in a container.

    Example: codriver run "sort names.txt in place" --workspace . --verify "sort -c names.txt"
    Example: codriver run --json < task.txt
    """
    from harness.agent.runs import session
    from harness.agent.settings import with_project
    from harness.agent.task import check_task
    from harness.cli.follow_run import follow_run
    from harness.cli.prompts.first_run import ensure_set_up
    from harness.first_run import choose_model

    if apply and not (sandbox_flags.workspace or sandbox_flags.sandbox):
        raise CodriverError("--apply has no folder to write to. Add --workspace DIR.")
    settings = flags.run_settings(
        strategy=strategy,
        verify=verify,
        max_steps=max_steps,
        max_nudges=max_nudges,
        max_tokens=max_tokens,
        timeout=timeout,
        command_timeout=command_timeout,
    )
    if task is None and sys.stdin.isatty():
        raise CodriverError('There is no task. Use `codriver run "TASK"`, or `codriver` for a conversation.')
    text = _read_task() if task is None or task == "-" else task
    check_task(text)
    source = sandbox_flags.source()
    settings = with_project(settings, source)
    choice = choose_model(model, base_url)
    ensure_set_up(source, choice)
    follow_run(
        lambda callbacks: session.start(
            text, choice.settings, source, settings, callbacks, approve=approve, apply=apply
        ),
        as_json=as_json,
    )


def _read_task() -> str:
    content = sys.stdin.buffer.read(_MOST_TASK_BYTES + 1)
    if len(content) > _MOST_TASK_BYTES:
        raise CodriverError("The task is too long: over 4 MB. Put its data in a --workspace file.")
    try:
        return content.decode(json.detect_encoding(content)).replace("\r\n", "\n")
    except UnicodeDecodeError:
        raise CodriverError("The task is not UTF-8 text. Convert the file that it came from.") from None
