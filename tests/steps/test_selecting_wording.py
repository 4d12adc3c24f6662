"""Wordings that are easy to misread in a step that picks files. No container is needed."""

import shlex
import subprocess
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.agent.strategies.steps.brief import Brief
from harness.agent.strategies.steps.clauses import Step, split_task
from harness.agent.strategies.steps.scene import Scene
from harness.agent.strategies.steps.selecting import composed, picked
from harness.agent.strategies.steps.selecting.compose import candidates

FOLDERS = "/d /d/sub /d/build /d/sub/build /d/empty /d/logs /out".split()
FILES = "a.txt a.log keep.log b.tmp .env prod.env P.JPG a.py a.tar.gz f[1].txt sub/a.log".split()
SIZES = {**dict.fromkeys(FOLDERS), **{f"/d/{name}": 1 for name in FILES}}


def commands(task: str) -> list[str]:
    (step,) = split_task(task, 7)
    return [command for _, command in candidates(Brief(step, Scene("/w", "/root", SIZES, task), "/w"))]


DECLINED = """
delete all files in /d but the empty ones
delete all files in /d but hidden files
delete empty files and hidden files in /d
delete files in /d but not .txt files larger than 1M
delete files in /d except those that are empty and not hidden
delete the .log files in /d except keep.log and /d/sub
delete the .log files in /d except sub/a.log
delete the .log files in /d except /d/sub/*.log
delete the .log files in /d except /d/sub/build
delete all files in /d except 'important'
delete all files in /d except KEEP.log
delete all files in /d except .jpg files
delete all files in /d except logs
delete files in /d except '*.{txt,md}'
delete files in /d except .txt/.md files
delete files in /d not named correctly
delete files in /d not matching '^a.*'
delete files in /d not starting with keep*
delete files in /d not containing '^#'
delete files in /d not containing URLs
delete files in /d containing nothing
delete files in /d older than days
delete files in /d modified in over 30 days
delete folders in /d smaller than 1MB
delete folders in /d modified today
delete everything in /d named 'build', keep the folders
move everything in /d to /out, but not the folders
remove 'TODO' from /d
delete * in /d
delete files in /d that aren't empty, hidden
delete the oldest files in /d
delete the .log files in /d except the newest ones
delete all but the 0 newest files in /d
keep the 3 newest .log files in /d and delete the other .txt files
delete test_* .py files in /d
delete the gzipped logs in /d
delete log archives in /d
move the .log files in /d to user@host:/out
move the .log files in /d to /out/$USER
move the .log files in /d to a single file /out/all
move the newest file in /d to /out/latest
copy the .log files to old/ in /d
change the .txt files in /d to 2024
rename the .tar.gz files in /d to .tgz
rename the hidden files in /d to .bak
replace 'foo' with nothing in the .txt files in /d
replace CRLF with LF in the .txt files in /d
replace ',' with '\\n' in the .txt files in /d
list the .txt files in /d and write the count to /out/n.txt
list the files in /d, just the count
list the folders in /d larger than 1MB
total size of each .log file in /d
count the lines in the .log files in /d that contain ERROR
count lines matching 'a.*b' in the .log files in /d
""".strip().splitlines()
HOLDS = {
    "delete the Dotfiles in /d": "-name '.*'",
    "delete the empty folders in /d": "-type d -empty -delete",
    "delete the .env file in /d": "-name .env ",
    "delete files named 'f[1].txt' in /d": "-name 'f[[]1].txt'",
    "delete the .py files in /d excluding node_modules": "-path '*/node_modules/*'",
    "delete the .log files in /d, leave the subfolders alone": "-maxdepth 1",
    "delete the .log files under /d immediately": "find /d -type f",
    "delete the .log files under /d, keep the folders": "find /d -type f",
    "delete files in /d larger than 1M but smaller than 5M": "-size +1048576c -size -5242880c",
    "delete files in /d not modified for 30 days": "! -newermt '30 day ago'",
    "delete files in /d not containing the word latest": "-e latest ",
    "replace two with latest in the .txt files in /d": "s/two/latest/g",
    "replace the word cat with dog in the .txt files in /d": r"s/\bcat\b/dog/g",
    "md5 of each .log below /d": "md5sum",
    "count the .jpg files in /d, upper or lower case": "-iname '*.jpg' | wc -l",
    "delete .env inside /d": "-maxdepth 1",
    "delete .env under /d": "find /d -mindepth 1 -name .env ",
    "add write permission to the files in /d": "chmod u+w",
    "change the owner of the files in /d to groupadmin": "chown",
    "count the jpg images in /d, just the number": "-iname '*.jpg' | wc -l",
}


@pytest.mark.parametrize("task", DECLINED)
def test_a_doubtful_wording_is_left_to_the_model(task: str) -> None:
    assert commands(task) == []


@pytest.mark.parametrize(("task", "part"), HOLDS.items())
def test_a_wording_is_read_as_meant(task: str, part: str) -> None:
    assert part in commands(task)[0]


@pytest.mark.parametrize(
    "what", ["the files in /d", "all files in /d except keep.log", "all but the 3 newest files in /d"]
)
def test_deleting_the_files_in_a_folder_never_reaches_its_subfolders(what: str) -> None:
    assert ["-maxdepth 1" in command for command in commands(f"delete {what}")] == [True]


@pytest.mark.parametrize(("names", "is_composed"), [(["a.log"], True), (["a.log", "b.log"], False)])
async def test_a_change_to_the_file_needs_exactly_one(
    tmp_path: Path, names: list[str], is_composed: bool
) -> None:
    async def helper(script: str, timeout: float) -> tuple[int, bytes]:
        return 0, subprocess.run(["bash", "-c", script], capture_output=True, timeout=timeout).stdout

    for name in names:
        (tmp_path / name).touch()
    task, here = "delete the .log file in this folder", str(tmp_path)
    box: Any = SimpleNamespace(terminal=SimpleNamespace(helper=helper))
    brief = Brief(split_task(task, 1)[0], Scene(here, here, {here: None}, task), here)
    assert bool(await composed(box, brief)) == is_composed


async def test_the_model_is_not_held_to_a_selection_that_lacks_its_exception() -> None:
    task = "delete the .log files under /d except the important ones"
    no_box: Any = None
    assert (
        await picked(no_box, Brief(split_task(task, 1)[0], Scene("/w", "/root", SIZES, task), "/w")) is None
    )


@settings(max_examples=200)
@given(
    st.sampled_from(
        [
            "delete files named {} in /d",
            "delete files in /d not containing {}",
            "delete files in /d except {}",
            "list files in /d whose names start with {}",
            "change the owner of the files in /d to {}",
            "add the prefix {} to the files in /d",
            "append the line {} to the files in /d",
            "replace 'a' with {} in the files in /d",
            "move the files in /d to {}",
        ]
    ),
    st.sampled_from("'\"`"),
    st.text("ab /.*[]\\$`'\";&|<>()#!-\t", max_size=6),
)
def test_quoted_text_stays_in_one_word(shape: str, quote: str, text: str) -> None:
    task = shape.format(f"{quote}{text.replace(quote, '')}X;Y{quote}")
    brief = Brief(Step(task, task, task.split()[0]), Scene("/w", "/root", SIZES, task), "/w")
    for _, command in candidates(brief):
        words = shlex.shlex(command, posix=True, punctuation_chars=True)
        assert all("X;Y" in word for word in words if "X" in word)
