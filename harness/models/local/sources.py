"""What a name given to `codriver model pull` stands for."""

import difflib
import re
from pathlib import Path
from typing import NamedTuple

from harness.models.errors import ModelError
from harness.models.local.ollama.convert import is_model_file
from harness.models.settings import PRESETS, STARTER, STARTERS, ProviderName

_OLLAMA_NAME = re.compile(r"(\w[\w.-]*(:\d+)?/){0,2}\w[\w.-]*(:\w[\w.-]*)?", re.ASCII)


class ModelSource(NamedTuple):
    """With neither a repository nor a path, Ollama pulls the name itself."""

    name: str
    """What its server will call the model."""
    repository: str | None = None
    path: Path | None = None
    provider: ProviderName = "ollama"


def parse_source(given: str) -> ModelSource:
    given = _short_form(given.strip())
    for alias, starter in STARTERS.items():
        if given.lower() in (alias, starter.name, starter.label, starter.repository.lower()):
            return ModelSource(starter.name, starter.repository, provider=starter.provider)
    path = Path(given).expanduser() if given.startswith("~/") else Path(given)
    try:
        if given.startswith(("/", ".", "~")) or (given and _holds_weights(path)):
            return _local(path)
    except OSError as error:
        raise ModelError(f"Can't read {given[:80]}: {error.strerror}. Check the path.") from None
    prefix, slash, rest = given.partition("/")
    if slash and prefix == STARTER.provider:
        raise ModelError(f"There is no {given[:80]!r}. Pull {STARTER.label}, or ./{given[:80]} for a path.")
    if slash and prefix in PRESETS and prefix not in ("ollama", "openai"):
        raise ModelError(f"{given} runs at its provider, so there is nothing to pull. Give it to --model.")
    name = rest if prefix == "ollama" else given
    if len(name) > 250 or not _OLLAMA_NAME.fullmatch(name):
        hint = "Give an Ollama name, a Hugging Face OWNER/REPOSITORY, or a path."
        raise ModelError(f"{given[:80]!r} is not a model's name. {hint}")
    if close := difflib.get_close_matches(given, list(STARTERS), n=1, cutoff=0.85):
        raise ModelError(f"There is no {given!r}. Did you mean {close[0]}? Otherwise pull ollama/{given}.")
    if prefix != "ollama" and name.count("/") == 1 and ":" not in name:
        return ModelSource(name.lower(), repository=name)
    return ModelSource(name)


def _short_form(given: str) -> str:
    """A quantisation names a GGUF file, which Ollama pulls from the hub only if the name has its host."""
    given = re.sub(r"^(https?://)?(www\.)?hf\.co/", "hf.co/", given, flags=re.IGNORECASE)
    found = re.fullmatch(r"(?:https?://)?(?:www\.)?huggingface\.co/(.+?)/?", given, re.IGNORECASE)
    if not found:
        return given
    return f"hf.co/{found[1]}" if ":" in found[1] else found[1]


def _holds_weights(path: Path) -> bool:
    if path.is_file():
        return path.suffix.lower() == ".gguf"
    return any(is_model_file(file.name) for file in path.glob("*.safetensors")) or any(path.glob("*.gguf"))


def _local(path: Path) -> ModelSource:
    if not _holds_weights(path):
        problem = "holds no model" if path.exists() else "does not exist"
        raise ModelError(f"{path} {problem}. Give a folder with model.safetensors, or a .gguf file.")
    path = path.absolute() if path.is_file() else path.resolve()
    if path.is_dir() and not any(path.glob("model*.safetensors")):
        path, *others = sorted(path.glob("*.gguf"))
        if others:
            raise ModelError(f"{path.parent} holds several GGUF files. Name one of them.")
    name = re.sub(r"[^a-z0-9_.]+", "-", path.name.lower().removesuffix(".gguf")).strip("-.")
    return ModelSource(name[:80] or "local", path=path)
