"""Correct what Ollama's converter writes into a GGUF file about the tokenizer and the architecture."""

from pathlib import Path
from typing import Any, NamedTuple

from harness.models.errors import ModelError

_ARCHITECTURE = "general.architecture"
_PRE_TOKENIZER = "tokenizer.ggml.pre"
_GRANITE_SCALES = {
    "attention_multiplier": "attention.scale",
    "embedding_multiplier": "embedding_scale",
    "residual_multiplier": "residual_scale",
    "logits_scaling": "logit_scale",
}


class ScaledLlama(NamedTuple):
    """A Llama with scale factors. Ollama can run it, and can convert it only as a plain Llama."""

    architecture: str
    scales: dict[str, float]


def scaled_llama_of(config: dict[str, Any]) -> ScaledLlama | None:
    if config.get("architectures") != ["GraniteForCausalLM"]:
        return None
    for name in _GRANITE_SCALES:
        if not isinstance(config.get(name), int | float):
            raise ModelError(f"The model's config.json has no number for {name}. Get its files again.")
    return ScaledLlama("granite", {key: config[name] for name, key in _GRANITE_SCALES.items()})


def pre_tokenizer_name(tokenizer: dict[str, Any]) -> str | None:
    """Ollama knows a tokenizer by its split pattern. These have none, so it calls them `default`.

    `default` splits punctuation from the space before it, and the model then writes `2>` for `>`.
    """
    top = tokenizer.get("pre_tokenizer") or {}
    steps = top.get("pretokenizers") or [top]
    kinds = [step.get("type") for step in steps]
    if kinds == ["Digits", "ByteLevel"] and steps[0].get("individual_digits"):
        return "smollm"
    return "gpt-2" if kinds == ["ByteLevel"] else None


def rewrite_metadata(path: Path, pre_tokenizer: str | None, variant: ScaledLlama | None) -> Path:
    """The file that takes the place of `path`."""
    import gguf

    reader = gguf.GGUFReader(path)
    fields = {key: field for key, field in reader.fields.items() if not key.startswith("GGUF.")}
    written_as = fields.pop(_ARCHITECTURE).contents()
    if _PRE_TOKENIZER in fields and fields[_PRE_TOKENIZER].contents() != "default":
        pre_tokenizer = None
    if not (pre_tokenizer or variant):
        return path
    architecture, scales = variant or (written_as, {})
    target = path.with_name("rewritten.gguf")
    writer = gguf.GGUFWriter(target, architecture)
    if pre_tokenizer:
        fields.pop(_PRE_TOKENIZER, None)
        writer.add_string(_PRE_TOKENIZER, pre_tokenizer)
    for key, scale in scales.items():
        writer.add_float32(f"{architecture}.{key}", scale)
    for key, field in fields.items():
        group, dot, rest = key.partition(".")
        element = field.types[-1] if len(field.types) > 1 else None
        if (value := field.contents()) != []:
            name = architecture + dot + rest if group == written_as else key
            writer.add_key_value(name, value, field.types[0], sub_type=element)
    for tensor in reader.tensors:
        writer.add_tensor(tensor.name, tensor.data, raw_dtype=tensor.tensor_type)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    path.unlink()
    return target
