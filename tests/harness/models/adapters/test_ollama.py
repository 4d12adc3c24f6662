"""The Ollama adapter, against a mock server."""

import pytest

from harness.calls import STANDARD_TOOLS
from harness.models import (
    ContextOverflow,
    ModelError,
    ToolsRejected,
    Turn,
    Usage,
)
from harness.models.requests.tokens import estimate_tokens
from tests.support.asking import ask, look_up, provider, request
from tests.support.model_server import MockServer, ModelServer, Raw
from tests.support.real_model import closed_url  # noqa: F401

X = "ollama/x"
PIECE = {"message": {"content": "half"}, "done": False}


async def test_the_context_is_explicit_and_nothing_may_be_cut():
    with ModelServer(context=2048) as server:
        await ask(X, server.url, max_tokens=5000, stop=("END",))
    [sent] = server.requests
    assert (sent["truncate"], sent["shift"], sent["options"]["num_ctx"]) == (False, False, 2048)
    assert sent["options"]["num_predict"] == 2048 - estimate_tokens(request())
    assert sent["options"]["stop"] == ["END"]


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


async def test_set_up_errors_say_what_to_do(closed_url):  # noqa: F811
    with pytest.raises(ModelError, match=r"No model server answers at .* Start it"):
        await look_up(X, closed_url)
    with ModelServer(models=["y"]) as server, pytest.raises(ModelError, match="codriver model pull ollama/x"):
        await look_up(X, server.url)
    for reply in (Raw("<html>"), {"model_info": ["odd"]}, Raw("<html>", 404)):
        with MockServer({"/api/show": reply}) as server, pytest.raises(ModelError, match="--base-url"):
            await look_up(X, server.url)
