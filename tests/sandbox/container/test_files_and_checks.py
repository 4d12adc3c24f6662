import asyncio

import pytest

from sandbox.errors import FileError


async def test_files_keep_their_bytes_and_follow_the_shell(box):
    await box.run("cd docs; printf old > run.sh; chmod +x run.sh; ln -s run.sh link")
    content = bytes(range(256)) * 4000
    for path in ("a/b/$(date) 'é\".bin", "-n", "~/home.bin", "../up.bin", "line\n"):
        await box.write_file(path, content)
        assert await box.read_file(path) == content
    assert (await box.run("ls /root/home.bin /workspace/{up.bin,docs/-n} >/dev/null")).exit_code == 0
    await box.write_file("link", b"")
    assert (await box.run("test -L link -a -x run.sh -a ! -s run.sh")).exit_code == 0


async def test_writes_outside_the_allowed_folders_are_refused(box):
    await box.run("ln -s /etc etc; ln -s /etc/new dangling; ln -s /etc/no/such deep; ln -s loop loop")
    await box.mark()
    for path in ("/etc/passwd", "../etc/x", "etc/x", "etc/new/x", "dangling", "/rooted", "/dev/null"):
        with pytest.raises(FileError, match="can be written under /workspace, /root"):
            await box.write_file(path, b"x")
    for path in ("deep", "loop", "missing/../etc/x", "docs", "new/", "notes.txt/x", "", "a\0b", "x" * 300):
        with pytest.raises(FileError):
            await box.write_file(path, b"x")
    assert not await box.changed_files()


async def test_odd_files_are_refused_at_once(box):
    await box.run("mkfifo pipe; truncate -s 3G huge")
    refusals = {"pipe": "not a regular", "/dev/zero": "not a regular", "huge": "over 8 MiB"}
    for path, why in (refusals | {"docs": "a folder", "nothing": "no such file"}).items():
        with pytest.raises(FileError, match=why):
            await box.read_file(path)
    with pytest.raises(FileError, match="not a regular"):
        await box.write_file("pipe", b"x")


async def test_a_check_is_out_of_the_shells_reach(box):
    await box.run("cd /tmp; export PATH=/tmp:$PATH A=1; echo 'exit 0' | tee ~/.bashrc ~/.profile > /tmp/grep")
    await box.run("chmod +x /tmp/grep")
    result = await box.check('echo "$PWD $A $#"; cat; echo oops >&2; grep -q two notes.txt')
    assert (result.exit_code, result.output) == (1, "/workspace  0\noops\n")
    assert (await box.check("sleep 1000 & ps auxww; exit 125")).exit_code == 125
    flood = await box.check("seq 1000000")
    assert flood.cut_bytes and flood.output.startswith("1\n") and flood.output.endswith("\n1000000\n")


async def test_a_check_is_really_stopped(box):
    late = await box.check("echo so far; sleep 1001 & sleep 1001", timeout=1)
    assert (late.timed_out, late.exit_code, late.output) == (True, 137, "so far\n")
    task = asyncio.create_task(box.check("sleep 1001"))
    while (await box.run("pgrep -xf 'sleep 1001'")).exit_code:
        await asyncio.sleep(0.02)
    task.cancel()
    await asyncio.wait([task])
    assert (await box.run("pgrep -xf 'sleep 1001'")).exit_code == 1
