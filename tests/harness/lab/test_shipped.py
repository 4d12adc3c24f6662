"""Each shipped lab from open to export, with a student over ssh and one in Chromium."""

import csv
import io
import os

import pytest

from harness.lab.definition import SHIPPED
from harness.project.file import load
from tests.support.browser import PHONE, chromium, devices  # noqa: F401  (fixtures)
from tests.support.labs import OpenLab, flags_in, ssh_login
from tests.support.pages import BrowserUser
from tests.support.rooms import Tmux
from tests.support.rootless import run_rootless
from tests.support.waiting import wait_until


def solve(goal, screen, run):
    """Types the solution as one line. Returns the flag that it shows, if the goal has one."""
    before = flags_in(screen())
    run("; ".join(goal.solution.splitlines()))
    return goal.flag and wait_until(lambda: set(flags_in(screen())) - set(before), screen).pop()


@pytest.mark.parametrize("lab_name", SHIPPED)
def test_a_class_goes_from_open_to_export(lab_name, devices, monkeypatch, tmp_path):  # noqa: F811
    if is_root := os.geteuid() == 0:  # a rootless podman keeps its images there too
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    goals = load(SHIPPED[lab_name]).project.goals
    with OpenLab("--workspace", lab_name) as lab, Tmux() as tmux:
        page = devices.open(lab.invite("bob", "web"), PHONE)
        ann = ssh_login(tmux, lab.invite("ann"), (200, 100))
        bob = BrowserUser(page).sees(r"\$")

        ann.enter("/goals").sees(goals[-1].title)
        if is_root:
            assert "No model is set up" in lab.opening.stderr
            ann.enter("/tutor help").sees("no working model")
        anns_flags = []
        for number, goal in enumerate(goals, 1):
            if flag := solve(goal, ann.screen, ann.enter):
                anns_flags.append(flag)
                ann.sees(r"\$ +│").enter(f"/flag {flag}")
            ann.sees(f"✓ met goal {number}").sees(f"{number}/{len(goals)} goals")

        flag = solve(goals[0], lambda: bob.screen().replace("\n", ""), bob.run)
        bob.tab("Goals").click(f"Take a hint ({len(goals[0].hints)} left)")
        for text, outcome in ((anns_flags[0], "not one of your flags"), (flag, f"1 of {len(goals)} met")):
            page.get_by_label("Flag", exact=True).fill(text)
            bob.click("Submit").reads(outcome, "#panel")

        if lab_name == "shell":  # a goal out of order
            bob.tab("Terminal").run(goals[2].solution).reads("2 of 7 met", "#panel")

        lab.cli("close")
        ann.sees("has closed")
        rows = list(csv.DictReader(io.StringIO(lab.cli("export", "--format", "csv").stdout)))
        met = [(row["student"], row["goal"], row["hints"]) for row in rows if row["met"] == "yes"]
        bobs = [("bob", "1", "1"), *[("bob", "3", "0")] * (lab_name == "shell")]
        assert met == [*bobs, *(("ann", str(n + 1), "0") for n in range(len(goals)))]
        ran = [(row["student"], row["command"], row["exit_code"]) for row in rows if row["kind"] == "command"]
        assert {("ann", goals[0].solution, "0"), ("bob", goals[0].solution, "0")} <= set(ran)


@pytest.mark.long
def test_the_same_rootless():
    """Without root, the test above was the rootless one."""
    if os.geteuid() == 0:
        done = run_rootless(
            "-m",
            "pytest",
            "-q",
            "tests/harness/lab/test_shipped.py",
            "-k",
            "export",
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
