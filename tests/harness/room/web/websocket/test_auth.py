"""Who gets in over the WebSocket, and who is disconnected."""

import asyncio
import ssl
import time

import aiohttp
import pytest

from harness.room import limits as room_limits
from harness.room.core.lobby import SingleRoom
from harness.room.ssh.asyncssh_import import asyncssh
from harness.room.ssh.server import SshServer
from harness.room.web import limits, tls
from harness.room.web.websocket.auth import client_address
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_wrong_tokens_shut_an_address_out_but_not_those_who_come_back(serve):
    served = await serve(url="https://example.test/")
    known = served.token()
    await served.join(known)
    for _ in range(room_limits.FAILED_LOGINS):
        assert (await (await served.greet("wrong")).next("end"))["reason"] == "unknown"
    assert (await (await served.greet(served.token())).next("end"))["reason"] == "busy"
    await served.join(known)
    await served.join(headers={"X-Forwarded-For": "127.0.0.2"})


async def test_without_a_proxy_a_forwarded_address_escapes_no_limit(serve):
    served = await serve()
    for number in range(room_limits.FAILED_LOGINS + 1):
        client = await served.greet("wrong", headers={"X-Forwarded-For": f"192.0.2.{number}"})
        reason = (await client.next("end"))["reason"]
    assert reason == "busy"


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "counted"),
    [
        ("127.0.0.1", ["192.0.2.1"], "192.0.2.1"),
        ("::1", ["192.0.2.9, 192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", ["192.0.2.9", "192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", ["2001:db8::1:2"], "2001:db8::/64"),
        ("127.0.0.1", ["anything"], "127.0.0.1"),
        ("192.0.2.1", ["192.0.2.9"], "192.0.2.1"),
        ("2001:db8::1:2", ["127.0.0.1"], "2001:db8::/64"),
    ],
)
async def test_a_forwarded_address_counts_only_from_a_proxy_on_loopback(peer, forwarded_for, counted):
    assert client_address(peer, forwarded_for) == counted


@pytest.mark.parametrize("secure", [False, True])
async def test_a_big_message_is_taken_only_after_login(serve, tmp_path, secure):
    tls.self_signed(tmp_path / "made.pem", ["127.0.0.1"])
    served = await serve(cert=str(tmp_path / "made.pem") if secure else None)
    served.address = served.server.address().rstrip("/")
    trust = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=tmp_path / "made.pem"))
    async with aiohttp.ClientSession(connector=trust) as served.http:
        early = await served.greet("x" * limits.HELLO_BYTES)
        cut_off = await early.socket.receive(timeout=5)  # read to its end, it would be answered "garbled"
        assert cut_off.type in (aiohttp.WSMsgType.CLOSED, aiohttp.WSMsgType.ERROR)
        guest = await served.join()
        await guest.send("say", text="x" * limits.HELLO_BYTES)
        assert "Shorten it" in await guest.next("notice")


async def test_sockets_that_say_nothing_are_dropped_and_then_time_out(serve, monkeypatch):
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


async def test_a_page_that_comes_back_replaces_its_dead_socket(room, serve):
    served = await serve()
    token = served.token()
    client = await served.join(token)
    for _ in range(room_limits.WINDOWS_PER_GUEST + 1):
        old, client = client, await served.join(token, resumes=client.welcome["session"])
        assert (await old.next("end"))["reason"] == "dropped"
    assert (await old.api("GET", "/api/diff"))[0] == 403


async def test_a_new_link_disconnects_the_tabs_of_the_old_one_and_no_others(serve):
    served = await serve()
    owner, guest = await served.join(served.server.owner_link().partition("#")[2]), await served.join()
    served.server.owner_link()
    assert "A newer link" in (await owner.next("end"))["words"]
    assert (await guest.api("GET", "/api/diff"))[0] == 200


async def test_a_new_ssh_invite_disconnects_the_old_ones_session_and_not_the_same_guests_tab(
    room, serve, tmp_path
):
    tab, ssh_server = await (await serve()).join(), SshServer(SingleRoom(room), tmp_path / "key")
    port = await ssh_server.open("127.0.0.1", 0)
    [token] = room.invites.issue([tab.name], time.time(), 0, roaming=True)  # as a lab does
    own_settings = {"known_hosts": None, "config": None, "agent_path": None}
    keys = [asyncssh.generate_private_key("ssh-ed25519")]
    async with asyncssh.connect("127.0.0.1", port, username=token, client_keys=keys, **own_settings) as ssh:
        session = await ssh.create_process(term_type="xterm", term_size=(80, 24))
        await eventually(lambda: len(room.connections.of(tab.name)) == 2)
        room.invites.issue([tab.name], time.time(), 0, roaming=True)
        assert "was withdrawn" in await asyncio.wait_for(session.stdout.read(), 30)
    assert len(room.connections.of(tab.name)) == 1
    await ssh_server.close()
