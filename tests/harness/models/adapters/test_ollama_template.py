"""What a model's template changes about a request."""

import pytest

from harness.calls import STANDARD_TOOLS
from harness.models import Message
from tests.support.asking import ask, provider, request
from tests.support.model_server import ModelServer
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
