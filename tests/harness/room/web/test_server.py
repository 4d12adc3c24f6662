"""The server, as met by clients that are not its page."""

import asyncio
import json
import re
import ssl
import time
from contextlib import AsyncExitStack
from itertools import count

import aiohttp
import pytest
import pytest_asyncio
from aiohttp import web
from yarl import URL

from harness.room import limits as room_limits
from harness.room.core.lobby import SingleRoom
from harness.room.errors import RoomError
from harness.room.ssh.asyncssh_import import asyncssh
from harness.room.ssh.server import Door
from harness.room.web import limits, tls
from harness.room.web.options import WebOptions
from harness.room.web.server import Extension, WebServer
from sandbox.files.transfer import LARGEST_TRANSFER
from tests.support.people import open_room
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="module")
NUMBERS = count()
KEY = "a key of twelve or more"
# Answers with the request's headers, and tries to set one of our cookies and one of its own.
MIRROR = """
import http.server as h
class Mirror(h.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Set-Cookie", "codriver-port-1=stolen")
        self.send_header("Set-Cookie", "basket=full")
        self.end_headers()
        self.wfile.write(f"{self.path}\\n{self.headers}".encode())
        if self.path == "/stream":
            self.rfile.read()
server = h.ThreadingHTTPServer(("127.0.0.1", 8000), Mirror)
print("serving", flush=True)
server.serve_forever()
"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def room(tmp_path_factory):
    home = tmp_path_factory.mktemp("web")
    (home / "project").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(home / "state"))
        async with open_room(home, workspace=home / "project", publish=["0:8000"]) as room:
            await room.box.upload("/tmp/mirror.py", MIRROR.encode())
            await room.box.run("(python3 /tmp/mirror.py 2>/dev/null &) | head -1; echo made > made")
            yield room


@pytest_asyncio.fixture(loop_scope="module")
async def serve(room, tmp_path):
    async with AsyncExitStack() as stack:

        async def serve(extension=None, lobby=None, **options):
            server = WebServer(lobby or SingleRoom(room), WebOptions(**options), tmp_path, extension)
            port = (await server.open()).listen[1]
            stack.push_async_callback(server.close)
            http = await stack.enter_async_context(aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()))
            return Served(room, server, http, f"http://127.0.0.1:{port}")

        yield serve
    room.revoke_all()


class Served:
    def __init__(self, room, server, http, address):
        self.room, self.server, self.http, self.address = room, server, http, address

    def token(self):
        return self.room.invite([f"guest{next(NUMBERS)}"], 3600, "web")[0]

    async def status(self, path="/", method="GET", **headers):
        async with self.http.request(method, self.address + path, headers=headers) as answer:
            return answer.status

    async def greet(self, token, path="/socket", headers=None, **hello):
        headers = {"Origin": self.address} | (headers or {})
        socket = await self.http.ws_connect(self.address + path, headers=headers)
        await socket.send_json({"type": "hello", "token": token, "key": KEY, **hello})
        return Client(self, socket, headers)

    async def join(self, token=None, **how):
        client = await self.greet(token or self.token(), **how)
        client.welcome = await client.next("welcome")
        client.name = client.welcome["name"]
        return client

    async def driver(self):
        client = await self.join()
        self.room.set_drive([self.room.roster.members[client.name]], granted=True)
        await client.next("notice")
        return client


class Client:
    def __init__(self, served, socket, headers):
        self.served, self.socket, self.headers = served, socket, headers
        self.terminal, self.received = b"", 0

    async def receive(self, *, ack=True):
        data = (await self.socket.receive(timeout=60)).data
        self.received += len(data)
        if ack and len(data) > 1000:
            await self.send("ack", bytes=len(data))
        if isinstance(data, bytes):
            self.terminal = self.terminal[-100:] + data
        return {} if isinstance(data, bytes) else json.loads(data)

    async def next(self, name):
        while name not in (message := await self.receive()):
            pass
        return message[name]

    async def sees(self, text):
        while text not in self.terminal:
            await self.receive()

    async def send(self, type, **fields):
        await self.socket.send_json({"type": type, **fields})

    async def api(self, method, path, **options):
        headers = self.headers | {"Codriver-Session": self.welcome["session"]}
        async with self.served.http.request(
            method, self.served.address + path, headers=headers, **options
        ) as answer:
            return answer.status, await answer.text()


async def test_a_watcher_who_sends_raw_messages_changes_nothing(room, serve):
    served = await serve()
    other, watcher = await served.join(size=[90, 30]), await served.join(size=[33, 11])
    before = room.state(), room.shared.screen.size, room.shared.screen.text()
    lines = [
        f"/grant {watcher.name}",
        "/grant all",
        f"/kick {other.name}",
        "/approve",
        "/load",
        "/apply",
        "/close",
    ]
    for message in (
        *({"type": "keys", "data": keys} for keys in ("touch raw\r", "\x03", "\x1c", "\x1b[200~touch raw\r")),
        {"type": "paste", "text": "touch raw\n"},
        *({"type": "say", "text": line} for line in lines),
        {"type": "say", "text": "/grant all", "name": room.owner.name},
        {"type": "hello", "token": served.server.owner_link().partition("#")[2], "key": KEY},
        {"type": "grant", "who": watcher.name},
        {"type": "resize", "size": [-1, "x"]},
        {"type": "ack", "bytes": -1},
        [],
    ):
        await watcher.socket.send_json(message)
        assert re.search("watching|Only the owner|did not understand", await watcher.next("notice")), message
    await watcher.send("resize", size=[20, 5])
    for garbage in ("{", "[" * 100_000, '{"type": "keys", "data": "\\ud800"}', b"touch raw\r"):
        await (watcher.socket.send_str if isinstance(garbage, str) else watcher.socket.send_bytes)(garbage)
        assert "did not understand" in await watcher.next("notice")
    for method, path in (
        ("POST", "upload?name=raw"),
        ("GET", "download?path=made"),
        ("POST", "apply"),
        ("POST", "undo"),
    ):
        status, words = await watcher.api(method, f"/api/{path}")
        assert status == 400 and re.search("watching|Only the owner", words)

    assert (room.state(), room.shared.screen.size, room.shared.screen.text()) == before
    assert (await room.box.check("ls /workspace")).output.split() == ["made"]
    assert not list(room.box.workspace.iterdir())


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


async def test_wrong_tokens_shut_an_address_out_but_not_those_who_come_back(serve):
    served = await serve(url="https://example.test/")
    known = served.token()
    await served.join(known)
    for _ in range(room_limits.FAILED_LOGINS):
        assert (await (await served.greet("wrong")).next("end"))["reason"] == "unknown"
    assert (await (await served.greet(served.token())).next("end"))["reason"] == "busy"
    await served.join(known)
    await served.join(headers={"X-Forwarded-For": "127.0.0.2"})


async def test_sockets_that_say_nothing_make_way_and_then_time_out(serve, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_LOGINS", 2)
    served = await serve()
    silent = [
        await served.http.ws_connect(f"{served.address}/socket", origin=served.address) for _ in range(2)
    ]
    await served.join()
    assert (await silent[0].receive(timeout=5)).type in (aiohttp.WSMsgType.CLOSED, aiohttp.WSMsgType.ERROR)
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.01)
    late = await served.http.ws_connect(f"{served.address}/socket", origin=served.address)
    assert (await late.receive_json(timeout=5))["end"]["reason"] == "dropped"


@pytest.mark.parametrize("secure", [False, True])
async def test_bare_connections_make_way_and_a_guests_stays(serve, monkeypatch, tmp_path, secure):
    monkeypatch.setattr(limits, "OPEN_CONNECTIONS", 3)
    monkeypatch.setattr("harness.room.web.connection_limit._strangers", {})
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


async def test_a_transfer_that_stalls_takes_one_turn_and_loses_it(room, serve, monkeypatch):
    served = await serve()
    driver, other, resume = await served.driver(), await served.driver(), asyncio.Event()
    await room.box.upload("/tmp/big", b"x" * 200_000, replace=True)

    async def stalled():
        yield b"half"
        await resume.wait()

    first = asyncio.create_task(driver.api("POST", "/api/upload?name=a", data=stalled()))
    second = asyncio.create_task(driver.api("POST", "/api/upload?name=b", data=stalled()))
    [refused], [held] = await asyncio.wait([first, second], timeout=20, return_when=asyncio.FIRST_COMPLETED)
    assert "Another file of yours" in refused.result()[1]
    assert await other.api("GET", "/api/download?path=/tmp/big") == (200, "x" * 200_000)
    held.cancel()
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.05)
    assert "took too long" in (await other.api("POST", "/api/upload?name=c", data=stalled()))[1]


async def test_what_is_too_big_or_too_frequent_is_refused(room, serve, monkeypatch):
    served = await serve()
    driver = await served.driver()
    assert "over 64 MB" in (await driver.api("GET", f"/api/upload?size={LARGEST_TRANSFER + 1}"))[1]
    monkeypatch.setattr("harness.room.web.api.LARGEST_TRANSFER", 1000)

    async def unannounced():
        yield bytes(1001)

    assert "is over" in (await driver.api("POST", "/api/upload?name=big", data=unannounced()))[1]
    assert "cannot be a file's name" in (await driver.api("POST", "/api/upload?name=../out", data=b"x"))[1]
    statuses = [(await driver.api("GET", "/api/upload"))[0] for _ in range(limits.REQUESTS)]
    assert (statuses[0], statuses[-1]) == (200, 429)

    await driver.send("paste", text="x" * (room_limits.PASTE_BYTES + 1))
    assert "paste is over" in await driver.next("notice")
    watcher = await served.join()
    with pytest.raises(ConnectionError):
        for _ in range(100):
            await watcher.send("say", text="x" * limits.MESSAGE_BYTES)
            await asyncio.sleep(0)
    await eventually(lambda: watcher.name not in room.roster.members)


async def test_a_frozen_guest_is_sent_no_more_than_a_window_and_then_catches_up(serve):
    served = await serve()
    frozen, driver = await served.join(), await served.driver()
    await driver.send("keys", data="base64 /dev/urandom | head -c 3000000; echo; echo end$((6*7))\r")
    await driver.sees(b"end42")
    await frozen.send("ping")
    while "pong" not in await frozen.receive(ack=False):
        pass
    assert b"end42" not in frozen.terminal
    assert frozen.received < limits.UNACKNOWLEDGED_BYTES + room_limits.STREAM_BYTES + 10_000
    await frozen.send("ack", bytes=frozen.received)
    await frozen.next("reset")
    await frozen.sees(b"end42")


async def test_a_page_that_comes_back_replaces_its_dead_socket(room, serve):
    served = await serve()
    token = served.token()
    client = await served.join(token)
    for _ in range(room_limits.WINDOWS_PER_GUEST + 1):
        old, client = client, await served.join(token, resumes=client.welcome["session"])
        assert (await old.next("end"))["reason"] == "dropped"
    assert (await old.api("GET", "/api/diff"))[0] == 403


async def test_a_new_link_puts_out_the_tabs_of_the_old_one_and_no_others(serve):
    served = await serve()
    owner, guest = await served.join(served.server.owner_link().partition("#")[2]), await served.join()
    served.server.owner_link()
    assert "A newer link" in (await owner.next("end"))["words"]
    assert (await guest.api("GET", "/api/diff"))[0] == 200


async def test_a_new_ssh_invite_puts_out_the_old_ones_session_and_not_the_same_guests_tab(
    room, serve, tmp_path
):
    tab, door = await (await serve()).join(), Door(SingleRoom(room), tmp_path / "key")
    port = await door.open("127.0.0.1", 0)
    [token] = room.invites.issue([tab.name], time.time(), 0, roaming=True)  # as a lab does
    own_settings = {"known_hosts": None, "config": None, "agent_path": None}
    keys = [asyncssh.generate_private_key("ssh-ed25519")]
    async with asyncssh.connect("127.0.0.1", port, username=token, client_keys=keys, **own_settings) as ssh:
        session = await ssh.create_process(term_type="xterm", term_size=(80, 24))
        await eventually(lambda: len(room.seats.of(tab.name)) == 2)
        room.invites.issue([tab.name], time.time(), 0, roaming=True)
        assert "was withdrawn" in await asyncio.wait_for(session.stdout.read(), 30)
    assert len(room.seats.of(tab.name)) == 1
    await door.close()


async def test_half_a_line_of_a_driver_whose_link_is_silent_is_cleared(room, serve, monkeypatch):
    monkeypatch.setattr(room_limits, "ANSWER_SECONDS", 0.2)
    served = await serve()
    silent, other = await served.driver(), await served.driver()
    await silent.send("keys", data="echo half")  # a client answers pings only while it reads
    await other.sees(b"echo half")
    await other.send("keys", data="echo whole$((6*7))\r")
    await other.sees(b"whole42")
    assert re.search("^whole42$", room.shared.screen.text(), re.M)
    assert room.roster.members[silent.name].away


@pytest.mark.parametrize("proxied", [False, True])
async def test_a_published_port_takes_a_ticket_once_and_never_sees_our_cookies(room, serve, proxied):
    served = await serve(ports_url="http://p{port}.example.test" if proxied else None)
    guest = await served.join()
    assert "not published" in (await guest.api("POST", "/api/ports/9"))[1]
    ticket = URL((await guest.api("POST", "/api/ports/8000?path=//other.test/a?b"))[1])

    def get(path, **headers):
        address = served.address if proxied else str(ticket.origin())
        return served.http.get(
            address + path, headers={"Host": ticket.authority, **headers}, allow_redirects=False
        )

    async def status(path, **headers):
        async with get(path, **headers) as answer:
            return answer.status

    async with get(ticket.path_qs) as entered:
        [cookie] = entered.cookies.values()
        assert cookie["httponly"] and entered.headers["Location"] == "/other.test/a?b"
    ours = f"{cookie.key}={cookie.value}"
    async with get("/socket?a=%2F", Cookie=f"basket=empty; {ours}; codriver-port-2=other") as answer:
        mirrored = await answer.text()
        assert answer.headers.getall("Set-Cookie") == ["basket=full"]
    assert mirrored.startswith("/socket?a=") and "Cookie: basket=empty\n" in mirrored
    assert "Host: localhost:8000\n" in mirrored and "codriver" not in mirrored
    assert await status(ticket.path_qs) == await status("/") == await status("/", Cookie=f"{ours}x") == 403
    assert await status("/", Cookie=ours, Origin="http://127.0.0.1:1") == 403
    assert await status("/", Cookie=ours, **{"Service-Worker": "script"}) == 403
    assert await served.status("/api/diff", Cookie=ours, **{"Codriver-Session": cookie.value}) == 403

    async with get("/stream", Cookie=ours) as stream:
        await guest.send("say", text="/quit")
        with pytest.raises(aiohttp.ClientPayloadError):
            await stream.read()
    assert await status("/", Cookie=ours) == 403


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
