"""What one server or chat template can't take, and a request in the shape that it can."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from harness.calls import ToolSpec
from harness.models.requests.reasoning import SIGNED_FIELDS, TEXT_FIELDS, signed_part
from harness.models.server_errors import patterns
from harness.models.turn import Message, Request


@dataclass(frozen=True)
class Quirks:
    no_system_role: bool = False
    roles_alternate: bool = False
    no_prefill: bool = False
    loses_tools: bool = False
    """The template garbles the list of tools, or shows it only next to the last message."""
    text_hides_calls: bool = False
    """The template leaves a message's calls out if it also has text."""
    required_reasoning: frozenset[str] = frozenset()
    """The fields that every past turn must have, even one in which the model did not reason."""
    refuses_reasoning: bool = False
    rejected_signatures: frozenset[str] = frozenset()
    reply_cap: int | None = None
    context: int | None = None
    """A size that the server named in a refusal, below the one that we had assumed."""


def with_listed_cap(quirks: Quirks, cap: object) -> Quirks:
    """A list of models may give 0 or -1 for a cap that it does not know."""
    return replace(quirks, reply_cap=cap) if isinstance(cap, int) and cap > 0 else quirks


def infer_quirks(quirks: Quirks, complaint: str, sent: Request) -> Iterator[Quirks]:
    """What a refusal may mean, the likeliest first. Each only adds a quirk, so learning comes to an end."""
    if cap := patterns.stated_reply_cap(complaint, sent.max_tokens):
        yield replace(quirks, reply_cap=cap)
    if patterns.SIGNATURE.search(complaint):
        signed = {signed_part(message.echo) for message in sent.messages} - {""}
        yield replace(quirks, rejected_signatures=quirks.rejected_signatures | signed)
    if patterns.REASONING.search(complaint):
        if patterns.MISSING.search(complaint):
            for name in sorted(TEXT_FIELDS, key=lambda name: name not in complaint):
                yield replace(quirks, required_reasoning=quirks.required_reasoning | {name})
        yield replace(quirks, refuses_reasoning=True)
    if patterns.PREFILL.search(complaint):
        yield replace(quirks, no_prefill=True)
    if patterns.ROLES.search(complaint):
        if "system" not in complaint.lower():
            yield replace(quirks, roles_alternate=True)
        # A template with no system role often says only that roles must alternate.
        yield replace(quirks, roles_alternate=True, no_system_role=True)


def apply_quirks(request: Request, quirks: Quirks) -> Request:
    messages = [
        _assistant_message(one, quirks) if one.role == "assistant" else one for one in request.messages
    ]
    if quirks.loses_tools and request.tools:
        messages = _with_tools_listed(messages, request.tools)
    if quirks.no_system_role:
        messages = [
            one.model_copy(update={"role": "user"}) if one.role == "system" else one for one in messages
        ]
    if quirks.no_system_role or quirks.roles_alternate:
        messages = _alternating(messages)
    return request.model_copy(update={"messages": tuple(messages)})


def _assistant_message(message: Message, quirks: Quirks) -> Message:
    echo, dropped = dict(message.echo), list[str]()
    for name in quirks.required_reasoning:
        echo[name] = echo.get(name) or message.thinking or " "  # some take an empty one for a missing one
    if signed_part(echo) in quirks.rejected_signatures:
        dropped += SIGNED_FIELDS
    if quirks.refuses_reasoning:
        dropped += (*TEXT_FIELDS, "reasoning_details")
    return message.model_copy(
        update={
            "text": "" if quirks.text_hides_calls and message.calls else message.text,
            "echo": {name: value for name, value in echo.items() if name not in dropped},
        }
    )


def _with_tools_listed(messages: list[Message], tools: Sequence[ToolSpec]) -> list[Message]:
    described = ({"name": t.name, "description": t.description, "parameters": t.json_schema()} for t in tools)
    listing = "\n".join(["You can call these tools at every turn:", *map(json.dumps, described)])
    if messages and messages[0].role == "system":
        return [_extended(messages[0], listing), *messages[1:]]
    return [Message(role="system", text=listing), *messages]


def _alternating(messages: list[Message]) -> list[Message]:
    joined: list[Message] = []
    for message in messages:
        before = joined[-1].role if joined else None
        if message.role == "user" and before in ("user", "tool"):
            joined[-1] = _extended(joined[-1], message.text)
        elif message.role == before == "assistant":
            joined[-1] = message.model_copy(update={"text": _extended(joined[-1], message.text).text})
        else:
            joined.append(message)
    return joined


def _extended(message: Message, text: str) -> Message:
    return message.model_copy(update={"text": f"{message.text}\n\n{text}"})
