"""`bench run` with several models, and `bench list`."""

import json

import pytest
from typer.testing import CliRunner

from bench import cli, options
from bench.plan import TrialPlan
from bench.results import store
from bench.runner import worker
from harness.config import config_path
from sandbox.errors import CodriverError
from tests.support.bench import doing, run_record, touch_task, trial, write_suite
from tests.support.model_server import ModelServer, Raw


def invoke(*arguments):
    return CliRunner().invoke(cli.app, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.long
def test_each_model_gets_a_run_that_resumes_and_a_broken_one_does_not_stop_the_rest(tmp_path, monkeypatch):
    monkeypatch.setattr(worker, "_MOST_FAILURES", 1)
    solve = doing({"": "touch a"})
    suite = write_suite(tmp_path, touch_task("a"), touch_task("b"))

    def model(request):
        return Raw({"error": "out of memory"}, 400) if request["model"] == "huge" else solve(request)

    with ModelServer(model, models=["huge", "fit"]) as server:
        flags = ("run", "--suite", suite, "--base-url", server.url, "--name", "mine", "--json")
        with pytest.raises(CodriverError, match="no model 'typo'"):
            invoke(*flags, "--model", "ollama/fit", "--model", "ollama/typo")
        assert server.requests == []
        invoke(*flags, "--model", "ollama/huge", "--model", "ollama/fit")
        with pytest.raises(CodriverError, match="was run with"):
            invoke(*flags, "--model", "oracle", "--model", "ollama/fit", "--max-steps", 1)
        asked = len(server.requests)
        assert json.loads(invoke(*flags, "--model", "ollama/fit").stdout)["passed"] == 1
        assert len(server.requests) == asked
    huge, fit = json.loads(invoke("report", "--json").stdout)["runs"]
    assert (huge["model"], huge["errors"], fit["passed"], fit["trials"]) == ("ollama/huge", 1, 1, 2)
    assert (fit["load_seconds"], fit["peak_memory_bytes"]) == (None, None)
    with pytest.raises(CodriverError, match="Name one, as in mine/ollama-huge"):
        store.find_folder("mine")


def test_a_model_that_is_given_up_fails_the_command_even_if_no_trial_did(tmp_path):
    folder = store.results_home() / "held"
    with store.open_run(folder / "oracle", run_record([trial("a", "error")])):
        store.save_trial(folder / "oracle", trial("a", "error", digest="old"))
        with ModelServer(doing({"": "touch a"}), models=["m"]) as server:
            flags = ("--suite", write_suite(tmp_path, touch_task("a")), "--base-url", server.url)
            ended = invoke("run", *flags, "--name", "held", "--model", "oracle", "--model", "ollama/m")
    assert (ended.exit_code, "Another benchmark is writing" in " ".join(ended.stderr.split())) == (1, True)


def test_a_temperature_that_the_profile_would_replace_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    config_path().parent.mkdir()
    config_path().write_text("profiles: {cold: {model: ollama/m, temperature: 0}}")
    with pytest.raises(CodriverError, match="--temperature does not work with the `temperature` of cold"):
        options.plans_for(["cold"], None, TrialPlan(model=None, temperature=0.7))


def test_the_list_has_suites_tasks_and_runs_and_passes_over_a_damaged_one():
    for name in ("good/m", "bad"):
        with store.open_run(store.results_home() / name, run_record([trial("a")])):
            store.save_trial(store.results_home() / name, trial("a"))
    (store.results_home() / "bad/run.json").write_text("{")
    listed = json.loads(invoke("list", "--level", "easy", "--json").stdout)
    assert {"smoke": 12}.items() < {suite["name"]: suite["tasks"] for suite in listed["suites"]}.items()
    assert [task["id"] for task in listed["tasks"]] == ["shell-easy", "code-easy", "git-easy", "multi-easy"]
    assert [(run["name"], run["passed"]) for run in listed["runs"]] == [("good/m", 1)]
