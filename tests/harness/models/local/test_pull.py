"""`codriver model pull` and `serve`, with a real Ollama and a tiny made-up model."""

import json
import os
import signal
import subprocess
import threading
from contextlib import contextmanager

import httpx
import numpy
import pytest

from harness.models.local.ollama.find import ensure_running, find_ollama, own_home
from harness.models.local.ollama.server import Installation, is_ollama_up
from harness.models.local.ollama.templates import CHATML, GRANITE
from sandbox.paths import data_dir
from tests.support.huggingface import hub_routes
from tests.support.model_server import MockServer, ModelServer, Raw
from tests.support.runs import CODRIVER, codriver
from tests.support.tiny_starter import write_safetensors
from tests.support.waiting import wait_until

pytestmark = pytest.mark.usefixtures("ollama_program")


@pytest.fixture
def tiny(tmp_path):
    """A one-layer Llama with random weights, and SmolLM2's kind of tokenizer."""
    width, folder = 256, tmp_path / "Tiny Llama"
    matrices = [f"self_attn.{p}_proj" for p in "qkvo"] + [f"mlp.{p}_proj" for p in ("gate", "up", "down")]
    shapes = {f"layers.0.{name}": [width, width] for name in matrices} | {"embed_tokens": [width, width]}
    shapes |= {
        name: [width] for name in ("norm", "layers.0.input_layernorm", "layers.0.post_attention_layernorm")
    }
    dice = numpy.random.default_rng(1)
    tensors = {f"model.{name}.weight": dice.random(shape, numpy.float32) for name, shape in shapes.items()}
    sizes = dict.fromkeys(
        ["hidden_size", "intermediate_size", "vocab_size", "max_position_embeddings"], width
    )
    steps = [{"type": "Digits", "individual_digits": True}, {"type": "ByteLevel"}]
    files = {
        "config.json": {
            "architectures": ["LlamaForCausalLM"],
            "num_hidden_layers": 1,
            "num_attention_heads": 4,
            **sizes,
        },
        "tokenizer_config.json": {"chat_template": "<|im_start|>"},
        "tokenizer.json": {
            "pre_tokenizer": {"type": "Sequence", "pretokenizers": steps},
            "model": {"type": "BPE", "vocab": {f"t{n}": n for n in range(width)}, "merges": ["t1 t2"]},
        },
    }
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    write_safetensors(folder / "model.safetensors", tensors)
    return folder


