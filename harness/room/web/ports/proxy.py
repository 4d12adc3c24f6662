"""Passes a browser's request on to a published port, as if it had been made inside the sandbox."""

import asyncio
import re

import aiohttp
from aiohttp import hdrs, web
from multidict import CIMultiDict, CIMultiDictProxy
from yarl import URL

from harness.room.address import LOOPBACK

COOKIE = "codriver-port-"
"""Starts the name of each of our cookies. A browser sends them to every port, and no sandbox may see one."""

_HOP_BY_HOP = "connection keep-alive proxy-authenticate te trailer transfer-encoding upgrade".split()
# What a reverse proxy in front adds, and its own log-in
_REVERSE_PROXY_HEADERS = re.compile(r"forwarded|proxy-.*|x-forwarded-.*|x-real-ip|expect|sec-websocket-.*")
# These would hold for the room's page too, since it has the same host name.
_FOR_THE_WHOLE_HOST = ("alt-svc", "clear-site-data", "strict-transport-security")
_Socket = web.WebSocketResponse | aiohttp.ClientWebSocketResponse


class PortProxy:
    def __init__(self) -> None:
        self._client = aiohttp.ClientSession(
            auto_decompress=False,
            connector=aiohttp.TCPConnector(limit=0, force_close=True),
            cookie_jar=aiohttp.DummyCookieJar(),
            skip_auto_headers=("Accept", "Accept-Encoding", "Content-Type", "User-Agent"),
            timeout=aiohttp.ClientTimeout(),
        )

    async def close(self) -> None:
        await self._client.close()

    async def forward(self, request: web.Request, port: int, host_port: int) -> web.StreamResponse:
        path, query = request.rel_url.raw_path, request.rel_url.raw_query_string
        url = URL.build(
            scheme="http", host=LOOPBACK, port=host_port, path=path, query_string=query, encoded=True
        )
        headers = request_headers(request.headers, port)
        try:
            if request.headers.get(hdrs.UPGRADE, "").lower() == "websocket":
                return await self._relay_socket(request, url, headers)
            body = request.content if request.body_exists else None
            answer = await self._client.request(
                request.method, url, headers=headers, data=body, allow_redirects=False
            )
        except aiohttp.ClientError as error:
            words = f"No web server answers on port {port} in the sandbox. Start one, then reload."
            raise web.HTTPBadGateway(text=words) from error
        async with answer:
            response = web.StreamResponse(
                status=answer.status, headers=response_headers(answer.headers, port)
            )
            await response.prepare(request)
            try:
                async for piece in answer.content.iter_any():
                    await response.write(piece)
            except aiohttp.ClientError:
                if request.transport:
                    request.transport.abort()  # or half an answer would pass for a whole one
        return response

    async def _relay_socket(
        self, request: web.Request, url: URL, headers: CIMultiDict[str]
    ) -> web.StreamResponse:
        offered = request.headers.get(hdrs.SEC_WEBSOCKET_PROTOCOL, "").replace(",", " ").split()
        async with self._client.ws_connect(url, headers=headers, protocols=offered) as inside:
            outside = web.WebSocketResponse(protocols=[inside.protocol] if inside.protocol else [])
            await outside.prepare(request)
            await asyncio.gather(_pump(inside, outside), _pump(outside, inside), return_exceptions=True)
        return outside


async def _pump(source: _Socket, sink: _Socket) -> None:
    try:
        async for message in source:
            if message.type is aiohttp.WSMsgType.TEXT:
                await sink.send_str(message.data)
            elif message.type is aiohttp.WSMsgType.BINARY:
                await sink.send_bytes(message.data)
    finally:
        await sink.close()


def request_headers(headers: CIMultiDictProxy[str], port: int) -> CIMultiDict[str]:
    """Development servers refuse names that they do not know, so they are told localhost."""
    kept = CIMultiDict(
        (name, value)
        for name, value in headers.items()
        if name.lower() not in _HOP_BY_HOP and not _REVERSE_PROXY_HEADERS.fullmatch(name.lower())
    )
    cookies = [cookie.strip() for line in kept.popall(hdrs.COOKIE, []) for cookie in line.split(";")]
    if theirs := [cookie for cookie in cookies if COOKIE not in cookie]:
        kept[hdrs.COOKIE] = "; ".join(theirs)
    for name in (hdrs.ORIGIN, hdrs.REFERER):
        if name in kept:
            kept[name] = re.sub(r"^https?://[^/]*", f"http://localhost:{port}", kept[name])
    kept[hdrs.HOST] = f"localhost:{port}"
    return kept


def response_headers(headers: CIMultiDictProxy[str], port: int) -> CIMultiDict[str]:
    kept = CIMultiDict(
        (name, value)
        for name, value in headers.items()
        if name.lower() not in (*_HOP_BY_HOP, *_FOR_THE_WHOLE_HOST)
        and not (name.lower() == "set-cookie" and COOKIE in value)
    )
    if hdrs.LOCATION in kept:
        inside = rf"^http://(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::{port})?(?:/+|$)"
        kept[hdrs.LOCATION] = re.sub(inside, "/", kept[hdrs.LOCATION])
    return kept
