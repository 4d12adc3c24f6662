"""Puts a chat completion together from its events, streamed or whole."""

import json
import re
from dataclasses import dataclass, field

from pydantic import JsonValue

from harness.models.client import OnText
from harness.models.http.schema import Schema
from harness.models.http.transport import Json
from harness.models.requests.reasoning import TEXT_FIELDS, joined_details
from harness.models.server_errors.mapping import ErrorMapper, TransientError, UnparsableCall
from harness.models.tool_calls import fix_surrogates, parse_arguments
from harness.models.turn import NativeCall, Turn, Usage

_DECLINED = re.compile(r"content_filter|refusal|safety|prohibited|blocklist|recitation", re.IGNORECASE)
_MESSAGE_SCHEMA = {
    "tool_calls": [{"function": {"name": str}, "extra_content": JsonValue}],
    "function_call": {"name": str},
    "reasoning_details": (JsonValue, [{"text": str, "summary": str, "data": str}]),
}


@dataclass
class _PartialCall:
    index: int | None
    id: str
    name: str = ""
    arguments: list[str] = field(default_factory=list)
    echo: Json = field(default_factory=dict)

    def to_call(self) -> NativeCall:
        arguments = parse_arguments("".join(self.arguments))
        return NativeCall(id=self.id, name=self.name, arguments=arguments, echo=self.echo)

    def is_continued_by(self, call_id: str, name: str, arguments: str) -> bool:
        """Some servers give every call index 0, or one id, or neither."""
        if call_id and self.id and call_id != self.id:
            # Others make up a new id for each piece of one call.
            return bool(arguments) and not name and not isinstance(self.to_call().arguments, dict)
        if name and self.name and name != self.name and self.arguments:
            return False
        starts_anew = name and self.name and arguments.lstrip()[:1] in ("{", "") and self.arguments
        return not (starts_anew and isinstance(self.to_call().arguments, dict) and (arguments or not call_id))


class Completion:
    event_schema: Schema = {
        "choices": [{"finish_reason": str, "delta": _MESSAGE_SCHEMA, "message": _MESSAGE_SCHEMA}],
        "usage": {
            "prompt_tokens": int,
            "completion_tokens": int,
            "prompt_tokens_details": {"cached_tokens": int},
        },
    }

    def __init__(self, on_text: OnText, errors: ErrorMapper) -> None:
        self.ended = False
        self._errors = errors
        self._on_text = on_text
        self._text: list[str] = []
        self._refusal = ""
        self._reasoning: dict[str, list[str]] = {}
        self._details: list[Json] = []
        self._calls: list[_PartialCall] = []
        self._reason = ""
        self._usage: Json = {}

    def read(self, event: Json) -> None:
        self._usage = event.get("usage") or self._usage
        choice = (event.get("choices") or [{}])[0]
        self._reason = choice.get("finish_reason") or self._reason
        self.ended = self.ended or bool(self._reason or event.get("done") or choice.get("message"))
        # A stream may end with the whole message once more.
        unstreamed = None if self._text or self._calls else choice.get("message")
        delta = choice.get("delta") or unstreamed or {}
        if piece := _text(delta.get("content")):
            self._text.append(piece)
            self._on_text(piece)
        self._refusal += _text(delta.get("refusal"))
        for name in TEXT_FIELDS:
            if delta.get(name) is not None:
                self._reasoning.setdefault(name, []).append(_text(delta[name]))
        self._details += delta.get("reasoning_details") or ()
        for place, fragment in enumerate(delta.get("tool_calls") or ()):
            self._read_call({**fragment, "index": place} if delta is unstreamed else fragment)
        if delta.get("function_call") and not delta.get("tool_calls"):
            self._read_call({"function": delta["function_call"]})

    def _read_call(self, fragment: Json) -> None:
        index, call_id = fragment.get("index"), str(fragment.get("id") or "")
        function = fragment.get("function") or {}
        name, arguments = function.get("name") or "", function.get("arguments")
        arguments = "" if arguments == {} else _text(arguments)
        call = next((call for call in reversed(self._calls) if index in (None, call.index)), None)
        if call is None or not call.is_continued_by(call_id, name, arguments):
            call = _PartialCall(index, call_id)
            self._calls.append(call)
        call.id = call.id or call_id
        call.name += name if name != call.name else ""
        if arguments:
            call.arguments.append(arguments)
        if fragment.get("extra_content"):
            call.echo["extra_content"] = fragment["extra_content"]

    def turn(self) -> Turn:
        if "malformed_function_call" in self._reason.lower():
            raise UnparsableCall("malformed function call")
        if self._reason == "error":
            raise TransientError("The model's provider failed in mid-reply. Try again later.")
        if self._refusal or _DECLINED.search(self._reason):
            raise self._errors.declined(self._refusal or self._reason)
        # Reasoning goes back under the name that it came with.
        echo: Json = {name: fix_surrogates("".join(pieces)) for name, pieces in self._reasoning.items()}
        thinking = max(echo.values(), key=len, default="")
        if self._details:
            echo["reasoning_details"] = joined_details(self._details)
        cached = (self._usage.get("prompt_tokens_details") or {}).get("cached_tokens")
        return Turn(
            text="".join(self._text),
            thinking=thinking,
            calls=tuple(call.to_call() for call in self._calls),
            finish="length" if self._reason in ("length", "model_length") else "stop",
            usage=Usage(
                prompt_tokens=self._usage.get("prompt_tokens") or 0,
                completion_tokens=self._usage.get("completion_tokens") or 0,
                cached_tokens=cached or 0,
                cached_is_estimate=cached is None,
            ),
            echo=echo,
        )


def _text(value: object) -> str:
    """Workers AI sends a token that reads as JSON, such as `0` or `true`, as that value."""
    if isinstance(value, list) and all(isinstance(part, dict) for part in value):
        return "".join(_text(part.get("text")) for part in value)
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)
