"""The pure parts of `steps`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.agent.strategies.steps.agreement import same_answer
from harness.agent.strategies.steps.edits import overlap, replaced, smallest_edit
from harness.agent.strategies.steps.passages import block_around

LINES = st.lists(st.sampled_from(["", "a", "b", "  a", "def f():", "    x", ")"]), min_size=1, max_size=12)


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("12 notes.txt", "12", True),
        ("There are 12 lines", "12.0", True),
        ("0.3", "0.30000000000000004", True),
        ("./b/y.c\n./a/x.c", "/root/a/x.c\n/root/b/y.c", True),
        ("requests==2.31.0", "2.31.0", True),
        ("12", "13", False),
        ("12", "-12", False),
        ("12", "12 13", False),
        ("1.5", "1.05", False),
        ("2.31.0", "2.31.1", False),
        ("a\nb", "a", False),
        ("found", "not found", False),
        ("notes.txt", "12 notes.txt", False),
        ("ann\nbob", "bob\nann", False),
        ("Ann", "Ann Bob", False),
        ("valid", "nicht valid", False),
        ("-.5", ".5", False),
        ("0.0000001", "0.0000004", False),
        ("HELLO", "hello", False),
        ("", "", False),
    ],
)
def test_answers_are_compared_by_meaning(one, other, same):
    assert same_answer(one, other, "is it installed, and how long is notes.txt?") is same
    assert same_answer(other, one, "is it installed, and how long is notes.txt?") is same


@given(LINES, LINES)
def test_the_smallest_edit_occurs_once_and_gives_the_new_text(before, after):
    old, new = smallest_edit(before, after)
    text = "\n".join(before)
    assert text.find(old) == text.rfind(old)
    assert text.replace(old, new) == "\n".join(after)


@given(LINES, st.data())
def test_a_block_holds_its_line(lines, data):
    line = data.draw(st.integers(0, len(lines) - 1))
    start, end = block_around(lines, line)
    assert 0 <= start <= line < end <= len(lines)


def test_a_block_is_the_definition_around_the_line():
    lines = [
        "class A:",
        "    def f(",
        "        x,",
        "    ):",
        "        if x:",
        "            y",
        "",
        "    def g():",
    ]
    assert block_around(lines, 5) == block_around(lines, 1) == (1, 6)


def test_a_replacement_gets_the_indentation_that_the_model_dropped():
    lines = ("def f():", "    if a:", "        b")
    assert replaced(lines, "if a:", "c\nif not a:") == ("def f():", "    c", "    if not a:", "        b")
    assert replaced(lines, "if z:", "c") is None


@pytest.mark.parametrize(
    ("rewrite", "result"),
    [
        ("def a():\n    return 9", "def a():\n    return 9\n\n@cache\ndef b():\n    return 2"),
        (
            "def a():\n    return 1\n\n@cache\ndef b():\n    return 9\n\ndef test_b():\n    assert b()",
            "def a():\n    return 1\n\n@cache\ndef b():\n    return 9",
        ),
        ("def a():\n    return 1  # mended", ""),
    ],
    ids=["stops early", "goes on with the test", "only a comment"],
)
def test_a_rewrite_loses_no_definition_and_adds_no_test(rewrite, result):
    lines = ("def a():", "    return 1", "", "@cache", "def b():", "    return 2")
    assert "\n".join(replaced(lines, *overlap(lines, rewrite)) or ()) == result


@pytest.mark.parametrize("rest", ["\n\nf()", "\n\ndef f():\n    return 2"])
def test_a_rewrite_that_stops_after_a_definition_keeps_the_rest(rest):
    lines = tuple(f"def f():\n    return 1{rest}".split("\n"))
    result = replaced(lines, *overlap(lines, "def f():\n    return 9"))
    assert "\n".join(result) == f"def f():\n    return 9{rest}"


def test_a_definition_that_is_written_again_with_a_new_first_line_is_there_once():
    lines = ("def f(a):", "    return a", "", "def g():", "    return 2")
    rewrite = "def f(a):\n    return a\n\ndef f(a, b=0):\n    return a + b"
    assert replaced(lines, *overlap(lines, rewrite)) == ("def f(a, b=0):", "    return a + b", *lines[2:])
