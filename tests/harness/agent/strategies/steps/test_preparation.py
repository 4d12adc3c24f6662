"""The hints that an attempt is shown, and the folder that it starts in."""

import pytest

from tests.support.attempts import POEM, attempt, printed
from tests.support.boxes import emptied_box, shared_box  # noqa: F401  (the box)

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_each_language_is_shown_the_recipe_in_its_own_code_and_a_later_attempt_none(box):
    replies = {"bash": ["echo a", "echo b"], "python": ["print('c')", "print('d')"]}
    played = await attempt(box, POEM, "what is the md5 of a.txt?", "answer", **replies)
    bash, python, later = (str(played.requests[at].messages) for at in (1, 2, -1))
    assert "md5sum" in bash and "hashlib" in python and "md5sum" not in python
    assert "hashlib" not in bash + later and played.requests[-1].prefill.startswith("```python")


async def test_a_git_command_starts_in_the_repository(box):
    setup = "git init -q 'my repo'; git -C 'my repo' commit -qm a --allow-empty"
    await attempt(box, setup, "tag the current commit v7", "change", bash=" git tag v7")
    assert await printed(box, "git -C 'my repo' tag") == "v7"


async def test_a_request_about_a_repository_below_is_seen_and_done_from_inside_it(box):
    setup = "git init -q loom; touch loom/a.txt; git -C loom add .; git -C loom commit -qm a"
    played = await attempt(box, setup, "in loom, tag the current commit v7", "change", bash=" git tag v7")
    assert "loom, has: a.txt\n" in played.requests[1].messages[-1].text
    assert await printed(box, "git -C loom tag") == "v7"


async def test_a_clone_does_not_start_inside_its_source(box):
    task = "clone the repo upstream into mine, and tell me which branch it is on"
    played = await attempt(box, "git init -q upstream", task, "change", bash="git clone -q upstream mine")
    assert played.commands == ["git clone -q upstream mine"]


@pytest.mark.parametrize("task", ["delete everything here except cv.doc", "commit cv.doc to git in loom"])
async def test_an_attempt_starts_in_a_repository_only_for_git_and_its_own_files(box, task):
    played = await attempt(box, "git init -q loom; touch cv.doc", task, "change", bash="true")
    assert not any("loom" in request.prefill for request in played.requests)


async def test_a_request_to_run_a_program_is_not_shown_the_tests_as_its_hint(box):
    played = await attempt(
        box, "touch a.py; echo 1 > test_a.py", "run a.py with the argument 3", "run", bash="true"
    )
    assert "python3 crop.py 7" in str(played.requests[1].messages)


async def test_python_is_asked_with_the_home_folder_spelled_out_except_in_quoted_text(box):
    played = await attempt(box, "", """write "cd ~/a" and 'ls ~/b' to ~/c""", "change", bash="true")
    [asked, *_] = [one.messages[-1].text for one in played.requests if "python" in one.prefill]
    assert asked.endswith("""write "cd ~/a" and 'ls ~/b' to /root/c""")
