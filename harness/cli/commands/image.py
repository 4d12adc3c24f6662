"""`codriver image`: the default image, and those that set-ups made."""

from typing import Annotated

import typer

from harness.cli.console import err, out, printable

app = typer.Typer(help="Build the image that sandboxes start from.", no_args_is_help=True)


@app.command(epilog="Example: codriver image build --package ripgrep")
def build(
    base: Annotated[
        str | None,
        typer.Option(
            envvar="CODRIVER_BASE",
            help="kali, debian or debian-testing (both made here by mmdebstrap), or any image with apt. "
            "Default: kali, or debian if the registry cannot be reached.",
        ),
    ] = None,
    package: Annotated[
        list[str] | None,
        typer.Option(metavar="P", help="Add this apt package, also to later builds. Can be repeated."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Build afresh, without the packages that were added before.")
    ] = False,
    tag: Annotated[str, typer.Option(help="The name to give the image.")] = "localhost/codriver",
) -> None:
    """Build the default image, unless it is up to date."""
    from harness.cli.signals import run_async
    from harness.cli.views.setup_progress import progress_shown
    from sandbox import image
    from sandbox.setup.image_packages import add_packages, wanted_packages

    wanted = wanted_packages(tag, package or (), afresh=force)
    image.build(base, lambda line: err.print(printable(line), style="bold"), force=force, tag=tag)
    if wanted and wanted != image.added_packages(tag):
        with progress_shown() as on_progress:
            run_async(add_packages(tag, wanted, on_progress))
    if wanted:
        err.print(f"It has the added packages {', '.join(wanted)}.", style="bold")


@app.command(epilog="Example: codriver image prune")
def prune() -> None:
    """Delete the kept set-ups of all projects. Each runs again at its project's next start."""
    from harness.agent.describe import count
    from harness.cli.signals import run_to_completion
    from sandbox.setup.cache import prune

    out.print(f"Deleted {count(run_to_completion(lambda: prune(everything=True)), 'set-up image')}.")
