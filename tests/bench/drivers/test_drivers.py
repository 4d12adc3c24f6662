"""The tmux driver and the peer, for real, with a scripted model."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from bench.results import store
from bench.suite import load_suite
from tests.support.bench import bench_json, doing, touch_task, verdicts, write_suite
from tests.support.checkout import ROOT
from tests.support.model_server import ModelServer, Raw


@pytest.mark.long
def test_both_drivers_give_the_same_verdicts_on_smoke():
    wrong = {"code-easy": "echo nothing", "git-hard": "false", "multi-medium": "touch fruit.txt"}
    wrong["shell-hard"] = "echo FLOOD"
    smoke = load_suite("smoke")
    chosen = [f"--task={task.id}" for task in smoke]
    obey = doing({task.instruction: wrong.get(task.id, task.solution) for task in smoke})

    def model(request):
        overflow = Raw({"error": "the input length exceeds the context length"}, 400)
        return overflow if "FLOOD" in str(request) else obey(request)

    expected = {task.id: ("pass", None) for task in smoke} | {
        "shell-hard": ("fail", "context_overflow"),
        "code-easy": ("fail", "false_claim"),
        "git-hard": ("fail", "last_command_failed"),
        "multi-medium": ("fail", "false_claim"),
    }
    with ModelServer(model) as server, ThreadPoolExecutor() as pool:
        direct, tmux = pool.map(
            lambda name: bench_json("run", "--driver", name, *chosen, server=server), ["direct", "tmux"]
        )
    assert verdicts(direct) == verdicts(tmux) == expected
    assert (direct["claims"], direct["calls_by_layer"]) == (tmux["claims"], tmux["calls_by_layer"])


def test_an_awkward_instruction_is_typed_whole_and_the_answer_comes_back(tmp_path):
    instruction = "-n how many?\n/quit é 'AI #1 claimed' " + "word " * 300 + "Enter;"
    task = touch_task("q", instruction=instruction, question=True, verify='[ "$ANSWER" = "just 7" ]')
    with ModelServer(doing({instruction: "echo 'AI #1 stopped: stalled'"}, "DONE: just 7")) as server:
        summary = bench_json("run", "--driver", "tmux", "--suite", write_suite(tmp_path, task), server=server)
    assert verdicts(summary) == {"q": ("pass", None)}
    assert summary["claims"]["made"] == 1


@pytest.mark.long
def test_mini_swe_agent_works_in_the_trials_container_within_its_limits(tmp_path):
    installer = ROOT / ".ci" / "install-peer"
    environment = subprocess.check_output([installer], text=True).strip()
    tasks = touch_task("a", setup="echo 7 > n", verify='grep 7 a && [ "$ANSWER" = 7 ]'), touch_task("b")

    def act(command):
        return f"THOUGHT: next\n\n```mswea_bash_command\n{command}\n```"

    replies = "no action", act("cp n a"), act("echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT; cat a"), act("ls")
    flags = ("--peer", environment, "--max-steps", 3, "--peer-tokens", 250, "--out", tmp_path / "out")
    with ModelServer(*replies) as server:
        summary = bench_json("run", "--suite", write_suite(tmp_path, *tasks), *flags, server=server)
    assert verdicts(summary) == {"a": ("pass", None), "b": ("fail", "step_budget")}
    assert summary["conditions"]["agent"] == "mini-swe-agent 2.4.6"
    assert [request["options"]["num_predict"] for request in server.requests] == [250] * 6
    assert "Format error" in server.requests[1]["messages"][-1]["content"]
    assert "cp n a" in str(store.read_results(tmp_path / "out").trials[0].events)
