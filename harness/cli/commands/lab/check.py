"""`codriver lab check`."""

from textwrap import indent
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from harness.cli.console import out, printable, warn

if TYPE_CHECKING:
    from harness.lab.validation import LabProblem

_LAST_LINES = 12


def check(
    folder: Annotated[str, Argument(metavar="DIR", help="A lab's folder, or a shipped lab's name.")],
    trust: Annotated[bool, Option("--trust", help="Accept the folder's codriver.yaml as it stands.")] = False,
) -> None:
    """Prove each goal unmet at the start, and met by its solution."""
    from harness.cli.flags.sandbox import NewSandboxFlags
    from harness.cli.prompts.first_run import ensure_set_up
    from harness.cli.signals import run_async
    from harness.lab.definition import LabDefinition, folder_of, is_shipped
    from harness.lab.validation import file_with_goals, validate_lab

    path = folder_of(folder)
    definition = LabDefinition(NewSandboxFlags(workspace=path, trust=trust or is_shipped(path)).source())
    file, problems = file_with_goals(definition), []

    def show(index: int, problem: "LabProblem | None") -> None:
        title = printable(f"{index + 1}. {definition.goals[index].title}")
        out.print(f"{'FAILED' if problem else 'ok    '} {title}", style="red" if problem else "green")
        if problem:
            problems.append(problem)
            output = [f"| {line[:200]}" for line in problem.output.strip().splitlines()[-_LAST_LINES:]]
            lines = [str(file.error(["goals", index, problem.key], problem.words)), *output]
            out.print(indent(printable("\n".join(lines)), " " * 7))

    ensure_set_up(definition.source)
    run_async(validate_lab(definition, show, warn))
    out.print(f"{len(definition.goals) - len(problems)} of {len(definition.goals)} goals proved.")
    if problems:
        raise Exit(1)
