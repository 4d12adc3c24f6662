"""`codriver run` as a process, with a scripted server and a real container."""

import os
import signal
import subprocess

import pytest

from harness.agent.runs import store
from tests.support.commands import cli
from tests.support.model_server import ModelServer
from tests.support.real_model import MODEL, closed_url, ollama_url  # noqa: F401
from tests.support.runs import (
    CODRIVER,
    codriver,
    codriver_json,
    container_exists,
    container_of_last_run,
    model_flags,
)
from tests.support.scripted import shell


def test_json_holds_the_whole_outcome_and_the_container_is_gone():
    with ModelServer(shell("echo hi | tee f"), "DONE: said hi") as server:
        code, outcome = codriver_json("run", "say hi", *model_flags(server), "--verify", "grep hi f")
    assert (code, outcome["status"], outcome["reason"]) == (0, "verified", None)
    assert [(one["command"], one["exit_code"], one["output"].strip()) for one in outcome["commands"]] == [
        ("echo hi | tee f", 0, "hi")
    ]
    assert (outcome["steps_used"], outcome["step_budget"], outcome["nudges_used"]) == (2, 8, 0)
    assert outcome["usage"]["completion_tokens"] == 20 and outcome["seconds"] > 0
    assert not container_exists(container_of_last_run())


def test_the_screen_and_runs_show_tell_the_same_story_and_text_stays_text():
    command = r"printf '[bold]x[/bold] \033]0;title\a\n'; (exit 3)"
    with ModelServer(shell(command), "DONE: \x1b[2J[red]fine") as server:
        live = codriver("run", "-", *model_flags(server), "--max-nudges", 1, stdin="\ufeffdo it\r\n")
    assert live.returncode == 1
    for screen in (live.stdout, codriver("runs", "show", "last").stdout):
        assert screen.startswith("do it\n") and "\x1b" not in screen
        for part in (
            "step 1/8",
            f"$ {command}",
            "\n[bold]x[/bold]",
            "exit 3",
            "nudge 1/1",
            "last_command_failed",
        ):
            assert part in screen
    assert "stopped" in codriver("runs", "list").stdout


