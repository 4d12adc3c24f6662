"""The adapters against a real Ollama and a real llama-server, with the small starter model."""

import base64
import os
import random
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from harness.calls import STANDARD_TOOLS
from harness.models import ContextOverflow, Message, ModelError, ToolsRejected
from harness.models.local.ollama.server import Installation, OllamaServer
from harness.models.local.ollama.store import OllamaStore
from harness.models.requests import reply_limit
from harness.models.requests.tokens import estimate_text
from sandbox.paths import data_dir
from tests.support.asking import ask, look_up, provider, request
from tests.support.real_model import NAME, own_installation

pytestmark = pytest.mark.model

COUNT = "Count to nine, one number a line."
CONTEXT = 512
SHELL = STANDARD_TOOLS[:1]

# The model was not trained to call tools, so the template shows it two calls.
CALLING_TEMPLATE = """\
{{- if .Tools }}<|im_start|>user
Run date<|im_end|>
<|im_start|>assistant
{"name": "run_shell", "arguments": {"command": "date"}}<|im_end|>
<|im_start|>user
Run ls<|im_end|>
<|im_start|>assistant
{"name": "run_shell", "arguments": {"command": "ls"}}<|im_end|>
{{ end }}
{{- range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}{{ if .ToolCalls }}{{ range .ToolCalls -}}
{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}{{ end }}{{ end }}<|im_end|>
{{ end }}<|im_start|>assistant
"""


@pytest.fixture(scope="module")
def ollama(tmp_path_factory):
    """Has a store of links to the shared one, since it gains a model."""
    shared, home = own_installation(), tmp_path_factory.mktemp("ollama")
    for file in filter(Path.is_file, (shared.home / "models").rglob("*")):
        link = home / file.relative_to(shared.home)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(file) if file.parent.name == "blobs" else link.write_bytes(file.read_bytes())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OLLAMA_CONTEXT_LENGTH", str(CONTEXT))
        with OllamaServer(Installation(shared.program, home)) as server:
            OllamaStore(server.wait_until_ready()).create(
                "calling", {}, template=CALLING_TEMPLATE, **{"from": NAME}
            )
            yield server.url


@pytest.fixture(scope="module")
def llama_server(ollama):
    program = data_dir() / "programs" / "llama.cpp" / "bin" / "llama-server"
    assert program.exists(), "Run .ci/install-llama-server."
    modelfile = post(f"{ollama}/api/show", model=NAME)["modelfile"]
    weights = next(line[5:] for line in modelfile.splitlines() if line.startswith("FROM "))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} -c {CONTEXT} -np 1 -t 1 --no-warmup --offline --log-disable"
    environment = {**os.environ, "MKL_NUM_THREADS": "1"}
    with subprocess.Popen([program, "-m", weights, *options.split()], env=environment) as process:
        try:
            while not is_healthy(f"http://127.0.0.1:{port}"):
                assert process.poll() is None
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def is_healthy(url):
    with suppress(httpx.HTTPError):
        return httpx.get(f"{url}/health", trust_env=False).is_success


def post(url, **body):
    return httpx.post(url, json=body, trust_env=False, timeout=200).raise_for_status().json()


def test_the_starter_splits_shell_as_its_own_tokenizer_does(ollama):
    """Hugging Face's tokenizer gives 29 tokens. The `default` that Ollama's import writes gives more."""
    line = 'cat notes.txt > copy.txt && echo "done" >> log.txt 2>&1 # 2026'
    reply = post(
        f"{ollama}/api/generate", model=NAME, prompt=line, raw=True, stream=False, options={"num_predict": 1}
    )
    assert reply["prompt_eval_count"] == 29


@pytest.mark.parametrize("api", ["openai", "anthropic", "ollama"])
async def test_ollama_continues_a_prefill_on_each_of_its_apis(ollama, api):
    async with provider(f"{api}/{NAME}", ollama, context=CONTEXT if api == "ollama" else None) as model:
        info = await model.info()
        cut = await model.complete(request(COUNT, prefill="1\n2", max_tokens=2))
        stopped = await model.complete(request(COUNT, prefill="1\n2\n", stop=("4",), max_tokens=5))
        with pytest.raises(ContextOverflow):
            await model.complete(request("1" * CONTEXT))
    assert (info.context_tokens, info.prefill, info.native_tools) == (CONTEXT, True, False)
    assert (cut.text, cut.finish) == ("\n3", "length")
    assert (stopped.text, stopped.finish) == ("3\n", "stop")
    assert stopped.usage.prompt_tokens == cut.usage.prompt_tokens + 1 == 22


