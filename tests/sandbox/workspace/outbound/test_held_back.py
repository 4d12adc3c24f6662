"""Limits, and the things that a sandbox can leave in its copy."""

import os
import socket

import pytest

from sandbox.errors import WorkspaceError
from sandbox.workspace import copy_in
from sandbox.workspace.files import limits
from tests.support.folders import shell


def held(changes):
    return {item.path: item.reason for item in changes.held}


def test_set_id_bits_never_come_back(scene):
    changes = scene.play("touch a; mkdir d", "chmod u+s a; chmod g+s d; echo 1 > b; chmod 6755 b")
    changes.apply()
    assert scene.on_host("stat -c %a a b d").split() == ["644", "755", "755"]
    assert set(held(changes)) == {"a", "b", "d"}


def test_the_users_own_set_id_bits_last_until_the_file_is_edited(scene):
    changes = scene.play(
        "touch a b; mkdir d; chmod 4755 a b; chmod 2775 d", "echo 1 > b; touch d/e; chmod 770 d"
    )
    changes.apply()
    assert scene.on_host("stat -c %a a b d").split() == ["4755", "755", "2770"]
    changes.undo()
    assert scene.now() == scene.original


def test_devices_fifos_and_sockets_are_held_back(scene, monkeypatch):
    scene.play("echo 1 > a; mkdir d; touch d/e", "rm -r a d; mkfifo a d; mknod null c 1 3")
    monkeypatch.chdir(scene.copy.tree)
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind("socket")
    changes = scene.copy.collect(scene.root / "changes")
    assert not changes and set(held(changes)) == {"a", "d", "null", "socket"}


def test_what_could_not_be_copied_is_named_and_never_deleted(ordinary_scene):
    scene = ordinary_scene
    scene.on_host("mkdir -p d/shut; touch d/{plain,secret}; mkfifo d/pipe; chmod 0 d/secret d/shut")
    copy = copy_in(scene.folder, scene.root / "home")
    assert len(copy.warnings) == 3 and os.listdir(copy.tree / "d") == ["plain"]
    shell("rm -r d", copy.tree)
    copy.collect(scene.root / "changes").apply()
    assert scene.on_host("ls d").split() == ["pipe", "secret", "shut"]


def test_what_cannot_be_read_in_the_copy_is_not_taken_for_deleted(ordinary_scene):
    changes = ordinary_scene.play("mkdir d e; touch a d/b e/c", "touch new; chmod 0 a d new; chmod 400 e")
    assert not changes and set(held(changes)) == {"a", "d", "e", "new"}
    assert {item.weight for item in changes.held} == {"unstored"}


def test_a_link_in_the_copy_is_never_followed(scene):
    scene.play("mkdir ../private d; echo SECRET > ../private/a; touch d/a b", "")
    shell(f"rm -r d b; ln -s {scene.root}/private d; ln -s {scene.root}/private/a b", scene.copy.tree)
    changes = scene.copy.collect(scene.root / "changes")
    assert changes.summary() == "2 replaced"
    assert not any(b"SECRET" in path.read_bytes() for path in (scene.root / "changes").iterdir())


def test_deep_nesting_is_held_back(scene):
    script = "touch a; for i in 1 2 3; do p=$(printf 'd/%.0s' {1..1000}); mkdir -p $p; cd $p; done"
    changes = scene.play("", script)
    assert [path.count("/") for path in held(changes)] == [limits.MAX_DEPTH + 1]
    changes.apply()
    changes.undo()
    assert scene.now() == scene.original
    shell("rm -r home", scene.root)  # too deep for pytest to clear away


def test_too_many_bytes_are_refused_unread_in_both_directions(scene):
    with pytest.raises(WorkspaceError, match=r"more than 4 GiB \('huge' is large\)"):
        scene.play("", "touch small; truncate -s 1T huge")
    scene.on_host("truncate -s 1T huge")
    with pytest.raises(WorkspaceError, match="more than 2 GiB"):
        copy_in(scene.folder, scene.root / "second")
    assert os.listdir(scene.root / "second") == [] and not (scene.root / "changes").exists()
    scene.on_host("rm huge ../home/tree/huge")
    assert scene.copy.collect(scene.root / "changes").summary() == "1 added"


def test_too_many_files_are_refused_in_both_directions(scene, monkeypatch):
    monkeypatch.setattr(limits, "INBOUND", limits.SizeLimit(size=100, entries=3))
    monkeypatch.setattr(limits, "OUTBOUND", limits.SizeLimit(size=100, entries=5))
    with pytest.raises(WorkspaceError, match="more than 5 files"):
        scene.play("touch a b c", "touch d e f")
    scene.on_host("touch d")
    with pytest.raises(WorkspaceError, match="more than 3 files"):
        copy_in(scene.folder, scene.root / "second")


def test_codrivers_own_files_stay_out_of_the_copy(scene):
    scene.on_host("mkdir state; touch a state/journal")
    copy = copy_in(scene.folder, scene.folder / "home", ours=[scene.folder / "state"])
    assert os.listdir(copy.tree) == ["a"]
    shell("mkdir state; touch state/forged", copy.tree)
    assert not copy.collect(scene.folder / "state/changes")


@pytest.mark.parametrize(("name", "said"), [("missing", "does not exist"), ("file", "is not a folder")])
def test_a_workspace_must_be_a_folder(scene, name, said):
    scene.on_host("touch file")
    with pytest.raises(WorkspaceError, match=said):
        copy_in(scene.folder / name, scene.root / "home")
