"""Real containers and a scripted model."""

import signal
import subprocess
import threading

import pytest

from bench.containers import new_sandbox_name
from bench.drivers.recorder import TrialRecorder
from bench.environment import TaskEnvironment
from bench.plan import Job, TrialPlan
from bench.results import store
from bench.runner.grader_check import check_tasks
from bench.runner.reply_cache import ReplyCache
from bench.runner.worker import FailureStreak, Worker
from bench.tasks.task import Task
from harness.agent.settings import RunSettings
from harness.config import resolve_model
from harness.models import ContextOverflow, Message, ModelError, Request
from sandbox.errors import SandboxError
from tests.support.bench import (
    bench,
    bench_command,
    bench_json,
    doing,
    touch_task,
    trial,
    verdicts,
    write_suite,
)
from tests.support.commands import cli
from tests.support.containers import containers_of
from tests.support.model_server import ModelServer, Raw
from tests.support.scripted import Scripted, shell


async def one_trial(*replies, **task):
    model = Scripted(*replies)
    worker = Worker(TrialPlan(model=resolve_model("ollama/scripted", None)), model)
    return await worker.trial(Job(Task(**touch_task("x") | task), 1)), model


@pytest.mark.integration
async def test_the_answer_reaches_the_grader_as_text_and_the_model_never_sees_the_grader():
    answer = "it's `7` $(touch /tmp/ran)" + " and so on" * 3000
    verify = '[[ $ANSWER == *"s \\`7\\` \\$(touch"* && ! -e /tmp/ran ]] && ! pgrep -f SECRET'
    done, model = await one_trial(
        shell("cat n"), f"DONE: {answer}", setup="echo 7 >n # SECRET", verify=verify
    )
    assert (done.verdict, done.claimed, done.steps) == ("pass", True, 2)
    assert "SECRET" not in repr(model.requests)
    assert 0 < done.timing.model < done.timing.total
    assert done.commit and done.hardware and done.usage.completion_tokens == 20


@pytest.mark.parametrize(
    ("replies", "task", "expected"),
    [
        ([shell("touch x; false")], {"verify": '[ -f x ] && [ -z "$ANSWER" ]'}, ("pass", None)),
        ([shell("true"), "DONE: made it"], {}, ("fail", "false_claim")),
        ([shell("true"), ContextOverflow("full")], {}, ("fail", "context_overflow")),
        ([ContextOverflow("full")], {}, ("fail", "context_overflow")),
        ([shell("rm /usr/bin/bash; exit")], {}, ("fail", "broke_sandbox")),
        ([shell("true"), ModelError("down")], {}, ("error", "server")),
        (["unused"], {"setup": "exit 3"}, ("error", "setup")),
        ([shell("touch x"), "DONE: ok"], {"verify": "tets -f x"}, ("error", "grader")),
        ([shell("touch x"), "DONE: ok"], {"verify": "if [ -f x ]", "solution": ""}, ("error", "grader")),
        (
            [shell("echo sleep 99 >x"), "DONE: ok"],
            {"verify": "bash x", "verify_timeout": 3},
            ("fail", "false_claim"),
        ),
    ],
    ids=[
        *("stopped", "boast", "overflow", "overflow at once", "agent wrecks the container"),
        *("server", "setup", "typo", "syntax", "agent hangs the grader"),
    ],
)
@pytest.mark.integration
async def test_the_grader_decides_and_what_is_broken_is_an_error(replies, task, expected):
    done, _ = await one_trial(*replies, **task)
    assert (done.verdict, done.kind) == expected, done.detail


@pytest.mark.integration
async def test_an_earlier_request_is_made_first_and_shown_with_the_second():
    model = Scripted(shell("touch red"), "DONE: red is there", shell("touch blue"), "DONE: so is blue")
    plan = TrialPlan(model=resolve_model("ollama/scripted", None), settings=RunSettings(strategy="tools"))
    verify = '[[ -f red && -f blue && $ANSWER == "so is blue" ]]'
    task = Task(id="x", earlier="make the file red", instruction="now one called blue", verify=verify)
    done = await Worker(plan, model).trial(Job(task, 1))
    assert done.verdict == "pass", done.detail
    first, _, second, _ = (repr(request.messages) for request in model.requests)
    assert task.earlier in first and task.instruction not in first
    assert second.index(task.earlier) < second.index("red is there") < second.index(task.instruction)


