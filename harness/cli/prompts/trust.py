"""Shows what a project file asks for, and asks whether the user trusts it."""

from itertools import groupby
from textwrap import indent

from harness.cli.console import at_terminal, err, printable
from harness.cli.prompts.questions import ask
from harness.project import trust
from harness.project.file import ProjectError, ProjectFile


def require_trust(file: ProjectFile, is_given: bool, *, can_exclude: bool = True) -> None:
    """`is_given` is --trust."""
    if trust.is_trusted(file):
        return
    if not is_given:
        _ask(file, can_exclude and not file.project.is_lab)
    trust.accept(file)


def _ask(file: ProjectFile, can_exclude: bool) -> None:
    asked, new = trust.requests(file.project), trust.new_requests(file)
    news = "is new here" if new is None else "has changed since you trusted it"
    err.print(printable(f"{file.path} {news}. It asks {'to:' if asked else 'for nothing.'}"), style="bold")
    for heading, requests in groupby(asked, key=lambda request: request.heading):
        err.print(f"  {heading}:")
        for request in requests:
            is_new = request in (new or ())
            lines = indent(printable(request.what), " " * 8, lambda _: True).removeprefix(" " * 8)
            err.print(f"    {'+' if is_new else ' '} {lines}", style="yellow" if is_new else "cyan")
    other_way = f", or --exclude {file.path.name} to go on without it" if can_exclude else ""
    if not at_terminal():
        raise ProjectError(f"{file.path.name} is not trusted. Read it, then add --trust{other_way}.")
    if ask(err, "Trust it?", ["yes", "no"], "no") == "no":
        raise ProjectError(f"{file.path.name} is not trusted, so nothing was started. Edit it{other_way}.")
