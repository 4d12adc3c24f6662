"""Recovery and every batch rule, ending in a real container."""

import pytest

from harness.models import NativeCall, Turn
from harness.models.tool_calls import sendable
from tests.support.runs import play
from tests.support.scripted import call, shell


def batch(*calls, **rest):
    return Turn(calls=calls, **rest)


async def files(box):
    return (await box.run("ls -1")).output.split()


@pytest.mark.parametrize(
    ("layer", "leak"),
    [
        ("split_tag", '<tools>write_file</tools>{"path": "made", "content": "x"}'),
        ("json", 'Sure.\n{"name": "run_shell", "arguments": {"command": "touch made"}}'),
        ("syntax", '[run_shell(command="touch made")]'),
        ("fence", "I do it now:\n```bash\ntouch made\n```"),
    ],
)
async def test_each_leak_shape_acts_unless_its_layer_is_off(box, layer, leak):
    await play(box, leak, "DONE", without=("split_tag", "json", "syntax", "fence"))
    assert await files(box) == []
    played = await play(box, leak, "DONE", info={"native_tools": False})
    assert await files(box) == ["made"]
    assert [event.call.layer for event in played.of("call_started")] == [layer]


async def test_text_beside_a_native_call_is_not_recovered(box):
    await play(box, batch(call("run_shell", command="touch a"), text="```bash\ntouch b\n```"), "DONE")
    assert await files(box) == ["a"]


async def test_a_destructive_fence_does_not_run(box):
    await box.run("touch keep")
    played = await play(box, "```bash\nrm -rf ~\n```", "DONE")
    assert await files(box) == ["keep"]
    assert played.of("proposed")[0].faults[0].kind == "destructive"


async def test_a_faulty_read_spares_its_siblings(box):
    played = await play(
        box, batch(call("read_file", "r", path=3), call("run_shell", "s", command="touch a")), "DONE"
    )
    assert await files(box) == ["a"]
    assert "path must be a string" in played.heard(1)


async def test_a_faulty_effect_voids_the_batch_and_costs_a_step(box):
    voided = batch(call("run_shell", "s", command="touch a"), call("write_file", "w", path="b", content=None))
    played = await play(box, voided, shell("true"), "DONE")
    assert await files(box) == []
    assert (played.outcome.steps_used, played.outcome.nudges_used, played.commands) == (3, 0, ["true"])
    assert played.of("proposed")[0].faults[0].raw == '{"path": "b", "content": null}'


async def test_an_unknown_tool_is_answered_with_the_real_ones(box):
    played = await play(box, batch(call("make dir", "m", path="d")), "DONE")
    assert "run_shell(command)" in played.heard(1) and "edit_file" in played.heard(1)


async def test_the_first_failure_drops_the_rest(box):
    played = await play(box, shell("touch a", "false", "touch b"), "DONE")
    assert await files(box) == ["a"]
    assert "Not run" in played.requests[1].messages[-1].text


async def test_identical_calls_run_once(box):
    await play(box, shell("echo x >> log", "echo x >> log"), "DONE")
    assert await box.read_file("log") == b"x\n"


async def test_colliding_ids_are_fatal_to_the_batch(box):
    clash = batch(call("run_shell", "same", command="touch a"), call("run_shell", "same", command="touch b"))
    played = await play(box, clash, "DONE")
    assert await files(box) == []
    assert not any(message.calls for message in played.requests[1].messages)


async def test_a_cut_off_call_never_runs_or_poisons_later_requests(box):
    cut = batch(NativeCall(id="c", name="run_shell", arguments='{"command": "touch a'), finish="length")
    played = await play(box, cut, "DONE")
    assert await files(box) == []
    assert played.of("proposed")[0].faults[0].kind == "cut_off"
    assert sendable(played.requests[1].messages)[2].calls[0].arguments == {}


async def test_a_call_that_the_server_could_not_parse_is_the_models_fault(box):
    broken = Turn(text="error parsing tool call: ```bash\ntouch a\n```", finish="unparsable_call")
    played = await play(box, broken, shell("touch b"), "DONE")
    assert (played.ending, await files(box)) == (("claimed", None), ["b"])
    assert "could not be parsed" in played.heard(1)
