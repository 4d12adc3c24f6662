from harness.agent import Decision
from harness.calls import Call
from harness.models import Turn
from tests.support.runs import play
from tests.support.scripted import call, shell


class Deciding:
    def __init__(self, *decisions):
        self.decisions, self.previews = list(decisions), []

    async def decide(self, call, preview):
        self.previews.append(preview)
        return self.decisions.pop(0)


async def test_a_rejected_call_is_previewed_but_never_runs_nor_do_its_followers(box):
    await box.run("touch old")
    approver = Deciding(Decision(action="reject", comment="keep that one"))
    played = await play(box, shell("mv old new", "touch after"), "DONE", approver=approver)
    assert (approver.previews[0].deleted, approver.previews[0].added) == (("/root/old",), ("/root/new",))
    assert (await box.run("ls")).output.split() == ["old"]
    assert "keep that one" in played.heard(1)
    assert played.ending == ("stopped", "no_action")


async def test_an_edited_call_runs_instead_and_the_model_is_told(box):
    edited = Call(name="run_shell", arguments={"command": "touch mine"})
    played = await play(
        box, shell("touch its"), "DONE", approver=Deciding(Decision(action="approve", edited=edited))
    )
    assert (await box.run("ls")).output.split() == ["mine"]
    assert played.commands == ["touch mine"] and "touch mine" in played.heard(1)


async def test_reading_needs_no_approval_and_writing_does(box):
    read = Turn(calls=(call("read_file", "r", path="/etc/passwd"),))
    write = Turn(calls=(call("write_file", "w", path="f", content=""),))
    played = await play(box, read, write, approver=Deciding(Decision(action="pause")))
    assert played.ending == ("paused", None)
    assert [event.call.name for event in played.of("call_started")] == ["read_file"]


async def test_a_fork_that_cannot_tell_gives_no_preview(box):
    await box.run("tidy() { rm -f *.tmp; }; touch a.tmp")
    approver = Deciding(Decision(action="approve"))
    await play(box, shell("tidy"), "DONE", approver=approver)
    assert approver.previews == [None]
