"""A step that is worded like a recipe is done by that recipe, and any other is left to the model."""

import pytest

from tests.support.boxes import emptied_box  # noqa: F401  (the box)
from tests.support.runs import play

pytestmark = pytest.mark.asyncio(loop_scope="module")

FILES = r"""
printf 'id,pin,town\n1,2,3\n' > a.csv
printf 'oat=1\nrye=2\n' > a.conf
printf 'FAIL zinc\nFAIL iron\nok\n' > a.log
printf 'first,last,age\n1,2,3\n' > b.csv
printf 'port=1\nport_admin=2\n' > b.conf
printf '# Title\n\nleave this blank\n' > a.md
mkdir pen; touch pen/b.txt; tar -czf a.tgz pen; ln -s a.log now
"""


async def lead(box, task):
    assert (await box.run(FILES.strip())).exit_code == 0
    return await play(box, *["false"] * 6, task=task, strategy="steps", without=("selecting",))


@pytest.mark.parametrize(
    ("task", "check"),
    [
        ("drop the pin column from a.csv", "[ \"$(cat a.csv)\" = $'id,town\\n1,3' ]"),
        ("Comment out the rye line in /root/a.conf.", "[ \"$(cat a.conf)\" = $'oat=1\\n#rye=2' ]"),
        ("keep only the first 1 lines of a.conf", '[ "$(cat a.conf)" = oat=1 ]'),
        ("keep only the last 1 lines of a.log", '[ "$(cat a.log)" = ok ]'),
    ],
)
async def test_a_change_is_made_with_the_steps_own_names(box, task, check):
    played = await lead(box, task)
    assert (played.ending, played.requests) == (("claimed", None), [])
    assert (await box.run(check)).exit_code == 0


@pytest.mark.parametrize(
    ("task", "answer"),
    [
        ("what is the last fail in a.log?", "FAIL iron"),
        ("does a.tgz contain b.txt?", "yes"),
        ("where does now point?", "a.log"),
    ],
)
async def test_a_question_is_answered_without_the_model(box, task, answer):
    played = await lead(box, task)
    assert (played.outcome.summary, played.requests) == (answer, [])


@pytest.mark.parametrize(
    "task",
    [
        "what is the last hour in a.log?",  # not a word of the file
        "comment out the rye line in a.conf, in the second section",
        "drop the pin column from a.conf",  # another format
        "keep only the last 2 lines of pen",
        "drop the last column from b.csv",
        "strip blank lines out of a.md",
        "comment out port in b.conf",
        'change every "1.5" to "2.0" in a.log',
        "delete the comments and the empty lines from a.md",
        "rename pen/b.txt to c.txt",
        "comment out the $(touch${IFS}x) line in a.conf",
    ],
)
async def test_a_step_that_differs_in_more_than_names_goes_to_the_model(box, task):
    played = await lead(box, task)
    assert played.requests
    assert played.of("rehearsed")[0].command.endswith("false")
