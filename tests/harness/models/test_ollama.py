"""The Ollama adapter, and through it what all providers share, against a stand-in."""

import asyncio
import threading
import time
from email.utils import formatdate

import pytest

from harness.calls import STANDARD_TOOLS
from harness.config import resolve_model
from harness.models import (
    ContextOverflow,
    Message,
    ModelError,
    NativeCall,
    ToolsRejected,
    Turn,
    Usage,
    client,
)
from harness.models.doctor import findings
from harness.models.requests.tokens import estimate_tokens
from harness.models.server_errors.retry_after import retry_after
from tests.support.asking import ask, look_up, provider, request
from tests.support.model_server import ModelServer, Raw, StandIn
from tests.support.real_model import closed_url  # noqa: F401
from tests.support.scripted import call

X = "ollama/x"
PIECE = {"message": {"content": "half"}, "done": False}


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(client, "BACKOFF_SECONDS", (0.001,) * 3)


async def test_text_streams_and_the_model_is_looked_up_once():
    text, pieces = "line separators \u2028 and \x85 stay inside one reply", []
    with ModelServer(text) as server:
        async with provider(X, server.url) as model:
            assert (await model.complete(request(), pieces.append)).text == text
            await model.complete(request())
    assert len(pieces) > 1 and "".join(pieces) == text
    assert len(server.bodies("/api/show")) == 1


async def test_the_context_is_explicit_and_nothing_may_be_cut():
    with ModelServer(context=2048) as server:
        await ask(X, server.url, max_tokens=5000, stop=("END",))
    [sent] = server.requests
    assert (sent["truncate"], sent["shift"], sent["options"]["num_ctx"]) == (False, False, 2048)
    assert sent["options"]["num_predict"] == 2048 - estimate_tokens(request())
    assert sent["options"]["stop"] == ["END"]


async def test_a_prompt_that_is_too_long_is_never_sent():
    with ModelServer(context=512) as server, pytest.raises(ContextOverflow, match="context of 512"):
        await ask(X, server.url, "1" * 512)
    assert not server.requests


async def test_an_old_server_that_cut_the_prompt_is_caught():
    cut = Turn(text="hm", usage=Usage(prompt_tokens=512))
    with ModelServer(cut, context=512) as server, pytest.raises(ContextOverflow):
        await ask(X, server.url)


@pytest.mark.parametrize(
    ("capabilities", "wanted", "sent"),
    [(["completion"], True, None), (["thinking"], None, False), (["thinking"], True, True)],
)
async def test_think_goes_only_to_models_that_have_it(capabilities, wanted, sent):
    with ModelServer(capabilities=capabilities) as server:
        async with provider(X, server.url, think=wanted) as model:
            await model.complete(request())
    assert server.requests[0].get("think") == sent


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
    asked, *answers = server.requests[0]["messages"]
    assert [call["function"]["arguments"] for call in asked["tool_calls"]] == [{}, {"path": "x"}]
    assert [(m["role"], m.get("tool_call_id"), m["content"]) for m in answers] == [
        ("tool", "a", "Not run."),
        ("tool", "b", "content"),
        ("user", None, "lost"),
    ]


async def test_rejected_tools_have_their_own_error():
    with ModelServer(tools=False) as server:
        assert not (await look_up(X, server.url)).native_tools
        with pytest.raises(ToolsRejected):
            await ask(X, server.url, tools=STANDARD_TOOLS)


@pytest.mark.parametrize(
    "reply",
    [
        Raw({"error": "error parsing tool call: raw='the prompt is too long'"}, 500),
        Raw([PIECE, {"error": "invalid tool call arguments"}]),
    ],
)
async def test_a_call_that_the_server_cannot_parse_is_the_models_fault(reply):
    with ModelServer(reply) as server:
        turn = await ask(X, server.url)
    assert turn.finish == "unparsable_call" and "tool call" in turn.text
    assert len(server.requests) == 1


@pytest.mark.parametrize("reply", [Turn(text="half", finish="length"), Raw([PIECE])])
async def test_a_reply_that_was_cut_says_so(reply):
    with ModelServer(reply) as server:
        turn = await ask(X, server.url)
    assert (turn.text, turn.finish) == ("half", "length")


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


def test_retry_after_in_each_of_its_forms():
    assert retry_after({"retry-after-ms": "250", "retry-after": "9"}) == 0.25
    assert 20 < retry_after({"retry-after": formatdate(time.time() + 30, usegmt=True)}) <= 30
    assert retry_after({"retry-after": "soon"}) is None


async def test_a_silent_server_can_be_cancelled_or_timed_out():
    release = threading.Event()
    with ModelServer(lambda _: release.wait(30) and "late") as server:
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(ask(X, server.url), 0.2)
        async with provider(X, server.url, timeout=0.3) as model:
            with pytest.raises(ModelError, match=r"silent for 0\.3 s"):
                await model.complete(request())
        release.set()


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


async def test_loopback_ignores_proxy_variables(monkeypatch):
    with ModelServer("direct") as server, StandIn() as proxy:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.url)
        assert (await ask(X, server.url)).text == "direct"
    assert not proxy.seen


async def test_set_up_errors_name_their_cure(closed_url):  # noqa: F811
    with pytest.raises(ModelError, match=r"No model server answers at .* Start it"):
        await look_up(X, closed_url)
    with ModelServer(models=["y"]) as server, pytest.raises(ModelError, match="codriver model pull ollama/x"):
        await look_up(X, server.url)
    for reply in (Raw("<html>"), {"model_info": ["odd"]}, Raw("<html>", 404)):
        with StandIn({"/api/show": reply}) as server, pytest.raises(ModelError, match="--base-url"):
            await look_up(X, server.url)


async def test_doctor_tells_a_missing_server_from_a_missing_model(closed_url):  # noqa: F811
    async def verdicts(model, url):
        return [(f.name, f.ok, bool(f.cure)) for f in await findings(resolve_model(model, url))]

    assert await verdicts(X, closed_url) == [("server", False, True), ("model", False, True)]
    with ModelServer(models=["x"]) as server:
        assert await verdicts("ollama/y", server.url) == [("server", True, False), ("model", False, True)]
        assert await verdicts(X, server.url) == [("server", True, False), ("model", True, False)]
