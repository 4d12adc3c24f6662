"""A built-in task fails before its solution and passes after it, in real containers."""

import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from bench import cli
from bench.runner import grader_check
from bench.suite import BUILT_IN, load_suite
from bench.tasks import downloads
from tests.support.bench import bench_json
from tests.support.length import IS_LONG, sample

SUITES = ("smoke", "dev", "test", "practice", "projects", "careful", "follow-ups")


def test_no_built_in_task_is_left_out():
    assert {path for name in SUITES for path in BUILT_IN[name]} == set().union(*BUILT_IN.values())


def test_the_halves_of_projects_have_the_same_mix():
    dev, test = load_suite("projects-dev"), load_suite("projects-test")
    assert load_suite("projects") == dev + test
    assert list(Counter(task.category for task in dev + test).values()) == [5] * 6
    for half in (dev, test):
        assert set(Counter(task.category for task in half).values()) == {2, 3}
        assert list(Counter(task.project for task in half).values()) == [5] * 3


@pytest.mark.parametrize(("suite", "pairs"), [("follow-ups-dev", 8), ("follow-ups-test", 20)])
def test_the_tasks_of_a_follow_up_pair_differ_only_in_how_they_ask(suite, pairs):
    tasks, asking = load_suite(suite), {"id", "category", "earlier", "instruction"}
    kinds = [(task.category, bool(task.earlier)) for task in tasks]
    assert kinds == [("one-turn", False), ("two-turns", True)] * pairs
    # Only ids are compared, so that a failure shows no held-back task.
    unlike = [
        one.id
        for one, two in zip(tasks[::2], tasks[1::2], strict=True)
        if one.model_dump(exclude=asking) != two.model_dump(exclude=asking)
        or one.instruction == two.instruction
    ]
    assert unlike == []


def test_a_bare_check_takes_every_built_in_task_once(monkeypatch):
    async def no_problems(tasks, **_options):
        return {}

    monkeypatch.setattr(grader_check, "check_tasks", no_problems)
    monkeypatch.setattr(downloads, "fetch_all", lambda tasks: None)
    summary = json.loads(CliRunner().invoke(cli.app, ["check", "--json"]).stdout)
    assert summary["tasks"] == len(load_suite(*SUITES))


@pytest.mark.timeout(600)
@pytest.mark.parametrize("suite", SUITES if IS_LONG else ["everyday"])
def test_bench_check_finds_the_tasks_sound(suite):
    tasks = [f"--task={task.id}" for task in sample(load_suite(suite), one_in=20)]
    # Few at once, since other tests share the cores and a grader has a time limit.
    summary = bench_json("check", "--suite", suite, *tasks, "--jobs", 2)
    assert summary["problems"] == {}
    assert summary["sound"] == len(tasks)
