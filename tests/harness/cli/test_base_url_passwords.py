"""A password or token in --base-url reaches its server, and is neither stored nor shown."""

import base64
import json
import os
import signal
from pathlib import Path

import pytest

from harness.room.storage.folder import RoomFolder
from tests.support.bench import bench, doing, touch_task, write_suite
from tests.support.containers import processes_naming
from tests.support.model_server import ModelServer
from tests.support.rooms import OpenRoom, cli
from tests.support.runs import codriver
from tests.support.scripted import shell
from tests.support.waiting import wait_until

SECRET = f"hunter{os.getpid()}"


def private_url(server):
    return server.url.replace("//", f"//me:{SECRET}@") + f"/?token={SECRET}"


def assert_sent_and_not_kept(server, *commands):
    basic = "Basic " + base64.b64encode(f"me:{SECRET}".encode()).decode()
    assert server.requests
    assert {(seen.headers["authorization"], seen.path.split("?")[1]) for seen in server.seen} == {
        (basic, f"token={SECRET}")
    }
    files = [path for path in Path(os.environ["XDG_STATE_HOME"]).rglob("*") if path.is_file()]
    assert files and [path for path in files if SECRET.encode() in path.read_bytes()] == []
    assert not any(SECRET in done.stdout + done.stderr for done in commands)


def test_a_paused_run_asks_for_it_again():
    with ModelServer(shell("true"), "DONE") as server:
        url = private_url(server)
        paused = codriver("run", "chore", "--model", "ollama/x", "--base-url", url, "--approve", "pause")
        refused = codriver("resume", "last", "--approve-call")
        resumed = codriver("resume", "last", "--approve-call", "--base-url", url)
    assert (paused.returncode, refused.returncode, resumed.returncode) == (3, 2, 0)
    assert "--base-url URL" in refused.stderr
    assert_sent_and_not_kept(server, paused, refused, resumed)


@pytest.mark.long
def test_a_killed_room_asks_for_it_again():
    with ModelServer() as server, OpenRoom("--model", "ollama/x", "--base-url", private_url(server)) as room:
        os.kill(room.folder.record().pid, signal.SIGKILL)
        wait_until(lambda: room.folder.state() == "killed")
        refused = cli("room", "open", room.name, "--headless", check=False)
        assert refused.returncode == 2 and "--base-url URL" in refused.stderr
        reopened = cli("room", "open", room.name, "--headless", "--base-url", private_url(server))
        room.say("/ai hello")
        wait_until(lambda: server.requests)
        assert server.requests[0]["model"] == "x"
        assert_sent_and_not_kept(server, room.opening, refused, reopened)


def test_a_room_record_that_holds_one_still_opens_and_loses_it_when_saved():
    folder = RoomFolder("old")
    folder.create()
    record = {"opened": "x", "pid": 1, "host": "h", "port": 1, "sandbox": "old", "borrowed": False}
    record |= {"workspace": None, "model": "ollama/x", "base_url": f"http://me:{SECRET}@localhost:9"}
    (folder.path / "room.json").write_text(json.dumps(record))
    assert folder.record().base_url == record["base_url"]
    folder.save(folder.record())
    assert folder.record().base_url == "http://localhost:9"


@pytest.mark.long
def test_the_benchmark_puts_it_on_no_childs_command_line(tmp_path):
    holders, obey = [], doing({"make the file a": "touch a"})

    def model(request):
        holders.append(len(processes_naming(SECRET)))
        return obey(request)

    with ModelServer(model) as server:
        flags = (
            "--model",
            "ollama/x",
            f"--base-url={private_url(server)}1",
            "--base-url",
            private_url(server),
        )
        done = bench("run", "--driver", "tmux", "--suite", write_suite(tmp_path, touch_task("a")), *flags)
    assert done.returncode == 0, done.stdout + done.stderr
    assert set(holders) == {1}  # `bench run` itself
    assert_sent_and_not_kept(server, done)
