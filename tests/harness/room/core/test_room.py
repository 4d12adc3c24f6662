"""Files, changes, hosts, ports and the AI's memory, from inside a room."""

import asyncio
import http.server
import re
import threading
from contextlib import nullcontext, suppress

import httpx
import pytest

from harness.room import limits
from harness.room.core.sandbox import workspace
from harness.room.errors import RoomError
from sandbox.lifecycle import snapshots
from tests.support.people import StreamViewer, acts, files, open_room, prompts
from tests.support.scripted import Scripted, shell
from tests.support.waiting import eventually

SECRET = "tok-" + "0123456789abcdef" * 3


def three(room):
    people = [StreamViewer(room, name) for name in ("olga", "dee", "wim")]
    people[0].presence.say("/grant dee ai")
    return people


async def test_drivers_move_files_and_the_owner_applies_only_what_they_saw(tmp_path, monkeypatch):
    project = tmp_path / "project"
    (project / "sub").mkdir(parents=True)
    (project / "a.txt").write_text("one\n")
    async with open_room(tmp_path, workspace=project) as room:
        olga, dee, wim = (each.presence for each in three(room))
        for refused in (wim.upload("x", b""), wim.download("a.txt"), dee.apply(), dee.undo()):
            with pytest.raises(RoomError, match=r"watching|Only the owner"):
                await refused
        for name in ("../x", "a\x1b", "", "a.txt"):
            with pytest.raises(RoomError):
                await dee.upload(name, b"")
        await room.box.run("echo two >> a.txt; cd sub")
        seen = await wim.diff()
        assert [(file.subject, file.lines[-1]) for file in seen.files] == [("a.txt", "+two")]

        assert await dee.upload("b c.bin", b"\0\xff") == "/workspace/sub/b c.bin"
        assert await dee.download("../a.txt") == b"one\ntwo\n"
        with pytest.raises(RoomError, match="no longer those"):
            await olga.apply(seen.digest)
        assert (project / "a.txt").read_text() == "one\n"
        olga.say(f"/apply --seen {(await olga.diff()).digest}")
        await eventually(lambda: olga.chat()[-1].text.startswith("Applied to"))
        assert (project / "sub/b c.bin").read_bytes() == b"\0\xff"
        assert wim.chat()[-1].text == "applied the changes: 1 changed, 1 added"
        after = await wim.diff()
        assert (after.files, after.can_undo) == ((), True)

        await olga.undo()
        assert (project / "a.txt").read_text() == "one\n"
        wim.say("/diff")
        await eventually(lambda: "--- a.txt\n@@ -1 +1,2 @@\n one\n+two" in wim.chat()[-1].text)
        answers = await asyncio.gather(
            *(wim.diff() for _ in range(2 * limits.GUEST_REQUESTS)), return_exceptions=True
        )
        assert "Slow down" in str(answers[-1])

        monkeypatch.setattr(workspace, "_COOLDOWN_FACTOR", 10**6)
        await dee.diff()
        watcher = StreamViewer(room, "wes").presence
        waiting = asyncio.ensure_future(watcher.diff())
        await asyncio.sleep(0)
        await dee.diff()
        await dee.diff()
        assert not waiting.done()
        waiting.cancel()


async def test_the_owner_opens_a_refused_host_and_a_port_that_listens(tmp_path):
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), http.server.BaseHTTPRequestHandler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    host = f"127.0.0.1:{server.server_port}"
    ask = f"curl -so /dev/null --noproxy '' -w 'got %{{http_code}}\\n' http://{host}/\r".encode()
    with server:
        async with open_room(tmp_path, allow=["example.invalid"]) as room:
            olga, dee, _ = three(room)
            dee.presence.type(ask * 2)
            await dee.sees("got 403(.|\n)*got 403")
            await dee.hears(f"refused {host}.* /allow {host}")
            olga.presence.say("/allow http://")
            await eventually(lambda: olga.presence.chat()[-1].kind == "bad")
            olga.presence.say(f"/allow {host}")
            await dee.hears(f"olga allowed {host}")
            dee.presence.type(ask + b"python3 -m http.server 8123\r")
            await dee.sees("got 501")
            await dee.hears("Port 8123 is listening. To open it: /publish 8123")
            olga.presence.say("/publish 0:8123")
            await dee.hears("published: port 8123 is at")
            (port,) = dee.presence.state().ports
            async with httpx.AsyncClient(trust_env=False) as client:
                assert (await client.get(f"http://127.0.0.1:{port.host_port}/")).status_code == 200
            assert dee.chat().count("To open it: /allow") == 1
        server.shutdown()
    assert ("the proxy", "connected to", host) in acts(tmp_path)


async def test_the_ai_remembers_drivers_tasks_and_retries_from_the_state_before(tmp_path):
    first = Scripted("ADVICE", shell("touch one"), "DONE: a", shell("touch wrong; cd /"), "DONE: b")
    second = Scripted(shell("touch right"), "DONE: c", shell("ls"), "DONE: d", shell("ls"), "DONE: e")
    choice = {"model": "first", "choose": lambda name: (lambda: nullcontext(second), name)}
    async with open_room(tmp_path, first, ai=choice) as room:
        olga, dee, wim = three(room)

        async def task(person, line, number):
            second.requests.clear()
            person.presence.say(line)
            await eventually(
                lambda: (now := room.state().ai.task) and now.number == number and now.outcome, olga.chat
            )
            return room.state().ai.task

        olga.presence.say("/retry")
        await olga.hears("no task to retry")
        wim.presence.say("/ai WATCHER")
        await wim.hears("ADVICE")
        await task(dee, "/ai FIRST", 1)
        await task(olga, "/ai SECOND", 2)
        assert "FIRST" in first.requests[-1].messages[0].text + first.requests[-1].messages[1].text
        olga.presence.say("/model second")
        olga.presence.say("/verify test -e right")
        try:
            retried = await task(olga, "/retry", 3)
        finally:
            with suppress(Exception):
                snapshots.forget(room.box.name, "before-load-1")
        assert (retried.text, retried.outcome, retried.commands[0].exit_code) == ("SECOND", "verified", 0)
        assert await files(room) == ["one", "right"]
        assert "FIRST" in prompts(second)
        assert not re.search("WATCHER|ADVICE|touch wrong", prompts(second))

        olga.presence.say("/revoke dee")
        olga.presence.say("/verify off")
        olga.presence.say("CHAT")
        assert (await task(olga, "/ai THIRD", 4)).outcome == "claimed"
        assert set(re.findall("FIRST|SECOND|CHAT", prompts(second))) == {"SECOND", "CHAT"}
        olga.presence.say("/new")
        await task(olga, "/ai FOURTH", 5)
        assert not re.search("SECOND|THIRD|CHAT", prompts(second))
    assert snapshots.list_snapshots() == []


async def test_no_value_of_env_is_stored_even_where_a_row_or_a_colour_cuts_it(tmp_path):
    async with open_room(tmp_path, secrets={"TOKEN": SECRET}) as room:
        olga = StreamViewer(room, "olga", (80, 15))
        olga.presence.say("x" * 50 + f" it is {SECRET}")
        olga.presence.say(f"/ai {'x' * 20} {SECRET}")
        olga.presence.say("/ai stop")
        olga.presence.type(
            b"printf '%60s%s\\n' a $TOKEN; echo $TOKEN | grep --color=always 0123; echo end$?\r"
        )
        await olga.sees("^end0")
        assert SECRET in olga.screen.text()
    for name in ("journal.jsonl", "screen.jsonl"):
        stored = (tmp_path / name).read_text()
        assert "[env:TOKEN]" in stored
        assert "89abc" not in stored
