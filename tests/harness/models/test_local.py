"""`codriver model`, and the servers that codriver starts, with a real Ollama and a tiny made-up model."""

import hashlib
import importlib
import json
import os
import signal
import subprocess
import threading
import zipfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import numpy
import pytest
from rich.console import Console

from harness.models import ModelError
from harness.models.local import borrow
from harness.models.local.ollama.find import NoOllama, find_ollama, own_home, running, users_address
from harness.models.local.ollama.server import Installation, OllamaServer, answers
from harness.models.local.ollama.templates import CHATML, GRANITE
from harness.models.local.progress import Report
from harness.models.local.sources import ModelSource, read_source
from harness.paths import data_dir
from tests.support.model_server import ModelServer, Raw, StandIn
from tests.support.real_model import no_users_ollama, own_installation  # noqa: F401
from tests.support.runs import CODRIVER, codriver
from tests.support.tiny_starter import write_safetensors
from tests.support.waiting import wait_until


@pytest.fixture(autouse=True)
def program(tmp_path, monkeypatch):
    """Each test has an empty store, the installed Ollama, and no Ollama on PATH."""
    installed = own_installation().program
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv("OLLAMA_MODELS", raising=False)
    data_dir().mkdir(parents=True)
    (data_dir() / "programs").symlink_to(installed.parents[2])
    return installed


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
    with running(find_ollama(name)) as url:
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


class Hub(StandIn):
    """Serves a folder as the repository me/tiny. The first download of the weights stalls half way."""

    def __init__(self, folder):
        super().__init__(
            {
                "/api/models/me/tiny": {
                    "id": "me/tiny",
                    "siblings": [{"rfilename": path.name} for path in folder.iterdir()],
                }
            }
        )
        self.folder, self.released = folder, threading.Event()

    def answer(self, path, body):
        if "/resolve/" not in path:
            return super().answer(path, body)
        content = (self.folder / Path(path).name).read_bytes()
        etag, start = (
            hashlib.sha256(content).hexdigest(),
            int(self.seen[-1].headers.get("range", "bytes=0-")[6:-1]),
        )
        headers = {"x-linked-etag": etag, "x-linked-size": str(len(content)), "x-repo-commit": "0" * 40}
        if self.seen[-1].method == "GET" and path.endswith(".safetensors") and not start:
            self.released.wait(60)
        return Raw(content[start:], 206 if start else 200, headers)


def test_a_killed_pull_goes_on_where_it_stopped(tiny, monkeypatch):
    weights = (tiny / "model.safetensors").read_bytes()
    with Hub(tiny) as site:
        monkeypatch.setenv("HF_ENDPOINT", site.url)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        with started(*CODRIVER, "model", "pull", "me/tiny"):
            wait_until(lambda: list(data_dir().glob("downloads/*/model.safetensors*")))
        # The hub has sent nothing yet, so stand in for its first piece.
        next(data_dir().glob("downloads/*/model.safetensors*")).write_bytes(weights[:1000])
        (data_dir() / "converting").mkdir()
        (data_dir() / "converting" / "half").write_bytes(weights)
        site.released.set()
        assert "--model ollama/me/tiny" in codriver("model", "pull", "me/tiny").stdout
        assert "bytes=1000-" in [seen.headers.get("range") for seen in site.seen]
        absent = codriver("model", "pull", "me/absent")
    assert absent.returncode == 2 and "no repository 'me/absent'" in absent.stderr
    assert len(large_files()) == 1


def test_a_library_is_borrowed_by_pip_for_one_block(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "lent-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("lent.py", "ANSWER = 42")
        wheel.writestr("lent-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: lent\nVersion: 1\n")
        wheel.writestr("lent-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("lent-1.dist-info/RECORD", "")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setattr(borrow, "_REQUIREMENTS", {"lent": wheel.filename, "absent": "./absent.whl"})
    report = Report(Console(quiet=True))
    with borrow.borrowed("lent", report):
        assert importlib.import_module("lent").ANSWER == 42
    assert not list(borrow.borrowed_folder().iterdir())
    with pytest.raises(ModelError, match="Can't fetch"), borrow.borrowed("absent", report):
        pass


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


def test_an_ollama_on_path_is_started_with_the_users_store(program, tmp_path):
    (data_dir() / "programs").unlink()
    with pytest.raises(NoOllama, match=r"Run `codriver model pull starter-1\.7b`"):
        find_ollama("smollm2-1.7b-instruct")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "ollama").symlink_to(program)
    with running(find_ollama("x")) as url:
        assert answers(url) and (tmp_path / ".ollama" / "models").is_dir()
    assert not answers(url)


def test_a_server_that_dies_at_start_is_quoted(tmp_path):
    broken = tmp_path / "broken"
    broken.write_text("#!/bin/sh\necho 'Error: no luck'")
    broken.chmod(0o755)
    with OllamaServer(Installation(broken, None)) as server, pytest.raises(ModelError, match="no luck"):
        server.wait_until_ready()


def test_two_servers_do_not_disturb_each_other():
    with running(find_ollama()) as first:
        with running(find_ollama()) as second:
            assert first != second and answers(second)
        assert answers(first) and not answers(second)


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_serve_is_found_by_others_and_its_server_ends_with_it(ending):
    with started(*CODRIVER, "model", "serve") as serving:
        url = serving.stdout.readline().split()[2].rstrip(".")
        assert find_ollama("x") == url
        assert httpx.get(f"{url}/api/status", trust_env=False).json()["cloud"]["disabled"]
        os.kill(serving.pid, ending)
        assert serving.wait() in (130, -signal.SIGKILL)
    wait_until(lambda: not answers(url))
    assert isinstance(find_ollama("x"), Installation)


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("", "http://127.0.0.1:11434"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":99", "http://127.0.0.1:99"),
        ("[::1]:99", "http://[::1]:99"),
        ("https://box.invalid/llm/", "https://box.invalid/llm"),
    ],
)
def test_ollama_host_is_read_as_ollama_reads_it(host, url, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", host)
    assert users_address() == url


@pytest.mark.parametrize(
    ("given", "source"),
    [
        ("starter", ModelSource("smollm3-3b", "HuggingFaceTB/SmolLM3-3B", provider="local")),
        ("starter-1.7b", ModelSource("smollm2-1.7b-instruct", "HuggingFaceTB/SmolLM2-1.7B-Instruct")),
        (
            "ollama/smollm2-360m-instruct",
            ModelSource("smollm2-360m-instruct", "HuggingFaceTB/SmolLM2-360M-Instruct"),
        ),
        ("qwen3", ModelSource("qwen3")),
        ("ollama/someone/model", ModelSource("someone/model")),
        ("someone/model:7b", ModelSource("someone/model:7b")),
        ("hf.co/Some/Model-GGUF:Q4_K_M", ModelSource("hf.co/Some/Model-GGUF:Q4_K_M")),
        ("https://huggingface.co/Some/Model", ModelSource("some/model", "Some/Model")),
        ("https://huggingface.co/Some/Model-GGUF:Q4_K_M", ModelSource("hf.co/Some/Model-GGUF:Q4_K_M")),
        ("https://hf.co/Some/Model-GGUF:Q4_K_M", ModelSource("hf.co/Some/Model-GGUF:Q4_K_M")),
    ],
)
def test_what_a_name_stands_for(given, source):
    assert read_source(given) == source


@pytest.mark.parametrize(
    "given", ["", "two words", "./absent", "startr", "anthropic/x", "local/x", "a/../b", "/" + "x" * 300]
)
def test_what_is_no_model_is_refused(given):
    with pytest.raises(ModelError):
        read_source(given)
