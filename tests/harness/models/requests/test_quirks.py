"""Rules that some servers enforce and others don't, in the words that real ones use."""

import pytest

from harness.calls import STANDARD_TOOLS
from harness.models import ContextOverflow, Message, ModelError, ToolsRejected
from harness.room.core.ai.chat_answer import advise
from tests.support.asking import ask, provider, request
from tests.support.chat_server import CHAT, ChatServer, calling, refusal, roles
from tests.support.model_server import Raw
from tests.support.scripted import call

X = "openai/x"
RULES = (Message(role="system", text="Be brief."), Message(role="user", text="Hello"))


def after(turn):
    said = Message(role="assistant", calls=turn.calls, thinking=turn.thinking, echo=turn.echo)
    return (*RULES, said, Message(role="tool", call_id=turn.calls[0].id, text="ok"))


async def twice(server, model=X, options=None, **fields):
    async with provider(model, server.url, **(options or {})) as opened:
        return [await opened.complete(request(**fields)) for _ in range(2)]


@pytest.mark.parametrize(
    "complaint",
    [
        "System role not supported",
        "Developer instruction is not enabled for models/gemma-3-27b-it",
        "Unsupported value: 'messages[0].role' does not support 'system' with this model.",
        "This model doesn't support system messages.",
        refusal("Conversation roles must alternate user/assistant/user/assistant/...", 500),
        refusal(f"While executing {'x' * 400}\nError: Jinja Exception: Only user and assistant roles", 500),
        refusal("Provider returned error", metadata={"raw": '{"error": "system prompts are not allowed"}'}),
        Raw(['data: {"error": {"message": "System role not supported"}}\n\n']),
    ],
)
async def test_with_no_system_role_the_rules_move_into_the_first_user_message(complaint):
    with ChatServer(rules=[lambda body: "system" in roles(body) and complaint]) as server:
        await twice(server, messages=RULES)
    assert server.refusals == 1
    assert server.taken[1]["messages"] == [{"role": "user", "content": "Be brief.\n\nHello"}]


async def test_a_server_that_only_wants_roles_in_turn_keeps_its_system_message():
    history = (*RULES, RULES[1], Message(role="assistant", calls=(call("run_shell", "a"),)), RULES[1])
    wanted = ["system", "user", "assistant", "tool"]
    with ChatServer(
        rules=[lambda body: roles(body) != wanted and "Unexpected role 'user' after role 'tool'"]
    ) as server:
        await ask(X, server.url, messages=history)
    assert server.taken[0]["messages"][-1]["content"] == "Not run.\n\nHello"


@pytest.mark.parametrize(
    "complaint",
    [
        "max_tokens is too large: 8192. This model supports at most 4096 completion tokens.",
        "Invalid max_tokens value, the valid range of max_tokens is [1, 4096]",
        "max_tokens: 8192 > 4096, which is the maximum allowed number of output tokens for claude-3-20240307",
        "`max_completion_tokens` must be less than or equal to `4096`",
        "The maximum tokens you requested exceeds the model limit of 4,096",
        "Error code: 400 - max_tokens is too large",
        refusal("Must be <= 4096", param="max_tokens"),
        refusal("This model writes 4096 output tokens", 500),
        Raw({"detail": [{"loc": ["body", "max_tokens"], "msg": "Input should be at most 4096"}]}, 422),
    ],
)
async def test_a_stated_cap_on_replies_is_met(complaint):
    with ChatServer(rules=[lambda body: body["max_tokens"] > 4096 and complaint]) as server:
        await twice(server, options={"context": 100_000}, max_tokens=8192)
    assert [body["max_tokens"] for body in server.bodies(CHAT)] == [8192, 4096, 4096]


async def test_a_cap_in_the_list_of_models_or_the_profile_needs_no_refusal():
    listed = {"data": [{"id": "x", "top_provider": {"max_completion_tokens": 300}}]}
    with ChatServer(routes={"/v1/models": listed}) as server:
        await ask(X, server.url)
        await twice(server, options={"max_output_tokens": 70, "system_role": False}, messages=RULES)
    assert [body["max_tokens"] for body in server.taken] == [300, 70, 70]
    assert roles(server.taken[1]) == ["user"]


