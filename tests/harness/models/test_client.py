"""What is the same for every provider, through the Ollama adapter and a mock server."""

import time

import pytest

from harness.calls import STANDARD_TOOLS
from harness.models import (
    ContextOverflow,
    Message,
    ModelError,
    NativeCall,
    Turn,
    Usage,
)
from tests.support.asking import ask, provider, request
from tests.support.model_server import ModelServer, Raw
from tests.support.scripted import call

X = "ollama/x"
PIECE = {"message": {"content": "half"}, "done": False}


async def test_text_streams_and_the_model_is_looked_up_once():
    text, pieces = "line separators \u2028 and \x85 stay inside one reply", []
    with ModelServer(text) as server:
        async with provider(X, server.url) as model:
            assert (await model.complete(request(), pieces.append)).text == text
            await model.complete(request())
    assert len(pieces) > 1 and "".join(pieces) == text
    assert len(server.bodies("/api/show")) == 1


async def test_a_prompt_that_is_too_long_is_never_sent():
    with ModelServer(context=512) as server, pytest.raises(ContextOverflow, match="context of 512"):
        await ask(X, server.url, "1" * 512)
    assert not server.requests


async def test_missing_and_repeated_call_ids_are_repaired():
    calls = tuple(call("run_shell", call_id, command="ls") for call_id in ("", "a", "a", "old"))
    earlier = Message(role="assistant", calls=(call("run_shell", "old", command="pwd"),))
    with ModelServer(Turn(calls=calls)) as server:
        turn = await ask(X, server.url, messages=(earlier,), tools=STANDARD_TOOLS)
    ids = {call.id for call in turn.calls}
    assert len(ids) == 4 and "a" in ids and not ids & {"", "old"}
    assert turn.calls[0].arguments == {"command": "ls"}


async def test_a_broken_history_is_sent_in_a_form_that_servers_take():
    calls = (NativeCall(id="a", name="run_shell", arguments='{"comm'), call("read_file", "b", path="x"))
    history = (
        Message(role="assistant", calls=calls),
        Message(role="tool", call_id="stray", text="lost"),
        Message(role="tool", call_id="b", text="content"),
    )
    with ModelServer() as server:
        await ask(X, server.url, messages=history)
    asked, *is_ollama_up = server.requests[0]["messages"]
    assert [call["function"]["arguments"] for call in asked["tool_calls"]] == [{}, {"path": "x"}]
    assert [(m["role"], m.get("tool_call_id"), m["content"]) for m in is_ollama_up] == [
        ("tool", "a", "Not run."),
        ("tool", "b", "content"),
        ("user", None, "lost"),
    ]


@pytest.mark.parametrize(
    "fault",
    [Raw("busy", 503), Raw([PIECE, {"error": "runner died"}]), Raw([PIECE], drop=True), Raw([])],
    ids=["status", "error in mid-stream", "dropped", "empty"],
)
async def test_a_passing_fault_is_retried_and_a_lasting_one_is_not_for_ever(fault):
    with ModelServer(fault, "whole", fault) as server:
        assert (await ask(X, server.url)).text == "whole"
        with pytest.raises(ModelError, match=r"[Cc]heck the server"):
            await ask(X, server.url)
    assert len(server.requests) == 2 + 4


async def test_retry_after_is_honoured_unless_it_is_very_long():
    later = [Raw("slow down", 429, {"retry-after": seconds}) for seconds in ("0.3", "3600")]
    with ModelServer(later[0], "ok", later[1]) as server:
        start = time.monotonic()
        await ask(X, server.url)
        assert time.monotonic() - start >= 0.3
        with pytest.raises(ModelError, match="wait of 3600 s"):
            await ask(X, server.url)


async def test_a_prefill_is_sent_as_it_is_or_else_emulated():
    with ModelServer("ls\n") as server:
        assert (await ask(X, server.url, prefill="```bash\n# list \n")).text == "ls\n"
    assert server.requests[0]["messages"][-1] == {"role": "assistant", "content": "```bash\n# list \n"}
    pieces = []
    with ModelServer("Sure!\n```bash\nls\n```\nThat lists them.", prefill=False) as server:
        turn = await ask(X, server.url, on_text=pieces.append, prefill="```bash\n", stop=("```",))
    assert (turn.text, pieces) == ("ls\n", ["ls\n"])
    assert server.requests[0]["messages"][-1]["content"].endswith("```bash\n")
    assert "stop" not in server.requests[0]["options"]


async def test_reuse_is_the_servers_figure_or_marked_as_an_estimate():
    told = Raw([PIECE, {"done": True, "prompt_eval_count": 90, "prompt_eval_cached_count": 7}])
    untold = Turn(text="ok", usage=Usage(prompt_tokens=100))
    with ModelServer(untold, untold, told) as server:
        async with provider(X, server.url) as model:
            first, second, third = [(await model.complete(request("1" * 80 + c * 10))).usage for c in "234"]
    assert first.cached_tokens == 0
    assert 75 <= second.cached_tokens <= 90 and second.cached_is_estimate
    assert (third.cached_tokens, third.cached_is_estimate) == (7, False)
