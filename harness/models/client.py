"""The provider that callers get: an adapter, plus all that is the same for every server."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Protocol, TypeVar

from harness.models.errors import ContextOverflow, ModelError, ToolsRejected
from harness.models.http.transport import Endpoint
from harness.models.requests.prefill import after_prefill, ask_for_prefill, before_stop
from harness.models.requests.quirks import Quirks, apply_quirks, infer_quirks
from harness.models.requests.reply_limit import limit_reply_length, thinking_used_up_reply
from harness.models.requests.tokens import estimate_text, estimate_tokens
from harness.models.server_errors import patterns
from harness.models.server_errors.mapping import RequestRefused, TransientError, UnparsableCall
from harness.models.sizes import parameters_in
from harness.models.tool_calls import fix_surrogates, sendable, with_unique_ids
from harness.models.turn import ModelInfo, Request, Turn, Usage

_T = TypeVar("_T")
OnText = Callable[[str], None]

BACKOFF_SECONDS = (0.5, 1.0, 2.0)
_LONGEST_WAIT = 60
_COMMON_REPLY_CAPS = (4096, 2048)


class Adapter(Protocol):
    """One server's wire format."""

    async def look_up(self) -> ModelInfo: ...

    async def generate(self, request: Request, info: ModelInfo, on_text: OnText) -> Turn:
        """Sets `cached_is_estimate` where the server does not say how much it reused."""


class Client:
    def __init__(self, adapter: Adapter, endpoint: Endpoint) -> None:
        self._adapter = adapter
        self._endpoint = endpoint
        self._info: ModelInfo | None = None
        self._last_exchange = ""
        self._has_thought = False

    async def info(self) -> ModelInfo:
        if self._info is None:
            found = await self._with_retries(self._adapter.look_up)
            settings = self._endpoint.settings
            overrides = settings.model_dump(include={"native_tools", "prefill"}, exclude_none=True)
            size = found.parameters or parameters_in(settings.name)
            self._info = found.model_copy(update={**overrides, "parameters": size})
        return self._info

    async def complete(self, request: Request, on_text: OnText | None = None) -> Turn:
        info, on_piece = await self.info(), on_text or _ignore
        sent, turn = await self._ask_until_accepted(request, info, on_piece)
        used_up_reply = thinking_used_up_reply(sent, turn)
        self._has_thought = self._has_thought or bool(turn.thinking) or used_up_reply
        if used_up_reply and self._adapt(request, info, self._endpoint.quirks) != sent:
            spent = turn.usage
            sent, turn = await self._ask_until_accepted(request, info, on_piece)
            turn = turn.model_copy(update={"usage": spent + turn.usage})
        if turn.finish == "unparsable_call":
            return turn
        emulated = request.prefill != sent.prefill
        uncut = fix_surrogates(after_prefill(turn.text, request.prefill) if emulated else turn.text)
        text = before_stop(uncut, request.stop)
        if emulated and text:
            on_piece(text)
        return turn.model_copy(
            update={
                "text": text,
                "thinking": fix_surrogates(turn.thinking),
                "calls": with_unique_ids(turn.calls, request.messages),
                "finish": turn.finish if text == uncut else "stop",
            }
        )

    async def _ask_until_accepted(
        self, request: Request, info: ModelInfo, on_piece: OnText
    ) -> tuple[Request, Turn]:
        """Learns the server's quirks from its refusals, and keeps those that led to an answer."""
        quirks = self._endpoint.quirks
        while True:
            sent = self._adapt(request, info, quirks)
            try:
                turn = await self._ask(sent, info, on_piece if sent.prefill == request.prefill else _ignore)
            except (RequestRefused, ContextOverflow) as error:
                guesses = _quirks_to_try(error, quirks, sent)
                helpful = next((one for one in guesses if self._adapt(request, info, one) != sent), None)
                if helpful is None and _refuses_tool_results(error, sent):
                    raise ToolsRejected(str(error)) from None
                if helpful is None:
                    raise
                quirks = helpful
            else:
                self._endpoint.quirks = quirks
                return sent, turn

    def _adapt(self, request: Request, info: ModelInfo, quirks: Quirks) -> Request:
        settings = self._endpoint.settings
        temperature = request.temperature if settings.temperature is None else settings.temperature
        sent = request.model_copy(update={"messages": sendable(request.messages), "temperature": temperature})
        if sent.prefill and (quirks.no_prefill or not info.prefill):
            sent = ask_for_prefill(sent)
        # After a real prefill, a model that can think goes straight on with the answer.
        thinks = self._has_thought or (info.thinking and not sent.prefill)
        return limit_reply_length(
            apply_quirks(sent, quirks), info, quirks, settings.max_output_tokens, thinks=thinks
        )

    async def _ask(self, sent: Request, info: ModelInfo, on_piece: OnText) -> Turn:
        # Only a prompt that comes near the limit by our count can be over it by the server's.
        if self._endpoint.check_fit and 2 * estimate_tokens(sent) > info.context_tokens:
            await self._endpoint.check_fit(sent)
        try:
            turn = await self._with_retries(lambda: self._adapter.generate(sent, info, on_piece))
        except UnparsableCall as complaint:
            usage = Usage(prompt_tokens=estimate_tokens(sent))
            return Turn(text=str(complaint), finish="unparsable_call", usage=usage)
        return turn.model_copy(update={"usage": self._usage(sent, turn)})

    def _usage(self, request: Request, turn: Turn) -> Usage:
        """Fill in what the server left out, so that budgets still count."""
        prompt_tokens = turn.usage.prompt_tokens or estimate_tokens(request)
        written = turn.text + "".join(f"{call.name} {call.arguments}" for call in turn.calls)
        prompt = _transcript(request)
        cached = turn.usage.cached_tokens
        if turn.usage.cached_is_estimate:
            pairs = takewhile(lambda pair: pair[0] == pair[1], zip(self._last_exchange, prompt, strict=False))
            shared = prompt[: sum(1 for _ in pairs)]
            cached = (prompt_tokens - 1) * estimate_text(shared) // estimate_text(prompt)
        self._last_exchange = prompt + turn.text
        return Usage(
            prompt_tokens=prompt_tokens,
            completion_tokens=turn.usage.completion_tokens or estimate_text(turn.thinking + written),
            cached_tokens=cached,
            cached_is_estimate=turn.usage.cached_is_estimate,
        )

    async def _with_retries(self, attempt: Callable[[], Awaitable[_T]]) -> _T:
        pauses = iter(BACKOFF_SECONDS)
        while True:
            try:
                return await attempt()
            except TransientError as error:
                if (pause := next(pauses, None)) is None:
                    raise ModelError(str(error)) from None
                if error.wait is not None and error.wait > _LONGEST_WAIT:
                    raise ModelError(f"{error} It asks for a wait of {error.wait:.0f} s.") from None
                await asyncio.sleep(pause * random.uniform(0.8, 1) if error.wait is None else error.wait)


