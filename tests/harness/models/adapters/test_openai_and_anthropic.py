"""The OpenAI-compatible and Anthropic adapters, against mocks of the hosted services."""

import base64
import json

import pytest

from harness.calls import STANDARD_TOOLS
from harness.config import resolve_model
from harness.models import ContextOverflow, Message, ModelError, ToolsRejected, Usage
from harness.models.settings import PRESETS
from tests.support.asking import ask, look_up, provider, request
from tests.support.model_server import MockServer, Raw

CHAT, MESSAGES = "/v1/chat/completions", "/v1/messages"
KEY = "sk-not-a-real-key"


@pytest.fixture(autouse=True)
def made_up_keys(monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)


def events(*values):
    return [f"event: x\r\ndata: {json.dumps(value)}\r\n\r\n" for value in values]


def deltas(*values, reason="stop", usage=None):
    chunks = [{"choices": [{"delta": value}]} for value in values]
    ending = [{"choices": [{"delta": {}, "finish_reason": reason}]}, {"choices": [], "usage": usage}]
    return Raw([": keep-alive\n\n", *events(*chunks, *ending), "data: [DONE]\n\n"])


def fragment(name=None, arguments="", **fields):
    return {"tool_calls": [{"function": {"name": name, "arguments": arguments}, **fields}]}


