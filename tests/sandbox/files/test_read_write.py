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
