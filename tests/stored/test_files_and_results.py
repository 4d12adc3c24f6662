"""A user's config, recipe and suite files, and the benchmark results that a release stored."""

from tests.stored import cases
from tests.support.commands import cli, cli_json
from tests.support.scripted import shell


def test_the_config_file_names_the_model_and_its_options(unpack, server):
    unpack(cases.own_files)
    server.routes["/api/chat"] = [shell("true"), "DONE"]
    cli("run", "chore", "--strategy", "tools")
    assert (server.requests[0]["model"], server.requests[0]["options"]["num_ctx"]) == ("my-model", 4096)


def test_a_recipe_is_shown_to_the_model(unpack, server):
    unpack(cases.own_files)
    server.routes["/api/chat"] = ["change", "true"]
    cli("run", cases.RECIPE_TASK, "--strategy", "steps", check=False)
    assert "echo frobnicated | tee widgets.txt" in str(server.requests[1]["messages"])


def test_a_suite_is_sound(unpack):
    stored = unpack(cases.bench)
    checked = cli_json("bench", "check", "--suite", stored.folder / "suite.yaml")
    assert (checked["tasks"], checked["sound"]) == (2, 2)


def test_benchmark_results_are_reported_and_compared(unpack):
    unpack(cases.bench)
    assert cli_json("bench", "report")["name"] == "strong"  # the last
    weak = cli_json("bench", "report", "weak")
    assert (weak["passed"], weak["trials"]) == (1, 2)
    trials = [(each["task"], each["level"], each["verdict"], each["kind"]) for each in weak["results"]]
    assert trials == [("greet", "easy", "pass", None), ("count", "hard", "fail", "false_claim")]
    assert "echo 4 &gt; count.txt" in cli("bench", "report", "weak", "--format", "html").stdout
    compared = cli_json("bench", "compare", "weak", "strong")
    assert compared["paired"] == 2
    assert (compared["first"]["better_on"], compared["second"]["better_on"]) == ([], ["count"])
