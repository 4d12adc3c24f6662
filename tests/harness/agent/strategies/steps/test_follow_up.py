"""`steps` in a conversation and in a project, with a scripted model in a real container."""

import pytest

from harness.agent.describe import describe_outcome
from harness.agent.memory import Memory
from harness.agent.settings import EarlierTask
from tests.support.attempts import attempt, printed
from tests.support.boxes import emptied_box, shared_box  # noqa: F401  (the box)
from tests.support.runs import play
from tests.support.scripted import shell

pytestmark = pytest.mark.asyncio(loop_scope="module")

UNCONFIRMED = ("stopped", "unconfirmed")
EARLIER = {"earlier": (EarlierTask(request="which file is longest?", result="b.txt", outcome="claimed"),)}


def asked_for_code(played):
    return next(request for request in played.requests if "```" in request.prefill).messages[-1].text


async def test_what_is_spelled_out_gets_the_facts_and_is_remembered(box):
    played = await attempt(
        box, "echo kiwi > b.txt", "show it", "answer", prose="show b.txt", bash="cat b.txt", settings=EARLIER
    )
    assert "longest?\nResult: b.txt\nLast request: show it" in played.requests[0].messages[-1].text
    assert asked_for_code(played).endswith("kiwi\n```\n\nRequest: show b.txt")
    memory = Memory()
    for event in played.events:
        memory.hear(event)
    assert (memory.tasks[0].request, memory.tasks[0].result) == ("show b.txt", "kiwi")


@pytest.mark.parametrize("reply", ["CLEAR", "", "c.txt", "count the lines of b.txt"])
async def test_a_request_stands_if_it_is_clear_or_its_retelling_drops_a_name(box, reply):
    played = await attempt(box, "", "count c.txt", "answer", prose=reply, bash="echo 1", settings=EARLIER)
    assert not played.of("spelled_out") and asked_for_code(played).endswith("Request: count c.txt")


async def test_a_request_too_long_to_retell_is_shown_the_last_task(box):
    played = await attempt(box, "", "in that file:\nadd this", "answer", bash="echo 1", settings=EARLIER)
    assert played.requests[0].prefill == "Kind:" and "Result: b.txt" in asked_for_code(played)


@pytest.mark.parametrize(("since", "left"), [("", "new"), ("echo mine > out.txt", "mine")])
async def test_a_correction_may_write_over_the_last_tasks_file_unless_it_was_changed_since(box, since, left):
    memory = Memory()
    first = await attempt(box, "", "make out.txt", "change", bash=r"printf 'old\r\n' > out.txt")
    for event in first.events:
        memory.hear(event)
    again = {"prose": "put new in out.txt", "bash": "echo new > out.txt"}
    await attempt(box, since, "no, new", "change", settings={"earlier": memory.tasks}, **again)
    assert await printed(box, "cat out.txt") == left


async def test_the_projects_notes_reach_the_model(box):
    played = await attempt(box, "", "say hi", "answer", bash="echo hi", settings={"notes": "Use tabs."})
    assert "Use tabs." in asked_for_code(played)


@pytest.mark.parametrize(
    ("kind", "check", "python", "ending"),
    [
        ("answer", "true", None, UNCONFIRMED),
        ("change", "true", None, UNCONFIRMED),
        ("change", "true", "open('a', 'w').write('x\\n')", ("verified", None)),
        ("change", "false", "open('a', 'w').write('x\\n')", ("claimed", None)),
        ("change", "test ! -e a", None, ("stopped", "no_good_attempt")),
        ("fix", "test -e a", None, ("verified", None)),
        ("change", "true", "raise SystemExit(1)", UNCONFIRMED),
    ],
)
async def test_a_projects_check_confirms_only_what_it_bears_on(box, kind, check, python, ending):
    bash = {"answer": "echo 41", "change": "echo x > a", "fix": ["false", "echo x > a"]}[kind]
    replies = {"bash": bash} | ({"python": python} if python else {})
    played = await attempt(box, "", "do it", kind, settings={"project_checks": (check,)}, **replies)
    assert played.ending == ending


@pytest.mark.parametrize(
    ("replies", "check", "ending"),
    [
        (["DONE: all is well"], "true", ("stopped", "no_action")),
        ([shell("exit_with_127"), "DONE: yes"], "true", ("stopped", "last_command_failed")),
        ([shell("ls")], "true", ("stopped", "repeated_action")),
        ([shell("ls"), "DONE: yes"], "false", ("stopped", "checks_failed")),
        ([shell("ls"), "DONE: yes"], "true", ("verified", None)),
    ],
)
async def test_a_projects_check_is_no_stand_in_for_a_leading_models_work(box, replies, check, ending):
    played = await play(box, *replies, strategy="tools", project_checks=(check,))
    assert played.ending == ending
    assert bool(played.of("checked")) == (ending[1] in (None, "checks_failed"))


async def test_a_question_keeps_its_answer_in_a_project_whose_checks_fail(box):
    played = await play(box, shell("ls"), "DONE: in app.py", strategy="tools", project_checks=("false",))
    assert "change nothing" in played.heard()
    assert (played.outcome.answer, played.outcome.nudges_used) == ("in app.py", 1)
    assert describe_outcome(played.outcome).endswith("Its answer: in app.py")