async def test_a_prefills_last_space_reaches_the_model(ollama):
    async with provider(f"ollama/{NAME}", ollama, context=CONTEXT) as model:
        turn = await model.complete(request("Count to nine.", prefill="1, 2, 3, ", max_tokens=1))
    assert turn.text == "4"


async def test_the_servers_own_refusals_are_understood(ollama, llama_server, monkeypatch):
    monkeypatch.setattr(reply_limit, "estimate_tokens", lambda _request: 1)
    async with provider(f"ollama/{NAME}", ollama, context=CONTEXT) as model:
        with pytest.raises(ContextOverflow):
            await model.complete(request("1" * 600))
        with pytest.raises(ToolsRejected):
            await model.complete(request(tools=SHELL))
    with pytest.raises(ContextOverflow):
        await ask("openai/any", llama_server, "1" * 600)
    for api in ("ollama", "openai", "anthropic"):
        with pytest.raises(ModelError, match="codriver model pull ollama/absent"):
            await look_up(f"{api}/absent", ollama)


@pytest.mark.parametrize("api", ["openai", "anthropic", "ollama"])
async def test_a_native_call_and_its_result_go_round(ollama, api):
    async with provider(f"{api}/calling", ollama, context=CONTEXT) as model:
        assert (await model.info()).native_tools
        asked = request("Run pwd", tools=SHELL, max_tokens=30)
        turn = await model.complete(asked)
        [call] = turn.calls
        result = Message(role="tool", call_id=call.id, text="/root")
        history = (*asked.messages, Message(role="assistant", calls=turn.calls), result)
        after = await model.complete(request(messages=history, tools=SHELL, max_tokens=1))
    assert (call.name, call.arguments) == ("run_shell", {"command": "pwd"})
    assert after.usage.prompt_tokens > turn.usage.prompt_tokens + 15


async def test_llama_server_continues_a_prefill_and_reuses_the_prefix(llama_server):
    async with provider("openai/any", llama_server) as model:
        info = await model.info()
        first = await model.complete(request(COUNT, prefill="1\n2", max_tokens=2))
        second = await model.complete(request(COUNT, prefill="1\n2\n", stop=("4",), max_tokens=5))
    assert (info.context_tokens, info.prefill, info.parameters) == (CONTEXT, True, 361_821_120)
    assert (first.text, first.finish, second.text, second.finish) == ("\n3", "length", "3\n", "stop")
    assert second.usage.cached_tokens >= first.usage.prompt_tokens and not second.usage.cached_is_estimate


PROSE = (
    "Please find the largest file in my home folder and tell me how big it is. If there are several of "
    "the same size, list them all, and then move the old reports into the archive."
)
NOISE = random.Random(1).randbytes(1500)


@pytest.mark.parametrize(
    ("text", "most"),
    [
        (PROSE, 1.25),
        ("1234567890" * 50, 1.05),
        (NOISE.hex(), 1.25),
        (base64.b64encode(NOISE).decode(), 1.25),
        (CALLING_TEMPLATE, 2),
        ("-rwxr-xr-x 1 root root  68496 Sep 20  2022 /usr/lib/x86_64-linux-gnu/libgssapi_krb5.so.2\n", 1.5),
        ("Tiedostot siirrettiin eilen hakemistosta mutta kukaan ei tiedä tarkalleen minne ne menivät.", 1.5),
        ("请把所有日志文件压缩到备份目录里。🎉🧪", 2),
    ],
    ids=["prose", "digits", "hex", "base64", "code", "listing", "finnish", "chinese"],
)
def test_the_estimate_is_above_the_real_count_but_not_far(llama_server, text, most):
    real = len(post(f"{llama_server}/tokenize", content=text, parse_special=False)["tokens"])
    assert real <= estimate_text(text) <= real * most
