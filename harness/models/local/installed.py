"""What this machine has already: a starter model, or something better in the user's own Ollama."""

from contextlib import suppress

from harness.models.errors import ModelError
from harness.models.http.transport import Json
from harness.models.local.conda_forge import installed_program
from harness.models.local.ollama.find import NoOllama, find_ollama, has_model, own_home, running, stored_names
from harness.models.local.ollama.store import OllamaStore
from harness.models.local.starter import files
from harness.models.settings import OLD_STARTER

# The size of the starter, and the size that is still quick enough on a CPU.
_FEWEST_PARAMETERS, _IDEAL_PARAMETERS = 3e9, 8e9


def ollama_has(name: str) -> bool:
    if installed_program() and name in stored_names(own_home()):
        return True
    with suppress(NoOllama), running(find_ollama(name)) as url:
        return has_model(url, name)
    return False


def has_only_the_old_starter() -> bool:
    with suppress(ModelError):  # an Ollama that can't be reached has nothing to offer
        return not files.weights().exists() and ollama_has(OLD_STARTER.name)
    return False


def capable_model() -> str | None:
    """The fittest model that Ollama has."""
    sizes: dict[str, int] = {}
    with suppress(NoOllama), running(find_ollama()) as url:
        sizes = _capable_models(OllamaStore(url))
    return min(sorted(sizes), key=lambda name: abs(sizes[name] - _IDEAL_PARAMETERS), default=None)


def _capable_models(store: OllamaStore) -> dict[str, int]:
    """Those that call tools and are large enough to lead, with their parameter counts."""
    sizes = {}
    for entry in store.models():
        name = str(entry.get("name", "")).removesuffix(":latest")
        try:
            shown = store.show(name)
        except ModelError:
            continue
        size = (shown.get("model_info") or {}).get("general.parameter_count") or 0
        can_lead = size >= _FEWEST_PARAMETERS and "tools" in (shown.get("capabilities") or ())
        if can_lead and not _is_in_the_cloud(name, entry):
            sizes[name] = size
    return sizes


def _is_in_the_cloud(name: str, entry: Json) -> bool:
    """Ollama lists these with the rest, but they would send the user's files away unasked."""
    return bool(entry.get("remote_host")) or name.endswith((":cloud", "-cloud"))
