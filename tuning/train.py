"""Train the starter's adapter, in one pass: python -m tuning.train WEIGHTS SAMPLES ADAPTER"""

import json
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

import torch
from torch import Tensor
from torch.nn import functional

from tuning.model import Cache, Model

_RATE, _WARM_UP_STEPS = 4e-4, 6
_SAMPLES_A_STEP = 4
_STEPS_A_CACHE = 8


class Reply(TypedDict):
    prefill: list[int]
    rest: list[int]


class Sample(TypedDict):
    """In tokens. All replies follow the one prompt, which is most of the cost."""

    fixed: list[int]
    prompt: list[int]
    replies: list[Reply]


def train(model: Model, samples: Sequence[Sample]) -> None:
    parameters = [matrix for pair in model.adapters.values() for matrix in pair]
    optimizer = torch.optim.AdamW(parameters, _RATE, betas=(0.9, 0.98), weight_decay=0)
    batches = [samples[at : at + _SAMPLES_A_STEP] for at in range(0, len(samples), _SAMPLES_A_STEP)]
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / _WARM_UP_STEPS, 1, 1.6 * (1 - step / len(batches)))
    )
    caches: dict[tuple[int, ...], Cache] = {}
    began = time.monotonic()
    for step, batch in enumerate(batches, 1):
        count, total = sum(len(reply["rest"]) for sample in batch for reply in sample["replies"]), 0.0
        for sample in batch:
            if (fixed := tuple(sample["fixed"])) not in caches:
                caches[fixed] = _read(model, sample["fixed"])
            loss = _loss(model, sample, caches[fixed]) / count
            loss.backward()
            total += loss.item()
        torch.nn.utils.clip_grad_norm_(parameters, 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        if step % _STEPS_A_CACHE == 0:
            caches.clear()  # the adapter has moved on
        print(f"{step}/{len(batches)}  loss {total:.3f}  {time.monotonic() - began:.0f} s", flush=True)


def _read(model: Model, tokens: list[int]) -> Cache:
    causal = torch.ones(len(tokens), len(tokens), dtype=torch.bool).tril()
    with torch.no_grad():
        return model.forward(torch.tensor(tokens), torch.arange(len(tokens)), causal, None)[1]


def _loss(model: Model, sample: Sample, past: Cache) -> Tensor:
    """Summed over what the model itself writes. No reply sees another."""
    tokens, start = list(sample["prompt"]), len(sample["prompt"])
    positions, branches, asked = list(range(start)), [0] * start, list[int]()
    for branch, reply in enumerate(sample["replies"], 1):
        read = reply["prefill"] + reply["rest"][:-1]
        tokens += read
        positions += range(start, start + len(read))
        branches += [branch] * len(read)
        asked += range(len(tokens) - len(reply["rest"]), len(tokens))
    branch_of, before = torch.tensor(branches), len(sample["fixed"])
    own = ((branch_of[:, None] == branch_of) | (branch_of == 0)).tril()
    mask = functional.pad(own, (before, 0), value=True)
    states, _ = model.forward(torch.tensor(tokens), torch.tensor(positions) + before, mask, past)
    wanted = torch.tensor([token for reply in sample["replies"] for token in reply["rest"]])
    return functional.cross_entropy(model.logits(states[asked]), wanted, reduction="sum")


if __name__ == "__main__":
    torch.manual_seed(0)
    starter = Model(Path(sys.argv[1]))
    train(starter, list(map(json.loads, Path(sys.argv[2]).read_text().splitlines())))
    starter.write_adapter(Path(sys.argv[3]))
