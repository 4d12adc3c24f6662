"""Anthropic's Messages API."""

from collections.abc import Sequence
from urllib.parse import quote

from pydantic import JsonValue

from harness.models.adapters.optional_fields import OptionalFields
from harness.models.adapters.server_info import local_server_info
from harness.models.client import OnText
from harness.models.errors import ModelError
from harness.models.http.schema import Schema
from harness.models.http.transport import Endpoint, Json
from harness.models.requests.quirks import with_listed_cap
from harness.models.server_errors.mapping import ErrorMapper, RequestRefused, TransientError
from harness.models.settings import PRESETS
from harness.models.tool_calls import parse_arguments, sanitize_name
from harness.models.turn import Message, ModelInfo, NativeCall, Request, Turn, Usage

_API_VERSION = "2026-10-21"
_CUT = ("max_tokens", "model_context_window_exceeded")
_STREAMED_FIELDS = ("text", "thinking", "signature", "partial_json")

_BLOCK_SCHEMA = (JsonValue, dict.fromkeys(("type", "id", "name", *_STREAMED_FIELDS), str))
_STOP_SCHEMA = {"stop_reason": str, "stop_details": {"category": str, "explanation": str}}
_USAGE_SCHEMA = dict.fromkeys(
    ("input_tokens", "output_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"), int
)


class Anthropic:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._settings = endpoint.settings
        self._root = endpoint.url.removesuffix("/messages").removesuffix("/v1")
        self._options = OptionalFields(endpoint, "temperature", "cache_control", "stop_sequences")
        endpoint.headers = {"anthropic-version": _API_VERSION}
        if endpoint.key:
            endpoint.headers["x-api-key"] = endpoint.key

    async def look_up(self) -> ModelInfo:
        if local := await local_server_info(self._endpoint, self._root):
            return local
        name = self._settings.name
        url = f"{self._root}/v1/models/{quote(name, safe='', errors='replace')}"
        try:
            entry = await self._endpoint.fetch(url, schema={"max_input_tokens": int})
        except RequestRefused as error:
            if error.status == 404 and error.complaint.startswith("model"):
                raise ModelError(f"{self._root} has no model {name!r}. Check --model.") from None
            if error.is_about_key:
                raise
            entry = {}
        except TransientError as error:
            if error.is_busy:
                raise
            entry = {}
        self._endpoint.quirks = with_listed_cap(self._endpoint.quirks, entry.get("max_tokens"))
        context = (
            self._settings.context or entry.get("max_input_tokens") or PRESETS["anthropic"].context_tokens
        )
        return ModelInfo(name=self._settings.label, context_tokens=context, native_tools=True)

    async def generate(self, request: Request, info: ModelInfo, on_text: OnText) -> Turn:
        url = f"{self._root}/v1/messages"
        errors = self._endpoint.errors
        return await self._options.send(url, self._body(request), lambda: _Reply(on_text, errors))

    def _body(self, request: Request) -> Json:
        body: Json = {
            "model": self._settings.name,
            "messages": _write_messages([*request.messages, Message(role="assistant", text=request.prefill)]),
            "max_tokens": request.max_tokens,
            "cache_control": {"type": "ephemeral"},
            "stream": True,
        }
        if self._settings.base_url or self._settings.temperature is not None:
            # Anthropic's own API no longer takes one. Other servers would default to 0.8.
            body["temperature"] = request.temperature
        if system := "\n\n".join(message.text for message in request.messages if message.role == "system"):
            body["system"] = system
        if stops := [stop for stop in request.stop if stop.strip()]:
            body["stop_sequences"] = stops
        if request.tools:
            body["tools"] = [
                {"name": tool.name, "description": tool.description, "input_schema": tool.json_schema()}
                for tool in request.tools
            ]
        return body


def _write_messages(messages: Sequence[Message]) -> list[Json]:
    """The API refuses empty text, and wants all of a turn's results in one user message."""
    written: list[Json] = []
    for message in messages:
        role = "assistant" if message.role == "assistant" else "user"
        if message.role == "system" or not (blocks := _blocks(message)):
            continue
        if written and written[-1]["role"] == role:
            written[-1]["content"] += blocks
        else:
            written.append({"role": role, "content": blocks})
    return written


