"""Turn a folder of safetensors into one GGUF file, with the tokenizer and template corrected."""

import json
import os
import re
from pathlib import Path
from typing import Any

from harness.models.errors import ModelError
from harness.models.local.ollama.gguf_metadata import pre_tokenizer_name, rewrite_metadata, scaled_llama_of
from harness.models.local.ollama.server import Installation, OllamaServer
from harness.models.local.ollama.store import OllamaStore, digest
from harness.models.local.ollama.templates import prefill_chat_format
from harness.models.local.progress import ProgressReporter

_MODEL_FILE = re.compile(
    r"model[\w.-]*\.safetensors|tokenizer\.model|chat_template\.jinja"
    r"|(config|generation_config|tokenizer|tokenizer_config|special_tokens_map|added_tokens)\.json"
)


class UnconvertibleModel(ModelError):
    """Ollama's converter refuses the model."""


def is_model_file(name: str) -> bool:
    return bool(_MODEL_FILE.fullmatch(name))


def chat_format(folder: Path) -> dict[str, object]:
    jinja = folder / "chat_template.jinja"
    template = (
        jinja.read_text("utf-8", "replace") if jinja.exists() else read_json(folder / "tokenizer_config.json")
    )
    return prefill_chat_format(str(template))


def convert(folder: Path, program: Path, scratch: Path, report: ProgressReporter) -> Path:
    """A throwaway Ollama converts, so its large in-between files never land in a real store."""
    pre_tokenizer = pre_tokenizer_name(read_json(folder / "tokenizer.json"))
    config = read_json(folder / "config.json")
    blobs = scratch / "models" / "blobs"
    blobs.mkdir(parents=True)
    sources = {path.name: path for path in folder.iterdir() if is_model_file(path.name)}
    if jinja := sources.pop("chat_template.jinja", None):
        # Ollama picks its template by the one that it finds in the tokenizer's config.
        template = {"chat_template": jinja.read_text("utf-8", "replace")}
        merged = read_json(folder / "tokenizer_config.json") | template
        sources["tokenizer_config.json"] = scratch / "tokenizer_config.json"
        sources["tokenizer_config.json"].write_text(json.dumps(merged))
    if variant := scaled_llama_of(config):
        sources["config.json"] = scratch / "config.json"
        sources["config.json"].write_text(json.dumps(config | {"architectures": ["LlamaForCausalLM"]}))
    with report.step("Converting it to 8 bits"), OllamaServer(Installation(program, scratch)) as server:
        store = OllamaStore(server.wait_until_ready())
        files = {name: _add(path, blobs, store) for name, path in sources.items()}
        try:
            store.create("converted", files, quantize="q8_0")
        except ModelError as error:
            hint = "Pull a GGUF of it instead."
            raise UnconvertibleModel(f"Ollama can't convert this model ({error}). {hint}") from None
    manifest = read_json(next((scratch / "models" / "manifests").glob("*/*/converted/latest")))
    layer = next(layer for layer in manifest["layers"] if layer["mediaType"].endswith(".model"))
    converted: Path = (blobs / layer["digest"].replace(":", "-")).rename(scratch / "converted.gguf")
    for blob in blobs.iterdir():
        blob.unlink()
    if not (pre_tokenizer or variant):
        return converted
    with report.step("Setting its tokenizer"):
        return rewrite_metadata(converted, pre_tokenizer, variant)


def _add(path: Path, blobs: Path, store: OllamaStore) -> str:
    """A hard link saves a copy of the weights, where the file system allows one."""
    blob = digest(path)
    try:
        os.link(path.resolve(), blobs / blob.replace(":", "-"))
    except OSError:
        return store.upload(path)
    return blob


def read_json(path: Path) -> dict[str, Any]:
    try:
        content = json.loads(path.read_text("utf-8-sig")) if path.exists() else {}
    except (ValueError, RecursionError):
        content = None
    if not isinstance(content, dict):
        raise ModelError(f"{path} is not a JSON object. Get the model's files again.")
    return content
