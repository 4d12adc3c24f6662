"""The models that this machine has: the starter, and those in an Ollama."""

from contextlib import suppress
from typing import NamedTuple

from harness.models.errors import ModelError
from harness.models.http.transport import Json
from harness.models.local.conda_forge import installed_program
from harness.models.local.ollama.find import (
    NoOllama,
    ensure_running,
    find_ollama,
    has_model,
    own_home,
    stored_names,
)
from harness.models.local.ollama.store import OllamaStore
from harness.models.local.starter import files
from harness.models.settings import OLD_STARTER, STARTER

# The size of the starter, and the size that is still quick enough on a CPU.
_FEWEST_PARAMETERS, _IDEAL_PARAMETERS = 3e9, 8e9


class LocalModel(NamedTuple):
    model: str
    bytes: int
    parameters: str
    quantization: str


def local_models() -> list[LocalModel]:
    """The starter, the models of the Ollama in use, and those that only codriver's own store has."""
    models: dict[str, LocalModel] = {}
    if files.weights().exists():
        size = files.weights().stat().st_size
        models[STARTER.label] = LocalModel(STARTER.label, size, "3.1B", files.QUANTIZATION)
    for name in [None, *stored_names(own_home())]:
        if f"ollama/{name}" in models:
            continue
        try:
            found = find_ollama(name)
        except NoOllama:
            break
        with ensure_running(found) as url:
            for entry in OllamaStore(url).models():
                label, details = f"ollama/{entry['name'].removesuffix(':latest')}", entry.get("details") or {}
                sizes = details.get("parameter_size") or "", details.get("quantization_level") or ""
                models.setdefault(label, LocalModel(label, entry.get("size") or 0, *sizes))
    return sorted(models.values())


def ollama_has(name: str) -> bool:
    if installed_program() and name in stored_names(own_home()):
        return True
    with suppress(NoOllama), ensure_running(find_ollama(name)) as url:
        return has_model(url, name)
    return False


def has_only_the_old_starter() -> bool:
    with suppress(ModelError):  # an Ollama that can't be reached has nothing to offer
        return not files.weights().exists() and ollama_has(OLD_STARTER.name)
    return False


def capable_model() -> str | None:
    """The best suited model that Ollama has."""
    sizes: dict[str, int] = {}
    with suppress(NoOllama), ensure_running(find_ollama()) as url:
        sizes = _capable_models(OllamaStore(url))
    return min(sorted(sizes), key=lambda name: abs(sizes[name] - _IDEAL_PARAMETERS), default=None)


def _capable_models(store: OllamaStore) -> dict[str, int]:
    """Those that call tools and are large enough, with their parameter counts."""
    sizes = {}
    for entry in store.models():
        name = entry["name"].removesuffix(":latest")
        try:
            shown = store.show(name)
        except ModelError:
            continue
        size = (shown.get("model_info") or {}).get("general.parameter_count") or 0
        is_capable = size >= _FEWEST_PARAMETERS and "tools" in (shown.get("capabilities") or ())
        if is_capable and not _is_in_the_cloud(name, entry):
            sizes[name] = size
    return sizes


def _is_in_the_cloud(name: str, entry: Json) -> bool:
    """Ollama lists these with the rest, but they would send the user's files away unasked."""
    return bool(entry.get("remote_host")) or name.endswith((":cloud", "-cloud"))
