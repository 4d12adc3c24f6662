"""An apply is whole or it is refused: repositories, databases, and what reaches the disk."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from harness.cli.views.diff import show_diff
from sandbox.errors import WorkspaceError
from tests.support.folders import COMMIT, REPOSITORY, SUBMODULE, printed

DIVERGED = (
    f"{REPOSITORY} git switch -qc side; {COMMIT} git switch -q main; echo 3 > a; git commit -qam third;"
)
TRACKING = f"{REPOSITORY} git remote add origin /up; git update-ref refs/remotes/origin/main @"
TRACKING += "; git branch -qu origin/main"


@pytest.mark.parametrize(
    ("script", "held", "status"),
    [
        ("git rebase side", ".git/rebase-merge", "rebase in progress"),
        ("git rebase --apply side", ".git/rebase-apply", "rebase in progress"),
        ("git cherry-pick side side~", ".git/sequencer", "Cherry-pick currently in progress"),
    ],
)
def test_an_unfinished_rebase_comes_whole_or_not_at_all(scene, script, held, status):
    changes = scene.play(DIVERGED, f"{script} || true")
    for paths in (None, ["."], [".git"], [held]):
        with pytest.raises(WorkspaceError, match=f"Nothing was applied.*{held}"):
            changes.apply(paths)
    assert scene.now() == scene.original
    changes.apply([".", held])
    assert status in scene.on_host("git status")


def test_an_unfinished_rebase_is_not_laid_over_the_users_own_commit(scene):
    changes = scene.play(DIVERGED, "git rebase side || true")
    scene.on_host("git commit -q --allow-empty -m mine")
    changes.apply([".", ".git/rebase-merge"], keep="mine")
    assert scene.on_host("git branch --show-current; ls .git | grep -ci rebase || true") == "main\n0\n"


@pytest.mark.parametrize(
    ("script", "meanwhile", "refusal"),
    [
        ("git branch -m side other", "git switch -q side", "branch side checked out"),
        ("git branch -f side main", "git worktree add -q ../w side", "branch side checked out"),
        (
            "git branch keep side",
            "git branch -qD side; git reflog expire --expire=now --all; git prune",
            "pruned",
        ),
    ],
)
def test_history_that_no_longer_fits_is_refused_though_no_file_conflicts(scene, script, meanwhile, refusal):
    changes = scene.play(DIVERGED, script)
    scene.on_host(meanwhile)
    with pytest.raises(WorkspaceError, match=refusal):
        changes.apply()


def test_a_worktree_made_elsewhere_leaves_no_half_record(scene):
    changes = scene.play(REPOSITORY, "git worktree add -q ../w")
    changes.apply()
    assert scene.on_host("git worktree list | wc -l; git branch -l w") == "1\n  w\n"
    assert not any(held.is_work for held in changes.held)


def test_an_unfinished_merge_comes_whole(scene):
    scene.play(DIVERGED, "git merge side || true").apply()
    assert scene.on_host("git merge --abort; git status -s; cat a") == "3\n"


@pytest.mark.parametrize(
    "script",
    [
        "git mv deps/lib lib",
        "git submodule -q deinit --all",
        "git -c protocol.file.allow=always submodule -q add LIB b",
    ],
)
def test_a_submodule_is_never_left_broken(scene, script):
    changes = scene.play(SUBMODULE, script.replace("LIB", str(scene.root / "lib")))
    with pytest.raises(WorkspaceError, match="Nothing was applied"):
        changes.apply()
    assert scene.now() == scene.original
    changes.apply([".", *(held.path for held in changes.held if held.changes)])
    assert scene.on_host("git submodule status; git status -s") == scene.in_sandbox(
        "git submodule status; git status -s"
    )


def test_a_renamed_branch_keeps_its_upstream(scene):
    changes = scene.play(f"{TRACKING}; echo '# mine' >> .git/config", "git branch -m trunk")
    assert not changes.held
    changes.apply()
    assert (
        scene.on_host("git rev-parse --abbrev-ref trunk@{u}; grep -c mine .git/config") == "origin/main\n1\n"
    )
    scene.copy.rebase(changes)
    assert not scene.collect()


def test_other_settings_are_held_until_they_are_named(scene):
    changes = scene.play(TRACKING, "git branch -m trunk; git remote add fork https://example.org/f.git")
    changes.apply()
    assert "remote.fork.url" in changes.held[0].reason and scene.on_host("git remote") == "origin\n"
    scene.copy.rebase(changes)
    assert scene.collect().held
    changes.apply([".git/config"])
    assert scene.on_host("git remote; git config branch.trunk.remote").split() == ["fork", "origin", "origin"]
    changes.undo()
    assert scene.now() == scene.original


def test_a_held_hook_is_shown_and_can_be_taken(scene):
    before = (
        f"mkdir .githooks; echo old > .githooks/pre-commit; {REPOSITORY} git config core.hooksPath .githooks"
    )
    changes = scene.play(before, "echo new > .githooks/pre-commit")
    assert "-old\n+new" in printed(show_diff, changes, full=True)
    with pytest.raises(WorkspaceError, match="no change at"):
        changes.apply([".githooks"])
    changes.apply([".githooks/pre-commit"])
    scene.copy.rebase(changes)
    assert scene.on_host("cat .githooks/pre-commit") == "new\n" and not scene.collect().held


def test_hooks_that_the_global_config_names_are_held_too(scene):
    Path(os.environ["GIT_CONFIG_GLOBAL"]).write_text("[core]\nhooksPath = .hooks\n")
    changes = scene.play(REPOSITORY, "mkdir .hooks; touch .hooks/pre-commit")
    assert not changes and changes.held[0].path == ".hooks"


def test_a_worktree_elsewhere_is_not_pruned_away(scene):
    scene.play(f"{REPOSITORY} git worktree add -q ../other", "rm -r .git/worktrees").apply()
    assert scene.on_host("git -C ../other branch --show-current") == "other\n"


@pytest.mark.parametrize("then", ["", "git gc -q"])
def test_the_diff_lists_the_files_and_author_of_each_commit(scene, then):
    script = f"""git switch -qc side; touch .env; git add .
    git commit -qm Add --author 'Ann <ann@example.org>'
    git rm -q .env; git commit -qm Remove; git switch -q main; {COMMIT} git merge -q --no-commit side
    touch slipped; git add .; git commit -qm Merge; git branch -qD side; {then}"""
    (history,) = [edit.notes for edit in scene.play(REPOSITORY, script).edits() if edit.notes]
    text = "\n".join(history)
    assert "branch main: 4 new commits" in text
    assert "Add (by Ann <ann@example.org>)\n    adds .env" in text
    assert "Merge (by t@example.org <t@example.org>)\n    adds slipped" in text


@pytest.fixture
def program(scene):
    """A program of the user's, with a database open and a row still in its log."""
    with closing(sqlite3.connect(scene.folder / "app.db", isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode=WAL; CREATE TABLE t(x); INSERT INTO t VALUES (1)")
        yield connection


def query(path, sql="SELECT group_concat(x) FROM t"):
    """In another process: closing the file in this one would release the program's locks."""
    code = """import sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
print(*connection.execute(sys.argv[2]).fetchone() or ())
connection.close()"""
    return subprocess.check_output([sys.executable, "-c", code, path, sql], text=True).strip()


def test_reading_a_database_that_is_in_use_changes_nothing(scene, program):
    scene.play("", "touch note")
    assert query(scene.copy.tree / "app.db") == "1"
    changes = scene.collect()
    assert changes.summary() == "1 added"
    changes.apply()
    program.execute("INSERT INTO t VALUES (2)")
    assert not scene.sync().conflicts
    assert query(scene.copy.tree / "app.db") == query(scene.folder / "app.db") == "1,2"


def test_a_database_is_not_replaced_under_its_program(scene, program):
    scene.play("", "touch note")
    query(scene.copy.tree / "app.db", "INSERT INTO t VALUES (9)")
    changes = scene.collect()
    for paths in (None, ["app.db"], ["app.db-wal"]):
        with pytest.raises(
            WorkspaceError, match=f"Nothing was applied.*process {os.getpid()}.*'app.db' open"
        ):
            changes.apply(paths)
    program.execute("INSERT INTO t VALUES (2)")
    program.close()
    with pytest.raises(WorkspaceError, match=r"'app\.db'.* changed"):
        changes.apply()
    assert query(scene.folder / "app.db") == "1,2" and "note" not in scene.now()
    changes.apply(keep="sandbox")
    assert query(scene.folder / "app.db") == "1,9"


def test_closing_the_program_is_enough_if_it_wrote_nothing(scene, program):
    scene.play("", "")
    query(scene.copy.tree / "app.db", "INSERT INTO t VALUES (9)")
    changes = scene.collect()
    program.close()
    changes.apply()
    assert query(scene.folder / "app.db") == "1,9"


def test_a_log_that_a_crash_left_is_a_conflict_but_a_diary_is_no_log(scene):
    changes = scene.play(r"printf 'SQLite format 3\0' > app.db; touch work", "echo 2 | tee -a app.db work")
    scene.on_host("echo rows | tee app.db-wal work-journal")
    assert set(changes.preview().conflicts) == {"app.db-wal"}
    changes.apply(keep="mine")
    assert scene.on_host("cat app.db app.db-wal work") == "SQLite format 3\0rows\n2\n"


def test_only_a_writer_holds_a_file_up(scene):
    changes = scene.play("echo 1 > log", "echo 2 > log")
    with open(scene.folder / "log", "a"), pytest.raises(WorkspaceError, match="'log' open"):
        changes.apply()
    with open(scene.folder / "log"):
        changes.apply()
    with open(scene.folder / "log", "a"), pytest.raises(WorkspaceError, match="Nothing was undone"):
        changes.undo()


def test_files_and_their_folders_are_on_disk_before_the_apply_counts_as_done(scene, monkeypatch):
    changes = scene.play("mkdir d e; touch d/a e/gone", "echo 1 > d/a; rm e/gone")
    synced, fsync = {}, os.fsync

    def watch(fd):
        synced[os.fstat(fd).st_ino] = changes.interrupted
        fsync(fd)

    monkeypatch.setattr(os, "fsync", watch)
    changes.apply()
    assert all(synced[(scene.folder / path).stat().st_ino] for path in ("d/a", "d", "e"))
