"""A sandbox with a user of its own."""

from contextlib import nullcontext

import pytest

from sandbox import Limits, Sandbox, SandboxError
from sandbox.container.images import DEFAULT_IMAGE
from sandbox.container.spec import TargetSpec
from sandbox.errors import FileError
from sandbox.podman.service import shared_service
from tests.support.containers import assert_nothing_left
from tests.support.length import IS_LONG
from tests.support.waiting import eventually

SETUID_ENV = "install -m 4755 /usr/bin/env /usr/local/bin/become"


async def said(box, command):
    return (await box.run(command)).output.strip()


@pytest.mark.long
async def test_the_terminal_and_its_tools_are_the_users(folder, name, tmp_path):
    async with Sandbox.start(name=name, workspace=folder, user="student") as box:
        assert (
            await said(box, 'echo "$(id -un) $USER $HOME $PWD"') == "student student /home/student /workspace"
        )
        await box.run_as_root(f"{SETUID_ENV}; echo hush >/root/secret")
        assert await said(box, "become id -un") == "student"
        with pytest.raises(FileError, match="Cannot read"):
            await box.read_file("/root/secret")
        assert (await box.check("id -un")).output.strip() == "student"

        handout = await box.upload("~/handout", b"read me")
        assert await said(box, f"stat -c '%U %n' {handout}") == "student /home/student/handout"
        with pytest.raises(FileError, match="permission denied"):
            await box.download("/etc/shadow")
        with pytest.raises(FileError, match="permission denied"):
            await box.upload("/etc/passwd", b"", replace=True)

        await box.write_file("~/mine", b"x")
        assert (
            await said(box, "echo two >>notes.txt; mkdir -m 700 shut; >shut/a; stat -c %U ~/mine")
            == "student"
        )
        assert "/workspace/shut/a" in (await box.changed_files()).added
        changes = await box.collect_changes(tmp_path / "changes")
        assert {"notes.txt", "shut/a"} <= {change.path for change in changes.changes()}
        (folder / "docs" / "new.md").write_text("new\n")
        await box.sync()
        assert await said(box, "stat -c %U docs/new.md") == "student"

        assert (await box.run("python3 -c 'print(input() * 2)'", detect_input=True)).waiting_for_input
        assert "abab" in (await box.send_input("ab")).output
        assert (await box.run("sleep 100", timeout=0.3)).stopped_by == "interrupt"

        forked = await box.fork("id -un; touch made ~/made; cat /root/secret")
        assert forked.result.output.split()[0] == "student" and "denied" in forked.result.output
        assert set(forked.changes.added) == {"/workspace/made", "/home/student/made"}

        await box.save("then")
        await box.run("rm ~/mine")
        await box.load("then", force=True)
        assert await said(box, "touch shut/b && stat -c %U ~/mine && id -un") == "student\nstudent"
    await assert_nothing_left(name)


async def test_setuid_programs_work_where_asked_and_can_be_stopped():
    async with Sandbox.start(user="nobody", setuid=True) as box:
        await box.run_as_root(SETUID_ENV)
        assert await said(box, "touch ~/x && become id -un") == "root"
        assert (await box.fork("become id -un")).result.output.strip() == "root"
        as_root = "become setpriv --reuid 0 bash -c 'trap \"\" INT; sleep 100'"
        assert (await box.run(as_root, timeout=1)).stopped_by == "kill"
        assert await said(box, "pgrep -c sleep") == "0"


async def test_a_file_that_cannot_be_planted_is_named_under_a_shared_service_too():
    for service in (shared_service, *[nullcontext] * IS_LONG):
        with service(), pytest.raises(SandboxError, match="/usr: Is a directory"):
            async with Sandbox.start(planted={"/usr": "x", "/fine": "y"}):
                pass


# It forks until it is refused, and at most 400 times.
CROWD = """
import os, time
open("/tmp/began", "w")
for made in range(400):
    try:
        if not os.fork():
            time.sleep(60)
            os._exit(0)
    except OSError:
        break
print(made, flush=True)
time.sleep(60)
"""


async def test_one_users_processes_do_not_count_against_anothers_and_each_crowd_is_ended():
    limits, clock = Limits(processes=40), {"clock": "exec nc -lk 9000"}
    shop = TargetSpec("shop", DEFAULT_IMAGE, services={"idle": "sleep 1d", "late": "sleep 0.9; nc -lk 80"})
    async with (
        Sandbox.start(user="student", limits=limits) as ann,
        Sandbox.start(user="student", limits=limits, targets=[shop], services=clock) as bob,
    ):
        assert (await bob.run("nc -z shop 80")).exit_code == 0
        await ann.write_file("crowd.py", CROWD.encode())
        await ann._supervisor.close()  # so that the crowd stays, and only the kernel holds it back
        await ann.terminal.run("python3 -S crowd.py >made & until [[ -s made ]]; do :; done", timeout=60)
        assert int((await ann.terminal.run("read made <made; echo $made", timeout=60)).output) < 40 + 64
        assert await said(bob, "for i in {1..20}; do sleep 1d & done &>/dev/null; jobs -rp | wc -l") == "20"
        assert (await bob.run("for i in {1..200}; do sleep 100 & done; wait")).trouble == "processes"
        assert (await bob.run("nc -z localhost 9000 && ! pgrep sleep")).exit_code == 0

        inside = bob._lease.targets.running["shop"].view
        script = f"cat >/crowd.py <<'END'\n{CROWD}\nEND\nsetsid python3 -S /crowd.py >/made 2>&1 </dev/null &"
        await bob.run_as_root(script, target="shop")
        await eventually(lambda: "began" in inside.names_in("/tmp"))
        await eventually(lambda: all("/crowd.py" not in inside.arguments(p.pid) for p in inside.processes()))


async def test_a_strict_disk_limit_takes_back_each_overshoot_and_what_was_planted_is_no_work(tmp_path):
    given = {"planted": {"/opt/new/flag": "x", "/root/flag": "y"}, "services": {"clock": "exec nc -lk 9000"}}
    async with Sandbox.start(user="student", limits=Limits(disk_mib=8, strict_disk=True), **given) as box:
        await box.run("echo kept >notes; mkdir -m 700 shut")
        for attempt in "ab":
            fill = f"for i in 1 2 3 4; do head -c 5M /dev/zero >shut/{attempt}$i; done; sleep 60"
            assert (await box.run(fill)).trouble == "disk"
            assert int(await said(box, "du -sm ~ | cut -f1")) <= 8
        unnamed = "exec 3>c 4>d 5>e; rm c d e; for i in 3 4 5; do head -c 7M /dev/zero >&$i; done; sleep 60"
        assert (await box.run(unnamed)).trouble == "disk"
        assert await said(box, "cat notes; [[ ! -e /dev/fd/5 ]] && echo let go") == "kept\nlet go"
        assert (await box.run("nc -z localhost 9000")).exit_code == 0
        await box.run("rm -rf notes shut; echo 'set -o vi' >>~/.bashrc")
        assert (await box.store_and_discard(tmp_path / "work")).files.unfetched == ["/home/student/.bashrc"]
