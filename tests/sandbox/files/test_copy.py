import asyncio
import errno
import os
import posixpath
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.errors import FileError
from sandbox.files import copy_out
from sandbox.workspace.apply import writer
from sandbox.workspace.files.entries import Entry
from tests.support.commands import cli
from tests.support.containers import inside

ODD = os.fsdecode(b"-odd \xff\n\x1b[2J name")
BYTES = bytes(range(256)) * 1000


@pytest.fixture
def box(attached_box):
    return attached_box


def cp(*arguments):
    return cli("sandbox", "cp", *arguments)


def refusal(*arguments):
    done = cli("sandbox", "cp", *arguments, check=False)
    assert done.returncode == 2, done.stdout
    return done.stderr


def listing(folder):
    def describe(path):
        if path.is_symlink():
            return os.readlink(path)
        return path.stat().st_mode & 0o7777, path.is_file() and path.read_bytes()

    return {str(path.relative_to(folder)): describe(path) for path in Path(folder).rglob("*")}


def test_a_folder_goes_in_and_comes_back_the_same(box):
    os.makedirs("tree/deep/empty")
    Path("tree/deep", ODD).write_bytes(BYTES)
    Path("tree/run.sh").touch(0o755)
    Path("tree/deep/up").symlink_to("../run.sh")
    assert f"Copied 3 files (250 KiB) to {box.name}:/tmp/tree" in cp("tree", f"{box.name}:/tmp").stdout
    cp(f"{box.name}:/tmp/tree", "back")
    assert listing("back") == listing("tree")
    cp(f"{box.name}:/tmp/tree/.", "back")  # what is the same already is no loss
    assert listing("back") == listing("tree")


def test_a_file_is_placed_as_cp_does_from_the_start_folder(box):
    Path("a:b").write_bytes(BYTES)
    os.chmod("a:b", 0o750)
    cp("./a:b", f"{box.name}:")
    cp("./a:b", f"{box.name}:~/new/renamed")
    assert inside(box.name, "stat -c '%a %s' /workspace/a:b /root/new/renamed") == "750 256000\n750 256000"
    inside(box.name, "ln -s /root/new/renamed /workspace/alias")
    cp(f"{box.name}:alias", ".")
    assert listing(".") == {"a:b": (0o750, BYTES), "alias": (0o750, BYTES)}


def test_what_comes_out_has_no_way_out_and_no_powers(box):
    inside(
        box.name,
        "mkdir -p /tmp/odd/locked /tmp/odd/.git; cd /tmp/odd; mkfifo fifo; echo x >locked/suid;"
        "chown 5:5 locked/suid; chmod 6777 locked/suid; chmod 0 locked; ln -s /etc/passwd whole;"
        "ln -s ../.. locked/up; ln -s . here; ln -s here/.. chained; ln -s / $'\\e[2J'",
    )
    warnings = cp(f"{box.name}:/tmp/odd", "odd").stderr
    expected = {"locked": (0o700, False), "locked/suid": (0o755, b"x\n"), "here": ".", ".git": (0o755, False)}
    assert listing("odd") == expected
    assert os.stat("odd/locked/suid").st_uid == os.geteuid()
    assert all(
        f"Left out {name}:" in warnings for name in ("fifo", "whole", "locked/up", "chained", r"\x1b[2J")
    )
    assert "hooks in .git" in warnings and "hooks in .git" in cp(f"{box.name}:/tmp/odd/.git", ".").stderr


@given(st.lists(st.sampled_from(["..", ".", "", "a"]), min_size=1, max_size=6), st.integers(0, 3))
def test_a_link_that_is_kept_stays_inside(steps, depth):
    target = "/".join(steps) or "."
    if not copy_out._objection("d/" * depth + "link", Entry("link", content=target)):
        assert f"{posixpath.normpath(posixpath.join('/top', 'd/' * depth, target))}/".startswith("/top/")


