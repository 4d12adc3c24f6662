"""Servers that implement little of an API, or use its less usual forms."""

import asyncio
import json

import pytest

from harness.models import Message, ModelError, NativeCall
from harness.models.local.ollama.server import is_ollama_up
from tests.support.asking import ask, look_up
from tests.support.model_server import MockServer, Raw

CHAT = "/v1/chat/completions"
HI = {"choices": [{"message": {"content": "hi"}}]}
LS = '{"command": "ls"}'


def stream(*choices):
    return Raw(
        [*(f"data: {json.dumps({'choices': [choice]})}\n\n" for choice in choices), "data: [DONE]\n\n"]
    )


def piece(name=None, arguments="", **fields):
    return {"delta": {"tool_calls": [{"function": {"name": name, "arguments": arguments}, **fields}]}}


@pytest.mark.parametrize(
    ("model", "path", "body"),
    [
        ("openai/x", CHAT, stream({"delta": {"content": "hi"}}).body),
        ("ollama/x", "/api/chat", [{"message": {"content": "hi"}, "done": True}]),
    ],
)
async def test_a_finished_reply_counts_though_its_connection_is_dropped(model, path, body):
    reply = Raw(body, drop=True)
    with MockServer({"/api/show": {}, path: reply}) as server:
        assert (await ask(model, server.url)).text == "hi"
    assert len(server.bodies(path)) == 1


async def test_a_finished_reply_counts_though_its_connection_stays_open():
    async def answer(reader, writer):
        is_chat = b"/api/chat" in await reader.readline()
        done = b'\r\n{"message": {"content": "hi"}, "done": true}\n'
        shown = b"content-length: 2\r\nconnection: close\r\n\r\n{}"
        writer.write(b"HTTP/1.1 200 OK\r\n" + (done if is_chat else shown))
        await reader.read()
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server, asyncio.timeout(30):
        assert (await ask("ollama/x", f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}")).text == "hi"


async def test_an_ollama_that_only_lists_and_chats():
    routes = {"/api/tags": {"models": [{"name": "x:latest"}]}, "/api/chat": {"message": {"content": "hi"}}}
    with MockServer(routes) as server:
        assert is_ollama_up(server.url) and (await look_up("ollama/x", server.url)).native_tools
        turn = await ask("ollama/x", server.url)
        with pytest.raises(ModelError, match="no model 'y'"):
            await look_up("ollama/y", server.url)
    assert (turn.text, turn.finish) == ("hi", "stop")


@pytest.mark.parametrize("other", [Raw("", 502), Raw("", drop=True), {"data": [{"object": "model"}]}])
async def test_only_the_chat_path_has_to_work(other):
    routes = dict.fromkeys(["/v1/models", "/v1/models/x", "/props", "/api/ps", "/api/v0/models"], other)
    with MockServer(
        {**routes, CHAT: HI, "/v1/messages": {"content": [{"type": "text", "text": "hi"}]}}
    ) as server:
        assert [(await ask(model, server.url)).text for model in ("openai/x", "anthropic/x")] == ["hi", "hi"]


@pytest.mark.parametrize(
    "choices",
    [
        [piece("run_", index=0), piece("shell", index=0), piece(None, LS, index=0)],
        [piece("run_shell", LS[:4], id="1", index=0), piece(None, LS[4:], id="2", index=0)],
        [{"delta": {"function_call": {"name": "run_shell", "arguments": LS}}}],
        [piece("run_shell", LS), {"delta": {}, "message": piece("run_shell", LS)["delta"]}],
    ],
    ids=["name in pieces", "an id for each piece", "function_call", "repeated at the end"],
)
async def test_one_call_stays_one_call(choices):
    with MockServer({CHAT: stream(*choices)}) as server:
        turn = await ask("openai/x", server.url)
    assert [(call.name, call.arguments) for call in turn.calls] == [("run_shell", {"command": "ls"})]


async def test_a_call_never_gets_the_arguments_of_the_next():
    with MockServer({CHAT: stream(piece("run_shell", " "), piece("schedule", LS))}) as server:
        turn = await ask("openai/x", server.url)
    assert [(call.name, call.arguments) for call in turn.calls] == [
        ("run_shell", " "),
        ("schedule", {"command": "ls"}),
    ]


async def test_streaming_and_fields_that_a_validator_refuses_are_left_out():
    def strict(body):
        if "seed" in body:
            return Raw({"detail": [{"type": "extra_forbidden", "loc": ["body", "seed"], "msg": "No"}]}, 422)
        return Raw({"error": {"message": "Streaming is not supported"}}, 400) if body.get("stream") else HI

    with MockServer({CHAT: strict}) as server:
        assert (await ask("openai/x", server.url)).text == "hi"
    assert not {"seed", "stream", "stream_options"} & server.bodies(CHAT)[-1].keys()


async def test_an_empty_turn_and_an_odd_name_do_not_poison_the_history():
    odd = Message(role="assistant", calls=(NativeCall(id="a", name="run shell<|x|>", arguments={}),))
    with MockServer({CHAT: HI}) as server:
        await ask("openai/x", server.url, messages=(Message(role="assistant"), odd))
    empty, called, _ = server.bodies(CHAT)[0]["messages"]
    assert empty["content"] and called["tool_calls"][0]["function"]["name"] == "run_shell__x__"


async def test_half_a_surrogate_pair_in_a_call_can_be_stored():
    with MockServer({CHAT: stream(piece("a\ud83d", LS, id="\ud83d"))}) as server:
        assert "a\ufffd" in (await ask("openai/x", server.url)).model_dump_json()


async def test_a_refused_call_id_is_not_blamed_on_the_model():
    refusal = Raw({"error": {"message": "Invalid tool_call_id"}}, 400)
    with MockServer({CHAT: refusal}) as server, pytest.raises(ModelError, match="400"):
        await ask("openai/x", server.url)
