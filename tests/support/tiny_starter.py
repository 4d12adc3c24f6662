"""A SmolLM3 of one layer with random weights, and conda-forge's llama.cpp in place of a build."""

import json

import numpy

from harness.models.local.starter import files
from sandbox.paths import data_dir

WIDTH, HEADS = 256, 4
_CONDA_PROGRAMS = data_dir() / "programs" / "llama.cpp" / "bin"


def write_safetensors(path, tensors):
    """`tensors` maps each name to an array of float32, or of uint16 that holds bfloat16."""
    header, data = {}, b""
    for name, tensor in tensors.items():
        span = [len(data), len(data) + tensor.nbytes]
        kind = "BF16" if tensor.dtype == numpy.uint16 else "F32"
        header[name] = {"dtype": kind, "shape": tensor.shape, "data_offsets": span}
        data += tensor.tobytes()
    head = json.dumps(header).encode()
    path.write_bytes(len(head).to_bytes(8, "little") + head + data)


def write_tiny_starter(folder):
    """Returns its weights as float32."""
    shapes = {f"layers.0.self_attn.{p}_proj": (WIDTH // (2 if p in "kv" else 1), WIDTH) for p in "qkvo"}
    shapes |= {f"layers.0.mlp.{p}_proj": (WIDTH, WIDTH) for p in ("gate", "up", "down")}
    shapes |= {f"layers.0.{p}_layernorm": (WIDTH,) for p in ("input", "post_attention")}
    shapes |= {"norm": (WIDTH,), "embed_tokens": (98, WIDTH)}
    dice = numpy.random.default_rng(1)
    # Eighths, which every 16-bit format holds exactly.
    weights = {
        f"model.{name}.weight": (dice.integers(-8, 9, shape) / 8).astype("f4")
        for name, shape in shapes.items()
    }
    halves = [(name, (tensor.view("u4") >> 16).astype("u2")) for name, tensor in weights.items()]
    folder.mkdir()
    for number in (0, 1):
        write_safetensors(folder / f"model-0000{number + 1}-of-00002.safetensors", dict(halves[number::2]))
    letters = [*map(chr, range(33, 127)), "Ġ", "Ċ"]
    marks = [
        {"id": 96 + n, "content": mark, "special": True}
        for n, mark in enumerate(("<|im_start|>", "<|im_end|>"))
    ]
    config = dict.fromkeys(["hidden_size", "intermediate_size"], WIDTH)
    config |= {"num_hidden_layers": 1, "num_attention_heads": HEADS, "num_key_value_heads": HEADS // 2}
    config |= {"max_position_embeddings": 65536, "rope_theta": 5e6, "rms_norm_eps": 1e-6}
    contents = {
        "config.json": config | {"vocab_size": 98, "eos_token_id": 97, "bos_token_id": 96},
        "tokenizer_config.json": {"eos_token": "<|im_end|>", "chat_template": "its own template"},
        "tokenizer.json": {
            "added_tokens": marks,
            "model": {"type": "BPE", "vocab": {c: n for n, c in enumerate(letters)}, "merges": [["~", "~"]]},
        },
    }
    for name, content in contents.items():
        (folder / name).write_text(json.dumps(content))
    return weights


def link_programs():
    assert _CONDA_PROGRAMS.exists(), "Run .ci/install-llama-server."
    files.programs().mkdir(parents=True)
    for name in (files.SERVER, files.QUANTIZER):
        (files.programs() / name).symlink_to(_CONDA_PROGRAMS / name)
