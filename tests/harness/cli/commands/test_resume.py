"""Pauses, kills and torn journals. Each resume is a new process."""

import json
import random
import re
import subprocess
import time

import pytest

from harness.agent.journal import storage
from harness.agent.runs import store
from tests.support.length import IS_LONG
from tests.support.model_server import ModelServer
from tests.support.runs import (
    CODRIVER,
    codriver,
    codriver_json,
    container_exists,
    container_of_last_run,
    model_flags,
)
from tests.support.scripted import shell
from tests.support.waiting import wait_until


def test_a_run_goes_through_pauses_to_its_end():
    replies = shell("cd /tmp; export A=1"), shell("touch no"), shell("echo $PWD $A; ls"), "DONE"
    with ModelServer(*replies) as server:
        code, outcome = codriver_json("run", "chore", *model_flags(server), "--approve", "ask")
        assert (code, outcome["status"], outcome["commands"]) == (3, "paused", [])
        assert container_exists(container_of_last_run())
        assert codriver("resume", "last").returncode == 3
        assert codriver("resume", outcome["run_id"], "--approve-call").returncode == 3
        assert codriver("resume", "last", "--reject-call", "--comment", "not that one").returncode == 3
        assert "not that one" in server.requests[-1]["messages"][-1]["content"]
        code, outcome = codriver_json("resume", "last", "--approve-call")
    assert (code, outcome["commands"][-1]["output"].split()) == (0, ["/tmp", "1"])
    assert not container_exists(container_of_last_run())
    ended = codriver("resume", "last")
    assert ended.returncode == 2 and "has ended" in ended.stderr


def test_resume_refuses_when_the_sandbox_is_gone():
    with ModelServer(shell("true")) as server:
        codriver("run", "chore", *model_flags(server), "--approve", "pause")
        codriver("sandbox", "down", container_of_last_run().removeprefix("codriver-"))
        before = (store.find("last") / storage.FILE_NAME).read_bytes()
        refused = codriver("resume", "last", "--approve-call")
    assert refused.returncode == 2 and "no sandbox" in refused.stderr
    assert (store.find("last") / storage.FILE_NAME).read_bytes() == before


def journal_lines():
    runs = store.all_runs()
    return (runs[-1] / storage.FILE_NAME).read_bytes().count(b"\n") if runs else 0


@pytest.mark.timeout(900)
def test_after_many_kills_and_torn_lines_the_run_finishes_and_no_command_ran_twice():
    chance, finishing = random.Random(4), []

    def next_reply(request):
        asked = json.dumps(request["messages"])
        if "cat log" in asked:
            return "DONE"
        number = max(map(int, re.findall(r"echo (\d+) >> log", asked)), default=0) + 1
        return shell("cat log" if finishing else f"echo {number} >> log; sleep 0.01")

    with ModelServer(next_reply, context=10**6) as server:
        arguments = ["run", "chore", *model_flags(server), "--max-steps", "5000"]
        for kill in range(50 if IS_LONG else 10):
            target = max(journal_lines(), 2) + chance.randint(1, 8)
            run = subprocess.Popen([*CODRIVER, *arguments], stdout=subprocess.DEVNULL)
            wait_until(lambda: journal_lines() >= target or run.poll() is not None)  # noqa: B023
            time.sleep(chance.random() * 0.01)
            run.kill()
            assert run.wait() == -9
            path = store.find("last") / storage.FILE_NAME
            if kill % 5 == 4:
                path.write_bytes(path.read_bytes()[: -chance.randint(2, 30)])
            arguments = ["resume", "last"]
        finishing.append(True)
        code, outcome = codriver_json(*arguments)
    assert (code, outcome["status"]) == (0, "claimed")
    log = outcome["commands"][-1]["output"].split()
    assert len(log) == len(set(log))
    seen_to_end = {one["command"].split()[1] for one in outcome["commands"][:-1] if one["exit_code"] == 0}
    assert seen_to_end and seen_to_end <= set(log)
    assert any(one["exit_code"] is None for one in outcome["commands"])
