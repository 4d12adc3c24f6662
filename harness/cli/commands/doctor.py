"""`codriver doctor`."""

from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING

import typer

from harness.cli import flags
from harness.cli.console import out, print_json, printable
from harness.cli.signals import run_async

if TYPE_CHECKING:
    from harness.models.local.memory import Fit

app = typer.Typer()


@app.command()
def doctor(
    model: flags.Model = None,
    base_url: flags.BaseUrl = None,
    image: flags.Image = None,
    as_json: flags.Json = False,
) -> None:
    """Check podman, limits, image, server and model, and say how to fix each failure.

    It also says which models fit this machine's memory.

    Example: codriver doctor --model ollama/qwen3:4b-instruct
    """
    from rich.text import Text

    from harness.cli.prompts.first_run import announced_model
    from harness.config import resolve_model
    from harness.models import ModelError
    from harness.models import doctor as model_doctor
    from harness.models.local.installed import local_models
    from harness.models.local.machine import machine_memory
    from harness.models.local.memory import fits
    from sandbox import doctor as sandbox_doctor

    settings = resolve_model(announced_model(model, base_url), base_url)
    findings = sandbox_doctor.findings(image) + run_async(model_doctor.findings(settings))
    is_ok = all(finding.ok for finding in findings)
    memory, installed = machine_memory(), []
    with suppress(ModelError):  # an Ollama that matters has its finding already
        installed = local_models()
    models = fits(memory, installed)
    if as_json:
        report = {"ok": is_ok, "findings": [asdict(finding) for finding in findings]}
        print_json({**report, "memory_bytes": memory, "models": [fit._asdict() for fit in models]})
    else:
        for finding in findings:
            mark = ("✔", "green") if finding.ok else ("✘", "red")
            out.print(Text.assemble(mark, f" {finding.name:<7}", printable(finding.detail)))
            if not finding.ok:
                out.print(f"         {printable(finding.cure)}", style="bold")
        _print_fits(memory, models)
    raise typer.Exit(0 if is_ok else 2)


def _print_fits(memory: int, models: "list[Fit]") -> None:
    from rich.table import Table
    from rich.text import Text

    from harness.models.local.memory import RESERVE

    out.print(f"\nModels for {memory / 1e9:.1f} GB of memory, with {RESERVE / 1e9:.0f} GB kept free:")
    table = Table("MODEL", "NEEDS", "FITS", "", box=None, pad_edge=False)
    table.columns[0].overflow = "fold"
    for fit in models:
        notes = ", ".join(["measured"] * fit.measured + ["installed"] * fit.installed)
        needs = f"{fit.needs_bytes / 1e9:.1f} GB"
        table.add_row(Text(printable(fit.model)), needs, "yes" if fit.fits else "no", notes)
    out.print(table)
    out.print("Needs are estimates, for a CPU. Measured models have benchmark figures in docs/results.md.")
