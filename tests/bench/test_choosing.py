"""Several models in one command: their figures, the plot and the recommendation."""

import io
import json
import re
import subprocess
import sys
from contextlib import contextmanager
from fractions import Fraction
from math import comb

import pytest
from rich.console import Console
from typer.testing import CliRunner

from bench import cli, options
from bench.plan import TrialPlan
from bench.report import plot
from bench.report.choice import choice_table
from bench.report.page import page
from bench.report.text import print_choice
from bench.results import stats, store
from bench.results.figures import figures_of
from bench.results.recommendation import recommend
from bench.results.records import Footprint, Timing
from bench.runner import worker
from bench.runner.footprint import Gauge, peak_memory
from harness.config import config_path, resolve_model
from harness.errors import CodriverError
from harness.models import ModelInfo, Usage
from harness.models.connect import open_endpoint
from tests.support.bench import doing, results, run_record, touch_task, trial, write_suite
from tests.support.model_server import ModelServer, Raw


def scored(name, marks, seconds=2, **conditions):
    verdict = {"+": "pass", "-": "fail", "!": "error"}
    trials = [trial(f"t{n}", verdict[mark], timing=Timing(total=seconds)) for n, mark in enumerate(marks)]
    return results(*trials, name=name, model_name=name, **conditions)


def invoke(*arguments):
    return CliRunner().invoke(cli.app, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.long
def test_each_model_gets_a_run_that_resumes_and_a_broken_one_does_not_stop_the_rest(tmp_path, monkeypatch):
    monkeypatch.setattr(worker, "_MOST_BREAKDOWNS", 1)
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


@pytest.mark.parametrize(
    ("runs", "model", "settled", "words"),
    [
        ([scored("a", "------+"), scored("b", "+++++++", 9)], "b", True, "Use b. It passed 100% of 7 tasks"),
        ([scored("a", "-----++"), scored("b", "+++++++")], "b", False, "more tasks would settle it"),
        ([scored("a", "-" * 7), scored("b", "+" * 7), scored("c", "++++++-")], "b", False, "86% for c"),
        ([scored("slow", "+-", 9), scored("quick", "-+")], "quick", False, "and so did slow"),
        ([scored("a", "!!!!!!+"), scored("b", "+++++++", 1)], "b", False, "100% of 1 task,"),
        ([scored("a", "+!!", 1), scored("b", "+++")], "b", False, "out 2 tasks, since a has no"),
        ([scored("a", "-" * 7), scored("b", "+" * 7), scored("c", "!")], "b", True, "c is left out"),
        ([scored("m", "-" * 7), scored("m", "+" * 7)], "m (B)", True, "more than m (A)"),
        ([scored("a", "--"), scored("b", "--")], None, False, "No model passed"),
        ([scored("a", "+!"), scored("b", "!+")], None, False, "share no graded task"),
        ([scored("a", "-" * 7), scored("oracle", "+" * 7, agent="oracle")], None, False, "nothing to choose"),
    ],
)
def test_a_model_is_recommended_outright_only_if_it_clearly_beats_every_other(runs, model, settled, words):
    advice = recommend(runs)
    assert (advice.model, advice.settled) == (model, settled)
    assert words in advice.text
    assert bool(advice.more_tasks) == (model is not None and not settled)


@pytest.mark.parametrize(
    ("won", "lost", "tasks"), [(3, 0, 12), (5, 1, 12), (4, 2, 12), (4, 0, 4), (1, 0, 12)]
)
def test_the_tasks_that_it_asks_for_would_most_likely_settle_it(won, lost, tasks):
    size = stats.tasks_to_settle(
        [Fraction(each) for each in [1] * won + [-1] * lost + [0] * (tasks - won - lost)]
    )

    def chance(hits, tries, rate):
        return comb(tries, hits) * rate**hits * (1 - rate) ** (tries - hits)

    power = 0
    for differing in range(size + 1):
        tail = 0
        for losses in range(differing // 2):
            if (tail := tail + 2 * chance(losses, differing, 0.5)) < 0.05:
                power += chance(differing, size, (won + lost) / tasks) * chance(
                    losses, differing, lost / (won + lost)
                )
    assert 0.75 < power < 0.9 or (won, size) == (tasks, 6)


def test_the_table_shows_what_ran_and_what_could_not_be_seen():
    def chosen(*names):
        return tuple({"type": "strategy_chosen", "name": name} for name in names)

    timed = {"timing": Timing(total=9, model=4), "usage": Usage(completion_tokens=30), "claimed": True}
    local = results(
        trial("a", events=chosen("tools"), footprint=Footprint(load_seconds=2, peak_bytes=10**9), **timed),
        trial(
            "b", "fail", events=chosen("tools", "steps"), footprint=Footprint(peak_bytes=2 * 10**9), **timed
        ),
        model_name="local",
    )
    table = choice_table([local, scored("[red]far\x1b", "+")])
    strategy = "tools (1), tools then steps (1)"
    assert table.rows[0] == (
        "A",
        "local",
        "1/2",
        "9% to 91%",
        "1/2",
        strategy,
        "9.0",
        "2.0",
        "7.5",
        "2.00 GB",
    )
    assert table.rows[1][-3:] == ("unknown",) * 3
    print_choice(table, Console(file=(screen := io.StringIO()), width=80))
    assert " B  [red]far\\x1b\n" in screen.getvalue()
    assert re.search(r"peak memory +2.00 GB +unknown", screen.getvalue())
    assert figures_of(local).peak_memory_bytes == 2 * 10**9


def test_the_plots_put_each_run_in_its_place_and_hide_none():
    runs = [scored("<a>", "++", 20), scored("b", "+-", 10), scored("c", "+-", 10), scored("broken", "!!")]
    top, *_, axis = lines = plot.text_plot(plot.points_of(runs)).splitlines()
    middle = next(line for line in lines if line.startswith(" 50%"))
    assert (top.index("A"), middle.index("BC")) == (axis.index("20"), axis.index("10"))
    html = page(runs)
    places = {
        mark: (float(x), float(y)) for x, y, mark in re.findall(r"\((\S+) (\S+)\)\"><.*?<text>(.)", html)
    }
    assert places == {"A": (536, 18), "B": (296, 138), "C": (313, 138)}
    assert "<a>" not in html and "&lt;a&gt; is the best bet" in html


@contextmanager
def runner(weights, megabytes):
    """Stands for the process in which Ollama holds a model. It has let go of its memory again."""
    script = f"b'x' * int({megabytes}e6); print(flush=True); input()"
    command = [sys.executable, "-S", "-c", script, "--model", str(weights)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        yield
        process.communicate(b"\n")


async def test_load_time_and_memory_are_given_only_where_they_were_seen(tmp_path):
    weights, running = tmp_path / "weights", {"models": [{"name": "m:latest", "size": 5, "size_vram": 0}]}

    async def footprint():
        async with open_endpoint(resolve_model("ollama/m", f"{server.url}/v1")) as endpoint:
            await (gauge := Gauge(endpoint)).load(ModelInfo(name="m", context_tokens=512))
            return gauge.read()

    with ModelServer(modelfile=f"# FROM m\nFROM {weights}\n") as server:
        server.routes["/api/ps"] = [{"models": []}, running]
        with runner(weights, 100), runner(tmp_path / "other", 1):
            cold = await footprint()
            with runner(weights, 1):
                assert peak_memory(str(weights)) is None
        elsewhere = await footprint()
    assert cold.load_seconds is not None and 100e6 < cold.peak_bytes < 150e6
    assert (elsewhere.load_seconds, elsewhere.peak_bytes) == (None, None)
