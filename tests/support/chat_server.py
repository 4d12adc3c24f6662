"""A mock of an OpenAI-compatible server that holds each request to the rules of a real one."""

import json

from tests.support.model_server import MockServer, Raw

CHAT = "/v1/chat/completions"


class ChatServer(MockServer):
    """Each rule takes a request's JSON and gives a refusal, its message, or None.

    A request that passes gets the next reply: a message's fields, a list of deltas, or a function of the
    request that gives either. The last reply repeats for ever. `taken` holds those requests.
    """

    def __init__(self, *replies, rules=(), streams=True, routes=None):
        super().__init__({**(routes or {}), CHAT: self._chat})
        self._replies, self._rules, self._streams = replies or [{"content": "ok"}], rules, streams
        self.taken = []

    @property
    def refusals(self):
        return len(self.bodies(CHAT)) - len(self.taken)

    def _chat(self, body):
        for rule in self._rules:
            if complaint := rule(body):
                return complaint if isinstance(complaint, Raw) else refusal(complaint)
        reply = self._replies[min(len(self.taken), len(self._replies) - 1)]
        self.taken.append(body)
        reply = reply(body) if callable(reply) else reply
        deltas = reply if isinstance(reply, list) else [reply]
        ending = {"finish_reason": deltas[-1].get("finish_reason", "stop")}
        if not self._streams:
            return {"choices": [{"message": reply, **ending}]}
        chunks = [*({"choices": [{"delta": delta}]} for delta in deltas), {"choices": [ending]}]
        return Raw([f"data: {json.dumps(chunk)}\n\n" for chunk in chunks])


def refusal(message, status=400, **fields):
    return Raw({"error": {"message": message, **fields}}, status)


def calling(command, **fields):
    function = {"name": "run_shell", "arguments": json.dumps({"command": command})}
    return {"tool_calls": [{"index": 0, "function": function}], **fields}


def roles(body):
    return [message["role"] for message in body["messages"]]
