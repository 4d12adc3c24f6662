import asyncio
import os
import signal
import subprocess
import sys
import time

import pytest

from sandbox import Sandbox, SandboxError
from sandbox.errors import InUse, SandboxGone
from sandbox.lifecycle.inventory import list_sandboxes
from sandbox.lifecycle.manage import remove_sandbox
from sandbox.paths import state_dir
from sandbox.results import ShellState
from tests.support.containers import (
    assert_nothing_left,
    containers_of,
    podman,
    processes_naming,
)
from tests.support.waiting import eventually


def status_of(name):
    return [found.status for found in list_sandboxes() if found.spec.name == name]


async def test_an_error_leaves_nothing_behind(name, folder):
    with pytest.raises(ZeroDivisionError):
        async with Sandbox.start(name=name, workspace=folder) as box:
            await box.run("nohup sleep 1000 & mkdir -m 0 locked; install -d -o 7 -m 700 theirs/x theirs")
            await box.fork("true")
            assert processes_naming(f"codriver-{name}")
            raise ZeroDivisionError
    await assert_nothing_left(name)


async def test_cancelling_at_any_moment_leaves_nothing_behind(name, folder):
    async def use():
        async with Sandbox.start(name=name, workspace=folder) as box:
            await box.fork("true")

    started = time.monotonic()
    await use()
    whole = time.monotonic() - started
    for share in (0, 0.25, 0.45, 0.7):
        task = asyncio.create_task(use())
        await asyncio.sleep(whole * share)
        while not task.done():  # again and again, as an impatient person would
            task.cancel()
            await asyncio.sleep(0.03)
        assert task.cancelled() or task.exception() is None
        await assert_nothing_left(name)


OWNER = """
import asyncio, sys
from sandbox import Sandbox
async def main():
    async with Sandbox.start(name=sys.argv[1]) as box:
        await box.run("echo kept > file")
        print("up", flush=True)
        await box.run("sleep 1000", timeout=1000)
asyncio.run(main())
"""


def start_owner(name):
    owner = subprocess.Popen([sys.executable, "-c", OWNER, name], stdout=subprocess.PIPE, process_group=0)
    assert owner.stdout.readline() == b"up\n"
    return owner


async def test_ctrl_c_leaves_nothing_behind(name):
    with start_owner(name) as owner:
        os.killpg(owner.pid, signal.SIGINT)
    await assert_nothing_left(name)


async def test_one_process_holds_the_terminal_until_it_is_killed(name):
    def services():
        return [line for line in processes_naming(str(state_dir().parent)) if "system service" in line]

    with start_owner(name) as owner:
        try:
            with pytest.raises(InUse, match=f"in use by process {owner.pid}"):
                async with Sandbox.attach(name):
                    pass
            assert services()
        finally:
            owner.kill()
    await eventually(lambda: not services())
    async with Sandbox.attach(name, state=ShellState("/tmp", {"A": "b c"})) as box:
        assert (await box.run('cat /root/file; echo "$PWD $A"')).output == "kept\n/tmp b c\n"
        box.discard()
    await assert_nothing_left(name)


async def test_a_sandbox_comes_back_after_a_stop_and_from_the_shelf(name, folder):
    async with Sandbox.start(name=name, workspace=folder) as box:
        await box.run("echo 1 > /opt/old; echo two >> notes.txt")
        box.keep()
    with pytest.raises(SandboxError, match="is taken"):
        async with Sandbox.start(name=name):
            pass
    podman("stop", box.container_name)
    async with Sandbox.attach(name) as box:
        box.shelve()
    assert (containers_of(name), status_of(name)) == ([], ["shelved"])
    async with Sandbox.attach(name) as box:
        changes = await box.changed_files()
        assert (changes.added, changes.changed) == (("/opt/old",), ("/workspace/notes.txt",))
        image = podman("inspect", "--format={{.Image}}", box.container_name)
        box.shelve()
    remove_sandbox(name)
    assert status_of(name) == []
    assert image not in podman("images", "--all", "--quiet", "--no-trunc")
    await assert_nothing_left(name)


async def test_a_removed_container_is_a_typed_result_and_loses_no_changes(box, tmp_path):
    await box.run("echo two >> notes.txt")
    running = asyncio.create_task(box.run("touch began; sleep 100"))
    while "/workspace/began" not in (await box.changed_files()).added:
        await asyncio.sleep(0.02)
    await asyncio.to_thread(podman, "rm", "--force", box.container_name)
    for result in (await running, await box.run("true"), await box.check("true")):
        assert (result.exit_code, result.trouble) == (None, "container_gone")
    for asking in (box.fork("true"), box.read_file("notes.txt"), box.changed_files(), box.save("s")):
        with pytest.raises(SandboxGone):
            await asking
    assert (await box.collect_changes(tmp_path / "changes")).summary() == "1 changed, 1 added"
