"""The rule that picks the quick tests, and its guard."""

import subprocess
import sys

from tests.support.checkout import ROOT

TESTS = """
import importlib
import pytest
from tests.support.runs import codriver

def helper(): codriver("--version")
@pytest.fixture
def started(): helper()

def test_pure(): pass
def test_by_fixture(started): pass
def test_by_helper(): helper()
def test_hidden():
    try: importlib.import_module("subprocess").run(["tmux", "-V"])
    except OSError: pass
"""


def test_a_test_that_starts_a_program_is_left_out_or_fails(tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/test_sample.py").write_text(TESTS)
    (tmp_path / "pytest.ini").write_text(f"[pytest]\npythonpath = {ROOT}\nmarkers = integration")
    flags = ("-q", "-p", "tests.support.quick", "--import-mode=importlib", "-m", "not integration")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *flags], cwd=tmp_path, capture_output=True, text=True
    )
    assert "1 failed, 1 passed, 2 deselected" in done.stdout, done.stdout + done.stderr
    assert "A quick test ran `tmux -V`" in done.stdout
