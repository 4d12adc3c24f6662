"""Streams a request, leaving out the optional fields that its server has complained of."""

import re
from collections.abc import Callable
from typing import Protocol

from harness.models.http.schema import Schema
from harness.models.http.transport import Endpoint, Json
from harness.models.server_errors.mapping import RequestRefused, TransientError
from harness.models.server_errors.patterns import is_about_reply_cap
from harness.models.turn import Turn


class StreamedReply(Protocol):
    ended: bool
    event_schema: Schema

    def read(self, event: Json) -> None: ...

    def turn(self) -> Turn: ...


class OptionalFields:
    def __init__(self, endpoint: Endpoint, *names: str, renamed: dict[str, str] | None = None) -> None:
        self._endpoint = endpoint
        self._renamed = renamed or {}
        self._names = {"stream", *names, *self._renamed}
        self._refused: set[str] = set()

    async def send(self, url: str, body: Json, new_reply: Callable[[], StreamedReply]) -> Turn:
        while True:
            sent = {key: value for key, value in body.items() if key not in self._refused}
            sent |= {new: body[old] for old, new in self._renamed.items() if old in self._refused}
            try:
                return await self._stream(url, sent, new_reply)
            except RequestRefused as error:
                named = {key for key in self._names & sent.keys() if self._is_about_field(error, key)}
                if not named:
                    raise
                self._refused |= named | ({"stream_options"} if "stream" in named else set())

    async def _stream(self, url: str, body: Json, new_reply: Callable[[], StreamedReply]) -> Turn:
        reply, is_empty = new_reply(), True
        async with self._endpoint.stream(url, body, reply.event_schema) as events:
            async for event in events:
                reply.read(event)
                is_empty = False
        if is_empty and body.get("stream"):
            # llama-cpp-python gives its reason for a refusal only when it does not stream.
            whole = {key: value for key, value in body.items() if key not in ("stream", "stream_options")}
            return await self._stream(url, whole, new_reply)
        if not reply.ended:
            raise TransientError(f"{self._endpoint.url} broke its reply off. Check the server.")
        return reply.turn()

    def _is_about_field(self, error: RequestRefused, key: str) -> bool:
        if key in self._renamed and is_about_reply_cap(error.complaint):
            return False  # the value is refused, not the name
        word = self._renamed.get(key, key)
        return error.status in (400, 422, 501) and bool(
            re.search(rf"\b{word}(ing)?\b", error.complaint, re.I)
        )
