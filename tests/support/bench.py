"""Made-up results, suites and scripted models for the benchmark's tests."""

import json
import subprocess
import sys

from bench.results import store
from bench.results.records import BenchRecord, BenchResults, Conditions, Timing, Trial
from harness.models import Turn
from tests.support.scripted import shell


def trial(task, verdict="pass", repeat=1, **fields):
    usual = {"digest": "d", "category": "shell", "level": "easy", "instruction": f"do {task}"}
    usual |= {"timing": Timing(total=2), "kind": None if verdict == "pass" else "false_claim"}
    return Trial(task=task, verdict=verdict, repeat=repeat, **usual | fields)


def run_record(trials, **conditions):
    usual = {"model_name": "ollama/m", "model": {}, "settings": {"strategy": "tools"}, "driver": "direct"}
    return BenchRecord(
        suite="mine",
        started="2026-01-01",
        command="codriver bench run",
        conditions=Conditions(**usual | conditions),
        tasks={each.task: each.digest for each in trials},
        repeats=max(each.repeat for each in trials),
    )


def results(*trials, name="run", **conditions):
    return BenchResults(name=name, run=run_record(trials, **conditions), trials=trials)


def saved(folder, *trials, **conditions):
    with store.open_run(folder, run_record(trials, **conditions)):
        for each in trials:
            store.save_trial(folder, each)
    return folder


def touch_task(name, **fields):
    usual = {"instruction": f"make the file {name}", "verify": f"[ -f {name} ]", "solution": f"touch {name}"}
    return {"id": name, **usual, **fields}


def write_suite(folder, *tasks):
    path = folder / "suite.jsonl"
    path.write_text("".join(json.dumps(task) + "\n" for task in tasks))
    return path


def doing(commands, answer="DONE: did it"):
    """For ModelServer: runs the command that goes with the instruction in the prompt, then answers."""

    def reply(request):
        if any(message["role"] == "tool" for message in request["messages"]):
            return Turn(text=answer)
        asked = "\n".join(message["content"] for message in request["messages"])
        return shell(next(command for instruction, command in commands.items() if instruction in asked))

    return reply


def bench_command(*arguments, server=None):
    model = ["--model", "ollama/scripted", "--base-url", server.url] if server else []
    return [sys.executable, "-m", "harness", "bench", *map(str, arguments), *model]


def bench(*arguments, server=None, **options):
    command = bench_command(*arguments, server=server)
    return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, **options)


def bench_json(*arguments, server=None, **options):
    done = bench(*arguments, "--json", server=server, **options)
    return read_summary(done.stdout, done.stderr)


def read_summary(stdout, stderr):
    assert stdout.startswith("{") and stdout.count("\n") == 1, f"stdout:\n{stdout}\nstderr:\n{stderr}"
    return json.loads(stdout)


def verdicts(summary):
    """Each task's verdict and kind. A trial that broke fails the test with its own account."""
    broken = [
        f"{each['task']}: {each['detail']}" for each in summary["results"] if each["verdict"] == "error"
    ]
    assert not broken, "\n".join(broken)
    return {each["task"]: (each["verdict"], each["kind"]) for each in summary["results"]}
