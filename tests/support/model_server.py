"""Loopback stand-ins for model servers. They test logic, and are never evidence about a model."""

import json
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness.models import Turn


@dataclass
class Raw:
    """A reply on the wire. A list body is sent piece by piece, and a dict as a line of JSON."""

    body: object = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    drop: bool = False
    """Close the connection without ending the body."""


@dataclass
class Seen:
    method: str
    path: str
    headers: dict
    body: dict | None


class MockServer:
    """Answers each path from `routes`: a Raw, a dict, a function of the body, or a list of those in turn."""

    def __init__(self, routes=None):
        self.routes = routes or {}
        self.seen = []

    def bodies(self, path):
        return [seen.body for seen in self.seen if seen.path.partition("?")[0] == path]

    def answer(self, path, body):
        reply = self.routes.get(path, Raw("404 page not found", 404))
        if isinstance(reply, list):
            reply = reply[min(len(self.bodies(path)), len(reply)) - 1]
        return reply(body) if callable(reply) else reply

    def __enter__(self):
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.mock = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
        if self._server.failed_asserts:
            raise self._server.failed_asserts[0]


class ModelServer(MockServer):
    """Speaks Ollama's API. Each reply is a Turn, its text, a Raw, or a function of the request's JSON.

    The last reply repeats for ever. `requests` holds the JSON of each chat request. Any model name is
    known, unless `models` lists some. With `prefill`, a reply is what follows the prefill.
    """

    def __init__(self, *replies, tools=True, prefill=True, context=8192, parameters=8e9, models=None, **show):
        super().__init__(
            {
                "/api/version": {"version": "0.24.0"},
                "/api/tags": {"models": [{"name": name, "size": 10**9} for name in models or ()]},
                "/api/show": self._show,
                "/api/chat": list(replies) or ["DONE: nothing to do"],
            }
        )
        self._models = models
        self._shown = {
            "capabilities": ["completion", "tools"] if tools else ["completion"],
            "template": "{{ .Prompt }}{{ .Response }}" if prefill else "{{ .Prompt }}",
            "model_info": {"llama.context_length": context, "general.parameter_count": int(parameters)},
            **show,
        }

    @property
    def requests(self):
        return self.bodies("/api/chat")

    def answer(self, path, body):
        if path == "/api/chat" and body.get("tools") and "tools" not in self._shown["capabilities"]:
            return Raw({"error": f"{body['model']} does not support tools"}, 400)
        reply = super().answer(path, body)
        reply = Turn(text=reply) if isinstance(reply, str) else reply
        return _ollama_stream(reply, body) if isinstance(reply, Turn) else reply

    def _show(self, body):
        if self._models is not None and body["model"] not in self._models:
            return Raw({"error": f"model '{body['model']}' not found"}, 404)
        return self._shown


def _ollama_stream(turn, body):
    if turn.finish == "unparsable_call":
        return Raw({"error": f"error parsing tool call: {turn.text}"}, 500)
    calls = [{"id": c.id, "function": {"name": c.name, "arguments": c.arguments}} for c in turn.calls]
    messages = [{"content": turn.text[at : at + 16]} for at in range(0, len(turn.text), 16)]
    messages += [{"thinking": turn.thinking, "tool_calls": calls}]
    size = sum(len(message["content"]) for message in body["messages"]) // 4
    last = {
        "done": True,
        "done_reason": turn.finish,
        "prompt_eval_count": turn.usage.prompt_tokens or size,
        "eval_count": turn.usage.completion_tokens or 10,
    }
    return Raw(
        [*({"message": {"role": "assistant", **message}, "done": False} for message in messages), last]
    )


class _Server(ThreadingHTTPServer):
    failed_asserts = ()
    """Of a test's reply functions. The server's thread would only print them."""

    def handle_error(self, request, address):
        if isinstance(error := sys.exception(), AssertionError):
            self.failed_asserts += (error,)
        super().handle_error(request, address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        content = self.rfile.read(int(self.headers.get("content-length", 0)))
        body = json.loads(content) if content else None
        mock = self.server.mock
        mock.seen.append(Seen(self.command, self.path, {k.lower(): v for k, v in self.headers.items()}, body))
        reply = mock.answer(self.path.partition("?")[0], body)
        self.close_connection = True
        with suppress(ConnectionError):  # the client may have cancelled
            self._send(reply if isinstance(reply, Raw) else Raw(reply))

    do_POST = do_HEAD = do_GET

    def _send(self, reply):
        self.send_response(reply.status)
        for name, value in {"transfer-encoding": "chunked", "connection": "close", **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "HEAD":
            return
        for piece in reply.body if isinstance(reply.body, list) else [reply.body]:
            piece = json.dumps(piece, ensure_ascii=False) + "\n" if isinstance(piece, dict) else piece
            piece = piece.encode() if isinstance(piece, str) else piece
            if piece:
                self.wfile.write(b"%x\r\n%s\r\n" % (len(piece), piece))
        if not reply.drop:
            self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *_):
        pass
