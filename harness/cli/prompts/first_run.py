"""Before a task: find out whether the image and the model are there, offer what is missing, and set up."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import typer

from harness.cli.console import at_terminal, err
from harness.cli.prompts.apply import ask
from harness.cli.views.setup_progress import set_up
from harness.config import asks_for_the_starter, load_config, resolve_model
from harness.models.errors import ModelError
from harness.models.local.installed import capable_model, ollama_has
from harness.models.local.starter import files
from harness.models.settings import OLD_STARTER, STARTER, STARTERS, ModelSettings, pull_command
from harness.sandbox_source import SandboxSource
from sandbox.container.container import DEFAULT_IMAGE
from sandbox.podman.host import PodmanHost

_STARTERS = {starter.label: starter for starter in STARTERS.values()}


class _Missing(NamedTuple):
    what: str
    command: str
    set_up: Callable[[], object]


def get_ready(model: str | None, base_url: str | None, place: SandboxSource) -> ModelSettings:
    """The model to use. Exits with 2 if something is missing, and the user does not have it set up now."""
    settings, is_there = _choose_model(model, base_url)
    _offer(_missing_image(place) + ([] if is_there else [_missing_starter(settings.label)]))
    set_up(place)
    return settings


def offer_image(place: SandboxSource) -> None:
    """For a room, which is of use without a model."""
    _offer(_missing_image(place))
    set_up(place)


def has_model(model: str | None, base_url: str | None) -> bool:
    """False for a starter that is not set up."""
    with suppress(ModelError):
        return _choose_model(model, base_url)[1]
    return False


def stand_in(model: str | None, base_url: str | None) -> str | None:
    """`model`, or the one from the user's Ollama that a task would get in place of the missing starter."""
    with suppress(ModelError):  # whoever uses the model says why its server can't be reached
        if model is None and (chosen := _choose_model(model, base_url)[0]) != resolve_model(model, base_url):
            return chosen.label
    return model


def _choose_model(model: str | None, base_url: str | None) -> tuple[ModelSettings, bool]:
    """Also says whether it is there, which is only looked into for a starter on this machine."""
    settings = resolve_model(model, base_url)
    if settings.base_url or settings.label not in _STARTERS:
        return settings, True
    if settings.label == OLD_STARTER.label and asks_for_the_starter(model):
        err.print(f"Using {settings.label}. `codriver model pull` gets a better one.", style="dim")
        return settings, True
    if settings.provider == "ollama":
        return settings, ollama_has(settings.name)
    if files.weights().exists():
        return settings, files.is_built()
    config = load_config()
    is_named = model is not None or "default" in config.model_fields_set or "starter" in config.profiles
    if is_named or not (capable := capable_model()):
        return settings, False
    settings = resolve_model(f"ollama/{capable}", None)
    err.print(f"Using {settings.label}, which your Ollama has. --model picks another.", style="dim")
    return settings, True


def _missing_starter(label: str) -> _Missing:
    starter = _STARTERS[label]
    what = f"the model {starter.repository.partition('/')[2]}: {starter.sizes}"
    if starter == STARTER and files.weights().exists():
        what = "the model's server, built for this processor: 79 MB to download, and some minutes"
    return _Missing(what, pull_command(starter.name, starter.provider), lambda: _pull(label))


def _missing_image(place: SandboxSource) -> list[_Missing]:
    if place.sandbox is not None or place.base_image != DEFAULT_IMAGE:
        return []
    # Other exit codes mean a broken podman, which starting the sandbox explains.
    if PodmanHost.find().run("image", "exists", DEFAULT_IMAGE).returncode != 1:
        return []
    return [
        _Missing("the sandbox's image: about 350 MB, built in a few minutes", "codriver image build", _build)
    ]


def _offer(missing: list[_Missing]) -> None:
    if not missing:
        return
    err.print("codriver is not set up yet. It needs:", style="bold")
    for each in missing:
        err.print(f"  {each.what}")
    if not at_terminal() or ask(err, "Set that up now?", ["yes", "no"], "yes", at_end="no") == "no":
        err.print("Set it up with:", style="bold")
        for each in missing:
            err.print(f"  {each.command}")
        raise typer.Exit(2)
    for each in missing:
        each.set_up()


def _build() -> None:
    from harness.cli.commands.image import build

    build(base=os.environ.get("CODRIVER_BASE"))


def _pull(label: str) -> None:
    from harness.models.local.progress import ProgressReporter
    from harness.models.local.pull import pull

    pull(label, ProgressReporter(err))
