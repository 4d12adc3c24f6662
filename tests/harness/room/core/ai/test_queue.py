"""The AI in a room, with a scripted model."""

import asyncio
import re
from contextlib import suppress

import pytest

from harness.agent.journal import storage
from harness.models import ModelError, Turn
from tests.support.people import acts, files, prompts
from tests.support.scripted import Scripted, call, shell
from tests.support.waiting import eventually


async def test_without_drive_on_both_sides_the_ai_only_advises(opened):
    model = Scripted(Turn(text="Try `ls`.\n```bash\ntouch fenced\n```", calls=shell("touch called").calls))
    async with opened(model) as (room, olga, _, wim):
        olga.enter("/ai make a file")
        wim.enter("/ai make one for me")
        olga.enter("/grant all")
        await eventually(lambda: wim.screen.text().count("ai: Try `ls`.") == 2)
        assert [request.tools for request in model.requests] == [(), ()]
        assert await files(room) == []
        assert not storage.runs_dir().exists()


async def test_an_acting_ai_hears_only_the_last_words_of_those_with_drive(opened):
    model = Scripted("ADVICE for a watcher")
    async with opened(model) as (_, olga, dee, wim):
        olga.enter("TOO OLD")
        dee.enter("BEFORE the grant")
        olga.enter("/grant ai dee wim")
        for line in ("one", "two", "three"):
            dee.enter(line)
        wim.enter("SINCE REVOKED")
        olga.enter("/revoke wim")
        wim.enter("WATCHER says")
        wim.enter("/ai WATCHER asks")
        await olga.sees("ADVICE")
        model.requests.clear()
        model.replies = (shell("pwd"), "DONE: there")
        dee.type("\x1dcd /usr/share\r\x1d")
        dee.enter("/ai where are we")
        await wim.sees("AI #1 claimed")
        assert re.findall(r"dee: (\w+)", model.requests[0].messages[-1].text) == ["one", "two", "three"]
        assert not re.search("TOO OLD|BEFORE|REVOKED|WATCHER|ADVICE", prompts(model))
        (run,) = storage.runs_dir().iterdir()
        history = storage.read(run).history
        assert (history.started.shell.cwd, history.outcome.commands[0].output) == (
            "/usr/share",
            "/usr/share\n",
        )


async def test_the_ai_waits_for_a_half_written_line_and_further_tasks_queue(opened):
    typed = asyncio.Event()

    async def after_a_person_began(request):
        await typed.wait()
        return shell("touch first")

    model = Scripted(after_a_person_began, "DONE: one", "I will think", shell("touch second"), "DONE: two")
    async with opened(model) as (room, olga, dee, wim):
        olga.enter("/grant ai dee")
        olga.enter("/ai first")
        olga.enter("/ai second")
        await wim.sees(r"AI #1 thinking 1/8 \+1 queued")
        dee.type("\x1dtouch mi")
        typed.set()
        await wim.sees("ai is waiting")
        await wim.sees("AI #1 waiting for the prompt")
        assert await files(room) == []
        dee.enter("ne")
        await wim.sees("AI #2 claimed")
        await wim.sees("ai was nudged")
        assert await files(room) == ["first", "mine", "second"]


@pytest.mark.parametrize("how", ["/revoke dee\r", "\x1c", "/kick dee\r", "/ai stop\r"])
async def test_whatever_ends_a_task_ends_its_command_and_the_queue(opened, how):
    # A fork has no terminal, so the damage guard is not kept waiting.
    model = Scripted(shell("[ -t 0 ] || exit; echo go$((1+1)); sleep 100; touch late"))
    async with opened(model) as (room, olga, dee, wim):
        olga.enter("/grant ai dee")
        dee.enter("/ai first")
        dee.enter("/ai second")
        await wim.sees("^go2")
        assert "only your own" in wim.enter("/ai stop")
        assert "held off" in dee.type("\x1dtouch typed\r")
        olga.type(how)
        await wim.sees("AI #1 stopped: cancelled │")
        assert (await room.box.check("pgrep sleep; ls")).output == ""
        assert len(model.requests) == 1


async def test_a_revoke_while_the_model_thinks_ends_its_waiting_program_and_runs_nothing_more(opened):
    async def deaf_to_cancelling(request):
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        return shell("touch late")

    model = Scripted(shell("head -1"), deaf_to_cancelling)
    async with opened(model) as (room, olga, *_):
        olga.enter("/grant ai")
        olga.enter("/ai read")
        await eventually(lambda: len(model.requests) == 2)
        olga.enter("/revoke ai")
        await olga.sees("AI #1 stopped: cancelled")
        assert (await room.box.check("pgrep head; ls")).output == ""


async def test_only_the_owner_approves_and_sees_the_whole_call(opened, tmp_path):
    write = Turn(calls=(call("write_file", "w", path="note", content="first line\nlast line\n"),))
    model = Scripted(shell("touch no; rm /etc/passwd"), write, "DONE: written")
    async with opened(model, approve=True) as (room, olga, dee, _):
        assert "not waiting" in olga.enter("/approve")
        olga.enter("/grant all")
        dee.enter("/ai write")
        await olga.sees("In a copy it deletes /etc/passwd; adds /root/no")
        await olga.sees("Damage: /etc/passwd would be deleted.")
        dee.enter("/approve")
        olga.enter("/reject use a note")
        await olga.sees("last line")
        assert await files(room) == []
        olga.enter("/approve")
        await dee.sees("AI #1 claimed")
        assert await files(room) == ["note"]
    assert "use a note" in prompts(model)
    assert ("olga", "rejected", "touch no; rm /etc/passwd") in acts(tmp_path)
    assert ("olga", "approved", "write note (2 lines)\nfirst line\nlast line") in acts(tmp_path)


async def test_a_model_that_fails_in_mid_run_leaves_the_next_task_possible(opened):
    model = Scripted(ModelError("The server went away."), shell("true"), "DONE: back")
    async with opened(model) as (_, olga, *_):
        olga.enter("/grant ai")
        olga.enter("/ai one")
        await olga.sees("AI #1 stopped: model_error")
        olga.enter("/ai two")
        await olga.sees("AI #2 claimed")
