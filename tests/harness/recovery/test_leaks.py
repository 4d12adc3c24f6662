import doctest
import json
from pathlib import Path

import pytest

from harness.recovery import recover
from tests.support.checkout import ROOT

FILES = [Path(__file__).with_name(name) for name in ("leaks.jsonl", "more_leaks.jsonl")]
CASES = [json.loads(line) for file in FILES for line in file.read_text().splitlines()]


def calls_in(text):
    return [{"name": call.name, "arguments": call.arguments} for call in recover(text)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_leak(case):
    assert calls_in(case["text"]) == case["calls"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_blank_lines_and_finished_reasoning_change_nothing(case):
    assert calls_in("\n\n" + case["text"] + "\n") == case["calls"]
    if "</think>" not in case["text"]:
        assert calls_in("<think>Let me see.</think>\n" + case["text"]) == case["calls"]


@pytest.mark.parametrize(
    "case", [c for c in CASES if c["kind"] not in ("think", "harmony")], ids=lambda c: c["id"]
)
def test_nothing_runs_from_inside_reasoning(case):
    assert calls_in(f"<think>\n{case['text']}\n</think>\nThat needs no call.") == []


def test_the_manuals_example_runs():
    result = doctest.testfile(str(ROOT / "docs/reference/recovery.md"), module_relative=False)
    assert result.attempted and not result.failed