def _quirks_to_try(
    error: RequestRefused | ContextOverflow, quirks: Quirks, sent: Request
) -> Iterator[Quirks]:
    if isinstance(error, RequestRefused):
        if error.status not in (401, 403):
            yield from infer_quirks(quirks, error.complaint, sent)
        may_be_a_cap = error.status in (400, 413, 422) and not error.is_about_key
    else:
        # The prompt may fit, and only the room asked for the reply be too much.
        stated = patterns.stated_context(str(error))
        if stated and stated < (quirks.context or stated + 1):
            yield replace(quirks, context=stated)
        may_be_a_cap = bool(patterns.REPLY_CAP.search(str(error)))
    # No list of error messages is complete, and a refused request costs nothing.
    yield from (
        replace(quirks, reply_cap=cap) for cap in _COMMON_REPLY_CAPS if may_be_a_cap and cap < sent.max_tokens
    )


def _refuses_tool_results(error: RequestRefused | ContextOverflow, sent: Request) -> bool:
    """A template that knows only users and assistants takes a call, and then refuses its result."""
    has_results = bool(sent.tools) and any(message.role == "tool" for message in sent.messages)
    return has_results and isinstance(error, RequestRefused) and bool(patterns.ROLES.search(error.complaint))


def _transcript(request: Request) -> str:
    """The prompt in the order that a chat template would give it."""
    tools = "".join(f"{tool.name} {tool.description} {tool.json_schema()}\n" for tool in request.tools)
    messages = "".join(
        f"<{message.role}>\n{message.text}{[call.arguments for call in message.calls] or ''}\n"
        for message in request.messages
    )
    return f"{tools}{messages}<assistant>\n{request.prefill}"


def _ignore(_text: str) -> None:
    pass
