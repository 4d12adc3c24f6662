"""Whole runs, through the real adapters, against servers that refuse a history of the wrong shape."""

import hashlib
import json
from itertools import pairwise

import pytest

from harness.agent import RunSettings, run_task
from harness.agent.journal.history import History
from harness.agent.strategies.tools import build_request
from tests.support.asking import provider
from tests.support.boxes import emptied_box  # noqa: F401
from tests.support.chat_server import ChatServer, calling, roles
from tests.support.model_server import MockServer, Raw

pytestmark = pytest.mark.asyncio(loop_scope="module")

DONE = {"content": "DONE: it ran"}
IN_TEXT = '<tool_call>{"name": "run_shell", "arguments": {"command": "echo again"}}</tool_call>'


async def run(box, server, model="openai/x", context=None, **settings):
    events = []
    async with provider(model, server.url, context=context) as opened:
        settings = RunSettings(strategy="tools", **settings)
        return await run_task("do it", box, opened, settings=settings, on_event=events.append), events


def turns_follow_in_order(body):
    for before, role in pairwise(roles(body)):
        if role == "user" and before in ("user", "tool"):
            return f"Unexpected role 'user' after role '{before}'"
    return None


def reasoning_comes_back(name):
    def rule(body):
        if any("tool_calls" in message and message.get(name) != "hm" for message in body["messages"]):
            return f"thinking is enabled but {name} is missing in assistant tool call message"
        return None

    return rule


@pytest.mark.parametrize(("name", "streams"), [("reasoning_content", True), ("reasoning", False)])
async def test_reasoning_goes_back_with_its_calls_and_also_from_a_journal(box, name, streams):
    rules = [reasoning_comes_back(name)]
    with ChatServer(calling("true", **{name: "hm"}), DONE, rules=rules, streams=streams) as server:
        outcome, events = await run(box, server)
        assert (outcome.status, server.refusals) == ("claimed", 0)
        for keeps_echo in (True, False):  # older journals hold a turn's thinking alone
            lines = [
                event.model_dump_json(exclude=None if keeps_echo else {"turn": {"echo"}}) for event in events
            ]
            started, *rest = (
                type(e).model_validate_json(line) for e, line in zip(events, lines, strict=True)
            )
            async with provider("openai/x", server.url) as resumed:
                assert (await resumed.complete(build_request(History(started, rest)))).text == DONE["content"]


async def test_no_nudge_digest_or_last_step_notice_breaks_the_order_of_roles(box):
    long = [calling(f"seq {n}000 {n}100") for n in (1, 2, 3)]
    with ChatServer({"content": "I will"}, *long, DONE, rules=[turns_follow_in_order]) as server:
        outcome, events = await run(box, server, context=2560, max_steps=4)
    assert (outcome.status, outcome.nudges_used, server.refusals) == ("claimed", 1, 0)
    assert "elided" in [event.type for event in events]
    last = server.taken[-1]["messages"][-1]
    assert last["role"] == "tool" and "This is your last step" in last["content"]


@pytest.mark.parametrize("streams", [True, False])
async def test_a_server_with_all_those_rules_at_once(box, streams):
    rules = [
        lambda body: body["max_tokens"] > 4096 and "This model generates at most 4096.",
        lambda body: "system" in roles(body) and "System role not supported",
        turns_follow_in_order,
        reasoning_comes_back("reasoning_content"),
    ]
    call = calling("true", reasoning_content="hm")
    with ChatServer({"content": "I will"}, call, call, DONE, rules=rules, streams=streams) as server:
        outcome, _ = await run(box, server, context=100_000, max_steps=3)
    assert (outcome.status, outcome.nudges_used, server.refusals) == ("claimed", 1, 2)


async def test_a_template_of_only_users_and_assistants_gets_the_text_protocol(box):
    def alternate(body):
        if roles(body) != (["user", "assistant"] * 9)[: len(body["messages"])]:
            return "Conversation roles must alternate user/assistant/user/assistant/..."
        return None

    with ChatServer(calling("true"), {"content": IN_TEXT}, DONE, rules=[alternate]) as server:
        outcome, _ = await run(box, server)
    assert (outcome.status, len(outcome.commands)) == ("claimed", 2)
    assert server.taken[-1]["messages"][0]["content"].startswith("You do tasks in a Linux container")


def signature(body, place):
    before = json.dumps([body["system"], body["tools"], body["messages"][:place]])
    return hashlib.sha256(before.encode()).hexdigest()


async def test_thinking_that_is_bound_to_its_history_survives_elision(box):
    overflow = Raw({"error": {"message": "prompt is too long"}}, 400)
    script, refused = iter(["echo 1", "echo 2", overflow, "echo 3", overflow, overflow, "echo 4", None]), []

    def claude(body):
        for place, message in enumerate(body["messages"]):
            if message["role"] == "assistant" and message["content"][0].get("signature") != signature(
                body, place
            ):
                refused.append(body)
                return Raw({"error": {"message": "The block is bound to a different conversation."}}, 400)
        if isinstance(command := next(script), Raw):
            return command
        thinking = {"type": "thinking", "thinking": "hm", "signature": signature(body, len(body["messages"]))}
        use = {"type": "tool_use", "id": "t", "name": "run_shell", "input": {"command": command}}
        return {"content": [thinking, use if command else {"type": "text", "text": "DONE: it ran"}]}

    with MockServer({"/v1/messages": claude}) as server:
        outcome, _ = await run(box, server, "anthropic/x")
    assert (outcome.status, len(outcome.commands), refused) == ("claimed", 4, [])
    after_elision = json.dumps(server.bodies("/v1/messages")[3]["messages"])
    assert "echo 2" in after_elision and "<tool_response>\\n2" in after_elision


async def test_a_refusal_by_policy_stops_the_run_with_its_reason_and_runs_nothing(box):
    use = {"type": "tool_use", "id": "t", "name": "run_shell", "input": {"command": "true"}}
    events = [
        {"type": "content_block_start", "index": 0, "content_block": use},
        {"type": "message_delta", "delta": {"stop_reason": "refusal", "stop_details": {"category": "cyber"}}},
    ]
    with MockServer({"/v1/messages": Raw(events)}) as server:
        outcome, _ = await run(box, server, "anthropic/x")
    assert (outcome.reason, outcome.commands, len(server.bodies("/v1/messages"))) == ("model_error", (), 1)
    assert "refused to answer (cyber)" in outcome.summary
