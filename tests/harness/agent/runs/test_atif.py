"""`runs export`, held against Harbor's own models in a Python of their own."""

import json
import subprocess
import sys

import pytest

from harness.agent import Decision
from harness.agent.approval import PauseAlways
from harness.agent.journal import events as ev
from harness.agent.journal import storage as journal
from harness.agent.journal.storage import Journal
from harness.agent.run import Run
from harness.agent.runs import atif
from harness.agent.task import run_to_end
from harness.calls import Call
from harness.mcp.client_run import ClientRun
from harness.models import Turn
from tests.support.checkout import ROOT
from tests.support.runs import codriver, last_record, play
from tests.support.scripted import Scripted, call, shell

VALIDATE = """
import sys
from harbor.models.trajectories import Trajectory
Trajectory.model_validate_json(sys.stdin.read())
"""


@pytest.fixture(scope="module")
def harbor():
    installer = ROOT / ".ci" / "install-harbor"
    python = subprocess.check_output([sys.executable, installer], text=True).strip()
    return lambda text: subprocess.run(
        [python, "-I", "-c", VALIDATE], input=text, capture_output=True, text=True
    )


@pytest.fixture
def exported(harbor):
    def exported(text=None):
        text = text or atif.export(last_record())
        verdict = harbor(text)
        assert verdict.returncode == 0, verdict.stderr
        trajectory = json.loads(text)
        spent = sum(step.get("metrics", {}).get("prompt_tokens", 0) for step in trajectory["steps"])
        assert spent == trajectory["final_metrics"]["total_prompt_tokens"]
        return trajectory

    return exported


async def record(box, *replies, **options):
    with Journal.create() as log:
        await play(box, *replies, journal=log, **options)


def results(step):
    return step["observation"]["results"]


async def test_recovered_calls_faults_nudges_and_checks(box, exported, harbor):
    leaked = '<tool_call>{"name": "run_shell", "arguments": {"command": "echo hi"}}</tool_call>'
    faulty = Turn(calls=(call("run_shell", "a", command="touch x"), call("write_file", "b", path="y")))
    odd = Turn(text="half \ud83d", thinking="hm")
    await record(box, leaked, faulty, odd, shell("touch z"), "DONE: made", verify=("test -e z",))

    text = codriver("runs", "export", "last", "--format", "atif").stdout
    trajectory = exported(text)
    task, recovered, voided, said, check, nudge, *_, end = trajectory["steps"]
    assert (task["source"], task["message"]) == ("user", "do the chore")
    assert recovered["tool_calls"][0]["extra"]["found_by"] != "native"
    assert results(recovered)[0]["source_call_id"] == recovered["tool_calls"][0]["tool_call_id"]
    assert results(recovered)[0]["content"] == "hi\n[exit code 0]"
    assert [one["extra"].get("fault", "dropped") for one in results(voided)] == ["bad_arguments", "dropped"]
    assert (said["message"], said["reasoning_content"]) == ("half ?", "hm")
    assert results(check)[0]["extra"] == {"command": "test -e z", "exit_code": 1}
    assert (nudge["source"], nudge["extra"]) == ("system", {"event": "nudged"})
    assert end["message"].startswith("verified") and trajectory["extra"]["status"] == "verified"

    misled = text.replace('"source_call_id": "call_2_1"', '"source_call_id": "other"')
    assert "not found in step 2" in harbor(misled).stderr


async def test_a_paused_run_then_resumed_stopped_and_cut_short(box, exported):
    await record(box, shell("false"), approver=PauseAlways(), max_nudges=0)
    paused = exported()
    assert paused["extra"]["status"] == "paused" and "observation" not in paused["steps"][1]

    before = last_record()
    with Journal(before.folder) as log:
        run = Run(before.history, box, Scripted("DONE: fine"), journal=log)
        run.emit(ev.Resumed())
        run.emit(ev.Decided(call=before.history.exchanges[0].pending[0], decision=Decision(action="approve")))
        await run_to_end(run)
    stopped = exported()
    assert (stopped["extra"]["status"], stopped["extra"]["reason"]) == ("stopped", "last_command_failed")
    assert results(stopped["steps"][1])[0]["extra"]["exit_code"] == 1
    assert ["timestamp" in step for step in stopped["steps"]] == [True, True, True, False, False]

    file = before.folder / journal.FILE_NAME
    file.write_text(file.read_text().partition('"proposed"')[0])
    killed = exported()
    assert (killed["extra"], killed["steps"][-1]["llm_call_count"]) == ({"status": "killed"}, 1)


async def test_steps_shows_its_rehearsals_even_when_none_wins(box, exported):
    await record(
        box,
        "change",
        "mkdr pen",
        "no Python",
        " make the folder pen",
        "mkdir pen",
        task="make a folder pen",
        strategy="steps",
    )
    step = exported()["steps"][1]
    assert step["tool_calls"][0]["arguments"] == {"command": "mkdir pen"} and step["llm_call_count"] == 6
    assert step["extra"]["rehearsals"][0]["objection"]

    await record(box, "mkdr sty", task="make a folder sty", strategy="steps")
    trajectory = exported()
    assert (
        trajectory["extra"]["reason"] == "no_good_attempt" and trajectory["steps"][1]["extra"]["rehearsals"]
    )


async def test_the_calls_of_an_mcp_client_claim_no_requests(box, exported):
    visit = ClientRun(box, 60, owns_sandbox=False)
    await visit.perform(Call(name="run_shell", arguments={"command": "true"}, id="1"), lambda _: None)
    await visit.end()
    step = exported()["steps"][1]
    assert "llm_call_count" not in step and results(step)[0]["extra"]["exit_code"] == 0
