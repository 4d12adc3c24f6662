"""What the sandbox did arrives exactly, and undo brings back exactly what was there."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sandbox.errors import WorkspaceError
from sandbox.workspace import ChangeSet, WorkingCopy
from tests.support.folders import Scene, build, picture, shell, trees

CASES = {
    "edit, add and delete": ("echo 1 > a; echo 2 > b", "echo 3 > a; rm b; mkdir -p c/d; echo 4 > c/d/e"),
    "modes": ("touch a b; mkdir c; chmod 755 b", "chmod 751 a; chmod 400 b; chmod 1770 c"),
    "symlinks": ("ln -s x a; ln -s y b; touch c", "ln -sfn /etc a; rm b; ln -sf nowhere c; ln -s . loop"),
    "binary": ("head -c 3000000 /dev/urandom > a", r"printf '\0\377' >> a; printf '\0' > b"),
    "empty folders": ("mkdir -p a/b", "rm -r a; mkdir -p c/d"),
    "read-only folders": (
        "mkdir -p a/b gone; echo 1 > a/b/c; touch gone/d; chmod -R a-w a gone",
        "chmod -R u+w a gone; rm -r gone; echo 2 > a/b/c; mkdir n; touch n/m a/new; chmod -R a-w a n",
    ),
    "read-only root": ("touch a; chmod 555 .", "mv a b; mkdir c"),
    "file to folder": ("echo 1 > a", "rm a; mkdir -p a/b; echo 2 > a/b/c"),
    "folder to file": ("mkdir -p a/b; echo 1 > a/b/c", "rm -r a; echo 2 > a"),
    "folder to link": ("mkdir a b; echo 1 > a/c; echo 2 > b/c", "rm -r a; ln -s b a"),
    "link to folder": ("mkdir b; echo 2 > b/c; ln -s b a", "rm a; mkdir a; echo 1 > a/c"),
    "odd names": (
        r"echo 1 > 'a b'; echo 2 > é; echo 3 > $'x\ny'; mkdir $'\xff'; echo 4 > $'\xff/\xe9'",
        r"mv 'a b' ./-rf; echo 5 > $'e\xcc\x81'; echo 6 > $'x\ny'; echo 7 > $'\xff/\xe9'; touch '\' ... '*'",
    ),
    "longest name": ("", "touch " + "n" * 255),
    "same size and time": ("echo 1 > a; touch -d 2001-01-01 a", "echo 2 > a; touch -d 2001-01-01 a"),
    "two files trade places": ("echo 1 > a; echo 2 > b", "mv a t; mv b a; mv t b"),
    "letter case": ("echo 1 > readme", "mv readme README"),
    "hard links": ("echo 1 > a; ln a b", "echo 2 > a; ln a c"),
}


@pytest.mark.parametrize("user", ["scene", "ordinary_scene"])
@pytest.mark.parametrize("case", CASES)
def test_apply_and_undo_are_exact(case, user, request):
    scene = request.getfixturevalue(user)
    scene.play(*CASES[case])
    wanted = scene.wanted()
    assert scene.now() == scene.original != wanted
    shell("chmod -R u+w home; rm -r home", scene.root)
    changes = ChangeSet.open(scene.root / "changes")
    for _ in range(2):
        changes.apply()
        assert scene.now() == wanted
        assert changes.applied and not changes.pending
        changes.undo()
        assert scene.now() == scene.original
        assert changes.pending and not changes.applied


@pytest.mark.parametrize("case", CASES)
def test_an_untouched_copy_is_the_same_and_has_no_changes(case, scene):
    changes = scene.play(CASES[case][0], "find . -type f -exec touch {} +")
    assert scene.wanted() == scene.original
    assert not changes and not changes.held


def test_times_survive_a_move_and_an_undo(scene):
    changes = scene.play("echo 1 > a; touch -d @1000000000 a", "mv a b")
    changes.apply()
    assert (scene.folder / "b").stat().st_mtime == 1e9
    changes.undo()
    assert (scene.folder / "a").stat().st_mtime == 1e9


def test_an_edited_file_keeps_its_extended_attributes(scene):
    changes = scene.play("echo 1 > a", "echo 2 > a")
    os.setxattr(scene.folder / "a", "user.tag", b"red")
    changes.apply()
    assert os.getxattr(scene.folder / "a", "user.tag") == b"red"


def test_root_leaves_files_to_their_owners(scene):
    changes = scene.play(
        "touch a b c; chown -R 1234:1235 .; chown 77:78 b c",
        "echo 1 | tee a b; rm c; mkdir d; touch d/e; ln -s a f",
    )
    changes.apply()
    assert scene.on_host("stat -c %u:%g a d d/e f b").split() == ["1234:1235"] * 4 + ["77:78"]
    changes.undo()
    assert scene.on_host("stat -c %u:%g a b c").split() == ["1234:1235", "77:78", "77:78"]


def test_part_can_be_applied_and_then_the_rest(scene):
    changes = scene.play(
        "mkdir old; echo 1 > old/a; echo 2 > old/b", "rm -r old; mkdir -p x/y; touch x/y/{c,d}"
    )
    changes.apply(only=["old/a", "./x/y/c"])
    assert sorted(scene.now()) == ["", "old", "old/b", "x", "x/y", "x/y/c"]
    changes.apply(only=[str(scene.folder / "old/b")])
    assert "old" not in scene.now()
    changes.apply(only=["x/"])
    assert scene.now() == scene.wanted() and not changes.pending
    changes.undo()
    assert scene.now() == scene.original


def test_half_a_move_cannot_be_applied(scene):
    scene.play("echo 1 > a", "mv a b").apply(only=["a"])
    assert scene.now() == scene.wanted()


@pytest.mark.parametrize("path", ["typo", "../folder2/a", "/etc"])
def test_a_path_with_no_change_is_refused(scene, path):
    with pytest.raises(WorkspaceError, match="no change at"):
        scene.play("", "touch a").apply(only=["a", path])
    assert scene.now() == scene.original


def test_after_a_rebase_only_what_the_folder_lacks_is_reported(scene):
    first = scene.play("echo 1 > a; echo 1 > gone", "echo 2 > a; rm gone; echo 3 > declined")
    first.apply(only=["a", "gone"])
    copy = WorkingCopy.open(scene.root / "home")
    copy.rebase(first)
    shell("echo 4 >> a", copy.tree)
    second = copy.collect(scene.root / "second")
    assert [(edit.action, edit.path) for edit in second.edits()] == [("changed", "a"), ("added", "declined")]
    second.apply()
    assert scene.now() == scene.wanted()
    second.undo()
    first.undo()
    copy.rebase(first)
    assert copy.collect(scene.root / "third").summary() == "1 deleted, 1 changed, 1 added"


def test_collecting_again_replaces_changes_but_never_a_backup(scene):
    stale = scene.play("echo 1 > a", "echo 2 > a")
    shell("echo 3 > a", scene.copy.tree)
    fresh = scene.copy.collect(scene.root / "changes")
    with pytest.raises(WorkspaceError, match="Newer changes"):
        stale.apply()
    fresh.apply()
    assert scene.on_host("cat a") == "3\n"
    with pytest.raises(WorkspaceError, match="backup"):
        scene.copy.collect(scene.root / "changes")


@settings(max_examples=60)
@given(trees, trees, st.randoms())
@pytest.mark.long
def test_any_tree_becomes_any_other_edit_by_edit_in_any_order(before, after, random):
    with tempfile.TemporaryDirectory() as root:
        scene = Scene(Path(root))
        build(scene.folder, before)
        scene.play("", "")
        shutil.rmtree(scene.copy.tree)
        scene.copy.tree.mkdir()
        build(scene.copy.tree, after)
        changes = scene.copy.collect(scene.root / "changes")
        edits = changes.edits()
        random.shuffle(edits)
        for edit in edits:
            changes.apply_edits([edit])
        assert scene.now() == scene.wanted()
        if edits:
            changes.undo()
        assert picture(scene.folder) == scene.original


def test_bytecode_that_python_wrote_does_not_come_back_but_its_deletion_does(scene):
    changes = scene.play(
        "mkdir -p {old,gone}/__pycache__; touch {old,gone}/__pycache__/a.pyc",
        "mkdir -p {.,new,mixed}/__pycache__; echo 1 | tee {.,old,new,mixed}/__pycache__/{a,b}.pyc;"
        "rm -r gone/__pycache__; touch mixed/__pycache__/notes loose.pyc",
    )
    changes.apply()
    assert not changes.held
    assert set(scene.now()) - {""} == {
        *("gone", "loose.pyc", "old", "old/__pycache__", "old/__pycache__/a.pyc"),
        *("mixed", "mixed/__pycache__", "mixed/__pycache__/notes"),
    }
    assert (scene.folder / "old/__pycache__/a.pyc").read_text() == ""
