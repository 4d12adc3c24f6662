"""`codriver model`: set up, list, serve and stop local models."""

from typing import Annotated

import typer

from harness.cli import flags
from harness.cli.console import out, print_json, printable

app = typer.Typer(help="Set up, list, serve and stop models.", no_args_is_help=True)


@app.command("list")
def list_models(json: flags.Json = False) -> None:
    """List this machine's models, and the profiles in the config.

    Example: codriver model list
    """
    from rich.filesize import decimal
    from rich.table import Table
    from rich.text import Text

    from harness.cli.prompts.first_run import announced_model
    from harness.config import load_config, resolve_model
    from harness.models.local.installed import local_models

    profiles = {name: resolve_model(name, None).label for name in load_config().profiles}
    default, models = resolve_model(announced_model(None, None), None).label, local_models()
    if json:
        print_json({"default": default, "models": [m._asdict() for m in models], "profiles": profiles})
        return
    table = Table("MODEL", "SIZE", "DETAILS", "", box=None, pad_edge=False)
    table.columns[0].overflow = "fold"
    rows = [(m.model, decimal(m.bytes), f"{m.parameters} {m.quantization}", m.model) for m in models]
    rows += [(name, "", f"profile for {label}", label) for name, label in profiles.items()]
    for *cells, label in rows:
        table.add_row(*(Text(printable(cell)) for cell in cells), "default" if label == default else "")
    if rows:
        out.print(table)
    if not models:
        out.print("No local models yet. `codriver model pull` sets up the starter model.")


@app.command()
def pull(
    source: Annotated[
        str,
        typer.Argument(
            help="starter, starter-1.7b, an Ollama name, a Hugging Face OWNER/REPOSITORY, or a path."
        ),
    ] = "starter",
    force: Annotated[bool, typer.Option("--force", help="Get it again, even if it is there.")] = False,
    private: Annotated[
        bool, typer.Option("--private", help="Keep it in codriver's own store, even if you have an Ollama.")
    ] = False,
) -> None:
    """Set up a model, and the server that it needs.

    Example: codriver model pull qwen3:4b-instruct
    """
    from harness.models.local.progress import ProgressReporter
    from harness.models.local.pull import pull

    pull(source, ProgressReporter(out), force=force, private=private)


@app.command()
def serve(
    model: flags.Model = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="Serve Ollama, on this loopback port. 0 takes a free one."),
    ] = None,
    verbose: Annotated[bool, typer.Option("--verbose", help="Show the server's log.")] = False,
) -> None:
    """Keep the model's server up until ctrl-c, however long it is idle.

    Example: codriver model serve
    """
    from harness.config import resolve_model
    from harness.models.local.progress import ProgressReporter
    from harness.models.local.serve import serve

    serve(resolve_model(model, None), port, ProgressReporter(out), verbose=verbose)


@app.command()
def stop() -> None:
    """Stop the model servers that codriver left running, and free their memory.

    Example: codriver model stop
    """
    from harness.models.shared_server.lease import stop_all

    stopped = [f"{title} is stopped." for title in stop_all()]
    out.print("\n".join(stopped) or "codriver has left no model server running.")