@contextmanager
def started(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def show(name):
    with ensure_running(find_ollama(name)) as url:
        return httpx.post(f"{url}/api/show", json={"model": name}, trust_env=False).json()


def large_files():
    return [path for path in data_dir().rglob("*") if path.is_file() and path.stat().st_size > 100_000]


def test_a_folder_is_converted_once_with_its_tokenizer_right_and_nothing_left_over(tiny):
    assert "--model ollama/tiny-llama" in codriver("model", "pull", tiny).stdout
    assert codriver("model", "pull", tiny).stdout == "ollama/tiny-llama is already set up.\n"
    (tiny / "config.json").write_text((tiny / "config.json").read_text().replace('heads": 4', 'heads": 2'))
    (tiny / "tokenizer_config.json").write_text("{}")
    (tiny / "chat_template.jinja").write_text("<|im_start|>kept apart")
    assert "Ready" in codriver("model", "pull", tiny, "--force").stdout
    assert b"kept apart" in large_files()[0].read_bytes()
    shown = show("tiny-llama")
    assert shown["model_info"]["llama.attention.head_count"] == 2
    assert shown["model_info"]["tokenizer.ggml.pre"] == "smollm"
    assert (shown["template"], shown["details"]["quantization_level"]) == (CHATML.template, "Q8_0")
    assert len(large_files()) == 1 and (tiny / "model.safetensors").exists()
    [listed] = json.loads(codriver("model", "list", "--json").stdout)["models"]
    assert listed["model"] == "ollama/tiny-llama"

    with ModelServer(models=["theirs"]) as users, pytest.MonkeyPatch.context() as patch:
        patch.setenv("OLLAMA_HOST", users.url)
        assert find_ollama("theirs") == users.url
        assert find_ollama("tiny-llama").home == own_home()


def test_granite_keeps_its_scale_factors_and_gets_an_open_template(tiny):
    config = json.loads((tiny / "config.json").read_text()) | {"architectures": ["GraniteForCausalLM"]}
    (tiny / "config.json").write_text(json.dumps(config))
    assert "no number for attention_multiplier" in codriver("model", "pull", tiny).stderr

    config |= {"attention_multiplier": 0.5, "embedding_multiplier": 12}
    config |= {"residual_multiplier": 0.25, "logits_scaling": 8.0}
    (tiny / "config.json").write_text(json.dumps(config))
    (tiny / "tokenizer_config.json").write_text('{"chat_template": "<|start_of_role|>"}')
    assert "Ready" in codriver("model", "pull", tiny).stdout
    shown = show("tiny-llama")
    facts = shown["model_info"]
    scales = ("attention.scale", "embedding_scale", "residual_scale", "logit_scale")
    assert [facts[f"granite.{scale}"] for scale in scales] == [0.5, 12, 0.25, 8]
    assert (facts["general.architecture"], facts["granite.attention.head_count"]) == ("granite", 4)
    assert shown["template"] == GRANITE.template
    assert json.loads((tiny / "config.json").read_text()) == config


def test_a_model_that_cannot_be_converted_gets_one_line(tiny):
    (tiny / "config.json").write_text('{"architectures": ["Nonesuch"]}')
    failed = codriver("model", "pull", tiny)
    assert failed.returncode == 2 and "Nonesuch" in failed.stderr and failed.stderr.count("\n") == 1
    assert not large_files()


def test_a_killed_pull_keeps_the_finished_files_and_clears_the_rest(tiny, monkeypatch):
    routes = hub_routes("me/tiny", {path.name: path.read_bytes() for path in tiny.iterdir()})
    weights, released = "/me/tiny/resolve/main/model.safetensors", threading.Event()

    def stalled(_body):
        if site.seen[-1].method == "GET":
            released.wait(60)
        return routes[weights]

    with MockServer(routes | {weights: stalled}) as site:
        monkeypatch.setenv("HF_ENDPOINT", site.url)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        with started(*CODRIVER, "model", "pull", "me/tiny"):
            wait_until(lambda: ("GET", weights) in [(seen.method, seen.path) for seen in site.seen])
        (data_dir() / "converting").mkdir()
        (data_dir() / "converting" / "half").write_bytes(bytes(200_000))
        released.set()
        absent = codriver("model", "pull", "me/absent")
        assert not (data_dir() / "converting").exists()
        assert "--model ollama/me/tiny" in codriver("model", "pull", "me/tiny").stdout
    assert sum(seen.method == "GET" and seen.path.endswith("/config.json") for seen in site.seen) == 1
    assert absent.returncode == 2 and "no repository 'me/absent'" in absent.stderr
    assert len(large_files()) == 1


def test_an_ollama_name_is_pulled_by_the_users_running_ollama(monkeypatch):
    with ModelServer(models=[]) as users:
        monkeypatch.setenv("OLLAMA_HOST", users.url.removeprefix("http://"))
        users.routes["/api/pull"] = [
            Raw([{"digest": "a", "total": 2 * 10**9, "completed": 5}, {"status": "success"}]),
            Raw([{"error": "pull model manifest: file does not exist"}]),
        ]
        assert "Downloading qwen3:4b (2.0 GB)" in codriver("model", "pull", "qwen3:4b").stdout
        assert "can't pull nonesuch (pull model manifest" in codriver("model", "pull", "nonesuch").stderr
    assert not own_home().exists()


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_serve_is_found_by_others_and_its_server_ends_with_it(ending):
    with started(*CODRIVER, "model", "serve") as serving:
        url = serving.stdout.readline().split()[2].rstrip(".")
        assert find_ollama("x") == url
        assert httpx.get(f"{url}/api/status", trust_env=False).json()["cloud"]["disabled"]
        os.kill(serving.pid, ending)
        assert serving.wait() in (130, -signal.SIGKILL)
    wait_until(lambda: not is_ollama_up(url))
    assert isinstance(find_ollama("x"), Installation)