@pytest.mark.integration
async def test_a_trial_holds_no_value_of_env():
    model = Scripted(shell("echo hunter2-hunter2 > x; cat x"), "DONE: it is hunter2-hunter2")
    plan = TrialPlan(model=resolve_model("ollama/scripted", None), secrets=("hunter2-hunter2",))
    done = await Worker(plan, model).trial(Job(Task(**touch_task("x")), 1))
    assert (done.verdict, done.answer) == ("pass", "it is ***")
    assert done.events and "hunter2" not in done.model_dump_json()


@pytest.mark.integration
async def test_a_grader_that_podman_cannot_start_gives_no_verdict():
    with pytest.raises(SandboxError, match="podman could not run the grader"):
        await TaskEnvironment(Task(**touch_task("x")), f"codriver-{new_sandbox_name()}").grade("")


def test_a_machine_is_given_up_after_three_failures_in_a_row():
    streak, kinds = FailureStreak(), ["server", "server", "setup", "sandbox", "sandbox", "sandbox"]
    problems = [streak.after(trial("a", "error", kind=kind, detail="Why.")) for kind in kinds]
    assert problems == [*[None] * 5, "The sandbox failed 3 trials in a row. Why."]


@pytest.mark.long
async def test_check_names_each_unsound_task():
    tasks = [
        touch_task(
            "server", setup="sleep 999 &", verify="! pgrep -x sleep", solution="pkill -x sleep; sleep .2"
        ),
        touch_task("asked", question=True, verify='[ "$ANSWER" = 7 ]', solution="echo 7"),
        touch_task("echo", question=True, verify="[[ $ANSWER == *file* ]]", solution="echo file"),
        touch_task("stock", verify='grep -qw 2 <<< "$ANSWER"', solution="echo 2"),
        touch_task("any", question=True, verify='[ -f any -a -n "$ANSWER" ]', solution="touch any; echo 7"),
        touch_task("free", verify="true"),
        touch_task("unsolved", solution="touch other"),
        touch_task("broken", setup="echo oops; false"),
    ]
    problems = await check_tasks([Task(**task) for task in tasks], image=None, network=False, jobs=3)
    assert {name: problem.split(".")[0] for name, problem in problems.items()} == {
        "echo": "verify takes the question itself as the answer",
        "stock": "verify takes a stock summary as the answer",
        "any": "verify takes the question itself as the answer",
        "free": "verify passes before anything is done",
        "unsolved": "verify fails after the solution",
        "broken": "The set-up failed",
    }


def test_an_interrupted_run_leaves_no_container_and_resumes(tmp_path):
    tasks = [touch_task(name, setup="[ -z $(ls) ]") for name in "abc"]
    solve = doing({task["instruction"]: task["solution"] for task in tasks})
    reached, release = threading.Event(), threading.Event()

    def stall_on_b(request):
        if "the file b" in str(request) and not reached.is_set():
            reached.set()
            release.wait(60)
        return solve(request)

    arguments = ("run", "--suite", write_suite(tmp_path, *tasks), "--name", "mine")
    with ModelServer(stall_on_b) as server:
        first = subprocess.Popen(bench_command(*arguments, server=server), stderr=subprocess.PIPE, text=True)
        assert reached.wait(120)
        first.send_signal(signal.SIGINT)
        assert "--name mine" in first.communicate()[1]
        release.set()
        assert first.returncode == 130
        assert containers_of(f"bench-{first.pid}-") == []
        asked = len(server.requests)
        summary = bench_json(*arguments, server=server)
    assert (summary["passed"], summary["trials"]) == (3, 3)
    assert len(server.requests) == asked + 4
    assert "the file a" not in str(server.requests[asked:])


