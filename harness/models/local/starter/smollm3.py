"""Write SmolLM3 as a GGUF file. llama.cpp's own converter needs PyTorch."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf.utility import LocalTensor, SafetensorsLocal
from numpy.typing import NDArray

from harness.models.errors import ModelError

_CONFIG_NUMBERS = (
    *("num_hidden_layers", "max_position_embeddings", "hidden_size", "intermediate_size", "vocab_size"),
    *("num_attention_heads", "num_key_value_heads", "rope_theta", "rms_norm_eps"),
)


def write_gguf(folder: Path, config: dict[str, Any], tokenizer: dict[str, Any], target: Path) -> None:
    """In 16 bits, and a tensor at a time, so that it needs little memory."""
    if missing := [key for key in _CONFIG_NUMBERS if not isinstance(config.get(key), int | float)]:
        raise ModelError(f"config.json has no number for {missing[0]}")
    if not {"model", "added_tokens"} <= tokenizer.keys():
        raise ModelError("tokenizer.json has no vocabulary")
    writer = gguf.GGUFWriter(target, "smollm3")
    _describe_model(writer, config)
    _describe_tokenizer(writer, folder, tokenizer)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.SMOLLM3, config["num_hidden_layers"])
    tensors = dict(_tensors(folder))
    for name, tensor in tensors.items():
        kind = _stored_as(tensor)
        size = int(np.prod(tensor.shape)) * kind.itemsize
        writer.add_tensor_info(str(names.get_name(name, (".weight",))), tensor.shape, kind, size)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for name, tensor in tensors.items():
        weights = gguf.dequantize(tensor.mmap_bytes(), gguf.GGMLQuantizationType[tensor.dtype])
        weights = weights.reshape(tensor.shape)
        if name.endswith("q_proj.weight"):
            weights = _interleave_halves(weights, config["num_attention_heads"])
        elif name.endswith("k_proj.weight"):
            weights = _interleave_halves(weights, config["num_key_value_heads"])
        writer.write_tensor_data(weights.astype(_stored_as(tensor)))
    writer.close()


def _tensors(folder: Path) -> Iterator[tuple[str, LocalTensor]]:
    for path in sorted(folder.glob("model*.safetensors")):
        try:
            tensors = SafetensorsLocal(path).tensors
        except ValueError:
            raise ModelError(f"{path.name} is not a safetensors file") from None
        yield from tensors.items()


def _stored_as(tensor: LocalTensor) -> np.dtype[Any]:
    return np.dtype(np.float32 if len(tensor.shape) == 1 else np.float16)


def _interleave_halves(weights: NDArray[Any], heads: int) -> NDArray[Any]:
    """llama.cpp rotates neighbouring rows of a head. Transformers rotates its two halves."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def _describe_model(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, tokenizer: dict[str, Any]) -> None:
    tokens = {number: (text, gguf.TokenType.NORMAL) for text, number in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        tokens[added["id"]] = added["content"], kind
    texts, kinds = zip(*(tokens[number] for number in range(len(tokens))), strict=True)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smaug-bpe")  # Llama 3's way to split, with no token at the start
    writer.add_token_list(texts)
    writer.add_token_types(kinds)
    vocabulary = gguf.SpecialVocab(folder, load_merges=True)
    vocabulary.chat_template = None  # the server is given smollm3.jinja
    vocabulary.add_to_gguf(writer, quiet=True)
