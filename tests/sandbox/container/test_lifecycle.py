import asyncio
import os
import signal
import subprocess
import sys
import time

import pytest

from sandbox import Limits, Sandbox, SandboxError
from sandbox.doctor import findings
from sandbox.errors import InUse, SandboxGone
from sandbox.lifecycle.inventory import list_sandboxes
from sandbox.lifecycle.manage import remove_sandbox
from sandbox.paths import state_dir
from sandbox.podman.host import Host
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


@pytest.mark.long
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


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"image": "localhost/no-such-image"}, "no local image"),
        ({"image": "Not an image!"}, "no local image"),
        ({"image": "../../info"}, "no local image"),
        ({"image": ""}, "no local image"),
        ({"name": ""}, "cannot name"),
        ({"name": "../up"}, "cannot name"),
        ({"name": "ok\n"}, "cannot name"),
        ({"name": "x" * 49}, "cannot name"),
        ({"workspace": "/no/such/folder"}, "does not exist"),
    ],
)
async def test_bad_input_gets_one_line(options, complaint):
    with pytest.raises(SandboxError, match=complaint) as caught:
        async with Sandbox.start(**options):
            pass
    assert "\n" not in str(caught.value)
    assert list(state_dir().glob("sandboxes/*")) == []


@pytest.mark.parametrize("limits", [{"memory_mib": 0}, {"cpus": float("nan")}, {"disk_mib": -1}])
def test_impossible_limits_are_refused(limits):
    with pytest.raises(SandboxError, match="cannot be"):
        Limits(**limits)


async def test_an_image_without_bash_is_named(name, tmp_path):
    (tmp_path / "readme").write_text("no shell here")
    subprocess.run(["tar", "-cf", "image.tar", "readme"], cwd=tmp_path, check=True)
    podman("import", str(tmp_path / "image.tar"), f"localhost/{name}")
    try:
        with pytest.raises(SandboxError, match="has no bash"):
            async with Sandbox.start(name=name, image=f"localhost/{name}"):
                pass
        await assert_nothing_left(name)
    finally:
        podman("rmi", f"localhost/{name}")


async def test_a_missing_or_broken_podman_is_named(monkeypatch, tmp_path):
    path = os.environ["PATH"]
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SandboxError, match=r"podman is not installed.*apt install podman"):
        async with Sandbox.start():
            pass
    (tmp_path / "podman").write_text("#!/bin/sh\necho 'Error: no subuid ranges' >&2; exit 125\n")
    (tmp_path / "podman").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{path}")
    finding = findings()[0]
    assert (finding.name, finding.ok) == ("podman", False)
    assert finding.detail == "podman does not start: no subuid ranges"


def test_the_doctor_tells_what_holds():
    capped = {"memory", "pids", "cpu"} <= Host.find().controllers
    assert {each.name: each.ok for each in findings()} == {"podman": True, "limits": capped, "image": True}
    missing = findings("localhost/no-such-image")[2]
    assert not missing.ok and "podman pull" in missing.cure


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys; from sandbox import Sandbox; print({'podman', 'requests'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


async def test_a_relative_temporary_folder_is_no_obstacle(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tempfile.tempdir", ".")  # what TMPDIR=. gives
    async with Sandbox.start() as box:
        assert (await box.fork("echo alive")).result.output == "alive\n"