def blocks(*contents, reason="end_turn"):
    usage = {"input_tokens": 10, "cache_read_input_tokens": 80, "cache_creation_input_tokens": 5}
    sent = [{"type": "message_start", "message": {"usage": usage}}, {"type": "ping"}]
    for index, (start, *changes) in enumerate(contents):
        sent.append({"type": "content_block_start", "index": index, "content_block": start})
        sent += [{"type": "content_block_delta", "index": index, "delta": change} for change in changes]
    last = {"output_tokens": 7, "input_tokens": None}
    return Raw(events(*sent, {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": last}))


def answered(turn):
    results = (Message(role="tool", call_id=call.id, text="ok") for call in turn.calls)
    return (*request().messages, Message(role="assistant", calls=turn.calls, echo=turn.echo), *results)


async def test_text_reasoning_and_usage():
    usage = {"prompt_tokens": 50, "completion_tokens": 3, "prompt_tokens_details": {"cached_tokens": 32}}
    reply = deltas({"reasoning_content": "hm"}, {"content": "a\ud83c"}, {"content": "\udf89"}, usage=usage)
    with MockServer({CHAT: reply}) as server:
        turn = await ask("openai/x", server.url)
    assert (turn.text, turn.thinking) == ("a🎉", "hm")
    assert turn.usage == Usage(prompt_tokens=50, completion_tokens=3, cached_tokens=32)


A, B = '{"command": "a"}', '{"command": "b"}'


@pytest.mark.parametrize(
    "fragments",
    [
        [
            fragment("run_shell", id="1", index=0),
            fragment("run_shell", B[:5], id="2", index=1),
            fragment(None, A, index=0),
            fragment(None, B[5:], index=1),
        ],
        [fragment("run_shell", A, id="1", index=0), fragment("run_shell", B, id="2", index=0)],
        [fragment("run_shell", A), fragment("run_shell"), fragment(None, B)],
        [fragment("run_shell", A, id="1", index=0), fragment("run_shell", B, id="1", index=0)],
        [
            fragment("run_shell", text, id=i, index=0)
            for i, text in zip("1112", (A[:4], A[4:], "", B), strict=True)
        ],
        [fragment("run_shell", json.loads(A), index=0), fragment("run_shell", json.loads(B), index=1)],
    ],
    ids=["interleaved", "index always 0", "no index or id", "one id", "name repeated", "objects"],
)
async def test_calls_are_put_together_however_they_are_streamed(fragments):
    with MockServer({CHAT: deltas(*fragments)}) as server:
        turn = await ask("openai/x", server.url, tools=STANDARD_TOOLS)
    assert [(call.name, call.arguments["command"]) for call in turn.calls] == [("run_shell", c) for c in "ab"]
    assert len({call.id for call in turn.calls} - {""}) == 2


async def test_a_call_cut_by_length_keeps_its_text_and_does_not_poison_the_next_request():
    with MockServer({CHAT: deltas(fragment("run_shell", A[:9], id="1", index=0), reason="length")}) as server:
        turn = await ask("openai/x", server.url)
        await ask("openai/x", server.url, messages=answered(turn))
    assert (turn.finish, turn.calls[0].arguments) == ("length", A[:9])
    assert server.bodies(CHAT)[1]["messages"][1]["tool_calls"][0]["function"]["arguments"] == "{}"


async def test_gemini_gets_its_thought_signature_back_and_no_seed():
    signature = {"google": {"thought_signature": "abc"}}
    with MockServer({CHAT: deltas(fragment("run_shell", A, extra_content=signature))}) as server:
        await ask("gemini/x", server.url, messages=answered(await ask("gemini/x", server.url)))
    sent = server.bodies(CHAT)[1]
    assert sent["messages"][1]["tool_calls"][0]["extra_content"] == signature
    assert "seed" not in sent


async def test_refused_options_are_dropped_once_and_stops_still_hold():
    def picky(body):
        for key in {"max_tokens", "temperature", "stop"} & body.keys():
            message = f"Unsupported parameter: '{key}'." + " Use 'max_completion_tokens'." * (
                key == "max_tokens"
            )
            return Raw({"error": {"message": message}}, 400)
        return deltas({"content": "one END two"})

    with MockServer({CHAT: picky}) as server:
        async with provider("openai/x", server.url) as model:
            for _ in range(2):
                assert (await model.complete(request(stop=("END",), max_tokens=9))).text == "one "
    assert len(server.bodies(CHAT)) == 3 + 2
    assert server.bodies(CHAT)[-1]["max_completion_tokens"] == 9


async def test_a_server_that_does_not_stream_is_read_too():
    whole = {"choices": [{"message": {"content": "hi", **fragment("run_shell", A)}}]}
    with MockServer({CHAT: Raw(json.dumps(whole, indent=2))}) as server:
        turn = await ask("workers-ai/@cf/x", server.url)
    assert (turn.text, turn.calls[0].arguments) == ("hi", {"command": "a"})
    assert turn.usage.prompt_tokens > 0 and turn.usage.completion_tokens > 0


@pytest.mark.parametrize(
    ("status", "message", "expected"),
    [
        (400, "This model's maximum context length is 4096 tokens", ContextOverflow),
        (400, "prompt is too long: 210000 tokens > 200000 maximum", ContextOverflow),
        (400, '"auto" tool choice requires --enable-auto-tool-choice', ToolsRejected),
        (404, "No endpoints found that support tool use.", ToolsRejected),
        (500, "tools param requires --jinja flag", ToolsRejected),
        (401, f"Incorrect API key provided: {KEY}", ModelError),
    ],
)
@pytest.mark.parametrize("model", ["openai/x", "anthropic/x"])
async def test_refusals_are_typed_and_not_retried(model, status, message, expected):
    refusal = Raw({"error": {"message": message}}, status)
    with MockServer({CHAT: refusal, MESSAGES: refusal}) as server, pytest.raises(expected) as error:
        async with provider(model, server.url, key_env="MY_KEY") as opened:
            await opened.complete(request())
    assert KEY not in str(error.value)
    assert len(server.bodies(CHAT) + server.bodies(MESSAGES)) == 1


async def test_a_stream_that_breaks_off_or_holds_an_error_is_retried():
    overloaded = Raw(
        events({"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}})
    )
    chats = [Raw(events({"choices": [{"delta": {"content": "ha"}}]})), overloaded, deltas({"content": "ok"})]
    good = blocks([{"type": "text", "text": ""}, {"text": "ok"}])
    with MockServer({CHAT: chats, MESSAGES: [Raw(good.body[:-1]), overloaded, good]}) as server:
        assert [(await ask(model, server.url)).text for model in ("openai/x", "anthropic/x")] == ["ok", "ok"]


async def test_the_list_of_models_gives_the_context_and_catches_typos():
    listed = [{"id": "qwen", "max_model_len": 999}, {"id": "r", "supported_parameters": ["seed"]}]
    with MockServer({"/v1/models": {"data": listed}}) as server:
        assert (await look_up("openai/qwen", server.url)).context_tokens == 999
        assert not (await look_up("openai/r", server.url)).native_tools
        with pytest.raises(ModelError, match="no model 'qwn'. The nearest: qwen"):  # noqa: RUF043
            await look_up("openai/qwn", server.url)


async def test_a_server_that_fails_on_every_other_path_is_still_usable():
    routes = dict.fromkeys(["/v1/models", "/props", "/api/ps"], Raw("oops", 500))
    with MockServer({**routes, CHAT: deltas({"content": "ok"})}) as server:
        assert (await ask("openai/x", server.url)).text == "ok"


async def test_a_wrong_key_is_caught_before_the_first_turn():
    refusal = Raw({"error": {"message": f"bad: {KEY}"}}, 401)
    with MockServer({"/v1/models": refusal, "/v1/models/x": refusal}) as server:
        for name in ("openai", "anthropic"):
            with pytest.raises(ModelError, match=r"bad: \*\*\*.*Check the key in MY_KEY"):
                await look_up(f"{name}/x", server.url, key_env="MY_KEY")


async def test_credentials_in_the_address_are_sent_but_not_shown():
    with MockServer({CHAT: Raw("no entry for hunter2", 403)}) as server, pytest.raises(ModelError) as error:
        await ask("openai/x", server.url.replace("//", "//me:hunter2@") + "/v1?api-version=1")
    assert "hunter2" not in str(error.value)
    assert server.seen[-1].path == f"{CHAT}?api-version=1"
    assert server.seen[-1].headers["authorization"] == "Basic " + base64.b64encode(b"me:hunter2").decode()


@pytest.mark.parametrize("name", ["openai", "anthropic", "gemini", "workers-ai"])
def test_a_missing_key_is_named(name, monkeypatch):
    monkeypatch.delenv(PRESETS[name].key_env, raising=False)
    with pytest.raises(ModelError, match=f"Set {PRESETS[name].key_env}"):
        resolve_model(f"{name}/x", None).key(PRESETS[name].own_url)


def test_workers_ai_needs_an_account(monkeypatch):
    monkeypatch.setenv("CLOUDFLARE_ACCOUNT_ID", "")
    with pytest.raises(ModelError, match="CLOUDFLARE_ACCOUNT_ID"):
        resolve_model("workers-ai/@cf/x", None).address()
    monkeypatch.setenv("CLOUDFLARE_ACCOUNT_ID", "abc1")
    assert resolve_model("workers-ai/@cf/x", None).address().endswith("/accounts/abc1/ai/v1")


async def test_anthropic_gets_thinking_back_and_all_results_in_one_message():
    use = {"type": "tool_use", "name": "run_shell", "input": {}}
    reply = blocks(
        [{"type": "thinking", "thinking": ""}, {"thinking": "hm"}, {"signature": "sig"}],
        [{**use, "id": "t1"}, {"partial_json": A[:5]}, {"partial_json": A[5:]}],
        [{**use, "id": "t2"}, {"partial_json": B}],
        reason="tool_use",
    )
    with MockServer(
        {MESSAGES: reply, "/v1/models/x": {"max_input_tokens": 5000, "max_tokens": 64}}
    ) as server:
        turn = await ask("anthropic/x", server.url, tools=STANDARD_TOOLS)
        history = (
            Message(role="system", text="Be brief."),
            *answered(turn),
            Message(role="user", text="On."),
        )
        await ask("anthropic/x", server.url, messages=history, stop=("\n", "END"))
    assert [call.arguments for call in turn.calls] == [{"command": "a"}, {"command": "b"}]
    assert turn.usage == Usage(prompt_tokens=95, completion_tokens=7, cached_tokens=80)
    first, second = server.bodies(MESSAGES)
    assert first["tools"][0]["input_schema"]["required"] == ["command"]
    assert (second["system"], second["max_tokens"], second["stop_sequences"]) == ("Be brief.", 64, ["END"])
    assert second["messages"][1]["content"][0] == {"type": "thinking", "thinking": "hm", "signature": "sig"}
    assert [[block["type"] for block in message["content"]] for message in second["messages"]] == [
        ["text"],
        ["thinking", "tool_use", "tool_use"],
        ["tool_result", "tool_result", "text"],
    ]


async def test_anthropic_is_never_sent_a_prefill():
    reply = blocks([{"type": "text", "text": ""}, {"text": "```bash\nl"}], reason="max_tokens")
    with MockServer({MESSAGES: reply}) as server:
        turn = await ask("anthropic/x", server.url, prefill="```bash\n")
    assert (turn.text, turn.finish) == ("l", "length")
    assert server.bodies(MESSAGES)[0]["messages"][-1]["role"] == "user"
