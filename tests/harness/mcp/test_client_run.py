"""One client's day on a project: it reads, tries, goes back, and the user applies meanwhile."""

import asyncio
import re
import socket

import pytest

from sandbox.container.spec import stored_specs
from tests.support.commands import cli
from tests.support.containers import clear_state, inside
from tests.support.mcp import agent
from tests.support.runs import codriver, last_record
from tests.support.waiting import eventually


@pytest.fixture
def project(tmp_path):
    (tmp_path / "a.txt").write_text("one\ntwo\nthree\n")
    (tmp_path / "AGENTS.md").write_text("Count in words.\n")
    yield tmp_path
    clear_state()


@pytest.fixture
def addresses():
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        yield [f"127.0.0.1:{server.getsockname()[1]}" for server in (one, other)]


async def test_a_client_reads_tries_and_goes_back_while_the_user_applies(project, addresses):
    allowed, closed = addresses
    async with agent("--workspace", project, "--allow", allowed, "--env", "TOKEN=hush-hush") as outside:
        name = re.search(r"codriver sandbox apply (\w+)", outside.client.instructions)[1]
        assert "Count in words." in outside.client.instructions

        async def text(tool, **arguments):
            result = await outside.call(tool, **arguments)
            assert not result["failed"], result
            return result["text"]

        assert await text("read_file", path="a.txt", start_line=2, end_line=2) == "two\n[lines 2-2 of 3]"
        assert "timed out after 1 s" in await outside.refusal("run_shell", command="sleep 99", timeout=1)

        heard = []

        async def on_progress(_progress, _total, message):
            heard.append(message)

        waits = {"command": "echo step $((6*7)); until rm /tmp/go 2>/dev/null; do sleep 0.1; done"}
        call = asyncio.create_task(
            outside.client.call_tool("run_shell", waits, progress_callback=on_progress)
        )
        await eventually(lambda: "step 42" in heard, lambda: heard)
        inside(name, "touch /tmp/go")
        assert not (await call).is_error

        tried = await text("try_in_fork", command="rm a.txt; echo gone")
        assert tried.startswith("gone\n[exit code 0]\n[in the fork it deleted '/workspace/a.txt'")
        assert await text("show_diff") == "no changes"

        await text("edit_file", path="a.txt", old="two", new="2")
        assert "-two\n+2" in await text("show_diff", path="/workspace/a.txt")
        assert "is outside it" in await outside.refusal("show_diff", path="/etc")
        cli("sandbox", "apply", name)
        assert (project / "a.txt").read_text() == "one\n2\nthree\n"
        assert await text("show_diff") == "no changes"

        await text("save_snapshot", name="good")
        await text("run_shell", command="echo bad >a.txt")
        assert "saved as before-load-1" in await text("load_snapshot", name="good")
        assert await text("list_snapshots") == "good\nbefore-load-1"
        assert "did not save it" in await outside.refusal("save_snapshot", name="before-load-1")
        assert "no snapshot called other" in await outside.refusal("load_snapshot", name="other")
        assert await text("run_shell", command="echo four >>a.txt; wc -l <a.txt") == "4\n[exit code 0]"

        assert (await text("run_shell", command="echo $TOKEN")).startswith("hush-hush")
        assert codriver("sandbox", "exec", name, "--", "printenv", "TOKEN").stdout == "hush-hush\n"
        refused = await outside.run(f"curl -s -o /dev/null --noproxy '' http://{closed}/")
        assert sum(f"refused {closed}" in line for line in refused["text"].split("\n")) == 1, refused

    await eventually(lambda: last_record().history.outcome and not list(stored_specs()))
    assert " three\n+four\n" in cli("runs", "diff", "last", "--patch").stdout
    journal = (last_record().folder / "journal.jsonl").read_text()
    assert "hush-hush" not in journal
    assert '"outcome":"refused"' in journal.replace(" ", "")
    shown = cli("runs", "show", "last").stdout
    assert "try in a fork: rm a.txt" in shown
    assert "load snapshot good" in shown
    assert "load_snapshot" in cli("runs", "export", "last").stdout
    cli("runs", "apply", "last")
    assert (project / "a.txt").read_text() == "one\n2\nthree\nfour\n"
