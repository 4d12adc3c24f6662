import json
import os
import subprocess
import sys

import libtmux

from sandbox import Sandbox
from sandbox.paths import state_dir
from tests.support.containers import assert_nothing_left, podman
from tests.support.waiting import eventually


def codriver(*arguments, code=0):
    command = [sys.executable, "-m", "harness", *map(str, arguments)]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == code, done.stderr
    assert code == 0 or len(done.stderr.splitlines()) == 1
    return done.stdout + done.stderr


def inside(name, command):
    return podman("exec", "--workdir=/workspace", f"codriver-{name}", "bash", "-c", command)


async def test_a_sandbox_from_up_to_down(name, folder):
    codriver("sandbox", "up", name, "--workspace", folder)
    inside(name, "echo two >> notes.txt")
    codriver("sandbox", "save", name, "two")
    inside(name, "rm notes.txt")
    codriver("sandbox", "load", name, "two")
    listed = json.loads(codriver("sandbox", "list", "--json"))
    [row] = [row for row in listed["sandboxes"] if row["name"] == name]
    assert (row["status"], row["workspace"], listed["snapshots"][0]["snapshot"]) == (
        "running",
        str(folder),
        "two",
    )

    assert "not applied (1 changed)" in codriver("sandbox", "down", name, code=2)
    podman("rm", "--force", f"codriver-{name}")
    assert "+two" in codriver("sandbox", "diff", name)
    codriver("sandbox", "down", name, "--apply")
    assert (folder / "notes.txt").read_text() == "one\ntwo\n"
    await assert_nothing_left(name)
    codriver("sandbox", "undo", name)
    assert (folder / "notes.txt").read_text() == "one\n"
    assert "no sandbox called" in codriver("sandbox", "down", name, code=2)


async def test_down_waits_for_the_holder_and_not_for_applied_changes(name, folder, tmp_path):
    async with Sandbox.start(name=name, workspace=folder) as box:
        await box.run("echo two >> notes.txt; rm -r docs")
        changes = await box.collect_changes(tmp_path / "changes")
        changes.apply()
        await box.rebase(changes)
        assert "in use by process" in codriver("sandbox", "down", name, code=2)
        box.keep()
    codriver("sandbox", "down", name)


KILLED_AT_SECOND_FILE = """
import os, sys
from harness.cli.main import main
renames, rename = [], os.rename
def fatal(*names, **folders):
    renames.append(names)
    return os.kill(os.getpid(), 9) if len(renames) == 2 else rename(*names, **folders)
os.rename = fatal
main()
"""


async def test_a_killed_apply_is_rolled_back_by_the_next_and_undone_whole(name, folder):
    async with Sandbox.start(name=name, workspace=folder) as box:
        await box.run("echo new | tee a b notes.txt")
        box.keep()
    killed = subprocess.run([sys.executable, "-c", KILLED_AT_SECOND_FILE, "sandbox", "apply", name])
    assert killed.returncode == -9 and (folder / "a").exists() and not (folder / "b").exists()

    assert "1 changed, 2 added" in codriver("sandbox", "apply", name)
    assert sorted(os.listdir(folder)) == ["a", "b", "docs", "notes.txt"]
    (state_dir() / "applied" / name / "9").mkdir()  # as a killed `diff` leaves it
    codriver("sandbox", "undo", name)
    assert sorted(os.listdir(folder)) == ["docs", "notes.txt"]
    assert (folder / "notes.txt").read_text() == "one\n"


async def test_a_person_works_in_the_shell(name, tmp_path_factory):
    async with Sandbox.start(name=name) as box:
        box.keep()
    server = libtmux.Server(socket_path=tmp_path_factory.mktemp("t") / "s", config_file="/dev/null")
    try:
        command = f"{sys.executable} -m harness sandbox shell {name}; echo ended $?; cat"
        pane = server.new_session(window_command=command, x=120, y=30).active_pane

        def shows(text):
            return eventually(lambda: text in "\n".join(pane.capture_pane()), seconds=60)

        assert await shows("root@sandbox")
        pane.send_keys("echo $((6 * 7)) in $PWD")
        assert await shows("42 in /root")
        pane.send_keys("exit")
        assert await shows("is still up") and await shows("ended 0")
    finally:
        server.kill()
