import asyncio
import inspect

from mcp import Client

from harness.cli.commands.mcp import mcp
from harness.mcp import server
from harness.mcp.host_link import HostReply


async def test_a_client_hears_of_progress_while_its_call_runs(monkeypatch):
    monkeypatch.setattr(server, "_PROGRESS_SECONDS", 0.01)
    heard = asyncio.Queue()

    class SlowLink:
        async def call(self, _name, _arguments, on_progress):
            on_progress("compiling")
            return HostReply(text=f"{await heard.get()}, {await heard.get()}", failed=False)

    async def on_progress(progress, _total, message):
        heard.put_nowait(f"{progress} {message}")

    async with asyncio.timeout(30), Client(server._server(SlowLink(), "")) as client:
        result = await client.call_tool("run_shell", {"command": "make"}, progress_callback=on_progress)
    assert result.content[0].text == "0.01 compiling, 0.02 compiling"


def test_a_command_ends_before_the_typescript_sdk_gives_up():
    assert inspect.signature(mcp).parameters["command_timeout"].default < 60
