"""The attempt in parts."""

import pytest

from tests.support.attempts import UNCONFIRMED, attempt, printed
from tests.support.boxes import emptied_box, shared_box  # noqa: F401  (the box)

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_request_that_fails_whole_is_written_in_parts_each_from_the_starting_folder(box):
    bash = ["false", "mkdir d && cd d && touch a", "touch d/b"]
    parts = " make d/a\n- make d/b"
    played = await attempt(box, "", "make d with a and b", "change", bash=bash, parts=parts)
    assert (played.ending, (await printed(box, "ls d")).split()) == (UNCONFIRMED, ["a", "b"])
    asked = [request.messages[-1].text for request in played.requests]
    assert any(text.endswith("Already done: make d/a\n\nRequest: make d/b") for text in asked)


async def test_a_part_that_fails_fails_the_attempt(box):
    bash = ["nothing", "false", "touch b", "nothing"]
    played = await attempt(box, "", "make a, then b", "change", bash=bash, parts=" make a\n- make b")
    [in_parts] = [one for one in played.of("rehearsed") if "touch b" in one.command]
    assert (in_parts.objection, await printed(box, "ls")) == ("exit code 1", "")


@pytest.mark.parametrize("making", ["git init -q new", "git clone -q old new"])
async def test_the_parts_after_a_new_repository_run_git_inside_it(box, making):
    bash = ["false", making, " checkout -qb side"]  # after the hint's first word
    parts = " make the repository new\n- create a git branch side"
    played = await attempt(box, "git init -q old", "xyzzy, then plugh", "change", bash=bash, parts=parts)
    assert (played.ending, await printed(box, "git -C new branch --show-current")) == (UNCONFIRMED, "side")


@pytest.mark.parametrize(
    ("cloning", "part"),
    [
        ("git clone -q old new", "add a git tag v1 in old"),
        ("git clone http://127.0.0.1:1/new", "add a git tag v1"),
    ],
    ids=["it names another", "the clone needs a network"],
)
async def test_a_part_is_not_sent_into_a_repository_that_it_may_not_mean(box, cloning, part):
    replies = {"bash": ["false", cloning, "true"], "parts": f" xyzzy\n- {part}"}
    played = await attempt(box, "git init -q old", "xyzzy, then plugh", "change", **replies)
    [asked] = [one for one in played.requests if one.messages[-1].text.endswith(part)]
    assert "cd " not in asked.prefill
