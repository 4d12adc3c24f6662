"""The server that outlives a command: a real llama-server with a tiny model, and a real Ollama."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from bench.runner.footprint import FootprintMeter
from harness.calls import STANDARD_TOOLS
from harness.config import resolve_model
from harness.models import ModelError
from harness.models.connect import open_endpoint, provider_for
from harness.models.local.ollama.server import is_ollama_up
from harness.models.local.starter import files
from harness.models.local.starter.smollm3 import write_gguf
from harness.models.settings import STARTER
from harness.models.shared_server.lease import stop_all
from sandbox.paths import data_dir
from tests.support.asking import look_up, provider, request
from tests.support.commands import cli, cli_json
from tests.support.real_model import own_installation
from tests.support.runs import CODRIVER
from tests.support.tiny_starter import link_programs, write_tiny_starter
from tests.support.waiting import wait_until

ASK = """\
import asyncio
from tests.support.asking import ask
print(asyncio.run(ask("starter", None, max_tokens=1)).usage.cached_tokens)
"""


@pytest.fixture(autouse=True)
def ollama_programs(tmp_path, monkeypatch):
    """Also sets the tiny starter up, in a folder too deep for a socket's address."""
    installed = own_installation().program.parents[1]
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / ("deep " * 25)))
    monkeypatch.setenv("CODRIVER_KEEP_SECONDS", "100")
    link_programs()
    write_tiny_starter(tiny := tmp_path / "tiny")
    files.weights().parent.mkdir()
    config, tokenizer = (json.loads((tiny / name).read_text()) for name in ("config.json", "tokenizer.json"))
    write_gguf(tiny, config, tokenizer, files.weights())
    yield installed
    stop_all()


def processes(word=b"--model"):
    """Those that run in a folder of this test, and have the word in their command."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if (process / "cwd").readlink().is_relative_to(data_dir()) and word in (
                process / "cmdline"
            ).read_bytes():
                found.append(int(process.name))
    return found


async def test_a_later_command_finds_the_server_with_its_cache_until_it_is_stopped(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    monkeypatch.setenv("LLAMA_ARG_CTX_SIZE", "secret")
    # It returns only if the server holds neither of its pipes.
    first = subprocess.run([sys.executable, "-c", ASK], capture_output=True, text=True, timeout=60)
    assert first.stdout == "0\n", first.stderr
    [server] = processes()
    async with open_endpoint(resolve_model(None, None)) as endpoint:
        model, meter = provider_for(endpoint), FootprintMeter(endpoint)
        turn, info = await model.complete(request(max_tokens=1)), await model.info()
        await meter.load(info)
        with_tools = await model.complete(request(tools=STANDARD_TOOLS[:1], max_tokens=1))
    assert turn.usage.cached_tokens == turn.usage.prompt_tokens - 1 and processes() == [server]
    assert (info.name, info.context_tokens, info.prefill, info.native_tools) == (
        STARTER.label,
        8192,
        True,
        True,
    )
    assert with_tools.usage.prompt_tokens > turn.usage.prompt_tokens + 300
    assert meter.read().load_seconds > 0 and meter.read().peak_bytes > 10**6
    assert b"secret" not in Path(f"/proc/{server}/environ").read_bytes()
    [socket] = data_dir().glob("servers/*/starter/*.sock")
    assert socket.is_socket() and socket.parent.stat().st_mode & 0o777 == 0o700
    listed = cli_json("model", "list")
    assert listed["default"] == STARTER.label and listed["models"][0]["model"] == STARTER.label
    assert "is stopped" in cli("model", "stop").stdout and not processes()
    assert "no model server" in cli("model", "stop").stdout
    wait_until(lambda: not processes(b""))


async def test_commands_that_start_together_share_one_server_which_a_new_pull_replaces():
    await asyncio.gather(*(asyncio.to_thread(asyncio.run, look_up("starter", None)) for _ in range(3)))
    [server] = processes()
    async with provider("starter", None):
        os.utime(files.weights(), (1, 1))
        await look_up("starter", None)
        assert processes() == [server]
    assert (await look_up("starter", None, context=16384)).context_tokens == 16384
    assert len(processes()) == 1 and processes() != [server]


@pytest.mark.parametrize("victim", [b"--model", b"idle_shutdown.py"])
async def test_a_crashed_server_is_started_anew_for_the_next_request(victim):
    async with provider("starter", None) as model:
        await model.info()
        [server] = processes()
        os.kill(*processes(victim), signal.SIGKILL)
        wait_until(lambda: not processes())
        assert (await model.complete(request(max_tokens=1))).usage.completion_tokens == 1
        assert len(processes()) == 1 and processes() != [server]


def test_the_server_stays_while_it_has_a_user_and_ends_by_itself_after_that_user_is_killed(monkeypatch):
    monkeypatch.setenv("CODRIVER_KEEP_SECONDS", "1")
    with subprocess.Popen([*CODRIVER, "model", "serve"], stdout=subprocess.PIPE, text=True) as user:
        try:
            assert STARTER.label in user.stdout.readline()
            time.sleep(1.5)
            assert processes()
        finally:
            user.kill()
            killed = time.monotonic()
    wait_until(lambda: not processes(b""))
    assert time.monotonic() - killed > 0.7


async def test_a_server_that_cannot_start_is_quoted(monkeypatch):
    files.weights().write_text("no model")
    with pytest.raises(ModelError, match=r"did not start \(.*model loading error"):
        await look_up("starter", None)
    monkeypatch.setenv("CODRIVER_KEEP_SECONDS", "10m")
    with pytest.raises(ModelError, match="not a number of seconds"):
        await look_up("starter", None)


async def test_an_ollama_that_was_started_for_a_run_stays_up_too(ollama_programs, monkeypatch):
    (data_dir() / "programs" / "ollama").symlink_to(ollama_programs)
    monkeypatch.setenv("PATH", str(data_dir()))
    async with open_endpoint(resolve_model("ollama/x", None)) as first:
        pass
    async with open_endpoint(resolve_model("ollama/y", None)) as second:
        assert second.url == first.url
    assert is_ollama_up(first.url) and stop_all() == ["Ollama"] and not is_ollama_up(first.url)
