"""The user goes on working: their edits reach the copy, and are merged with the sandbox's."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings

from sandbox.errors import NeedsChoice
from sandbox.workspace import Synced
from sandbox.workspace.store import baseline
from tests.support.folders import COMMIT, REPOSITORY, Scene, build, trees

LINES = "seq 9 > a;"


def test_edits_on_the_host_reach_the_copy_and_are_no_change(scene):
    scene.play(f"echo .env > .gitignore; mkdir old; touch old/b; {REPOSITORY}", "touch own")
    scene.on_host(f"rm -r old; mkdir new; echo 1 > new/c; ln -s a l; {COMMIT} chmod +x a; touch .env")
    assert scene.sync().brought == (".git", "a", "l", "new/c", "old/b")
    assert (
        scene.in_sandbox("git log -1 --format=%s; ls -A").split()
        == "second .git .gitignore a l new own".split()
    )
    assert scene.collect().summary() == "1 added" and scene.sync() == Synced()


def test_an_edit_that_keeps_size_and_time_is_seen(scene):
    scene.play("echo 1 > a; touch -d @5 a", "")
    scene.on_host("echo 2 > a; touch -d @5 a")
    scene.sync()
    assert scene.in_sandbox("cat a") == "2\n"


@pytest.mark.parametrize("synced", [False, True])
@pytest.mark.parametrize("ending", ["", r"\r"])
def test_edits_to_different_lines_are_merged(scene, synced, ending):
    changes = scene.play(f"{LINES} sed -i 's/$/{ending}/' a", "sed -i s/9/sandbox/ a")
    scene.on_host("sed -i s/1/mine/ a; chmod +x a")
    mine = scene.now()
    if synced:
        assert scene.sync().merged == ("a",)
        changes = scene.collect()
    changes.apply()
    assert scene.now()["a"] == ("-rwxr-xr-x", mine["a"][1].replace(b"9", b"sandbox"))
    scene.copy.rebase(changes)
    scene.sync()
    assert scene.wanted() == scene.now() and not scene.collect()
    changes.undo()
    assert scene.now() == mine


@pytest.mark.parametrize(
    ("keep", "lines"),
    [
        ("mine", "top 2 3 4 mine 6 7 8 end"),
        ("sandbox", "top 2 3 4 its 6 7 8 end"),
        ("both", "top 2 3 4 <<<<<<< mine mine ======= its >>>>>>> sandbox 6 7 8 end"),
    ],
)
def test_a_conflict_is_named_and_each_cure_ends_it(scene, keep, lines):
    scene.play(LINES, "sed -i 's/5/its/; s/9/end/' a")
    scene.on_host("sed -i 's/5/mine/; s/1/top/' a; touch b")
    assert scene.sync() == Synced(brought=("b",), conflicts=("a",))
    changes = scene.collect()
    with pytest.raises(NeedsChoice, match=f"--keep {keep}"):
        changes.apply()
    changes.apply(keep=keep)
    scene.copy.rebase(changes)
    assert not scene.sync().conflicts and not scene.collect()
    assert scene.on_host("cat a").split() == scene.in_sandbox("cat a").split() == lines.split()


@pytest.mark.parametrize(
    ("mine", "its", "kept_mine", "kept_its"),
    [
        ("rm -r d", "echo 2 > d/a", "", "d/a:2"),
        ("echo 2 > d/a", "rm -r d", "d/a:2", ""),
        ("echo 2 > d/b", "rm -r d", "d/b:2", "d/b:2"),
        ("echo 2 > n", "echo 3 > n", "d/a:1 n:2", "d/a:1 n:3"),
        (r"printf '2\0' > d/a", r"printf '3\0' > d/a", "d/a:2\0", "d/a:3\0"),
        ("echo 2 > n", "mkdir n; echo 3 > n/m", "d/a:1 n:2", "d/a:1 n/m:3"),
    ],
)
def test_what_cannot_be_merged_goes_to_the_chosen_side(scene, mine, its, kept_mine, kept_its):
    changes = scene.play("mkdir d; echo 1 > d/a", its)
    scene.on_host(mine)
    before = scene.now()
    for keep, files in (("mine", kept_mine), ("sandbox", kept_its)):
        changes.apply(keep=keep)
        assert sorted(scene.on_host("grep -ra . || true").split()) == files.split() and not changes.pending
        changes.undo()
        assert scene.now() == before


@pytest.mark.parametrize("then", ["", "git gc -q"])
def test_when_both_commit_neither_history_is_lost(scene, then):
    scene.play(REPOSITORY, COMMIT + then)
    scene.on_host("touch b; git add b; git commit -qm mine")
    assert scene.sync().conflicts == (".git",)
    changes = scene.collect()
    assert changes.apply(keep="mine").branches == ("codriver-main",)
    logs = "git fsck --strict; git log --format=%s main; git log --format=%s codriver-main; git status -s"
    assert scene.on_host(logs).split() == "mine first second first M a".split()
    scene.copy.rebase(changes)
    assert not scene.sync().conflicts and not scene.collect()
    assert scene.in_sandbox(logs) == scene.on_host(logs)


def test_stashes_and_tags_are_set_aside_too(scene):
    changes = scene.play(
        REPOSITORY, "for n in 2 3; do echo $n > a; git stash -q; done; git tag -am t v1; " + COMMIT
    )
    scene.on_host("git commit -q --allow-empty -m mine")
    names = changes.apply(keep="sandbox").branches
    assert sorted(scene.on_host(f"git show {name}:a") for name in names) == ["2\n", "3\n", "one\n", "two\n"]


def test_what_tools_rewrite_on_both_sides_is_no_conflict(scene):
    cache = "mkdir -p p/__pycache__; echo {} > p/__pycache__/a.pyc"
    scene.play(f"umask 002; {cache.format(1)}; {REPOSITORY}", f"git status; {cache.format(2)}")
    assert not scene.collect()
    scene.on_host(f"umask 002; {cache.format(3)}; {COMMIT}")
    assert scene.sync() == Synced(brought=(".git", "a"))
    scene.on_host("rm -r p")
    assert not scene.sync().conflicts and not scene.collect()


def test_a_file_that_a_job_in_the_sandbox_writes_to_waits(scene):
    scene.play(LINES, "")
    scene.on_host("echo mine > a")
    with open(scene.copy.tree / "a", "a"):
        assert scene.sync() == Synced(in_use=("a",))
    assert scene.sync() == Synced(brought=("a",))


def test_a_fetch_on_the_host_fits_beside_the_sandboxs_commit_and_settings(scene):
    scene.play(REPOSITORY, f"{COMMIT} git config user.name Bot")
    scene.on_host(
        "git remote add origin https://me:hunter2@example.org/a; git update-ref refs/remotes/origin/main @"
    )
    assert not scene.sync().conflicts and "hunter2" not in repr(scene.wanted())
    assert scene.in_sandbox("git config user.name; git remote").split() == ["Bot", "origin"]
    changes = scene.collect()
    changes.apply()
    assert [held.reason.rpartition(" ")[2] for held in changes.held] == ["('user.name')"]


def test_objects_that_the_sandbox_builds_on_outlast_a_prune_on_the_host(scene):
    scene.play(f"{REPOSITORY} git branch old $(git commit-tree -m old @^{{tree}})", "git branch mine old")
    scene.on_host("git branch -qD old; git reflog expire --expire=now --all; git prune")
    scene.sync()
    scene.collect().apply()
    assert scene.on_host("git log --format=%s mine") == "old\n"


def test_a_sync_follows_no_link_of_the_sandboxs(scene):
    scene.play("mkdir d ../outside", f"rmdir d; ln -s {scene.root}/outside d")
    scene.on_host("touch d/a")
    assert scene.sync().conflicts == ("d/a",) and scene.on_host("ls ../outside") == ""


def test_a_file_that_keeps_changing_does_not_fill_the_disk(scene, monkeypatch):
    monkeypatch.setattr(baseline, "_SLACK", 0)
    scene.play("seq 1000 > a", "sed -i s/^1$/its/ a")
    for number in range(8):
        scene.on_host(f"echo {number} >> a")
        assert scene.sync().merged == ("a",)
    assert sum(path.stat().st_size for path in scene.copy.state_folder.glob("originals*")) < 3 * 4000


@settings(max_examples=60)
@given(trees, trees, trees)
@pytest.mark.long
def test_whatever_both_sides_do_keeping_mine_brings_them_together(before, mine, its):
    with tempfile.TemporaryDirectory() as root:
        scene = Scene(Path(root))
        build(scene.folder, before)
        scene.play("", "rm -rf ./*")
        build(scene.copy.tree, its)
        scene.on_host("rm -rf ./*")
        build(scene.folder, mine)
        users = scene.now()
        scene.sync()
        assert scene.now() == users
        changes = scene.collect()
        changes.apply(keep="mine")
        scene.copy.rebase(changes)
        assert not scene.sync().conflicts
        assert scene.wanted() == scene.now()
        if changes.applied:
            changes.undo()
        assert scene.now() == users
