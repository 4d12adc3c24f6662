"""`codriver lab check`, on the shipped labs, the one that the docs build, and faulty ones."""

import re

import pytest

from harness.lab.definition import SHIPPED
from harness.project.private_files import for_students
from sandbox.setup import cache
from sandbox.workspace import Selection
from tests.support.checkout import ROOT
from tests.support.commands import cli
from tests.support.projects import write

FAULTY = """version: 1
user: student
goals:
  - title: Free
    check: "true"
    solution: "true"
  - title: Wrong home
    check: cat ~/answer
    solution: echo this is the long answer > ~/answer
  - title: Unsolved
    check: "false"
  - title: Silent
    flag: {path: /root/flag}
    solution: cat /root/flag
  - title: Sound
    flag: {path: /opt/deep/flag}
    solution: cat /opt/deep/flag
services: {web: exec nc -lk 9000}
env: {PYTHONPATH: /workspace/lib}
"""


@pytest.fixture(autouse=True)
def no_images_left(own_state_and_config):
    yield
    cache.prune(everything=True)


def lab_of_the_docs(folder):
    page = (ROOT / "docs/reference/writing-labs.md").read_text()
    files = {}
    for path, text in re.findall(r"`zoo/(\S+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL):
        files[path] = files.get(path, "") + text
    write(folder, files)
    return folder


@pytest.mark.parametrize("lab", ["docs", *(pytest.param(lab, marks=pytest.mark.long) for lab in SHIPPED)])
def test_each_goal_is_proved(lab, tmp_path):
    """test_shipped.py plays the shipped labs' solutions too."""
    done = cli("lab", "check", *([lab] if lab in SHIPPED else [lab_of_the_docs(tmp_path), "--trust"]))
    assert re.search(r"^([2-9]) of \1 goals proved", done.stdout, re.MULTILINE)
    assert not re.search("warning: (?!This host)", done.stderr)


def test_each_fault_gets_its_line_and_fix(tmp_path):
    write(tmp_path, {"codriver.yaml": FAULTY, "draft.txt": FAULTY})
    assert "add --trust" in cli("lab", "check", tmp_path, check=False).stderr
    done = cli("lab", "check", tmp_path, "--trust", check=False)
    assert done.returncode == 1 and "Students can read /workspace/draft.txt" in done.stderr
    assert "service web runs as root" in done.stderr and "PYTHONPATH names a folder" in done.stderr
    for words in (
        "line 5: goals.check: it passes before",
        "line 9: goals.solution: it ended with exit code 0, and the check still fails",
        "write /home/student",
        "| cat: /root/answer: No such file",
        "line 10: goals.title: this goal has no `solution`",
        "line 14: goals.solution: it ended with exit code 1 and did not print the flag",
        "ok     5. Sound\n1 of 5 goals proved",
    ):
        assert words in done.stdout


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (None, "is no lab"),
        ("user: student", "it has no `goals`"),
        ("setuid: perhaps", "line 2: setuid: it must be true or false"),
        (
            "targets: {shop: }\ngoals:\n- {title: a, check: b, target: shoq}",
            "line 4: goals.target: there is no",
        ),
        ("goals:\n- {title: a, target: b, flag: {path: /c}}", "line 3: goals: `target` says where"),
    ],
)
def test_a_folder_that_cannot_be_checked(tmp_path, text, words):
    write(tmp_path, {"codriver.yaml": f"version: 1\n{text}"} if text else {})
    done = cli("lab", "check", tmp_path, "--trust", check=False)
    assert done.returncode == 2 and words in done.stderr


def test_an_unknown_name_gets_those_of_the_shipped_labs():
    assert "ctf, shell" in cli("lab", "check", "shel", check=False).stderr


@pytest.mark.integration
def test_the_file_behind_a_linked_project_file_is_left_out_too(tmp_path):
    write(tmp_path, {"weeks/[1] intro.yaml": "version: 1"})
    (tmp_path / "codriver.yaml").symlink_to("weeks/[1] intro.yaml")
    selection = for_students(Selection(), tmp_path)
    assert selection.excludes("weeks/[1] intro.yaml~", tmp_path)
    assert not selection.excludes("weeks/data.yaml", tmp_path)
