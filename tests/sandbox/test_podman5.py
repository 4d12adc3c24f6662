"""A few tests once more on what a Kali user has: podman 5, and an image made from Debian testing."""

import os
import subprocess
import sys

import pytest

from tests.support.containers import podman
from tests.support.length import IS_LONG
from tests.support.node_ids import node_ids
from tests.support.rootless import PROJECT, run_rootless

AS_BOTH = (
    "test_the_container_is_closed",
    "test_network_tools_run_inside_the_closed_network",
    "test_a_fork_tells_exactly_what_the_command_does[best]",
)
AS_ROOT = (
    "test_a_tool_that_lacks_a_capability_says_which",
    "test_sqlite_answers_on_the_terminal_as_it_does_in_a_fork",
    "test_containers_conf_lets_nothing_in[closed]",
    "test_pythons_repl_takes_a_block_as_it_is_indented",
    "test_a_repl_that_redraws_its_line_shows_it_once",
    "test_the_next_command_interrupts_a_waiting_program",
)
AS_A_USER = (
    "test_a_download_is_not_taken_for_a_prompt",
    "test_a_prompt_is_still_noticed",
)
LONG_AS_ROOT = ("test_each_goal_is_proved[ctf]",)
LONG_AS_A_USER = ("test_work_in_a_subfolder_and_outside_it_is_kept_across_snapshots",)


@pytest.fixture(autouse=True)
def podman5(monkeypatch):
    """`make test-podman5` installs it, and builds its image."""
    folder = subprocess.check_output([sys.executable, PROJECT / ".ci/install-podman"], text=True).strip()
    monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
    assert podman("--version").startswith("podman version 5.")
    assert "debian-testing" in podman("image", "inspect", "--format={{.Labels}}", "localhost/codriver")


def run_as_we_are(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], cwd=PROJECT, **options)


@pytest.mark.parametrize(
    ("run", "own"),
    [(run_as_we_are, AS_ROOT + LONG_AS_ROOT * IS_LONG), (run_rootless, AS_A_USER + LONG_AS_A_USER * IS_LONG)],
    ids=["root", "rootless"],
)
def test_podman_5_with_debian_testing(run, own):
    tests = node_ids(*AS_BOTH, *own)
    done = run("-m", "pytest", "-q", "--tb=short", *tests, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