def _blocks(message: Message) -> list[Json]:
    if message.role == "tool":
        result = {
            "tool_use_id": sanitize_name(message.call_id),
            "content": message.text,
            "is_error": message.is_error,
        }
        return [{"type": "tool_result", **result}]
    blocks: list[Json] = [{"type": "text", "text": message.text}] if message.text.strip() else []
    blocks += [
        {"type": "tool_use", "id": sanitize_name(call.id), "name": call.name, "input": call.arguments}
        for call in message.calls
    ]
    echo: Json = message.echo
    if blocks:
        for place, block in echo.get("thinking", ()):
            blocks.insert(place, block)
    return blocks


class _Reply:
    event_schema: Schema = {
        "index": int,
        "content_block": _BLOCK_SCHEMA,
        "content": [_BLOCK_SCHEMA],
        "delta": dict.fromkeys(_STREAMED_FIELDS, str) | _STOP_SCHEMA,
        "message": {"usage": _USAGE_SCHEMA},
        "usage": _USAGE_SCHEMA,
        **_STOP_SCHEMA,
    }

    def __init__(self, on_text: OnText, errors: ErrorMapper) -> None:
        self.ended = False
        self._errors = errors
        self._stop_details: Json = {}
        self._on_text = on_text
        self._reason = ""
        self._blocks: dict[int | None, Json] = {}
        self._usage: Json = {}

    def read(self, event: Json) -> None:
        delta = event.get("delta") or {}
        usage = (event.get("message") or event).get("usage") or {}
        self._usage |= {key: count for key, count in usage.items() if count is not None}
        self._stop_details = delta.get("stop_details") or event.get("stop_details") or self._stop_details
        match event.get("type") or ("content" in event and "message"):
            case "content_block_start":
                self._blocks[event.get("index")] = event.get("content_block") or {}
            case "content_block_delta":
                if (block := self._blocks.get(event.get("index"))) is None:
                    raise self._errors.malformed_reply("index")
                for key in delta.keys() & _STREAMED_FIELDS:
                    block[key] = (block.get(key) or "") + (delta[key] or "")
                if delta.get("text"):
                    self._on_text(delta["text"])
            case "message_delta":
                self._reason = delta.get("stop_reason") or self._reason
            case "message_stop":
                self._reason = self._reason or "end_turn"
            case "message":
                self._blocks = dict(enumerate(event.get("content") or ()))
                self._reason = event.get("stop_reason") or "end_turn"
                self._on_text("".join(block.get("text") or "" for block in self._blocks.values()))
        self.ended = bool(self._reason)

    def turn(self) -> Turn:
        if self._reason == "refusal":
            details = filter(None, map(self._stop_details.get, ("category", "explanation")))
            raise self._errors.declined(": ".join(details) or "stop_reason: refusal")
        blocks = list(self._blocks.values())
        if not all(block.get("type") for block in blocks):
            raise self._errors.malformed_reply("content")
        thinking: Json = {
            "thinking": [[at, b] for at, b in enumerate(blocks) if b["type"].endswith("thinking")]
        }
        cached = self._usage.get("cache_read_input_tokens")
        fresh = self._usage.get("input_tokens", 0) + self._usage.get("cache_creation_input_tokens", 0)
        return Turn(
            text="".join(block.get("text") or "" for block in blocks),
            thinking="".join(block.get("thinking") or "" for block in blocks),
            calls=tuple(_read_call(block) for block in blocks if block["type"] == "tool_use"),
            finish="length" if self._reason in _CUT else "stop",
            usage=Usage(
                prompt_tokens=fresh + (cached or 0),
                completion_tokens=self._usage.get("output_tokens", 0),
                cached_tokens=cached or 0,
                cached_is_estimate=cached is None,
            ),
            echo=thinking if thinking["thinking"] else {},
        )


def _read_call(block: Json) -> NativeCall:
    arguments = parse_arguments(block.get("partial_json") or block.get("input"))
    return NativeCall(id=block.get("id") or "", name=block.get("name") or "", arguments=arguments)
