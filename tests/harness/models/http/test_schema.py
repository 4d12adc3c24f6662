"""Whatever JSON a server sends, the result is an answer or a ModelError. A bug of ours stays a bug."""

import json
from contextlib import suppress

import pytest

from harness.config import resolve_model
from harness.models import ModelError
from harness.models.connect import open_endpoint, provider_for
from harness.models.local.installed import capable_model, local_models
from tests.support.asking import ask, request
from tests.support.length import sample
from tests.support.model_server import MockServer, ModelServer, Raw

FUNCTION = {"name": "run_shell", "arguments": "{}"}
DELTA = {
    "content": "a",
    "reasoning_details": [{"index": 0, "text": "a"}, {"index": 0, "text": "b"}],
    "tool_calls": [{"index": 0, "id": "1", "function": FUNCTION}],
}
USAGE = {"prompt_tokens": 1, "completion_tokens": 1, "prompt_tokens_details": {"cached_tokens": 1}}
COMPLETION = {"choices": [{"delta": DELTA, "finish_reason": "stop"}], "usage": USAGE}
ANTHROPIC_EVENTS = (
    {"type": "message_start", "message": {"usage": {"input_tokens": 1, "cache_read_input_tokens": 1}}},
    {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": "a"}},
    {"type": "content_block_delta", "index": 0, "delta": {"text": "a"}},
    {"type": "message_delta", "delta": {"stop_reason": "refusal", "stop_details": {"category": "a"}}},
)
SHOW = {
    "template": "a",
    "capabilities": ["thinking", "tools"],
    "details": {"family": "a"},
    "model_info": {"llama.context_length": 999, "general.parameter_count": 4 * 10**9},
}
PROPS = {
    "default_generation_settings": {"n_ctx": 999},
    "chat_template_caps": {"supports_tools": True},
    "chat_template": "a",
}
LISTED = {"id": "x", "context_length": 999, "top_provider": {}, "supported_parameters": ["tools"]}
OLLAMA_MESSAGE = {"content": "a", "thinking": "a", "tool_calls": [{"function": FUNCTION}]}

SERVERS = {
    "ollama": ("ollama/x", {"/api/show": SHOW, "/api/chat": {"message": OLLAMA_MESSAGE, "eval_count": 1}}),
    "openai": ("openai/x", {"/v1/models": {"data": [LISTED]}, "/v1/chat/completions": COMPLETION}),
    "anthropic": (
        "anthropic/x",
        {"/v1/models/x": {"max_input_tokens": 999}, "/v1/messages": ANTHROPIC_EVENTS},
    ),
    "anthropic, not streamed": (
        "anthropic/x",
        {"/v1/messages": {"content": [{"type": "tool_use", "id": "1", "name": "a", "input": {}}]}},
    ),
    "llama-server": (
        "openai/x",
        {"/props": PROPS, "/v1/models": {"data": [{"aliases": ["x"], "meta": {"n_params": 1}}]}},
    ),
    "ollama's openai endpoint": (
        "openai/x",
        {"/api/ps": {"models": [{"name": "x", "context_length": 999}]}, "/api/show": {}},
    ),
    "lm studio": (
        "openai/x",
        {
            "/api/v0/models": {"data": [{"id": "x", "max_context_length": 9, "loaded_context_length": 999}]},
            "/api/v1/models": {"models": [{"key": "x", "params_string": "7B"}]},
        },
    ),
}


def mutations(value):
    """The value, with one of its parts at a time replaced by one of another type."""
    if isinstance(value, dict):
        for key, part in value.items():
            yield from (value | {key: other} for other in (None, 1, "a", [1], {"a": 1}, *mutations(part)))
    elif isinstance(value, list | tuple):
        for at, part in enumerate(value):
            yield from ([*value[:at], other, *value[at + 1 :]] for other in (None, *mutations(part)))


def served(routes):
    """A list stands for a stream of events."""
    return {
        path: Raw([json.dumps(one) + "\n" for one in (reply if isinstance(reply, list | tuple) else [reply])])
        for path, reply in routes.items()
    }


@pytest.mark.parametrize(("model", "routes"), SERVERS.values(), ids=SERVERS)
async def test_a_field_of_any_other_type_raises_nothing_but_a_model_error(model, routes):
    with MockServer() as server:
        async with open_endpoint(resolve_model(model, server.url)) as endpoint:
            for mutated in sample(mutations(routes), one_in=4):
                server.routes = served(mutated)
                with suppress(ModelError):
                    await provider_for(endpoint).complete(request())
    assert {seen.path for seen in server.seen} >= routes.keys()


def test_nor_does_one_in_ollamas_list_of_models(tmp_path, monkeypatch):
    routes = {"/api/tags": {"models": [{"name": "x", "size": 1, "details": {"parameter_size": "4B"}}]}}
    routes["/api/show"] = SHOW
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with MockServer() as server:
        monkeypatch.setenv("OLLAMA_HOST", server.url)
        for mutated in (*sample(mutations(routes), one_in=4), routes):
            server.routes = served(mutated | {"/api/version": {"version": "1"}})
            with suppress(ModelError):
                local_models()
                capable_model()
        assert capable_model() == "x"


async def test_the_error_names_the_field_and_a_number_may_come_as_text():
    odd, usable = {"message": {"tool_calls": [3]}}, {"message": {"content": "hi"}, "eval_count": "7"}
    with ModelServer(Raw(odd), Raw(usable)) as server:
        with pytest.raises(ModelError, match=r"unexpected message\.tool_calls\[0\] in its reply.*--base-url"):
            await ask("ollama/x", server.url)
        assert (await ask("ollama/x", server.url)).usage.completion_tokens == 7


async def test_a_bug_in_our_own_code_is_not_blamed_on_the_server():
    with ModelServer("hi") as server, pytest.raises(KeyError):
        await ask("ollama/x", server.url, on_text={}.__getitem__)
