"""`codriver mcp --room`, in a real room with the owner's window in tmux."""

import asyncio

from tests.support.containers import clear_state
from tests.support.mcp import agent
from tests.support.model_server import ModelServer
from tests.support.rooms import OpenRoom, Tmux, cli
from tests.support.runs import model_flags
from tests.support.scripted import shell
from tests.support.waiting import eventually


async def sleeps(room, asleep=True):
    await eventually(lambda: bool(room.inside("pgrep -x sleep")) == asleep)


async def test_an_agent_is_a_member_under_grant_and_revoke():
    with Tmux() as tmux, OpenRoom() as room:
        owner = tmux.owner(room, (130, 40))
        async with agent("--room", room.name) as outside:
            owner.sees("watching +ai mcp")
            assert "`/grant mcp`" in await outside.refusal("run_shell", command="touch early")
            assert "no drive" in await outside.refusal("read_file", path="/etc/passwd")
            owner.sees("asking +mcp").enter("/grant mcp").sees("driving +mcp")

            assert (await outside.run("echo $((6*7))"))["text"] == "42\n[exit code 0]"
            owner.sees("^42 ").sees(r"mcp \$ echo")

            running = asyncio.create_task(outside.refusal("run_shell", command="sleep 100; touch late"))
            queued = asyncio.create_task(outside.refusal("write_file", path="queued", content=""))
            await sleeps(room)
            owner.sees("AI idle, mcp at work").to_shell().type("x").sees("held off while mcp").to_chat()
            room.say("/revoke mcp")
            assert "revoked your drive" in await running and "no drive" in await queued
            assert room.inside("pgrep -x sleep; ls /root") == ""

            room.say("/grant all")
            assert (await outside.run("cat"))["waiting_for_input"]
            owner.press("C-\\")
            await eventually(lambda: not room.inside("pgrep -x cat"))

            assert "no drive" in await outside.refusal("try_in_fork", command="ls")
            taken = cli("mcp", "--room", room.name, "--name", "MCP", check=False)
            assert taken.returncode == 2 and "is taken" in taken.stderr

            room.say("/grant mcp")
            running = asyncio.create_task(outside.refusal("run_shell", command="sleep 100"))
            await sleeps(room)
            room.say("/kick mcp")
            assert "removed you" in await running
            await sleeps(room, False)
            assert "restart this MCP server" in await outside.refusal("run_shell", command="true")
        acts = room.acts()
        assert ("mcp", "ran", "echo $((6*7))") in acts and ("mcp", "saw", "42") in acts
        assert acts.count(("mcp", "left", "")) == 1


async def test_the_owner_approves_its_calls_and_it_takes_turns_with_the_ai():
    with (
        ModelServer(shell("echo ai >> order"), "DONE: written") as server,
        OpenRoom("--approve", "ask", *model_flags(server)) as room,
    ):

        async def asks(who, what):
            await eventually(lambda: (who, "asked to run", what) in room.acts())

        async with agent("--room", room.name, "--name", "robo") as outside:
            room.say("/grant robo ai")
            rejected = asyncio.create_task(outside.refusal("run_shell", command="echo no >> order"))
            await asks("robo", "echo no >> order")
            room.say("/ai write")
            room.say("/reject not that")
            assert "not that" in await rejected

            await asks("ai", "echo ai >> order")
            approved = asyncio.create_task(outside.run("echo robo >> order; cat order"))
            room.say("/approve")
            await asks("robo", "echo robo >> order; cat order")
            room.say("/approve")
            assert (await approved)["text"] == "ai\nrobo\n[exit code 0]"

            assert "added '/root/tried'" in (await outside.call("try_in_fork", command="touch tried"))["text"]

            abandoned = asyncio.create_task(outside.run("sleep 100"))
            await asks("robo", "sleep 100")
            room.say("/approve")
            await sleeps(room)
        await asyncio.gather(abandoned, return_exceptions=True)
        await sleeps(room, False)
        await eventually(lambda: room.ask("guests") == [])


async def test_only_the_owner_lets_it_save_and_load_and_can_apply_meanwhile(tmp_path, request):
    request.addfinalizer(clear_state)
    with OpenRoom("--workspace", tmp_path) as room:

        async def decided(answer, tool, name):
            call = asyncio.create_task(outside.call(tool, name=name))
            asked = ("mcp", "asked to run", f"{tool.replace('_', ' ')} {name}")
            await eventually(lambda: asked in room.acts() or call.done())
            assert not call.done(), call.result()
            room.say(answer)
            return await call

        async with agent("--room", room.name) as outside:
            room.say("/grant mcp")
            room.say("/save owners")
            assert "did not save it" in await outside.refusal("save_snapshot", name="owners")
            await outside.call("write_file", path="new", content="kept\n")
            assert (await decided("/reject", "save_snapshot", "unwanted"))["failed"]
            assert (await decided("/approve", "save_snapshot", "good"))["text"] == "Saved good."
            await outside.run("rm new")
            assert "Loaded good." in (await decided("/approve", "load_snapshot", "good"))["text"]
            assert "unwanted" not in (await outside.call("list_snapshots"))["text"]
            assert "+kept" in (await outside.call("show_diff"))["text"]
            cli("sandbox", "apply", room.name)
            assert (tmp_path / "new").read_text() == "kept\n"
            assert (await outside.run("cat new"))["text"] == "kept\n[exit code 0]"