def test_ctrl_c_leaves_no_container_and_prints_how_to_resume():
    replies = shell("echo kept > f; cd /tmp; export SHADE=teal"), shell("echo $((6*7)); sleep 500")
    with ModelServer(
        *replies, shell("cat ~/f; echo $PWD $SHADE; pgrep -fc 'slee[p] 500'; true"), "DONE"
    ) as server:
        run = subprocess.Popen(
            [*CODRIVER, "run", "chore", *model_flags(server)],
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        assert "42\n" in iter(run.stdout.readline, "")
        os.killpg(run.pid, signal.SIGINT)
        rest = run.communicate()[0]
        assert run.returncode == 130
        assert f"codriver resume {store.find('last').name}" in rest
        assert not container_exists(container_of_last_run())
        code, outcome = codriver_json("resume", "last")
    assert (code, outcome["commands"][-1]["output"].split()) == (0, ["kept", "/tmp", "teal", "0"])
    assert not container_exists(container_of_last_run())


def test_a_workspace_changes_only_by_apply_and_comes_back_by_undo(tmp_path):
    (tmp_path / "old").write_text("x")
    with ModelServer(shell("mv old new"), "DONE") as server:
        run = codriver("run", "rename", *model_flags(server), "--workspace", tmp_path)
    assert "old -> new" in run.stdout and "old -> new" in codriver("runs", "diff", "last").stdout
    assert os.listdir(tmp_path) == ["old"]
    assert "not applied" in codriver("runs", "prune").stdout
    assert (codriver("runs", "apply", "last").returncode, os.listdir(tmp_path)) == (0, ["new"])
    assert (codriver("runs", "undo", "last").returncode, os.listdir(tmp_path)) == (0, ["old"])
    assert "Removed 1 run" in codriver("runs", "prune", "--force").stdout and store.all_runs() == []


def test_an_apply_that_holds_something_back_succeeds_and_says_how_to_take_it(tmp_path):
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    hook = ".git/hooks/pre-commit"
    with ModelServer(shell(f"touch a b {hook}"), "DONE") as server:
        codriver("run", "chore", *model_flags(server), "--workspace", tmp_path)
    said = " ".join(cli("runs", "apply", "last").stdout.split())
    assert f"'{hook}'. To take a path all the same, run: codriver runs apply " in said
    assert (tmp_path / "b").exists() and not (tmp_path / hook).exists()
    assert "Held back" not in cli("runs", "apply", "last", hook).stdout
    assert (tmp_path / hook).exists()


@pytest.mark.long
def test_runs_in_one_sandbox_can_each_apply_to_the_same_file(tmp_path):
    name = f"test-{os.getpid()}"
    assert codriver("sandbox", "up", name, "--workspace", tmp_path).returncode == 0
    with ModelServer(shell("echo 1 >> f"), "DONE", shell("echo 2 >> f"), "DONE") as server:
        codes = [
            codriver("run", "add", *model_flags(server), "--sandbox", name, "--apply").returncode
            for _ in "ab"
        ]
    assert codriver("sandbox", "down", name).returncode == 0
    assert (codes, (tmp_path / "f").read_text()) == ([0, 0], "1\n2\n")


@pytest.mark.parametrize(
    ("command", "code", "files"), [("touch new", 0, ["new"]), ("touch new; false", 1, [])]
)
def test_apply_writes_back_unless_the_run_stopped(tmp_path, command, code, files):
    with ModelServer(shell(command), "DONE") as server:
        done = cli("run", "chore", *model_flags(server), "--workspace", tmp_path, "--apply", check=False)
    assert (done.returncode, os.listdir(tmp_path)) == (code, files)


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        ([" "], "task is empty"),
        (["word " * 20_000], "Shorten it"),
        (["chore", "--model", "ollama/absent"], "codriver model pull"),
        (["chore", "--image", "localhost/absent"], "localhost/absent"),
        (["chore", "--workspace", "/absent"], "/absent"),
        (["chore", "--sandbox", "absent"], "sandbox list"),
        (["chore", "--sandbox", "absent", "--network"], "Drop those flags"),
        (["chore", "--apply"], "--workspace"),
        (["chore", "--verify", ""], "Give it a command"),
        (["chore", "--timeout", "inf"], "--timeout"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_line_and_exit_2(arguments, fix):
    with ModelServer(models=["x"]) as server:
        assert_refused(cli("run", *model_flags(server), *arguments, "--json", check=False), fix)


def test_no_server(closed_url):  # noqa: F811
    assert_refused(codriver("run", "chore", "--model", "ollama/x", "--base-url", closed_url), closed_url)


def test_no_podman_is_named_by_run_and_by_doctor(tmp_path):
    bare = os.environ | {"PATH": str(tmp_path)}
    with ModelServer() as server:
        assert_refused(codriver("run", "chore", *model_flags(server), env=bare), "podman")
        doctor = codriver("doctor", *model_flags(server)[:4], env=bare)
        assert doctor.returncode == 2 and "✘ podman" in doctor.stdout and "✔ model" in doctor.stdout


def assert_refused(done, fix):
    assert (done.returncode, done.stdout) == (2, "")
    assert fix in done.stderr and done.stderr.count("\n") == 1
    assert store.all_runs() == []


@pytest.mark.model
def test_a_real_model_does_a_task(ollama_url):  # noqa: F811
    task, check = "create a folder called harbour", "test -d harbour"
    code, outcome = codriver_json("run", task, "--model", MODEL, "--base-url", ollama_url, "--verify", check)
    assert (code, outcome["status"]) == (0, "verified")
    assert outcome["commands"] and outcome["usage"]["completion_tokens"] > 0
