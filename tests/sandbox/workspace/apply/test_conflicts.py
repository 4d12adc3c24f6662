"""Neither apply nor undo destroys what the user did meanwhile, or reaches outside the folder."""

import json
import resource
import signal

import pytest

from sandbox.errors import WorkspaceError
from sandbox.workspace import ChangeSet
from sandbox.workspace.apply.writer import FolderWriter
from sandbox.workspace.store.records import locked
from tests.support.folders import picture

BEFORE = "mkdir old sub; echo 1 | tee a sub/b old/c; touch -d 2001-01-01 a"
IN_SANDBOX = "echo 2 > a; echo 3 > sub/b; rm -r old; mkdir new; echo 4 > new/d; echo 5 > sub/e"


@pytest.mark.parametrize(
    ("meanwhile", "named"),
    [
        ("echo 9 > a; touch -d 2001-01-01 a", "a"),
        ("rm a", "a"),
        ("rm a; mkfifo a", "a"),
        ("echo 9 > old/c", "old/c"),
        ("touch old/mine", "old/mine"),
        ("echo 9 > sub/e", "sub/e"),
        ("touch new", "new"),
        ("rm -r sub", "sub"),
        ("mv sub ../outside; ln -s ../outside sub", "sub"),
        ("mv a ../outside; ln -s ../outside a", "a"),
        ("mkdir ../outside; ln -s ../outside new", "new"),
    ],
)
def test_apply_refuses_and_touches_nothing(scene, meanwhile, named):
    changes = scene.play(BEFORE, IN_SANDBOX)
    scene.on_host(meanwhile)
    everything = picture(scene.root)
    with pytest.raises(WorkspaceError, match=f"Nothing was applied: .*'{named}'"):
        changes.apply()
    assert picture(scene.root) == everything


@pytest.mark.parametrize("meanwhile", ["touch a", "echo 2 > a", "rm -r old", "mkdir new", "chmod 700 sub"])
def test_what_does_not_clash_is_no_conflict_and_outlasts_undo(scene, meanwhile):
    changes = scene.play(BEFORE, IN_SANDBOX)
    scene.on_host(meanwhile)
    mine = scene.now()
    changes.apply()
    assert scene.on_host("cat a sub/b new/d; ls").split() == ["2", "3", "4", "a", "new", "sub"]
    changes.undo()
    assert scene.now() == mine


@pytest.mark.parametrize(
    ("later", "named"),
    [
        ("echo 9 > a", "a"),
        ("echo 9 >> new/d", "new/d"),
        ("touch new/mine", "new/mine"),
        ("mkdir old; echo 9 > old/c", "old/c"),
        ("mv sub ../outside; ln -s ../outside sub", "sub"),
    ],
)
def test_undo_refuses_until_later_work_is_out_of_the_way(scene, later, named):
    changes = scene.play(BEFORE, IN_SANDBOX)
    changes.apply()
    scene.on_host(later)
    everything = picture(scene.root)
    with pytest.raises(WorkspaceError, match=f"Nothing was undone: '{named}'"):
        changes.undo()
    assert picture(scene.root) == everything
    scene.on_host(f"mv {named} ../kept; mkdir -p sub")
    changes.undo()
    assert scene.now() == scene.original


def test_a_hard_link_outside_the_folder_is_left_alone(scene):
    scene.play("echo 1 | tee a b; ln a ../a; ln b ../b", "echo 2 > a; chmod 777 b").apply()
    assert scene.on_host("cat ../a; stat -c %a ../b").split() == ["1", "644"]


def test_a_link_that_becomes_a_folder_is_not_written_through(scene):
    scene.play("mkdir ../outside; ln -s $PWD/../outside a", "rm a; mkdir a; touch a/b").apply()
    assert scene.on_host("ls ../outside") == ""


def test_a_folder_swapped_for_a_symlink_is_refused(scene):
    changes = scene.play("", "touch a")
    scene.on_host("cd ..; mv folder elsewhere; ln -s elsewhere folder")
    with pytest.raises(WorkspaceError, match="symlink"):
        changes.apply()


@pytest.mark.parametrize("path", ["../escaped", "..", "sub/../../escaped", "ROOT/escaped"])
def test_a_record_that_names_a_path_outside_is_refused(scene, path):
    scene.play("mkdir sub", "touch name")
    record = scene.root / "changes/changes.json"
    record.write_text(record.read_text().replace('"name"', json.dumps(path.replace("ROOT", str(scene.root)))))
    with pytest.raises(WorkspaceError):
        ChangeSet.open(record.parent).apply()
    assert not (scene.root / "escaped").exists() and scene.now() == scene.original


def test_a_file_saved_in_the_middle_of_an_apply_wins(scene, monkeypatch):
    changes = scene.play(BEFORE, IN_SANDBOX)
    execute = FolderWriter.execute

    def save_first(*arguments):
        monkeypatch.setattr(FolderWriter, "execute", execute)
        scene.on_host("echo mine > sub/b")
        execute(*arguments)

    monkeypatch.setattr(FolderWriter, "execute", save_first)
    with pytest.raises(WorkspaceError, match=r"Nothing was applied.*sub/b"):
        changes.apply()
    assert scene.now() == scene.original | {"sub/b": ("-rw-r--r--", b"mine\n")}


def test_a_write_that_fails_takes_back_the_earlier_ones(scene):
    changes = scene.play(BEFORE, IN_SANDBOX + "; head -c 2000000 /dev/zero > z")
    limit, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, limit[1]))
    try:
        with pytest.raises(WorkspaceError, match=r"Nothing was applied: File too large \('z'\)"):
            changes.apply()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)
        signal.signal(signal.SIGXFSZ, handler)
    assert scene.now() == scene.original and not changes.applied


def test_damaged_contents_are_never_written(scene):
    changes = scene.play(BEFORE, IN_SANDBOX)
    scene.on_host("sed -i s/5/6/ ../changes/contents-*")
    with pytest.raises(WorkspaceError, match="damaged"):
        changes.apply()
    assert scene.now() == scene.original


@pytest.mark.parametrize(
    ("record", "said"), [('{"version": 3}', "newer codriver"), ('{"vers', "damaged"), ("[]", "damaged")]
)
def test_a_record_that_cannot_be_understood_is_refused(tmp_path, record, said):
    (tmp_path / "changes.json").write_text(record)
    with pytest.raises(WorkspaceError, match=said):
        ChangeSet.open(tmp_path)


def test_one_apply_at_a_time(scene):
    changes = scene.play("", "touch a")
    with locked(scene.folder), pytest.raises(WorkspaceError, match="Another codriver"):
        changes.apply()


def test_undo_needs_an_apply(scene):
    with pytest.raises(WorkspaceError, match="nothing to undo"):
        scene.play("", "touch a").undo()
