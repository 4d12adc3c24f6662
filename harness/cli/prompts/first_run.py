"""Before a task: say what is not set up yet, and offer to do that."""

import os

import typer

from harness.cli.console import at_terminal, err, printable
from harness.cli.prompts.questions import ask
from harness.cli.views.setup_progress import run_project_setup
from harness.first_run import MissingPart, ModelChoice, missing_parts, model_or_fallback
from harness.sandbox_source import SandboxSource


def ensure_set_up(source: SandboxSource, model: ModelChoice | None = None) -> None:
    """Exits with 2 if something is missing, and the user does not have it set up now."""
    if model and model.note:
        err.print(model.note, style="dim")
    if missing := missing_parts(source, model):
        _confirm(missing)
    for part in missing:
        _install(part)
    run_project_setup(source)


def announced_model(model: str | None, base_url: str | None) -> str | None:
    """`model_or_fallback`, with its note printed."""
    name, note = model_or_fallback(model, base_url)
    if note:
        err.print(note, style="dim")
    return name


def _confirm(missing: list[MissingPart]) -> None:
    err.print("codriver is not set up yet. It needs:", style="bold")
    for part in missing:
        err.print(f"  {part.description}")
    if not at_terminal() or ask(err, "Set that up now?", ["yes", "no"], "yes", at_end="no") == "no":
        err.print("Set it up with:", style="bold")
        for part in missing:
            err.print(f"  {part.command}")
        raise typer.Exit(2)


def _install(part: MissingPart) -> None:
    if part.model is None:
        from sandbox import image

        image.build(os.environ.get("CODRIVER_BASE"), lambda line: err.print(printable(line), style="bold"))
    else:
        from harness.models.local.progress import ProgressReporter
        from harness.models.local.pull import pull

        pull(part.model, ProgressReporter(err))
