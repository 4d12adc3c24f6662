"""The parts of a class that need no container."""

import asyncio
import base64
import csv
import io
from contextlib import asynccontextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.errors import CodriverError
from harness.lab import markdown
from harness.lab.capacity import Capacity, Need
from harness.lab.flag_masking import FlagMask
from harness.lab.results import export
from harness.lab.results.progress import JOURNAL, entries, fold
from harness.lab.roster import Enrolment, Roll
from harness.lab.tutor import prompt
from harness.lab.tutor.model_queue import ModelQueue, StudentModel
from harness.models import Message, ModelError, Request
from harness.room.limits import GUESTS
from harness.room.storage.journal import RoomJournal
from harness.room.terminal.keys import KeyDecoder
from harness.room.terminal.plain_line import PlainLine
from tests.support.scripted import Scripted
from tests.support.waiting import eventually

SECRET = "3fa91c07be5d48e2a6f0d19b7c43e85a"
FLAG = f"flag{{{SECRET}}}"
GB = 10**9


@pytest.mark.parametrize(
    ("shown", "masked"),
    [
        (f"$ cat f\n{FLAG}\n$", f"$ cat f\nflag{{{'*' * 32}}}\n$"),
        (f"{SECRET[20:]}}} ok", f"{'*' * 12}}} ok"),
        ("/flag FLAG{00AB1", "/flag FLAG{*****"),
        (f"\x1b[31m{SECRET[:4]}\x1b[0m{SECRET[4:9]}", "\x1b[31m****\x1b[0m*****"),
        ("commit d41d8cd98f00b204e9800998ecf8427e", "commit d41d8cd98f00b204e9800998ecf8427e"),
    ],
)
def test_the_mask_hides_flags_and_nothing_else(shown, masked):
    assert FlagMask([FLAG])(shown) == masked


@given(st.text("xyz ", max_size=9), st.integers(1, 50))
def test_a_flag_is_hidden_wherever_it_wraps_also_in_base64(before, width):
    for text in (before + FLAG, base64.b64encode(f"{before}{FLAG}\n".encode()).decode()):
        wrapped = "\r\n".join(text[at : at + width] for at in range(0, len(text), width))
        masked = FlagMask([FLAG])(wrapped)
        assert len(masked) == len(wrapped)
        assert masked.count("*") >= 32


def test_the_tutors_prompt_is_short_whatever_it_is_given():
    long = "word " * 20_000
    asked = prompt.prompt("Why?", goal=long, hints=[long] * 9, screen=long + "the end", earlier=(long, long))
    assert len(asked) < 3000
    assert asked.endswith("the end\n```\n\nWhy?")


def _queue(provider):
    @asynccontextmanager
    async def connect():
        yield provider

    return ModelQueue(connect, lambda: None)


def _ask(queue, student, text):
    request = Request(messages=(Message(role="user", text=text),))
    return asyncio.create_task(StudentModel(queue, student, FlagMask([FLAG])).complete(request))


async def test_the_queue_serves_one_at_a_time_in_rounds_and_tells_each_their_place():
    go = asyncio.Event()

    async def slowly(request):
        await go.wait()
        return "ok"

    queue = _queue(model := Scripted(slowly))
    order = [("ann", "a1"), ("ann", "a2"), ("ann", "a3"), ("bob", "b"), ("cy", "c"), ("di", FLAG)]
    tasks = [_ask(queue, *each) for each in order]
    await eventually(lambda: queue.place("di"))
    assert [queue.place(name) for name in ("ann", "bob", "cy", "di", "ed")] == [1, 2, 3, 4, None]
    assert len(model.requests) == 1

    tasks[3].cancel()
    await eventually(lambda: queue.place("cy") == 2)
    go.set()
    await asyncio.wait(tasks)
    asked = [request.messages[0].text for request in model.requests]
    assert asked == ["a1", "c", f"flag{{{'*' * 32}}}", "a2", "a3"]


async def test_a_models_failure_is_explained_only_to_the_instructor_and_the_next_request_is_tried():
    queue = _queue(Scripted(ModelError("No server at http://inner"), "ok"))
    with pytest.raises(ModelError, match="no working model") as caught:
        await _ask(queue, "ann", "hi")
    assert "inner" in queue.problem and "inner" not in str(caught.value)
    assert (await _ask(queue, "ann", "hi")).text == "ok"
    assert queue.problem == ""