@pytest.mark.parametrize(
    "complaint",
    [
        "This model's maximum context length is 3000 tokens. However, you requested 8200 tokens.",
        "max_tokens (8192) exceeds the context window (3000)",
        refusal("Request too large for x on tokens per min (TPM): Limit 3000, Requested 8200.", 429),
    ],
)
async def test_a_limit_on_prompt_and_reply_together_shortens_the_reply(complaint):
    with ChatServer(rules=[lambda body: body["max_tokens"] > 3000 and complaint]) as server:
        async with provider(X, server.url, context=100_000) as model:
            assert (await model.complete(request(max_tokens=8192))).text == "ok"
            with pytest.raises(ContextOverflow, match="context of 3000"):
                await model.complete(request("1" * 2900))


async def test_a_refusal_that_only_an_unstreamed_request_shows():
    full = refusal("This model's maximum context length is 512 tokens", code="context_length_exceeded")
    rules = [lambda body: Raw("") if body.get("stream") else full]
    with ChatServer(rules=rules) as server, pytest.raises(ContextOverflow):
        await ask(X, server.url, "1" * 600)


async def test_reasoning_is_left_out_where_it_is_refused():
    def rule(body):
        return "reasoning" in str(body) and "property 'messages.2.assistant.reasoning' is unsupported"

    with ChatServer(calling("ls", reasoning="hm"), rules=[rule]) as server:
        await twice(server, messages=after(await ask(X, server.url)))
    assert (server.refusals, len(server.taken)) == (1, 3)


@pytest.mark.parametrize(
    "complaint",
    [
        "The `reasoning_content` in the thinking mode must be passed back to the API.",
        "Expected reasoning_content in the message at index 2",
        "An assistant message with tool calls has no reasoning_content",
        "reasoning_content was not provided",
        "reasoning_content cannot be empty",
    ],
)
async def test_a_call_made_without_reasoning_gets_the_field_where_it_is_required(complaint):
    def rule(body):
        lacks = any("tool_calls" in one and not one.get("reasoning_content") for one in body["messages"])
        return lacks and complaint

    with ChatServer(calling("ls"), rules=[rule]) as server:
        await twice(server, messages=after(await ask(X, server.url)))
    assert (server.refusals, len(server.taken)) == (1, 3)


async def test_reasoning_details_go_back_as_whole_blocks():
    text, sealed = {"type": "reasoning.text", "index": 0}, {"type": "reasoning.encrypted", "index": 0}
    pieces = [{**text, "text": "Let", "signature": ""}, {**text, "text": " me"}, {**text, "signature": "s"}]
    others = [{**sealed, "id": "a", "data": "1"}, {**sealed, "id": "b", "data": "2"}]
    with ChatServer([*({"reasoning_details": [one]} for one in pieces + others), calling("ls")]) as server:
        await ask(X, server.url, messages=after(await ask(X, server.url)))
    joined = {**text, "text": "Let me", "signature": "s"}
    assert server.taken[1]["messages"][2]["reasoning_details"] == [joined, *others]


async def test_a_signature_that_no_longer_holds_is_left_out_and_later_ones_are_not():
    def signed(signature):
        return calling("ls", reasoning_details=[{"type": "reasoning.text", "signature": signature}])

    rules = [lambda body: "stale" in str(body) and "Invalid `signature` in `thinking` block"]
    with ChatServer(signed("stale"), signed("fresh"), rules=rules) as server:
        async with provider(X, server.url) as model:
            history = after(await model.complete(request()))
            history += after(await model.complete(request(messages=history)))[2:]
            await model.complete(request(messages=history))
    assert server.refusals == 1 and "fresh" in str(server.taken[-1])


def tools_need_no_effort(body):
    return (
        "tools" in body
        and body.get("reasoning_effort") != "none"
        and "Function tools with reasoning_effort are not supported for gpt-5.6 in /v1/chat/completions. "
        "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
    )


async def test_tools_get_no_reasoning_effort_where_they_need_that():
    with ChatServer(rules=[tools_need_no_effort]) as server:
        await twice(server, tools=STANDARD_TOOLS)
        assert (server.refusals, len(server.taken)) == (1, 2)
        with pytest.raises(ToolsRejected):
            await twice(server, options={"think": "high"}, tools=STANDARD_TOOLS)
        await twice(server, options={"think": "high"})
    assert server.taken[-1]["reasoning_effort"] == "high"


