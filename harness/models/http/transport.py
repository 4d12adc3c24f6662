"""HTTP to a model server: JSON and streams in, and every failure turned into a ModelError."""

import asyncio
import ipaddress
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

import httpx

from harness.models.errors import ModelError
from harness.models.http.framing import payloads
from harness.models.http.schema import Schema, SchemaMismatch, validate
from harness.models.requests.quirks import Quirks
from harness.models.server_errors.mapping import ErrorMapper, RequestRefused, TransientError
from harness.models.settings import ModelSettings
from harness.models.shared_server.lease import Lease
from harness.models.turn import Request
from harness.models.urls import public_url

Json = dict[str, Any]

_CONNECT_SECONDS = 5
_LOOK_UP_SECONDS = 15
_LINGER_SECONDS = 0.3
_MAX_BYTES = 32 * 1024 * 1024


def is_loopback(url: str) -> bool:
    host = httpx.URL(url).host
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def client_options(url: str) -> dict[str, Any]:
    """A proxy can't reach this machine's loopback, and plain HTTP there needs no certificates loaded."""
    return {"trust_env": False, "verify": url.startswith("https")} if is_loopback(url) else {}


class Endpoint:
    """One server. Paths are relative to its base URL."""

    def __init__(self, settings: ModelSettings, url: str, lease: Lease | None = None) -> None:
        """With a lease, requests go to its unix socket, and a server that has gone is started anew."""
        self.settings = settings
        self.lease = lease
        self.key = settings.key(url)
        self.private_url = url
        try:
            self._given = httpx.URL(url)
            transport = httpx.AsyncHTTPTransport(uds=lease.socket, verify=False) if lease else None
            self._client = httpx.AsyncClient(transport=transport, **client_options(url))
        except (httpx.InvalidURL, ValueError, ImportError, OSError) as error:
            hint = "Check the base URL, and the proxy and certificate variables."
            raise ModelError(f"Can't set up a connection ({type(error).__name__}). {hint}") from None
        self.url = public_url(url)
        self.headers = {"authorization": f"Bearer {self.key}"} if self.key else {}
        self.has_answered = False
        self.errors = ErrorMapper(settings, url, self.key)
        self.quirks = Quirks(no_system_role=settings.system_role is False)
        self.check_fit: Callable[[Request], Awaitable[None]] | None = None
        """Set for a server that would cut a long prompt in silence. Raises ContextOverflow."""

    async def close(self) -> None:
        await self._client.aclose()

    async def fetch(
        self, url: str, body: Json | None = None, *, schema: Schema = dict, is_slow: bool = False
    ) -> Json:
        seconds = self.settings.timeout if is_slow else min(_LOOK_UP_SECONDS, self.settings.timeout)
        async with self._open(url, body, seconds) as response:
            return self.validate(self._decode(await self._read(response)), schema)

    async def fetch_if_there(self, url: str, schema: Schema = dict) -> Json:
        """For what only some servers offer. A server that is down or busy, or refuses the key, raises."""
        try:
            return await self.fetch(url, schema=schema)
        except RequestRefused as error:
            # Gateways refuse any key on a path that they don't serve, so only the API's own path counts.
            if error.is_about_key and url.endswith("/models"):
                raise
        except TransientError as error:
            if error.is_busy:
                raise
        return {}

    @asynccontextmanager
    async def stream(self, url: str, body: Json, schema: Schema = dict) -> AsyncIterator[AsyncIterator[Json]]:
        async with self._open(url, body, self.settings.timeout) as response:
            yield self._objects(response, schema)

    def validate(self, reply: Json, schema: Schema) -> Json:
        try:
            return dict(validate(reply, schema))
        except SchemaMismatch as mismatch:
            raise self.errors.malformed_reply(str(mismatch)) from None

    async def _objects(self, response: httpx.Response, schema: Schema) -> AsyncIterator[Json]:
        pieces = payloads(self._chunks(response))
        async for payload in pieces:
            value = self._decode(payload)
            yield self.validate(value, schema)
            if value.get("done") is True or value.get("type") == "message_stop":
                break
        # Reading to the end lets the connection be used again, but a server may keep it open or drop it.
        with suppress(TimeoutError, httpx.HTTPError):
            async with asyncio.timeout(_LINGER_SECONDS):
                async for _ in pieces:
                    pass

    async def _chunks(self, response: httpx.Response) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in response.aiter_bytes():
            size += len(chunk)
            if size > _MAX_BYTES:
                raise ModelError(
                    f"{self.url} sent over {_MAX_BYTES >> 20} MiB in one reply. Check the server."
                )
            yield chunk

    async def _read(self, response: httpx.Response) -> bytes:
        return b"".join([chunk async for chunk in self._chunks(response)])

    @asynccontextmanager
    async def _open(self, url: str, body: Json | None, seconds: float) -> AsyncIterator[httpx.Response]:
        query = b"&".join(filter(None, (self._given.query, httpx.URL(url).query)))
        target = httpx.URL(url).copy_with(userinfo=self._given.userinfo, query=query or None)
        # A lone surrogate, from a file name for one, has no UTF-8 form.
        content = None if body is None else json.dumps(body, ensure_ascii=False).encode(errors="replace")
        if self.lease:
            await self.lease.ready()
        with self._as_model_error(seconds):
            async with self._client.stream(
                "GET" if body is None else "POST",
                target,
                content=content,
                headers={**self.headers, "content-type": "application/json"},
                timeout=httpx.Timeout(seconds, connect=_CONNECT_SECONDS),
            ) as response:
                self.has_answered = True
                if not response.is_success:
                    text = (await self._read(response)).decode(errors="replace")
                    raise self.errors.from_reply(response.status_code, text, response.headers)
                yield response

    @contextmanager
    def _as_model_error(self, seconds: float) -> Iterator[None]:
        try:
            yield
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            cause = f" ({self.errors.one_line(str(error))})" if "SSL" in str(error) else ""
            message = f"No model server answers at {self.url}{cause}. Start it, or check --base-url."
            raise (TransientError if self.has_answered else ModelError)(message) from None
        except httpx.TimeoutException:
            hint = "Check the server, or raise `timeout` in the model's profile."
            raise ModelError(f"{self.url} was silent for {seconds:g} s. {hint}") from None
        except httpx.HTTPError as error:
            cause = self.errors.one_line(str(error)) or type(error).__name__
            raise TransientError(f"The connection to {self.url} broke ({cause}). Check the server.") from None

    def _decode(self, content: bytes) -> Json:
        try:
            value = json.loads(content.decode("utf-8-sig", "replace"))
        except (ValueError, RecursionError):
            value = None
        if isinstance(value, list) and value and isinstance(value[0], dict) and "error" in value[0]:
            value = value[0]  # as Gemini wraps its errors
        if not isinstance(value, dict):
            raise self.errors.malformed_reply()
        if value.get("error") or value.get("object") == "error":
            error = value.get("error") or value
            code = error.get("code") if isinstance(error, dict) else None
            if isinstance(error, dict) and error.get("type") == "invalid_request_error":
                code = 400
            raise self.errors.from_reply(code if isinstance(code, int) else 500, json.dumps(value), {})
        return value
