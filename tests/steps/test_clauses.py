import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.agent.strategies.steps.clauses import split_task


@pytest.mark.parametrize(
    ("task", "steps"),
    [
        ("unzip a.zip, then delete it", ["unzip a.zip", "delete it"]),
        ("touch a and b", ["touch a and b"]),
        (
            "The disk is full. Delete the isos. Keep the newest.",
            ["The disk is full. Delete the isos. Keep the newest."],
        ),
        (
            'commit with the message "fix it and run it" and push',
            ['commit with the message "fix it and run it"', "push"],
        ),
        ("count the rows and save the result to n.txt", ["count the rows and save the result to n.txt"]),
        ("make d, then save the list of users to d/u", ["make d", "save the list of users to d/u"]),
        (
            "find the oldest pdf and write its name to o.txt",
            ["find the oldest pdf and write its name to o.txt"],
        ),
        ("The sums are off. Find it and fix it.", ["The sums are off. Find it and fix it."]),
        ("add() is wrong. Fix it.", ["add() is wrong. Fix it."]),
        ("make fails. fix it", ["make fails. fix it"]),
        ("1. create a.txt\n2. copy it to b.txt", ["1. create a.txt", "copy it to b.txt"]),
        ("How big is logs? Count hidden files too.", ["How big is logs? Count hidden files too."]),
        ("trim and lowercase a.txt, then zip it", ["trim and lowercase a.txt", "zip it"]),
        ("commit and push", ["commit", "push"]),
        ("in /srv/x bump the year, then commit", ["in /srv/x bump the year", "commit"]),
        ("unzip a.zip and tell me how big it is", ["unzip a.zip", "tell me how big it is"]),
        ("read a.txt and tell me who wrote it", ["read a.txt and tell me who wrote it"]),
        ("unzip a.zip and tell me when you are done", ["unzip a.zip and tell me when you are done"]),
        ("I want to print a.md. Can you convert it?", ["I want to print a.md. Can you convert it?"]),
        ("I need to zip a. Please also delete b.", ["I need to zip a.", "Please also delete b."]),
        (
            "list the tags in t.txt. short, lowercase, no dots",
            ["list the tags in t.txt. short, lowercase, no dots"],
        ),
        ("the port should be 81", ["the port should be 81"]),
    ],
)
def test_splitting(task, steps):
    assert [step.text for step in split_task(task, 7)] == steps


@pytest.mark.parametrize(
    ("task", "is_question"),
    [
        ("who owns x", True),
        ("can you delete x?", False),
        ("in app.log, how many errors", True),
        ("in /var/log how many files", True),
        ("size of x?", True),
        ("back at work, what changed in x?", True),
        ("back x up", False),
        ("whenever x starts it beeps. stop that", False),
        ("when I open x it beeps. stop that", False),
        ("when did x change?", True),
    ],
)
def test_questions(task, is_question):
    assert split_task(task, 7)[0].is_question is is_question


WORDS = [
    "copy",
    "zip",
    "what",
    "ant",
    "bee.txt",
    "and",
    "then",
    ",",
    ".",
    "?",
    '"',
    "'",
    "\n",
    "please",
    "should",
]


@given(
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=30).map(" ".join).filter(str.strip),
    st.integers(1, 4),
)
def test_steps_are_bounded_and_lose_nothing_but_their_joints(task, most):
    steps = split_task(task.strip(), most)
    assert 1 <= len(steps) <= most

    def meaning(text):
        return [word for word in text.split() if word not in ("and", "then", ",")]

    assert meaning(" ".join(step.text for step in steps)) == meaning(task)


@pytest.mark.parametrize(
    "task",
    [
        "set a.txt so that we can read and write",
        "let everyone read, write and execute a.sh",
        "let everyone read, write, and execute a.sh",
        "remove comments and empty lines from a.txt",
        "delete blank and duplicate rows in a.csv",
        "set the ip, mask and gateway in a.conf",
    ],
)
def test_a_list_of_rights_or_of_things_is_not_cut(task):
    assert [step.text for step in split_task(task, 8)] == [task]
