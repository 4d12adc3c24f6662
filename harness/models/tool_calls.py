"""Calls as servers send them, and a history that every server will take back."""

import json
import re
import secrets
from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from harness.models.turn import Message, NativeCall

_MAX_DEPTH = 32


def parse_arguments(arguments: JsonValue) -> JsonValue:
    """The object that the text encodes, or else the text itself."""
    if arguments is None or arguments == "":
        return {}
    try:
        value: JsonValue = json.loads(arguments) if isinstance(arguments, str) else arguments
        # NaN and half a surrogate pair are not JSON, though Python reads them.
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
        if isinstance(value, dict) and _depth(value) <= _MAX_DEPTH:
            return value
    except (ValueError, RecursionError):
        pass
    return fix_surrogates(arguments) if isinstance(arguments, str) else json.dumps(arguments)


def fix_surrogates(text: str) -> str:
    """Join surrogate pairs that a stream split between two pieces, and replace stray halves."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _depth(value: JsonValue) -> int:
    if isinstance(value, dict | list):
        return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)
    return 0


def with_unique_ids(calls: Iterable[NativeCall], history: Sequence[Message]) -> tuple[NativeCall, ...]:
    taken = {"", *(call.id for message in history for call in message.calls)}
    unique = []
    for call in calls:
        call_id = _new_id() if call.id in taken or fix_surrogates(call.id) != call.id else call.id
        unique.append(call.model_copy(update={"id": call_id, "name": fix_surrogates(call.name)}))
        taken.add(call_id)
    return tuple(unique)


def _new_id() -> str:
    # Mistral's templates take nine letters and digits, and nothing else.
    return secrets.token_hex(5)[:9]


def sendable(messages: Sequence[Message]) -> tuple[Message, ...]:
    """Give each call an object for arguments and exactly one result, straight after it.

    One lapse would make a strict server refuse this request and every later one.
    """
    sent: list[Message] = []
    at = 0
    while at < len(messages):
        message, results = messages[at], []
        at += 1
        while at < len(messages) and messages[at].role == "tool":
            results.append(messages[at])
            at += 1
        if message.role == "tool":
            results.insert(0, message)
        else:
            calls = tuple(_repair_call(call, f"c{at:05}{n:03}") for n, call in enumerate(message.calls))
            sent.append(message.model_copy(update={"calls": calls}))
            sent += [
                _take_result(old.id, new, results) for old, new in zip(message.calls, calls, strict=True)
            ]
        sent += [Message(role="user", text=result.text) for result in results]
    return tuple(sent)


def sanitize_name(name: str) -> str:
    """Hosted APIs refuse a history in which a tool's name or id has any other character."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)[:128]


def _repair_call(call: NativeCall, spare_id: str) -> NativeCall:
    arguments = parse_arguments(call.arguments)
    return NativeCall(
        id=call.id or spare_id,
        name=sanitize_name(call.name) or "unnamed",
        arguments=arguments if isinstance(arguments, dict) else {},
        echo=call.echo,
    )


def _take_result(call_id: str, call: NativeCall, results: list[Message]) -> Message:
    found = next((result for result in results if result.call_id == call_id), None)
    if found:
        results.remove(found)
    result = found or Message(role="tool", text="Not run.", is_error=True)
    return result.model_copy(update={"call_id": call.id, "tool_name": call.name})
