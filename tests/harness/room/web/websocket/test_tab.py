"""A logged-in client that is not the page."""

import re

import pytest

from harness.room import limits as room_limits
from harness.room.web import limits
from tests.support.web_clients import KEY

pytestmark = pytest.mark.asyncio(loop_scope="module")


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
