"""Ollama's own API."""

import re
from contextlib import suppress
from dataclasses import replace

from harness.calls import ToolSpec
from harness.models.adapters import ollama_template
from harness.models.client import OnText
from harness.models.errors import ContextOverflow, ModelError
from harness.models.http.transport import Endpoint, Json
from harness.models.server_errors.mapping import CONTEXT_HINT, RequestRefused, TransientError
from harness.models.settings import PRESETS, pull_command
from harness.models.tool_calls import parse_arguments
from harness.models.turn import Message, ModelInfo, NativeCall, Request, Turn, Usage

_THINKING_CONTEXT = 16384
_TAKES_LEVELS = re.compile(r"gpt-?oss|\.ThinkLevel", re.IGNORECASE)

SHOW_SCHEMA = {
    "model_info": {"general.parameter_count": int},
    "template": str,
    "capabilities": list,
    "details": dict,
}
_CHAT_SCHEMA = {
    "message": {"content": str, "thinking": str, "tool_calls": [{"function": {"name": str}}]},
    "prompt_eval_count": int,
    "eval_count": int,
    "prompt_eval_cached_count": int,
}


def api_root(url: str) -> str:
    return url.removesuffix("/api/chat").removesuffix("/v1").removesuffix("/api")


class Ollama:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._settings = endpoint.settings
        self._root = api_root(endpoint.url)
        self._think: bool | str = False

    async def look_up(self) -> ModelInfo:
        shown = await self._show()
        facts, template = shown.get("model_info") or {}, shown.get("template") or ""
        # Where nothing tells, tools are tried: a refusal moves the run to the text protocol.
        has_tools = ".Tools" in template or not template
        capabilities = shown.get("capabilities") or ["completion", "tools" if has_tools else ""]
        if "embedding" in capabilities and "completion" not in capabilities:
            raise ModelError(f"{self._settings.label} only makes embeddings. Choose a chat model.")
        self._endpoint.quirks = replace(
            self._endpoint.quirks,
            loses_tools=ollama_template.loses_tools(template),
            text_hides_calls=ollama_template.text_hides_calls(template),
        )
        self._think = "thinking" in capabilities and self._think_option(shown)
        usual = _THINKING_CONTEXT if self._think else PRESETS["ollama"].context_tokens
        wanted = self._settings.context or usual
        return ModelInfo(
            name=self._settings.label,
            context_tokens=min(wanted, trained_context(shown) or wanted),
            native_tools="tools" in capabilities,
            thinking="thinking" in capabilities,
            prefill=ollama_template.leaves_last_message_open(template),
            parameters=facts.get("general.parameter_count"),
        )

    def _think_option(self, shown: Json) -> bool | str:
        wanted, template = self._settings.think, shown.get("template") or ""
        architecture = (shown.get("model_info") or {}).get("general.architecture")
        family = (shown.get("details") or {}).get("family")
        if _TAKES_LEVELS.search(f"{self._settings.name} {architecture} {family} {template}"):
            return wanted if isinstance(wanted, str) else "medium" if wanted else "low"  # it can't stop
        # Told not to, such a model thinks all the same, and Ollama leaves that in the reply's text.
        return bool(wanted) or ollama_template.always_thinks(template)

    async def _show(self) -> Json:
        """Empty for a server that speaks Ollama's chat, and can't describe a model."""
        name = self._settings.name
        try:
            return await self._endpoint.fetch(f"{self._root}/api/show", {"model": name}, schema=SHOW_SCHEMA)
        except RequestRefused as error:
            if error.status not in (404, 405, 501):
                raise
            if "model" not in error.complaint:
                tags = await self._endpoint.fetch_if_there(f"{self._root}/api/tags", {"models": [dict]})
                listed = tags.get("models")
                if listed is None and not await self._endpoint.fetch_if_there(f"{self._root}/api/version"):
                    raise
                if not listed or any(is_entry_of(name, entry) for entry in listed):
                    return {}
        hint = f"Get it with `{pull_command(name)}`, or see `codriver model list`."
        raise ModelError(f"Ollama has no model {name!r}. {hint}")

    async def generate(self, request: Request, info: ModelInfo, on_text: OnText) -> Turn:
        text, thinking, calls = [], [], []
        last: Json = {}
        body = self._body(request, info)
        async with self._endpoint.stream(f"{self._root}/api/chat", body, _CHAT_SCHEMA) as chunks:
            async for last in chunks:
                message = last.get("message") or {}
                if piece := message.get("content"):
                    text.append(piece)
                    on_text(piece)
                thinking.append(message.get("thinking") or "")
                calls += [_read_call(call) for call in message.get("tool_calls") or ()]
        if "done" not in last and "message" not in last:
            raise TransientError(f"{self._endpoint.url} sent an empty reply. Check the server.")
        usage = _read_usage(last)
        if usage.prompt_tokens >= info.context_tokens:
            # Servers that don't know `truncate` cut the prompt to exactly this size.
            raise ContextOverflow(f"The prompt filled the context of {info.name}. {CONTEXT_HINT}")
        # Ollama ends a reply that repeats one token without a last line.
        cut = not last.get("done", True) or last.get("done_reason") == "length"
        return Turn(
            text="".join(text),
            thinking="".join(thinking),
            calls=tuple(calls),
            finish="length" if cut else "stop",
            usage=usage,
        )

    async def check_fit(self, request: Request, info: ModelInfo) -> None:
        """For Ollama's other endpoints, which can't be told not to cut. They reuse what this one reads."""
        body = self._body(request, info) | {"options": {"num_predict": 1}, "stream": False}
        del body["shift"]  # to change it or `num_ctx` would load the model again
        with suppress(RequestRefused, TransientError):
            await self._endpoint.fetch(f"{self._root}/api/chat", body, is_slow=True)

    def _body(self, request: Request, info: ModelInfo) -> Json:
        messages = [_write_message(message) for message in request.messages]
        if request.prefill:
            messages.append({"role": "assistant", "content": request.prefill})
        options: Json = {
            "num_ctx": info.context_tokens,
            "num_predict": request.max_tokens,
            "temperature": request.temperature,
            "seed": request.seed,
            # Older servers default to 1.1, which punishes a command for repeating a file's name.
            "repeat_penalty": 1.0,
        }
        if request.stop:
            options["stop"] = list(request.stop)
        body: Json = {"model": self._settings.name, "messages": messages, "options": options}
        body |= {"stream": True, "truncate": False, "shift": False}
        if request.tools:
            body["tools"] = [function_tool(tool) for tool in request.tools]
        if info.thinking:
            body["think"] = False if request.prefill and self._think is True else self._think
        return body


