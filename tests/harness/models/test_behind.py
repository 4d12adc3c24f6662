"""What local servers tell of a model, and what is done about it."""

import pytest

from harness.calls import STANDARD_TOOLS
from harness.models import ContextOverflow, Message, ModelError
from harness.models.sizes import parameters_in
from tests.support.asking import ask, look_up, provider, request
from tests.support.chat_server import ChatServer
from tests.support.model_server import ModelServer, Raw, StandIn
from tests.support.scripted import call

HISTORY = (
    Message(role="system", text="Be brief."),
    Message(role="user", text="Where am I?"),
    Message(role="assistant", text="I look.", thinking="hm", calls=(call("run_shell", "a", command="pwd"),)),
    Message(role="tool", call_id="a", text="/root"),
)


@pytest.mark.parametrize(
    ("template", "is_listed", "text"),
    [
        ("{{- if and $.Tools $last }}{{ range $.Tools }}{{ . }}{{ end }}{{ end }}", True, "I look."),
        (
            "{{- if and (le (len (slice $.Messages $index)) 2) $.Tools }}{{ $.Tools }}{{ end }}",
            True,
            "I look.",
        ),
        ('{{- range .Tools }}\n{"type": "function", "function": {{ .Function }}}{{ end }}', True, "I look."),
        ("{{ .Tools }}{{ if .Content }}{{ .Content }}\n{{- else if .ToolCalls }}{{ end }}", False, ""),
        ("{{ if .Tools }}{{ range .Tools }}{{ json .Function }}{{ end }}{{ end }}", False, "I look."),
    ],
    ids=["llama 3", "ministral", "go structs", "text or calls", "sound"],
)
async def test_tools_and_past_calls_reach_the_model_through_a_faulty_template(template, is_listed, text):
    with ModelServer(template=template) as server:
        await ask("ollama/x", server.url, messages=HISTORY, tools=STANDARD_TOOLS)
    system, _, said, _ = server.requests[0]["messages"]
    assert ('{"name": "edit_file"' in system["content"]) == is_listed
    assert (said["content"], said["thinking"], len(said["tool_calls"])) == (text, "hm", 1)


@pytest.mark.parametrize(
    ("shown", "wanted", "sent", "context"),
    [
        ({"details": {"family": "gptoss"}}, None, "low", 16384),
        ({"details": {"family": "gptoss"}}, "high", "high", 16384),
        (
            {"template": "{{ if $.IsThinkSet }}{{ .Thinking }}{{ end }}assistant\n<think>\n"},
            None,
            True,
            16384,
        ),
        ({"template": "{{ if not $.Think }}<think></think>{{ end }}"}, None, False, 8192),
        ({"template": "{% if enable_thinking %}<think>{% endif %}"}, "low", True, 16384),
    ],
    ids=["needs a level", "a level", "always thinks", "can stop", "takes no level"],
)
async def test_a_thinking_model_is_told_in_its_own_terms_and_gets_room(shown, wanted, sent, context):
    with ModelServer(capabilities=["thinking"], context=131072, **shown) as server:
        async with provider("ollama/x", server.url, think=wanted) as model:
            await model.complete(request(max_tokens=400))
    [body] = server.requests
    assert (body["think"], body["options"]["num_ctx"]) == (sent, context)
    assert body["options"]["num_predict"] > context - 100


async def test_a_jinja_template_takes_a_prefill():
    with ModelServer(
        "ls", template="{% for message in messages %}{{ message.content }}{% endfor %}"
    ) as server:
        await ask("ollama/x", server.url, prefill="$ ")
    assert server.requests[0]["messages"][-1] == {"role": "assistant", "content": "$ "}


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
    with StandIn({"/props": props, "/v1/models": {"data": listed}}) as server:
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


def test_a_size_is_read_from_a_name():
    sizes = {
        "SmolLM2-360M-Instruct": 360e6,
        "qwen3-30b-a3b": 30e9,
        "mixtral-8x7b": 56e9,
        "qwen2.5-7b-instruct-1m": 7e9,
        "qwen3:0.6b-4bit": 0.6e9,
        "gpt-4.1-mini": None,
        "minimax-m2": None,
    }
    assert {name: parameters_in(name) for name in sizes} == sizes
