"""Tasks on a copy of the user's own folder."""

import pytest

from bench import options
from bench.suite import load_suite
from sandbox.errors import CodriverError
from tests.support.bench import bench_json, doing, touch_task, verdicts, write_suite
from tests.support.folders import shell
from tests.support.model_server import ModelServer


@pytest.fixture
def project(tmp_path):
    (tmp_path / "project").mkdir()
    (tmp_path / "project/n").write_text("7\n")
    return tmp_path / "project"


@pytest.mark.long
def test_the_agent_and_the_oracle_each_work_on_a_fresh_copy(tmp_path, project):
    scripts = {"setup": "mv n m", "verify": "grep 7 /workspace/a", "solution": "cp m a"}
    suite = write_suite(tmp_path, touch_task("a", workspace="project", source="my notes", **scripts))
    with ModelServer(doing({"": "cp m a"})) as server:
        runs = bench_json("run", "--suite", suite, "--model", "oracle", server=server)["runs"]
    assert [verdicts(run) for run in runs] == [{"a": ("pass", None)}] * 2
    assert [run["strategies"] for run in runs] == [{"oracle": 1}, {"tools": 1}]
    assert runs[0]["results"][0]["source"] == "my notes"
    assert [path.name for path in project.iterdir()] == ["n"]


def test_a_result_stands_until_a_file_that_counts_changes(tmp_path, project):
    suite = str(write_suite(tmp_path, touch_task("a", workspace="project")))
    digests = []
    for change in ("true", "git init -q; git add n; touch report.html", "echo 8 > n"):
        shell(change, project)
        digests.append(load_suite(suite)[0].digest())
    assert digests[0] == digests[1] != digests[2]


def test_solutions_and_results_are_kept_out_of_the_agents_sight(project, capsys):
    tasks = load_suite(str(write_suite(project, touch_task("a", workspace="."))))
    assert "lies in its own workspace" in capsys.readouterr().err
    with pytest.raises(CodriverError, match="Put --out outside the workspace"):
        options.check_tasks(tasks, project / "results")
