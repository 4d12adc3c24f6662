"""The reasons that are not the gate's, each ending in a real container."""

import asyncio

import pytest

from harness.agent import run_task
from harness.models import ModelError, Turn, Usage
from sandbox.errors import CodriverError
from tests.support.runs import play
from tests.support.scripted import Scripted, shell


async def never(request):
    await asyncio.Event().wait()


async def test_a_third_identical_call_never_runs(box):
    played = await play(box, shell("echo x >> log"))
    assert played.ending == ("stopped", "repeated_action")
    assert await box.read_file("log") == b"x\nx\n"


async def test_a_call_may_return_after_another(box):
    played = await play(box, *[shell("cat absent"), shell("true")] * 3, "DONE")
    assert (played.ending, len(played.commands)) == (("claimed", None), 6)


async def test_the_same_failure_twice_trips_the_breaker(box):
    played = await play(box, shell("cat absent"))
    assert (played.ending, len(played.commands)) == (("stopped", "repeated_failure"), 2)


async def test_a_call_that_was_dropped_is_no_repeat(box):
    played = await play(box, shell("false", "ls"), shell("ls"), shell("ls"), "DONE")
    assert (played.ending, played.commands) == (("claimed", None), ["false", "ls", "ls"])


async def test_step_budget(box):
    played = await play(box, *(shell(f"echo {n}") for n in range(5)), max_steps=3)
    assert (played.ending, played.commands) == (("stopped", "step_budget"), ["echo 0", "echo 1", "echo 2"])


async def test_token_budget(box):
    costly = shell("true").model_copy(update={"usage": Usage(prompt_tokens=90, completion_tokens=20)})
    played = await play(box, costly, "DONE", max_tokens=100)
    assert (played.ending, len(played.requests)) == (("stopped", "token_budget"), 1)


async def test_the_clock_stops_a_model_call(box):
    assert (await play(box, never, timeout=0.2)).ending == ("stopped", "time_budget")


async def test_the_clock_stops_a_command_in_the_container(box):
    played = await play(box, shell("sleep 500; touch late"), timeout=1, without=("guard",))
    assert played.ending == ("stopped", "time_budget")
    assert played.outcome.commands[0].exit_code is None
    assert (await box.run("pgrep -f 'slee[p] 500' || ls")).output.strip() == ""


async def test_a_failing_server_is_a_model_error(box):
    played = await play(box, shell("true"), ModelError("The server is down. Start it."))
    assert played.ending == ("stopped", "model_error")
    assert "The server is down" in played.outcome.summary


async def test_a_lost_container_is_a_sandbox_error(box):
    async def kill_the_container(request):
        process = await asyncio.create_subprocess_exec("podman", "kill", box.container_name)
        await process.wait()
        return shell("true")

    assert (await play(box, kill_the_container, "DONE")).ending == ("stopped", "sandbox_error")


@pytest.mark.parametrize(("phase", "reply"), [("step_began", never), ("call_started", shell("sleep 500"))])
async def test_cancelling_works_in_every_phase(box, phase, reply):
    events, reached = [], asyncio.Event()

    def note(event):
        events.append(event)
        if event.type == phase:
            reached.set()

    run = asyncio.create_task(run_task("chore", box, Scripted(reply), on_event=note))
    await reached.wait()
    await asyncio.sleep(0.3)
    run.cancel()
    with pytest.raises(asyncio.CancelledError):
        await run
    assert events[-1].outcome.reason == "cancelled"
    assert (await box.run("pgrep -f 'slee[p] 500'")).exit_code == 1


async def test_tasks_that_cannot_work_are_refused_before_the_model_is_asked(box):
    model = Scripted(Turn())
    for task, cause in [(" \n", "empty"), ("word " * 20_000, "too long"), ("caf\udce9", "UTF-8")]:
        with pytest.raises(CodriverError, match=cause):
            await run_task(task, box, model)
    assert model.requests == []