def is_entry_of(name: str, entry: Json) -> bool:
    listed = str(entry.get("name") or entry.get("model"))
    return listed.lower().removesuffix(":latest") == name.lower().removesuffix(":latest")


def trained_context(shown: Json) -> int | None:
    facts = shown.get("model_info") or {}
    sizes = (size for key, size in facts.items() if key.endswith(".context_length") and key.count(".") == 1)
    return next((size for size in sizes if isinstance(size, int)), None)


def function_tool(tool: ToolSpec) -> Json:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.json_schema()}
    return {"type": "function", "function": function}


def _write_message(message: Message) -> Json:
    written: Json = {"role": message.role, "content": message.text}
    if message.thinking:
        written["thinking"] = message.thinking
    if message.calls:
        written["tool_calls"] = [
            {"id": call.id, "function": {"name": call.name, "arguments": call.arguments}}
            for call in message.calls
        ]
    if message.role == "tool":
        written |= {"tool_name": message.tool_name, "tool_call_id": message.call_id}
    return written


def _read_call(call: Json) -> NativeCall:
    function = call.get("function") or {}
    arguments = parse_arguments(function.get("arguments"))
    return NativeCall(id=str(call.get("id") or ""), name=function.get("name") or "", arguments=arguments)


def _read_usage(last: Json) -> Usage:
    return Usage(
        prompt_tokens=last.get("prompt_eval_count") or 0,
        completion_tokens=last.get("eval_count") or 0,
        cached_tokens=last.get("prompt_eval_cached_count") or 0,
        cached_is_estimate="prompt_eval_cached_count" not in last,
    )
