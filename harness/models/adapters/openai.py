"""OpenAI's chat completions, as llama-server, vLLM, LM Studio, OpenRouter, Gemini and Workers AI speak it."""

import json
import re
from urllib.parse import urlsplit

from harness.models.adapters.ollama import function_tool
from harness.models.adapters.openai_reply import Completion
from harness.models.adapters.optional_fields import OptionalFields
from harness.models.adapters.server_info import DEFAULT_LOCAL_CONTEXT, local_server_info, no_such_model
from harness.models.client import OnText
from harness.models.errors import ToolsRejected
from harness.models.http.transport import Endpoint, Json, is_loopback
from harness.models.requests.quirks import with_listed_cap
from harness.models.requests.reasoning import joined_details
from harness.models.server_errors.mapping import RequestRefused, ToolsConflictWithReasoning
from harness.models.settings import PRESETS
from harness.models.turn import Message, ModelInfo, Request, Turn

_MAX_STOPS = 4
# Google warns that Gemini 3 and later loop at any temperature but their own.
_KEEPS_ITS_TEMPERATURE = re.compile(r"gemini-([3-9]|\d\d\b|[a-z-]+-latest)", re.IGNORECASE)
_MODEL_SCHEMA = {
    "max_model_len": int,
    "context_length": int,
    "context_window": int,
    "top_provider": dict,
    "supported_parameters": list,
}


class OpenAI:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._settings = endpoint.settings
        self._base = endpoint.url.removesuffix("/chat/completions")
        if not urlsplit(self._base).path:
            self._base += "/v1"
        self._options = OptionalFields(
            endpoint,
            *("temperature", "seed", "stop", "stream_options", "chat_template_kwargs"),
            renamed={"max_tokens": "max_completion_tokens"},
        )
        self._tools_need_reasoning_off = False

    async def look_up(self) -> ModelInfo:
        listed = (await self._endpoint.fetch_if_there(f"{self._base}/models", {"data": [dict]})).get(
            "data"
        ) or []
        if local := await local_server_info(self._endpoint, self._base.removesuffix("/v1")):
            return local
        entry = self._endpoint.validate(self._entry(listed), _MODEL_SCHEMA)
        reported = entry.get("max_model_len") or entry.get("context_length") or entry.get("context_window")
        cap = (entry.get("top_provider") or entry).get("max_completion_tokens")
        self._endpoint.quirks = with_listed_cap(self._endpoint.quirks, cap)
        assumed = PRESETS[self._settings.provider].context_tokens
        if self._settings.provider == "openai" and is_loopback(self._base) and not self._endpoint.key:
            assumed = DEFAULT_LOCAL_CONTEXT
        return ModelInfo(
            name=self._settings.label,
            context_tokens=self._settings.context or reported or assumed,
            native_tools="tools" in (entry.get("supported_parameters") or ["tools"]),
        )

    def _entry(self, listed: list[Json]) -> Json:
        name = self._settings.name
        entries = {str(entry.get("id")).removeprefix("models/"): entry for entry in listed}
        entry = entries.get(name.removeprefix("models/")) or entries.get(name.partition(":")[0])
        # Proxies take names that they don't list. These services don't.
        strict = self._settings.base_url is None or any(
            "max_model_len" in entry or "canonical_slug" in entry for entry in listed
        )
        if entries and strict and entry is None:
            raise no_such_model(self._endpoint, entries)
        return entry or {}

    async def generate(self, request: Request, info: ModelInfo, on_text: OnText) -> Turn:
        try:
            return await self._send(self._body(request, info), on_text)
        except ToolsConflictWithReasoning as refusal:
            # Where the profile asks for reasoning, the text protocol keeps it.
            if self._settings.think or self._tools_need_reasoning_off:
                raise
            try:
                turn = await self._send(self._body(request, info) | {"reasoning_effort": "none"}, on_text)
            except RequestRefused as error:
                if "reasoning" not in error.complaint:
                    raise
                raise ToolsRejected(str(refusal)) from None
        self._tools_need_reasoning_off = True
        return turn

    async def _send(self, body: Json, on_text: OnText) -> Turn:
        url = f"{self._base}/chat/completions"
        return await self._options.send(url, body, lambda: Completion(on_text, self._endpoint.errors))

    def _body(self, request: Request, info: ModelInfo) -> Json:
        messages = [_write_message(message) for message in request.messages]
        if request.prefill:
            messages.append({"role": "assistant", "content": request.prefill})
        body: Json = {
            "model": self._settings.name,
            "messages": messages,
            "max_tokens": request.max_tokens,
            "stream": True,
            "stream_options": {"include_usage": True},
        }
        if self._settings.temperature is not None or not _KEEPS_ITS_TEMPERATURE.search(self._settings.name):
            body["temperature"] = request.temperature
        if self._settings.provider in ("openai", "local"):
            body["seed"] = request.seed
        if request.stop:
            body["stop"] = list(request.stop[:_MAX_STOPS])
        if request.tools:
            body["tools"] = [function_tool(tool) for tool in request.tools]
        if request.tools and self._tools_need_reasoning_off:
            body["reasoning_effort"] = "none"
        elif isinstance(self._settings.think, str):
            body["reasoning_effort"] = self._settings.think
        if info.thinking:
            think = bool(self._settings.think) and not request.prefill
            body["chat_template_kwargs"] = {"enable_thinking": think}
        return body


def _write_message(message: Message) -> Json:
    # Gemini and Mistral refuse a history that holds an empty message.
    text = message.text if message.text or message.calls else "(empty)"
    written: Json = {"role": message.role, "content": text, **message.echo}
    if "reasoning_details" in written:
        written["reasoning_details"] = joined_details(written["reasoning_details"])
    if message.calls:
        written["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": json.dumps(call.arguments, ensure_ascii=False)},
                **call.echo,
            }
            for call in message.calls
        ]
    if message.role == "tool":
        written["tool_call_id"] = message.call_id
    return written
