"""SmolLM3 in PyTorch, from the starter's own quantised file, with low-rank adapters on its upper layers."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import torch
from torch import Tensor
from torch.nn import functional

RANK, ALPHA = 4, 32
_FIRST_ADAPTED = 16  # no gradient goes below it, which saves a quarter of the time
_ADAPTED = ("attn_q", "attn_v", "attn_output", "ffn_up", "ffn_down")
_WITHOUT_ROPE = 4  # every fourth layer


@dataclass(frozen=True)
class Cache:
    """Each layer's keys and values for some tokens."""

    keys: list[Tensor]
    values: list[Tensor]


class Model:
    def __init__(self, path: Path) -> None:
        reader = gguf.GGUFReader(path)

        def field(name: str) -> Any:
            return reader.fields[f"smollm3.{name}"].contents()

        self._layers, self._head_size = field("block_count"), field("rope.dimension_count")
        self._epsilon = field("attention.layer_norm_rms_epsilon")
        self._frequencies = field("rope.freq_base") ** -(
            torch.arange(0, self._head_size, 2) / self._head_size
        )
        self._weights = {
            one.name.removesuffix(".weight"): torch.tensor(
                gguf.dequantize(one.data, one.tensor_type)
            ).bfloat16()
            for one in reader.tensors
        }
        names = (f"blk.{layer}.{part}" for layer in range(_FIRST_ADAPTED, self._layers) for part in _ADAPTED)
        self.adapters = {name: _new_adapter(*self._weights[name].shape) for name in names}

    def forward(
        self, tokens: Tensor, positions: Tensor, mask: Tensor, past: Cache | None
    ) -> tuple[Tensor, Cache]:
        """The last hidden states. `mask` says which tokens, those of `past` first, each may attend to."""
        state, cache = self._weights["token_embd"][tokens].float(), Cache([], [])
        angles = positions[:, None] * self._frequencies
        turns = torch.polar(torch.ones_like(angles), angles)
        for layer in range(self._layers):
            block = f"blk.{layer}"
            normed = self._norm(state, f"{block}.attn_norm")
            query, key, value = (self._heads(self._linear(normed, f"{block}.attn_{one}")) for one in "qkv")
            if (layer + 1) % _WITHOUT_ROPE:
                query, key = _rotated(query, turns), _rotated(key, turns)
            if past:
                key, value = torch.cat([past.keys[layer], key], 2), torch.cat([past.values[layer], value], 2)
            cache.keys.append(key)
            cache.values.append(value)
            attended = functional.scaled_dot_product_attention(query, key, value, mask, enable_gqa=True)
            state = state + self._linear(attended[0].transpose(0, 1).flatten(1), f"{block}.attn_output")
            normed = self._norm(state, f"{block}.ffn_norm")
            gate = functional.silu(self._linear(normed, f"{block}.ffn_gate"))
            state = state + self._linear(gate * self._linear(normed, f"{block}.ffn_up"), f"{block}.ffn_down")
        return self._norm(state, "output_norm"), cache

    def logits(self, states: Tensor) -> Tensor:
        return self._linear(states, "token_embd").float()

    def write_adapter(self, path: Path) -> None:
        """As llama.cpp's `--lora` reads it."""
        writer = gguf.GGUFWriter(path, "smollm3")
        writer.add_type(gguf.GGUFType.ADAPTER)
        writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
        writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, ALPHA)
        for name, pair in self.adapters.items():
            for letter, matrix in zip("ab", pair, strict=True):
                writer.add_tensor(f"{name}.weight.lora_{letter}", matrix.detach().half().numpy())
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()

    def _linear(self, inputs: Tensor, name: str) -> Tensor:
        outputs = functional.linear(inputs, self._weights[name])
        if name not in self.adapters:
            return outputs
        down, up = (matrix.bfloat16() for matrix in self.adapters[name])
        return torch.addmm(outputs, inputs @ down.T, up.T, alpha=ALPHA / RANK)

    def _norm(self, state: Tensor, name: str) -> Tensor:
        return (
            functional.rms_norm(state, state.shape[-1:], eps=self._epsilon).bfloat16() * self._weights[name]
        )

    def _heads(self, projected: Tensor) -> Tensor:
        return projected.unflatten(1, (-1, self._head_size)).transpose(0, 1)[None]


def _new_adapter(outputs: int, inputs: int) -> tuple[Tensor, Tensor]:
    down = torch.empty(RANK, inputs).uniform_(-1, 1) * inputs**-0.5
    return down.requires_grad_(), torch.zeros(outputs, RANK, requires_grad=True)


def _rotated(heads: Tensor, turns: Tensor) -> Tensor:
    """A GGUF file's rows are ordered so that neighbours turn together."""
    pairs = torch.view_as_complex(heads.float().unflatten(-1, (-1, 2)))
    return torch.view_as_real(pairs * turns).flatten(-2).bfloat16()
