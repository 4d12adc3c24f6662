"""Host names, origins, TLS, connections and extensions."""

import asyncio
import ssl

import aiohttp
import pytest
from aiohttp import web
from yarl import URL

from harness.room.core.lobby import SingleRoom
from harness.room.errors import RoomError
from harness.room.web import limits, tls
from harness.room.web.server import Extension

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_only_its_own_host_names_and_origin_are_served_under_a_strict_policy(serve):
    served = await serve()
    for host, status in (
        ("localhost:1", 200),
        ("[::1]", 200),
        ("rebound.test", 403),
        ("127.0.0.1.test", 403),
        ("a@localhost", 403),
    ):
        assert await served.status(Host=host) == status, host
    for origin in ("http://127.0.0.1:1", "http://127.0.0.1", "https://other.test", "null", None):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await served.http.ws_connect(f"{served.address}/socket", origin=origin)
    driver = await served.driver()
    driver.headers = {"Origin": "http://127.0.0.1:1"}
    assert (await driver.api("POST", "/api/upload?name=forged"))[0] == 403
    assert await served.status("/api/diff") == 403
    for path in ("/room/web/server.py", "/room/web/static/%2e%2e/tls.py", "/room/web/static/"):
        assert await served.status(path) == 404
    for path in ("/", "/nothing", "/api/diff"):
        async with served.http.get(served.address + path) as answer:
            policy = answer.headers["Content-Security-Policy"]
            assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
            assert "unsafe" not in policy and "*" not in policy
            assert answer.headers["Referrer-Policy"] == "no-referrer" and "Set-Cookie" not in answer.headers


async def test_behind_a_reverse_proxy_with_or_without_its_prefix_and_host(serve):
    served = await serve(url="https://example.test/class/room/")
    assert served.server.link("t") == "https://example.test/class/room/#t"
    for prefix in ("", "/class/room"):
        for host in ({}, {"Host": "example.test"}):
            assert await served.status(f"{prefix}/room/web/static/main.js", **host) == 200
            client = await served.join(
                path=f"{prefix}/socket", headers={"Origin": "https://example.test", **host}
            )
            assert (await client.next("state"))["name"] == "demo"
    async with served.http.get(f"{served.address}/class/room") as answer:
        assert (answer.url.path, answer.status) == ("/class/room/", 200)
    assert "--web-ports-url" in (await client.api("POST", "/api/ports/8000"))[1]


async def test_a_certificate_that_it_made_passes_a_client_that_trusts_it_and_plain_http_is_not_spoken(
    serve, tmp_path
):
    tls.self_signed(tmp_path / "made.pem", ["127.0.0.1"])
    served = await serve(cert=str(tmp_path / "made.pem"))
    trust = ssl.create_default_context(cafile=tmp_path / "made.pem")
    async with served.http.get(served.server.address(), ssl=trust) as answer:
        assert (answer.url.scheme, answer.status) == ("https", 200)
    with pytest.raises(aiohttp.ClientError):
        await served.status()


@pytest.mark.parametrize("secure", [False, True])
async def test_bare_connections_are_dropped_and_a_guests_stays(serve, monkeypatch, tmp_path, secure):
    monkeypatch.setattr(limits, "OPEN_CONNECTIONS", 3)
    monkeypatch.setattr("harness.room.web.http.connection_limit._unauthenticated", {})
    tls.self_signed(tmp_path / "made.pem", ["127.0.0.1"])
    served = await serve(cert=str(tmp_path / "made.pem") if secure else None)
    served.address = served.server.address().rstrip("/")
    trust = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=tmp_path / "made.pem"))
    async with aiohttp.ClientSession(connector=trust) as served.http:
        guest = await served.join()
        bare = [await asyncio.open_connection("127.0.0.1", URL(served.address).port) for _ in range(6)]
        for reader, _ in bare[:3]:
            assert await asyncio.wait_for(reader.read(), limits.IDLE_SECONDS / 2) == b""
        assert not any(reader.at_eof() for reader, _ in bare[3:])
        await guest.send("ping")
        assert await guest.next("pong")
        await served.join()
        for _, writer in bare:
            writer.close()


async def test_a_port_that_is_taken_is_said_plainly(serve):
    port = URL((await serve()).address).port
    with pytest.raises(RoomError, match=f":{port}: Address already in use. Pick another"):
        await serve(listen=("127.0.0.1", port))


async def test_an_extension_gets_the_owner_a_panel_and_a_slow_lobby(room, serve):
    ready = asyncio.Event()

    class Slow(SingleRoom):
        async def enter(self, name, link, size=None, *, visit=None):
            await ready.wait()
            if visit:
                raise RoomError("There is no such student.")
            return await super().enter(name, link, size)

    async def overview(request):
        socket = await served.server.accept_owner(request)
        async for _ in socket:
            pass
        return socket

    async def act(request):
        served.server.require_owner(request)
        return web.Response(text="done")

    routes = [web.get("/overview", overview), web.post("/act", act)]
    served = await serve(
        Extension(panel_state=lambda presence: {"for": presence.name}, routes=routes), Slow(room)
    )
    guest = await served.greet(served.token())
    assert "Starting" in await guest.next("waiting")
    ready.set()
    guest.welcome = await guest.next("welcome")
    assert await guest.next("panel") == {"for": guest.welcome["name"]}
    assert (await (await served.greet(served.token(), "/overview")).next("end"))["reason"] == "owners"

    token = served.server.owner_link().partition("#")[2]
    assert (await (await served.greet(token, visit="x")).next("end"))["words"] == "There is no such student."
    owner = await served.join(token, path="/overview")
    assert (await guest.api("POST", "/act"))[0] == 403
    assert await owner.api("POST", "/act") == (200, "done")
    served.server.owner_link()
    assert (await owner.api("POST", "/act"))[0] == 403
    assert "A newer link" in (await owner.next("end"))["words"]