def test_a_class_that_does_not_fit_is_refused_with_the_figures():
    needs = (Need("memory", 4 * GB, GB, GB // 5), Need("disk", 100 * GB, GB, GB))
    Capacity(needs).require(15)
    Capacity(needs, started=5).require(20)
    with pytest.raises(
        CodriverError, match=r"of 16 needs 4.2 GB of memory \(200 MB a student\).*room for 15"
    ):
        Capacity(needs).require(16)
    with pytest.raises(CodriverError, match=f"takes {GUESTS} students"):
        Capacity((Need("disk", 900 * GB, 0, GB),)).require(GUESTS + 1)


def test_a_brief_becomes_known_elements_only():
    brief = "# Go\n<b>x</b> [a](javascript:alert(1)) [b](https://e.org) [c](/lab/say) ![pic](http://e.org/p)"
    heading, paragraph = markdown.tree(brief)
    assert heading == {"tag": "h4", "children": ["Go"]}
    elements = [part for part in paragraph["children"] if not isinstance(part, str)]
    assert elements == [{"tag": "a", "href": "https://e.org", "children": ["b"]}]
    assert paragraph["children"][0].startswith("<b>x</b>")


def test_a_brief_reads_as_plain_text():
    brief = "Find **it** in\r\n`~/logs`.\r\n\r\n1. look\r\n2. sort\r\n\r\n```\r\ndu -a\r\n```\r\n"
    assert markdown.plain(brief) == "Find it in `~/logs`.\n1. look\n2. sort\n  du -a"


@given(st.text("*_`[]()<>#-|!\\\n :1.ah/", max_size=80))
def test_any_brief_can_be_shown(brief):
    assert markdown.plain(brief).count("a") <= 2 * brief.count("a")


@pytest.fixture
def opening(tmp_path):
    students = tuple(Enrolment.new("demo", name) for name in ("ann", "bob"))
    Roll(goals=("=1+1", "<script>"), students=students).save(tmp_path)
    journal = RoomJournal(tmp_path / JOURNAL)
    for act, text in [("joined", ""), ("hint", "0"), ("met", "0"), ("met", "damaged"), ("raised", "stuck")]:
        journal.write("ann", act, text)
    for ran in ("127  @SUM(A1)", '0 echo "<img src=x>,\n\x1b[2J"', "? -x"):
        journal.write("ann", "ran", ran)
    journal.close()
    with (tmp_path / JOURNAL).open("a") as file:
        file.write('{"time": 1, "who": "bob", "act": "me')  # as a kill leaves it
    return tmp_path


def test_progress_is_folded_from_a_journal_that_was_cut_short(opening):
    progress = fold(entries(opening))
    assert (list(progress["ann"].met), progress["ann"].hand_note) == ([0], "stuck")
    assert (progress["ann"].next_goal(2), progress["bob"].joined_at) == (1, None)


def test_the_csv_has_goals_and_commands_and_no_formula(opening):
    rows = list(csv.DictReader(io.StringIO(export.as_csv(export.ClassResults.read("demo", opening)))))
    goals = [
        (row["student"], row["title"], row["met"], row["hints"]) for row in rows if row["kind"] == "goal"
    ]
    assert goals[:3] == [
        ("ann", "'=1+1", "yes", "1"),
        ("ann", "<script>", "no", "0"),
        ("bob", "'=1+1", "no", "0"),
    ]
    commands = [(row["command"], row["exit_code"]) for row in rows if row["kind"] == "command"]
    assert commands == [("' @SUM(A1)", "127"), ('echo "<img src=x>,\n\\x1b[2J"', "0"), ("'-x", "")]


def test_the_html_export_keeps_text_as_text(opening):
    page = export.as_html(export.ClassResults.read("demo", opening))
    assert "&lt;img src=x&gt;" in page and "&lt;script&gt;" in page
    assert "<img" not in page and "<script" not in page


def test_a_newer_roll_is_refused(tmp_path):
    (tmp_path / "roll.json").write_text('{"version": 2}')
    with pytest.raises(CodriverError, match="Upgrade"):
        Roll.load(tmp_path)


@pytest.mark.parametrize(
    ("keys", "lines"),
    [
        ("/hinx\x7ft\r", ["/hint"]),
        ("/tutor é\x7fwhat's\x1b[200~ this\n\x1b[201~\r", ["/tutor what's this"]),
        ("ls\x03/hint\rls\x15/hand\r", ["/hint", "/hand"]),
        ("\x1b[A/reset\r/reset\t\r/goals\r", ["/goals"]),
    ],
)
def test_a_line_at_the_prompt_is_known_only_while_its_keys_are_plain(keys, lines):
    line = PlainLine()
    assert list(filter(None, map(line.add, KeyDecoder().feed(keys.encode())))) == lines