async def test_a_model_that_must_reason_and_then_takes_no_tools_is_sent_to_the_text_protocol():
    def must_reason(body):
        return "reasoning_effort" in body and "'reasoning_effort' does not support 'none' with this model."

    with ChatServer(rules=[tools_need_no_effort, must_reason]) as server, pytest.raises(ToolsRejected):
        await ask(X, server.url, tools=STANDARD_TOOLS)


@pytest.mark.parametrize("shown", [{}, {"reasoning_content": "hm"}, {"content": "<think>hm"}])
async def test_thinking_does_not_crowd_out_a_rooms_advice(shown):
    def reasoner(body):
        return {"content": "Try ls."} if body["max_tokens"] > 3000 else {**shown, "finish_reason": "length"}

    with ChatServer(reasoner) as server:
        async with provider(X, server.url) as model:
            assert [await advise(model, "How?", "$") for _ in range(2)] == ["Try ls."] * 2
        assert len(server.taken) == 3
        async with provider(X, server.url, max_output_tokens=400) as model:
            assert "`max_output_tokens`" in await advise(model, "How?", "$")


async def test_a_refused_prefill_is_asked_for_instead():
    rules = [lambda body: roles(body)[-1] == "assistant" and "Assistant response prefill is incompatible"]
    with ChatServer({"content": "1, 2"}, rules=rules) as server:
        turns = await twice(server, options={"prefill": True}, prefill="1, ")
    assert ([turn.text for turn in turns], server.refusals) == (["2", "2"], 1)


@pytest.mark.parametrize(
    ("model", "options", "sent"),
    [
        ("gemini/gemini-3.1-pro-preview", {}, None),
        ("openai/google/gemini-flash-latest", {}, None),
        ("gemini/gemini-2.5-flash", {}, 0),
        ("gemini/gemini-3-flash", {"temperature": 0.5}, 0.5),
    ],
)
async def test_gemini_3_keeps_its_own_temperature(model, options, sent):
    with ChatServer() as server:
        await twice(server, model, options)
    assert server.taken[0].get("temperature") == sent


async def test_tokens_that_are_streamed_as_json_values_are_text():
    pieces = ['{"command": "sleep ', 1, 0, '"}']
    deltas = [
        {"tool_calls": [{"index": 0, "function": {"name": "run_shell", "arguments": p}}]} for p in pieces
    ]
    deltas += [{"reasoning": 7}, *({"content": piece} for piece in (1, 0, " ", 0.005, None, " ", False))]
    with ChatServer(deltas) as server:
        turn = await ask("workers-ai/@cf/x", server.url)
    assert (turn.text, turn.thinking, turn.calls[0].arguments) == (
        "10 0.005 false",
        "7",
        {"command": "sleep 10"},
    )


@pytest.mark.parametrize(
    ("complaint", "cap"),
    [
        ("You asked for 8192 tokens, but this model generates at most 4096.", 4096),
        ("Request contains an invalid argument.", 2048),
        ("input length and `max_tokens` exceed context limit: 120 + 8192 > 5000", 4096),
    ],
)
async def test_a_cap_in_unknown_words_is_found_by_trying_the_usual_ones(complaint, cap):
    with ChatServer(rules=[lambda body: body["max_tokens"] > cap and complaint]) as server:
        await twice(server, options={"context": 100_000}, max_tokens=8192)
    assert [body["max_tokens"] for body in server.taken] == [cap, cap]


async def test_a_refusal_that_no_cap_fixes_is_reported_and_teaches_nothing():
    with ChatServer(rules=[lambda body: "bad" in str(body) and "No such thing"]) as server:
        async with provider(X, server.url, context=100_000) as model:
            with pytest.raises(ModelError, match="No such thing"):
                await model.complete(request("bad", max_tokens=8192))
            await model.complete(request(max_tokens=8192))
    assert (server.refusals, server.taken[0]["max_tokens"]) == (3, 8192)


@pytest.mark.parametrize("model", [X, "anthropic/x"])
@pytest.mark.parametrize("cap", [0, -1, "many"])
async def test_a_listed_cap_that_is_no_count_is_passed_over(model, cap):
    routes = {
        "/v1/models": {"data": [{"id": "x", "max_completion_tokens": cap}]},
        "/v1/models/x": {"max_tokens": cap},
        "/v1/messages": {"content": []},
    }
    with ChatServer(routes=routes) as server:
        await ask(model, server.url)
    assert server.seen[-1].body["max_tokens"] == 1024
