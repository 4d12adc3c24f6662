"""What local servers tell of a model, and what is done about it."""

import pytest

from harness.models import ContextOverflow, ModelError
from tests.support.asking import ask, look_up
from tests.support.chat_server import ChatServer
from tests.support.model_server import MockServer, Raw


async def test_ollamas_openai_endpoint_is_not_left_to_cut_a_prompt_that_beats_our_count():
    def own_api(body):
        return {} if body.get("truncate", True) else Raw({"error": "input length exceeds the context"}, 400)

    loaded = {"models": [{"name": "x", "context_length": 512}]}
    with ChatServer(routes={"/api/ps": loaded, "/api/show": {}, "/api/chat": own_api}) as server:
        assert (await ask("openai/x", server.url)).text == "ok"
        with pytest.raises(ContextOverflow):
            await ask("openai/x", server.url, "1" * 400)
    assert len(server.taken) == len(server.bodies("/api/chat")) == 1


async def test_a_llama_server_router_describes_the_model_that_is_named():
    def props(_body):
        size = 9000 if server.seen[-1].path.endswith("?v=1&model=me%2Fsmall") else 0
        return {"default_generation_settings": {"n_ctx": size}}

    listed = [
        {"id": "large", "meta": {"n_params": 9}},
        {"id": "s", "aliases": ["me/small"], "meta": {"n_params": 5}},
    ]
    with MockServer({"/props": props, "/v1/models": {"data": listed}}) as server:
        info = await look_up("openai/me/small", f"{server.url}?v=1")
        with pytest.raises(ModelError, match="The nearest: large"):
            await look_up("openai/larg", server.url)
    assert (info.context_tokens, info.prefill, info.parameters) == (9000, True, 5)


async def test_lm_studio_is_made_to_load_a_model_and_gives_its_size():
    def listed(_body):
        loaded = {"loaded_context_length": 30000} if server.taken else {}
        return {"data": [{"id": "x", "max_context_length": 99999, **loaded}]}

    described = {"models": [{"key": "y", "params_string": "7B"}, {"key": "x", "params_string": "1.7B"}]}
    with ChatServer(routes={"/api/v0/models": listed, "/api/v1/models": described}, streams=False) as server:
        info = await look_up("openai/x", server.url)
        assert (await look_up("openai/llama-3.2-1b", server.url)).parameters == 10**9
    assert (info.context_tokens, info.parameters) == (30000, 1_700_000_000)


async def test_lm_studio_gives_the_context_that_it_loaded():
    listed = [{"id": "x", "max_context_length": 99999, "loaded_context_length": 3000}]
    with MockServer({"/api/v0/models": {"data": listed}}) as server:
        assert (await look_up("openai/x", server.url)).context_tokens == 3000