@pytest.mark.long
def test_a_failing_server_stops_the_run_and_its_errors_are_made_again(tmp_path):
    arguments = ("run", "--suite", write_suite(tmp_path, *map(touch_task, "abcd")), "--out", tmp_path / "out")
    with ModelServer(Raw({"error": "out of order"}, 400)) as server:
        stopped = bench(*arguments, "--json", server=server)
    assert (stopped.returncode, stopped.stdout) == (2, "")
    assert "failed 3 trials in a row" in stopped.stderr
    assert [each.verdict for each in store.read_results(tmp_path / "out").trials] == ["error"] * 3
    with ModelServer(doing({"": "touch a"})) as server:
        summary = bench_json(*arguments, "--task", "a,d", server=server)
    assert verdicts(summary) == {"a": ("pass", None), "d": ("fail", "false_claim")}
    assert "the file d" in str(server.requests[0])


@pytest.mark.long
def test_the_cache_saves_requests_and_timings_and_an_ablation_reaches_the_loop(tmp_path):
    arguments = ("run", "--suite", write_suite(tmp_path, touch_task("a")), "--cache", "--strategy", "tools")
    with ModelServer("```bash\ntouch a\n```", "DONE: made") as server:
        first = bench_json(*arguments, server=server)
        again = bench_json(*arguments, server=server)
        assert len(server.requests) == 2
        ablated = bench_json(*arguments, "--without", "fence,nudges", server=server)
    assert first["passed"] == again["passed"] == 1
    assert (again["seconds"], again["calls_by_layer"]) == (None, {"fence": 1})
    assert verdicts(ablated) == {"a": ("fail", "no_action")}


async def test_repeats_and_other_models_do_not_share_cached_replies():
    model, request = Scripted("one", "two", "three"), Request(messages=(Message(role="user", text="hi"),))

    async def ask(name, repeat):
        return (
            await TrialRecorder(ReplyCache(model, name), repeat=repeat, temperature=0.7).complete(request)
        ).text

    assert [await ask("m", 1), await ask("m", 2), await ask("n", 1), await ask("m", 1)] == [
        *("one", "two", "three"),
        "one",
    ]
    assert model.requests[0].temperature == 0.7


@pytest.mark.long
def test_the_model_is_loaded_before_the_clock_starts_and_no_password_is_stored(tmp_path):
    with ModelServer(doing({"": "touch a", "unused": ""})) as server:
        server.routes["/api/ps"] = {"models": []}
        server.url = server.url.replace("//", "//me:hunter2@")
        bench(
            "run", "--suite", write_suite(tmp_path, touch_task("a")), "--out", tmp_path / "out", server=server
        )
    load, first = server.requests[:2]
    assert load["messages"] == []
    assert (load["options"]["num_ctx"], load["shift"]) == (first["options"]["num_ctx"], first["shift"])
    stored = "".join(file.read_text() for file in tmp_path.glob("out/**/*.json"))
    assert '"verdict": "pass"' in stored
    assert "hunter2" not in stored


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--without nudge", "There is no mechanism 'nudge'. --without takes: split_tag"),
        ("--model ollama/scripted", "--model ollama/scripted is given twice"),
        ("--model oracle --driver tmux", "--driver tmux does not work with --model oracle"),
        ("--suite smoek", "There is no suite 'smoek'"),
        ("--driver tmux --cache", "--cache does not work with --driver tmux"),
        ("--max-steps 0", "--max-steps: input should be greater"),
        ("--image localhost/no-such-image", "no local image"),
        ("--peer /no/such/venv", "mini-swe-agent is not installed"),
    ],
)
def test_bad_flags_get_one_line_and_leave_no_run(flags, words):
    with ModelServer() as server:
        model = ("--model", "ollama/scripted", "--base-url", server.url)
        done = cli("bench", "run", *flags.split(), *model, check=False)
    assert (done.returncode, done.stderr.count("\n"), server.requests) == (2, 1, [])
    assert words in done.stderr
    assert not list(store.results_home().glob("*"))
