"""Before a task: which model it gets, and what this machine still lacks for it."""

from contextlib import suppress
from typing import NamedTuple

from harness.config import asks_for_the_starter, load_config, resolve_model
from harness.models.errors import ModelError
from harness.models.local.installed import capable_model, ollama_has
from harness.models.local.starter import files
from harness.models.settings import OLD_STARTER, STARTER, STARTERS, ModelSettings, pull_command
from harness.sandbox_source import SandboxSource
from sandbox.container.images import DEFAULT_IMAGE
from sandbox.podman.host import PodmanHost

_STARTERS = {starter.label: starter for starter in STARTERS.values()}


class ModelChoice(NamedTuple):
    settings: ModelSettings
    is_installed: bool = True
    """Only looked into for a starter on this machine."""
    note: str = ""
    """For the user, if it is not the model that they would expect."""


class MissingPart(NamedTuple):
    description: str
    command: str
    """The one that sets it up."""
    model: str | None = None
    """The model to pull. None for the image."""


def choose_model(model: str | None, base_url: str | None) -> ModelChoice:
    """With no model named and no starter installed, a capable one from the user's Ollama."""
    settings = resolve_model(model, base_url)
    if settings.base_url or settings.label not in _STARTERS:
        return ModelChoice(settings)
    if settings.label == OLD_STARTER.label and asks_for_the_starter(model):
        return ModelChoice(settings, note=f"Using {settings.label}. `codriver model pull` gets a better one.")
    if settings.provider == "ollama":
        return ModelChoice(settings, ollama_has(settings.name))
    if files.weights().exists():
        return ModelChoice(settings, files.is_built())
    config = load_config()
    is_named = model is not None or "default" in config.model_fields_set or "starter" in config.profiles
    if is_named or not (capable := capable_model()):
        return ModelChoice(settings, is_installed=False)
    settings = resolve_model(f"ollama/{capable}", None)
    return ModelChoice(
        settings, note=f"Using {settings.label}, which your Ollama has. --model picks another."
    )


def is_model_installed(model: str | None, base_url: str | None) -> bool:
    with suppress(ModelError):
        return choose_model(model, base_url).is_installed
    return False


def model_or_fallback(model: str | None, base_url: str | None) -> tuple[str | None, str]:
    """`model`, or the name of the one that replaces a missing starter; and the note for the user."""
    if model is not None:
        return model, ""
    try:
        choice = choose_model(None, base_url)
    except ModelError:
        return None, ""  # whoever uses the model says why its server can't be reached
    return choice.settings.label if choice.settings != resolve_model(None, base_url) else None, choice.note


def missing_parts(source: SandboxSource, model: ModelChoice | None) -> list[MissingPart]:
    missing = []
    if _lacks_image(source):
        description = "the sandbox's image: about 350 MB, built in a few minutes"
        missing.append(MissingPart(description, "codriver image build"))
    if model and not model.is_installed:
        missing.append(_missing_starter(model.settings.label))
    return missing


def _lacks_image(source: SandboxSource) -> bool:
    if source.sandbox is not None or source.base_image != DEFAULT_IMAGE:
        return False
    # Other exit codes mean a broken podman, which starting the sandbox explains.
    return PodmanHost.find().run("image", "exists", DEFAULT_IMAGE).returncode == 1


def _missing_starter(label: str) -> MissingPart:
    starter = _STARTERS[label]
    description = f"the model {starter.repository.partition('/')[2]}: {starter.sizes}"
    if starter == STARTER and files.weights().exists():
        description = "the model's server, built for this processor: 79 MB to download, and some minutes"
    return MissingPart(description, pull_command(starter.name, starter.provider), label)
