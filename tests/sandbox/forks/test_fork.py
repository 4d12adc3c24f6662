import asyncio
from dataclasses import replace

import pytest

from sandbox.forks.filesystem import ForkFilesystem, prepare_filesystem
from sandbox.results import FileChanges
from tests.support.containers import containers_of

SET_UP = """
mkdir -p /srv/{tree/deep,remade,moved} && cd /srv
for f in tree/deep/a remade/{gone,same} moved/m edit same twin mode opened; do echo aaa > $f; done
echo bbb > other; touch -r twin other; ln -s edit link; ln -s /etc up
install -o 7 /dev/null given; install -d -o 7 -m 700 theirs; export WORD=$'two\\nlines é'; unset EDITOR
"""
COMMAND = """
rm -r tree remade; mkdir remade; echo aaa > remade/same; mv moved elsewhere
echo ccc > edit; echo aaa > same; cp -p other twin; chmod +x mode; : >> opened; ln -sfn same link
: >> /etc/passwd; cat /etc/group >/dev/null; chown 8 given; rm /etc/issue; echo >> /etc/profile
rm up; mkdir up; mkfifo up/pipe; echo x > theirs/$'odd\\xff\\nname'; touch brief; rm brief
cd /workspace; rm -r docs; echo two >> notes.txt; mkdir new; cd new
"""
CHANGES = FileChanges(
    added=(
        *("/srv/elsewhere/", "/srv/elsewhere/m", "/srv/theirs/odd\udcff\nname"),
        *("/srv/up/", "/srv/up/pipe", "/workspace/new/"),
    ),
    changed=(
        *("/etc/profile", "/srv/edit", "/srv/given", "/srv/link", "/srv/mode", "/srv/twin"),
        "/workspace/notes.txt",
    ),
    deleted=(
        *("/etc/issue", "/srv/moved/", "/srv/moved/m", "/srv/remade/gone", "/srv/tree/", "/srv/tree/deep/"),
        *("/srv/tree/deep/a", "/srv/up", "/workspace/docs/", "/workspace/docs/café.md"),
    ),
)


def only_start(way, monkeypatch):
    """As on a host where the better ways cannot be mounted."""
    broken = ForkFilesystem(["--rootfs", "/no/such/folder"])
    monkeypatch.setattr(
        "sandbox.forks.fork.prepare_filesystem",
        lambda tried, *rest: prepare_filesystem(tried, *rest) if tried == way else broken,
    )


@pytest.mark.parametrize("way", ["best", "overlay"])
async def test_a_fork_tells_exactly_what_the_command_does(box, way, monkeypatch):
    forks = box._lease.running.forks
    way = forks.methods[0] if way == "best" else way
    only_start(way, monkeypatch)
    assert (await box.run(SET_UP)).exit_code == 0
    await box.mark()

    forked = await box.fork(f'echo "$PWD $WORD ${{EDITOR-unset}}"{COMMAND}exit 3')
    assert (forked.result.exit_code, forked.result.output) == (3, "/srv two\nlines é unset\n")
    assert (forked.changes, forked.cwd) == (CHANGES, "/workspace/new")
    assert forks.methods[0] == way
    assert not await box.changed_files()
    assert not (await box.fork("true")).changes

    await box.run(COMMAND)
    assert await box.changed_files() == CHANGES
    await asyncio.to_thread(forks.wait)
    assert containers_of(box.name) == [box.container_name]
    assert not list(box._lease.spec.state_folder.glob("fork-*"))


REPOSITORIES = """
for top in /srv /workspace; do
    mkdir -p $top/repo/{dir,a,b}; cd $top/repo; echo 1 > dir/f; echo a > a/same; echo bb > b/same; : > b/more
    git init -q; git add .; git commit -qm one
done
"""
CLONE_AND_RENAME = """
for top in /srv /workspace; do
    git clone -q $top/repo $top/copy || break
    cd $top/repo; git mv dir x; rm -r a; python3 -c 'import os; os.rename("b", "a")'
done
"""


async def test_a_fork_clones_and_renames_folders_as_the_sandbox_does(box, monkeypatch):
    tried = []
    monkeypatch.setattr(
        "sandbox.forks.fork.prepare_filesystem",
        lambda way, *rest: tried.append(way) or prepare_filesystem(way, *rest),
    )
    await box.run(REPOSITORIES)
    await box.mark()
    forked = await box.fork(CLONE_AND_RENAME)
    real = await box.run(CLONE_AND_RENAME)
    assert (forked.result.exit_code, forked.result.output) == (real.exit_code, real.output) == (0, "")
    assert forked.changes == await box.changed_files()
    assert "/srv/repo/a/same" in forked.changes.changed
    assert tried == (["overlay", "overlay", "copy"] if box._lease.host.rootless else ["layers"])


async def test_a_write_in_a_fork_shows_under_each_hard_link(box):
    """No overlay does that, so the workspace has to be copied."""
    await box.run(f"ln notes.txt twin{SET_UP}")
    forked = await box.fork(f"{COMMAND}cat ../twin")
    assert forked.result.output == "one\ntwo\n"
    assert forked.changes == replace(CHANGES, changed=(*CHANGES.changed, "/workspace/twin"))


async def test_a_fork_never_hangs(box):
    reading, left_running, endless, flood, replaced, broken, listing = await asyncio.gather(
        box.fork("cat; read -r x; rm -i notes.txt"),
        box.fork("sleep 1000 & echo started"),
        box.fork("trap '' INT TERM; touch began; echo so far; sleep 1000", timeout=1),
        box.fork("yes", timeout=0.3),
        box.fork("exec >/dev/null; exec false"),
        box.fork("echo 'unclosed"),
        box.fork("ps auxww; cat /proc/1/cmdline; echo end; exit 4"),
    )
    assert not reading.result.timed_out and not reading.changes
    assert (left_running.result.exit_code, left_running.result.output) == (0, "started\n")
    assert (endless.result.timed_out, endless.result.output) == (True, "so far\n")
    assert endless.changes.added == ("/workspace/began",)
    assert flood.result.timed_out and flood.result.cut_bytes and len(flood.result.output) < 20_000
    assert (replaced.result.exit_code, replaced.cwd) == (1, "/workspace")
    assert broken.result.exit_code == 2
    assert listing.result.exit_code == 4 and listing.result.output.endswith("end\n")


async def test_changes_are_found_without_an_overlay_to_point_them_out(box, monkeypatch):
    running = box._lease.running
    live = type(running._live)(running._live.files, (), True, None)
    monkeypatch.setattr(running, "_live", live)
    await box.run(SET_UP)
    await box.mark()
    await box.run(COMMAND)
    assert await box.changed_files() == CHANGES