@pytest.mark.parametrize("said", [b"", b"//proc/version", b"/tmp/../proc", b"/a\0b"])
def test_the_sandbox_is_not_believed_about_where_a_path_leads(said):
    with pytest.raises(FileError, match="no proper path"):
        copy_out.copy_out(SimpleNamespace(script=lambda *_: said), "a", ".", force=False)


def test_nothing_of_the_users_is_lost(box):
    inside(box.name, "mkdir -p /tmp/out/sub; cd /tmp/out; echo theirs | tee kept new sub/file")
    os.makedirs("out")
    os.makedirs("elsewhere")
    Path("out/kept").write_text("mine\n")
    Path("out/sub").symlink_to("../elsewhere")
    before = listing(".")
    assert "out/sub is in the way" in refusal(f"{box.name}:/tmp/out", ".", "--force")
    assert listing(".") == before
    os.unlink("out/sub")
    assert "Add --force" in refusal(f"{box.name}:/tmp/out", ".")
    assert listing("out").keys() == {"kept"}
    cp(f"{box.name}:/tmp/out", ".", "--force")
    assert Path("out/kept").read_text() == Path("out/sub/file").read_text() == "theirs\n"


def test_a_full_disk_leaves_nothing_behind(box, monkeypatch):
    def write_all(fd, chunk):
        if chunk == b"second\n":
            raise OSError(errno.ENOSPC, "No space left on device")
        os.write(fd, chunk)

    monkeypatch.setattr(writer, "write_all", write_all)
    inside(box.name, "mkdir /tmp/two; echo first >/tmp/two/a; echo second >/tmp/two/b")
    assert "No space left" in refusal(f"{box.name}:/tmp/two", ".")
    assert listing(".") == {}


def test_bad_paths_and_sizes_are_refused(box):
    inside(box.name, "mkdir /tmp/huge; truncate -s 3G /tmp/huge/a /tmp/huge/b")
    assert "more than 4 GiB" in refusal(f"{box.name}:/tmp/huge", ".")
    assert "no such file" in refusal(f"{box.name}:missing", ".")
    assert "sandbox exec" in refusal(f"{box.name}:/dev/zero", ".")
    assert "no folder" in refusal(f"{box.name}:notes.txt", "missing/")
    assert "No such file" in refusal("missing", f"{box.name}:")
    assert "it is a file" in refusal(".", f"{box.name}:notes.txt")
    assert "NAME:PATH" in refusal("a", "b")
    assert listing(".") == {}


@pytest.mark.asyncio(loop_scope="module")
async def test_bytes_pass_while_the_terminal_is_busy(box):
    busy = asyncio.create_task(box.run("cd /; until [ -e /workspace/in/go ]; do sleep 0.05; done"))
    assert await box.upload("in/data", BYTES) == "/workspace/in/data"
    assert await box.download("in/data", limit=len(BYTES)) == BYTES
    with pytest.raises(FileError, match="it is over"):
        await box.download("in/data", limit=len(BYTES) - 1)
    with pytest.raises(FileError, match="it exists"):
        await box.upload("in/data", b"other")
    with pytest.raises(FileError, match="not a regular file"):
        await box.download("/dev/zero")
    await box.upload("in/data", b"other", replace=True)
    assert not busy.done()
    await box.upload("in/go", b"")
    assert (await busy).exit_code == 0
    assert inside(box.name, "ls -A in; cat in/data") == "data\ngo\nother"


def test_sync_and_a_patch_work_while_the_terminal_is_held(box):
    (box.workspace / "from-host").write_text("new\n")
    assert "from-host" in cli("sandbox", "sync", box.name).stdout
    inside(box.name, "echo more >>from-host")
    patch = cli("sandbox", "diff", box.name, "--patch").stdout
    assert "--- a/from-host\n+++ b/from-host\n@@ -1 +1,2 @@\n new\n+more\n" in patch
    assert patch.startswith("diff --git")
