"""Which of our errors a server's reply becomes."""

import json
import time

import pytest

from harness.models import Message, ModelError
from tests.support.asking import ask
from tests.support.chat_server import CHAT, ChatServer, calling, refusal, roles
from tests.support.model_server import MockServer, Raw

X = "openai/x"
RULES = (Message(role="system", text="Be brief."), Message(role="user", text="Hello"))


async def test_gemini_is_left_alone_for_as_long_as_its_body_asks():
    arrivals = []

    def limited(_body):
        arrivals.append(time.monotonic())
        error = {
            "code": 429,
            "message": "You exceeded your current quota",
            "details": [{"retryDelay": "0.2s"}],
        }
        return arrivals[-1] - arrivals[0] < 0.2 and Raw(json.dumps([{"error": error}]), 429)

    with ChatServer(rules=[limited]) as server:
        assert (await ask("gemini/x", server.url)).text == "ok"
    assert server.refusals == 1


@pytest.mark.parametrize(
    "reply", [{"refusal": "I can't help"}, calling("ls", finish_reason="content_filter: PROHIBITED_CONTENT")]
)
async def test_a_filtered_reply_is_an_error_and_not_an_answer(reply):
    with (
        ChatServer(reply) as server,
        pytest.raises(ModelError, match=r"refused to answer \((I can|content_f)"),
    ):
        await ask(X, server.url)


@pytest.mark.parametrize(
    ("reply", "hint"),
    [
        (refusal("Request contains an invalid argument."), "native_tools: false"),
        (refusal("Invalid role"), "system_role: false"),
        (refusal("max_tokens is not allowed"), "Set `max_output_tokens`"),
        (refusal("Too large", 413), "Lower `context`"),
        (refusal("The model `x` does not exist", 404), "a name that the server lists"),
        (Raw("Not Found", 404), "with any /v1"),
        (refusal("You exceeded your current quota", 429, code="insufficient_quota"), "Add credit"),
        (refusal("Quota", 429, details=[{"quotaId": "RequestsPerDayPerProject"}]), "day's quota"),
        (refusal("The prompt was filtered", code="content_filter"), "Reword the task"),
    ],
)
async def test_a_permanent_refusal_is_not_retried_and_says_what_to_do(reply, hint):
    with MockServer({CHAT: reply}) as server, pytest.raises(ModelError, match=hint):
        await ask(X, server.url)
    assert len(server.bodies(CHAT)) == 1


@pytest.mark.parametrize(
    "outage",
    [
        refusal("The backend for phi-4-reasoning crashed", 500),
        refusal("No worker with the role decode", 503),
        refusal('Post "http://runner/completion": context deadline exceeded', 500),
        Raw(['data: {"error": {"message": "Rate limit of 500 output tokens a minute exceeded"}}\n\n']),
    ],
)
async def test_an_outage_that_shares_a_word_with_a_refusal_is_tried_again(outage):
    with ChatServer(rules=[lambda _: len(server.bodies(CHAT)) == 1 and outage]) as server:
        await ask(X, server.url)
    first, second = server.bodies(CHAT)
    assert first == second


async def test_a_request_that_the_error_quotes_is_not_read_as_the_complaint():
    def rule(body):
        mistake = {"loc": ["body", "messages", 0, "role"], "msg": "Input should be 'user'", "input": body}
        return "system" in roles(body) and Raw({"detail": [mistake]}, 422)

    with ChatServer(rules=[rule]) as server:
        await ask(X, server.url, messages=(RULES[0], Message(role="user", text="Sum up our content policy")))


async def test_a_user_name_in_the_address_does_not_garble_the_complaint():
    rules = [lambda body: "system" in roles(body) and "Only user and assistant turns are supported"]
    with ChatServer(rules=rules) as server:
        await ask(X, server.url.replace("//", "//user:hunter2@"), messages=RULES)
