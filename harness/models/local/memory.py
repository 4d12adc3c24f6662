"""Which models fit this machine's memory."""

from collections.abc import Iterable
from typing import NamedTuple

from harness.models.local.installed import LocalModel
from harness.models.settings import OLD_STARTER, STARTER, STARTERS

_GB = 10**9
RESERVE = 2 * _GB
"""For the system, the sandbox and its forks."""

# Gigabytes of weights, as Ollama lists them, and of a 16-bit cache for the default context.
# A token takes layers * KV heads * head size * 4 bytes of it: 36 * 8 * 128 * 4 for qwen3:8b.
_KNOWN = {
    "ollama/huggingfacetb/smollm2-135m-instruct": (0.15, 0.2),
    STARTERS["starter-360m"].label: (0.4, 0.35),
    OLD_STARTER.label: (1.85, 1.65),
    STARTER.label: (1.8, 1.7),  # with its store of earlier prompts
    "ollama/qwen3:4b-instruct": (2.5, 1.2),
    "ollama/qwen3:8b": (5.2, 1.2),
    "ollama/qwen3:14b": (9.3, 1.35),
    "ollama/gpt-oss:20b": (14, 0.8),
    "ollama/qwen3-coder:30b": (19, 0.8),
}
_USUAL_CACHE = 1.5
_MEASURED = (OLD_STARTER.name, STARTER.name)


class Fit(NamedTuple):
    model: str
    needs_bytes: int
    fits: bool
    measured: bool
    """Whether docs/results.md has figures for it."""
    installed: bool


def fits(memory: int, installed: Iterable[LocalModel]) -> list[Fit]:
    """The installed models and some well-known ones, the smallest first."""
    # A cloud model is listed with the size of its manifest.
    here = {model.model: model.bytes / _GB for model in installed if model.bytes > 10**6}
    sizes = {name: (weights, _USUAL_CACHE) for name, weights in here.items()} | _KNOWN
    needs = {name: round(sum(parts) * _GB) for name, parts in sizes.items()}
    return [
        Fit(name, need, need + RESERVE <= memory, name.endswith(_MEASURED), name in here)
        for name, need in sorted(needs.items(), key=lambda pair: pair[1])
    ]
