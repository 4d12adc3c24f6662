"""Opening and closing, odd images, and losing the container or the holder."""

import asyncio
import os
import secrets
import subprocess
import sys
from pathlib import Path

import pytest

from sandbox import Sandbox
from sandbox.errors import SandboxError, SandboxGone
from sandbox.limits import Limits
from sandbox.podman.host import PodmanHost
from sandbox.results import ShellState
from sandbox.terminal import Terminal
from tests.support.shells import Watcher, command_lines

HOLDER = """
import asyncio, sys
from sandbox.podman.host import PodmanHost
from sandbox.results import ShellState
from sandbox.terminal import Terminal

async def hold():
    terminal = await Terminal.open(PodmanHost.find().podman, sys.argv[1], state=ShellState("/root"))
    stubborn = "sh -c \\"trap '' HUP INT; echo go; sleep 301\\"; touch /rest"
    await terminal.run(stubborn, timeout=300, on_output=lambda text: print(text, flush=True))

asyncio.run(hold())
"""


@pytest.fixture
def start():
    """Starts a container with nothing of codriver's in it."""
    host, name = PodmanHost.find(), f"terminal-test-{secrets.token_hex(4)}"

    def start(*options):
        closed = ("--init", "--network=none", *host.ulimit_flags(Limits()))
        host.check_output(
            "run", "--detach", f"--name={name}", *closed, *options, "localhost/codriver", "sleep", "600"
        )
        return name

    yield start
    host.run("rm", "--force", "--time=0", name)


async def open_in(name, cwd="/root", **exports):
    return await Terminal.open(PodmanHost.find().podman, name, state=ShellState(cwd, exports))


def clients_of(name):
    """The `podman exec` processes on the host."""
    found = []
    for file in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            words = file.read_bytes().split(b"\0")
        except OSError:
            continue
        if b"exec" in words and name.encode() in words:
            found.append(file.parent.name)
    return found


@pytest.mark.parametrize("ending", [("kill",), ("rm", "--force", "--time=0")])
async def test_a_lost_container_is_a_result(start, ending):
    terminal = await open_in(name := start())
    try:
        watcher = Watcher(terminal)
        running = asyncio.create_task(terminal.run("echo go; sleep 301", timeout=200))
        await watcher.sees("go\r\n")
        await asyncio.to_thread(PodmanHost.find().check_output, *ending, name)
        result = await asyncio.wait_for(running, 30)
        assert (result.trouble, result.exit_code, result.waiting_for_input) == ("container_gone", None, False)
        assert result.output.startswith("go\n")
        assert (await terminal.run("true", timeout=200)).trouble == "container_gone"
        assert (await terminal.state()).cwd == "/root"
        with pytest.raises(SandboxGone):
            await terminal.helper("true", timeout=30)
    finally:
        await terminal.close()
    assert not clients_of(name)


async def test_a_container_that_does_not_exist_is_refused():
    with pytest.raises(SandboxGone, match="no-such-container"):
        await open_in("no-such-container")


async def test_a_new_holder_clears_up_after_a_killed_one_and_closing_leaves_only_nohup(start):
    name = start()
    with subprocess.Popen([sys.executable, "-c", HOLDER, name], stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"go\n"
        holder.kill()
    descriptors = len(os.listdir("/proc/self/fd"))
    terminal = await open_in(name)
    try:
        assert (await terminal.run("pgrep -c bash; pgrep -f 'sleep 301'; ls /rest", timeout=30)).output == (
            "4\nls: cannot access '/rest': No such file or directory\n"
        )
        await terminal.run("sleep 302 & nohup sleep 303 &>/dev/null &", timeout=30)
        assert (await terminal.run("cat", timeout=30, detect_input=True)).waiting_for_input
    finally:
        await terminal.close()
    left = (
        PodmanHost.find().check_output("exec", name, "sh", "-c", "ls -A /dev/shm; exec ps -eo args=").decode()
    )
    assert left.splitlines()[1:] == ["sleep 600", "sleep 303", "ps -eo args="]
    assert not clients_of(name) and len(os.listdir("/proc/self/fd")) == descriptors
    with pytest.raises(SandboxError, match="closed"):
        await terminal.run("true", timeout=30)


async def test_a_plain_user_in_an_image_with_only_bash(start):
    name = start("--user=nobody")
    strip = "cd /usr; mkdir only; mv bin/bash only; mv -T bin /usr/gone; /usr/gone/mv only bin"
    PodmanHost.find().check_output("exec", "--user=root", name, "bash", "-c", strip)
    terminal = await open_in(name, cwd="/tmp/missing", GIVEN="a 'b'")
    try:
        assert (await terminal.run('echo "$UID $PWD $GIVEN"; export N=1; ls', timeout=30)).output == (
            "65534 /tmp a 'b'\nbash: ls: command not found\n"
        )
        assert (await terminal.run("read", timeout=30, detect_input=True)).waiting_for_input
        assert (await terminal.run("while :; do :; done", timeout=0.2)).stopped_by == "interrupt"
        assert (await terminal.run("exit 3", timeout=30)).exit_code == 3
        assert (await terminal.run("echo $N", timeout=30)).output == "1\n"
    finally:
        await terminal.close()


async def test_the_terminal_survives_what_commands_do_to_its_own_parts():
    async with Sandbox.start() as box:
        await box.run("cd /usr; export KEPT=1")
        assert (await box.run("pkill bash; echo spared")).output == "spared\n"
        # Without nohup, the hangup from the first death may stop pkill before it reaches the shell.
        killed = await box.run("nohup pkill -KILL bash &>/dev/null")
        assert killed.exit_code == 137 and killed.shell_replaced
        await box.run("echo 'exit 1' > ~/.bashrc; exit")
        assert (await box.run("echo $PWD $KEPT")).output == "/usr 1\n"


async def test_a_helper_is_unseen_apart_and_bounded_in_time():
    async with Sandbox.start() as box:
        terminal = box.terminal
        await box.run("true")
        watcher = Watcher(terminal)
        assert await terminal.helper("cd /usr; printf 'é\\0\\377'; cat; exit 3", timeout=30) == (
            3,
            b"\xc3\xa9\0\xff",
        )
        assert (await terminal.helper("echo 'broken", timeout=30))[0] == 2
        with pytest.raises(SandboxError, match="did not answer"):
            await terminal.helper("sleep 301", timeout=0.2)
        assert await terminal.helper("pwd", timeout=30) == (0, b"/\n")
        assert "sleep 301" not in await command_lines(terminal)
        assert "\n" not in watcher.text
