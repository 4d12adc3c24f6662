"""How much of a run's answer goes on the screen."""

import io

import pytest
from rich.console import Console

from harness.agent.journal import events as ev
from harness.agent.outcome import Outcome
from harness.calls import Call
from harness.cli.views.run import RunView
from harness.models import Usage

MANY_LINES = "\n".join(f"row {n}" for n in range(900))


def summary_on_screen(summary, layer):
    view = RunView(Console(file=(screen := io.StringIO()), width=100), live=False)
    call = Call(name="run_shell", arguments={"command": "cat f"}, layer=layer)
    view.show(ev.CallFinished(call=call, failed=False, observation=""))
    counts = {"steps_used": 1, "step_budget": 1, "nudges_used": 0, "seconds": 1, "usage": Usage()}
    outcome = Outcome(run_id="r1", status="claimed", reason=None, summary=summary, commands=(), **counts)
    view.show(ev.Finished(outcome=outcome))
    return screen.getvalue()


@pytest.mark.parametrize("answer", [MANY_LINES, f"row 0 {'x' * 9000} row 899"], ids=["lines", "one line"])
def test_a_long_answer_of_steps_shows_its_ends_and_where_the_rest_is(answer):
    screen = summary_on_screen(answer, "steps")
    assert screen.count("\n") < 40 and "row 0" in screen and "row 899" in screen
    assert "codriver runs show r1 --json" in screen


@pytest.mark.parametrize(
    ("answer", "layer"), [(MANY_LINES, "native"), ("a\nb", "steps")], ids=["model", "short"]
)
def test_any_other_answer_is_whole(answer, layer):
    screen = summary_on_screen(answer, layer)
    assert answer in screen and "--json" not in screen


def test_a_question_shows_the_damage():
    view = RunView(Console(file=(screen := io.StringIO()), width=100), live=False)
    call = Call(name="run_shell", arguments={"command": "rm *"})
    view.show(ev.ApprovalAsked(call=call, damage=("a.txt would be deleted",)))
    assert "damage: a.txt would be deleted" in screen.getvalue()
