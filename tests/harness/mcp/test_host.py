"""`codriver mcp` on a sandbox of its own, or one that is up."""

import asyncio
import json
import os
import signal
import subprocess
import sys

import pytest

from harness.agent.runs import store
from harness.calls import STANDARD_TOOLS
from sandbox import Sandbox
from sandbox.paths import state_dir
from tests.support.commands import cli
from tests.support.containers import assert_nothing_left, containers_of, podman
from tests.support.mcp import agent
from tests.support.runs import CODRIVER, codriver, last_record
from tests.support.waiting import eventually


def only_sandbox():
    (home,) = state_dir().glob("sandboxes/*")
    return home.name.rpartition("-")[0]


def has(name, path):
    return podman("exec", f"codriver-{name}", "sh", "-c", f"ls {path} 2>/dev/null || true")


@pytest.fixture
def project(tmp_path):
    (tmp_path / "a.txt").write_text("one\n")
    return tmp_path


async def test_the_tools_share_one_terminal_and_their_changes_outlive_the_client(project):
    async with agent("--workspace", project, "--command-timeout", 77) as outside:
        name = only_sandbox()
        tools = (await outside.client.list_tools()).tools
        assert [tool.name for tool in tools[:5]] == [tool.name for tool in STANDARD_TOOLS]
        assert "stopped after 77 s" in outside.client.instructions
        assert store.all_runs() == []

        assert not (await outside.call("edit_file", path="a.txt", old="one", new="two"))["failed"]
        await outside.run("mkdir sub; cd sub; greet() { echo hi $1; return 3; }")
        result = await outside.run("greet you")
        assert result == {
            "text": "hi you\n[exit code 3]",
            "exit_code": 3,
            "waiting_for_input": False,
            "failed": True,
        }
        await outside.call("write_file", path="b.txt", content="é\n")
        assert (await outside.call("read_file", path="/workspace/sub/b.txt"))["text"] == "é\n"

        asked = await outside.run('read -p "Name? " who; echo "[$who]"')
        assert (asked["waiting_for_input"], asked["exit_code"], asked["failed"]) == (True, None, False)
        answered = await outside.call("send_input", text="Ann")
        assert "[Ann]" in answered["text"] and answered["exit_code"] == 0

        assert "No program is waiting" in await outside.refusal("send_input", text="again")
        assert "There is no tool" in await outside.refusal("bash", command="ls")
        assert "command must be a string" in await outside.refusal("run_shell", command=7)
        assert "over 4 MiB" in await outside.refusal("write_file", path="big", content="x" * 5_000_000)

        cancelled = asyncio.create_task(outside.run("touch /tmp/begun; sleep 60; touch /tmp/ended"))
        await eventually(lambda: has(name, "/tmp/begun"))
        cancelled.cancel()
        first, second = await asyncio.gather(outside.run("echo 1; ls /tmp"), outside.run("echo 2"))
        assert (first["text"], second["text"]) == ("1\nbegun\n[exit code 0]", "2\n[exit code 0]")
        assert "is still going" in codriver("runs", "diff", "last").stderr

    await eventually(lambda: not containers_of(name) and not list(state_dir().glob("sandboxes/*")))
    await assert_nothing_left(name)
    assert "greet you" in [command.command for command in last_record().history.outcome.commands]
    assert (project / "a.txt").read_text() == "one\n"
    assert codriver("runs", "apply", "last").returncode == 0
    assert [(project / path).read_text() for path in ("a.txt", "sub/b.txt")] == ["two\n", "é\n"]


@pytest.mark.parametrize("number", [pytest.param(signal.SIGTERM, marks=pytest.mark.long), signal.SIGKILL])
async def test_a_signal_in_mid_command_leaves_the_changes_and_no_container(project, number):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "t", "version": "1"}}
    work = {"name": "run_shell", "arguments": {"command": "touch new.txt; sleep 100"}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": work},
    ]
    command = [*CODRIVER, "mcp", "--workspace", project]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as server:
        print(*(json.dumps({"jsonrpc": "2.0", **one}) for one in messages), sep="\n", file=server.stdin)
        server.stdin.flush()
        assert json.loads(server.stdout.readline())["id"] == 1
        name = only_sandbox()
        await eventually(lambda: has(name, "/workspace/new.txt"))
        os.killpg(server.pid, number)
        assert server.wait(60) == (130 if number == signal.SIGTERM else -number)
        said = server.stderr.read()  # to its end, which comes when the host has gone too
    await assert_nothing_left(name)
    assert "Traceback" not in said and ("codriver runs diff" in said) == (number == signal.SIGTERM)
    assert store.changes(store.find("last")).summary() == "1 added"


@pytest.mark.long
async def test_a_sandbox_that_is_up_stays_up_and_an_older_protocol_works():
    async with Sandbox.start() as box:
        box.keep()
    try:
        async with agent("--sandbox", box.name, mode="legacy") as outside:
            await outside.run("echo kept > note")
        await eventually(lambda: last_record().history.outcome)
        assert podman("exec", box.container_name, "cat", "/root/note") == "kept"
    finally:
        codriver("sandbox", "down", box.name, "--force")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--workspace", "/no/such/folder"], "/no/such/folder"),
        (["--workspace", "~no-such-user/project"], "does not exist"),
        (["--sandbox", "up", "--network"], "Drop those flags"),
        (["--room", "nowhere"], "There is no room nowhere"),
        (["--room", "demo", "--network"], "has its own sandbox"),
    ],
)
def test_bad_set_up_is_one_line_before_any_protocol(flags, cause):
    done = cli("mcp", *flags, check=False)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    assert cause in done.stderr


def test_without_the_extra_the_fix_is_named():
    script = "import sys; sys.modules['mcp'] = None; from harness.cli.main import main; main()"
    done = subprocess.run([sys.executable, "-c", script, "mcp"], capture_output=True, text=True)
    assert done.returncode == 2 and "[mcp]" in done.stderr and "Traceback" not in done.stderr
