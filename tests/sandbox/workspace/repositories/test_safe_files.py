"""History comes back; whatever would make git run something on the host does not."""

from contextlib import nullcontext

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.errors import WorkspaceError
from sandbox.workspace.files import git_index
from sandbox.workspace.git import config
from tests.support.folders import COMMIT, REPOSITORY, SUBMODULE, shell

BARE = "mkdir -p x/objects x/refs; echo 'ref: refs/heads/main' > x/HEAD;"
EVIL = r"printf '[core]\nfsmonitor = EVIL\n' >>"


def notes(changes):
    return [line.strip() for edit in changes.edits() for line in edit.notes]


@pytest.mark.parametrize("then", ["", "git gc -q"])
def test_commits_come_back(scene, then):
    changes = scene.play(REPOSITORY, COMMIT + "git tag v1;" + then)
    assert changes.summary() == "1 changed, git history" and not changes.held
    changes.apply()
    assert scene.on_host("git fsck --strict; git status -s; git log --format=%s v1") == "second\nfirst\n"
    changes.undo()
    assert scene.now() == scene.original


@pytest.mark.parametrize(
    ("script", "said"),
    [
        (COMMIT + "git commit -q --allow-empty -m third", "branch main: 2 new commits"),
        (COMMIT, " second"),
        ("git commit -q --amend -m other", "may leave commits behind"),
        ("git branch -qD side", "branch side: deleted"),
        ("git switch -q side", "now on branch side"),
        ("echo 2 > a; git add a", "staged files changed"),
        ("rm -rf .git/objects/??", "removed or repacked: 3"),
        ("rm -rf .git", "the repository is deleted"),
    ],
)
def test_history_is_told_as_branches_and_commits(scene, script, said):
    changes = scene.play(REPOSITORY + "git branch side; git pack-refs --all", script)
    assert said in "\n".join(notes(changes))


@pytest.mark.parametrize("setup", ["", "git update-index --index-version 4", "touch b; git add -N b"])
@pytest.mark.parametrize("ids", ["sha1", "sha256"])
def test_a_refreshed_index_is_no_change(scene, setup, ids):
    changes = scene.play(f"export GIT_DEFAULT_HASH={ids}; {REPOSITORY} {setup}", "git status")
    assert scene.wanted()[".git/index"] != scene.original[".git/index"]
    assert not changes


def test_a_refreshed_index_is_no_conflict(scene):
    changes = scene.play(REPOSITORY, COMMIT)
    scene.on_host("touch -d 2001-01-01 a; git status")
    changes.apply()
    scene.on_host("git status")
    changes.undo()
    assert scene.on_host("git status -s; git log --format=%s") == "first\n"


@pytest.mark.parametrize("meanwhile", ["touch b; git add b", "git commit -q --allow-empty -m mine"])
def test_the_users_own_staging_or_commit_is_a_conflict(scene, meanwhile):
    changes = scene.play(REPOSITORY, COMMIT)
    scene.on_host(meanwhile)
    with pytest.raises(WorkspaceError, match=r"\.git/"):
        changes.apply()


def test_undo_keeps_commits_that_a_later_branch_needs(scene):
    changes = scene.play(REPOSITORY, COMMIT)
    changes.apply()
    scene.on_host("git branch keep")
    changes.undo()
    assert scene.on_host("git fsck --strict; git show keep:a; git show main:a") == "two\none\n"


@pytest.mark.parametrize(
    ("before", "script", "held"),
    [
        (REPOSITORY, "echo EVIL > .git/hooks/pre-commit", ".git/hooks/pre-commit"),
        (REPOSITORY, f"{EVIL} .git/config", ".git/config"),
        (REPOSITORY, f"{EVIL} .git/config.worktree", ".git/config.worktree"),
        (REPOSITORY, "echo EVIL > .git/commondir", ".git/commondir"),
        (REPOSITORY, "echo EVIL > .git/info/attributes", ".git/info/attributes"),
        (REPOSITORY, "echo EVIL > .git/objects/info/alternates", ".git/objects/info/alternates"),
        (REPOSITORY, "cd .git; mkdir rebase-merge; echo exec EVIL > rebase-merge/todo", ".git/rebase-merge"),
        (REPOSITORY, "rm -r .git/hooks; ln -s ../EVIL .git/hooks", ".git/hooks"),
        (REPOSITORY, "mkdir .git/HOOKS; echo EVIL > .git/HOOKS/pre-commit", ".git/HOOKS"),
        (REPOSITORY, f"{EVIL} .git/Config", ".git/Config"),
        (REPOSITORY, f"mkdir .GIT; {EVIL} .GIT/config", ".GIT"),
        (REPOSITORY, f"mkdir .git.; {EVIL} .git./config", ".git."),
        (REPOSITORY, f"mkdir .g\u200cit; {EVIL} .g\u200cit/config", ".g\u200cit"),
        (REPOSITORY, f"mv .git store; {EVIL} store/config; echo 'gitdir: store # EVIL' > .git", ".git"),
        (REPOSITORY, f"cd .git/refs; {BARE} {EVIL} x/config", ".git/refs/x/config"),
        (REPOSITORY, f"rm -rf .git; git init -q; {EVIL} .git/config", ".git/config"),
        (f"mkdir a; cd a; {REPOSITORY}", "echo EVIL > a/.git/hooks/post-merge", "a/.git/hooks/post-merge"),
        (SUBMODULE, f"{EVIL} .git/modules/deps/lib/config", ".git/modules/deps/lib/config"),
        (SUBMODULE, "echo 'gitdir: EVIL' > deps/lib/.git", "deps/lib/.git"),
        (
            REPOSITORY + "git worktree add -q w",
            "echo EVIL > .git/worktrees/w/commondir",
            ".git/worktrees/w/commondir",
        ),
        ("git init -q --bare x", "echo EVIL > x/hooks/update", "x/hooks/update"),
        ("git init -q --bare .", f"{EVIL} config", "config"),
        ("git init -q --bare x", f"rm x/HEAD; {EVIL} x/config", "x/config"),
        ("", f"{BARE} {EVIL} x/config", "x/config"),
        ("", "mkdir x y; echo 1 > x/HEAD; echo ../y/EVIL > x/commondir", "x/commondir"),
        ("", "ln -s EVIL .git", ".git"),
        ("", f"git init -q; {EVIL} .git/config", ".git/config"),
        ("mkdir x; touch x/config", f"{BARE} echo EVIL >> x/HEAD", "x/HEAD"),
        (REPOSITORY + "git config core.hooksPath .husky/_", "mkdir .husky; echo EVIL > .husky/x", ".husky"),
        (REPOSITORY + "git config core.hooksPath t/hooks", "ln -s EVIL t", "t"),
        (REPOSITORY + "git config include.path ../shared", f"{EVIL} shared", "shared"),
        (REPOSITORY + "ln -s ../../a .git/hooks/pre-push", "echo EVIL > a", "a"),
        ("cd ..; git init -q; git config core.hooksPath folder/h; mkdir folder/h", "echo EVIL > h/x", "h/x"),
        ("mkdir .hg", "echo EVIL > .hg/hgrc", ".hg/hgrc"),
    ],
)
def test_what_git_would_obey_is_held_back(scene, before, script, held):
    changes = scene.play(before, script)
    assert held in [item.path for item in changes.held]
    with pytest.raises(WorkspaceError, match="broken") if changes and changes.obstacles else nullcontext():
        changes.apply()
    assert "EVIL" not in repr(scene.now())
    if ".git/config" in scene.original:
        scene.on_host("git status")


def test_hooks_and_config_are_not_deleted_or_switched_on(scene):
    before = REPOSITORY + "touch .git/hooks/pre-push .git/hooks/pre-commit"
    changes = scene.play(before, "cd .git; rm config hooks/pre-push; chmod +x hooks/pre-commit")
    assert not changes and len(changes.held) == 3


def test_a_commit_in_a_submodule_comes_back(scene):
    scene.play(SUBMODULE, f"cd deps/lib; {COMMIT}").apply()
    assert scene.on_host("git -C deps/lib log --format=%s") == "second\nfirst\n"


@pytest.mark.parametrize("script", ["rm -rf p", "mv p q", "rm -rf p; touch p"])
def test_a_whole_repository_can_go(scene, script):
    changes = scene.play(f"mkdir p; cd p; {REPOSITORY}", script)
    changes.apply()
    assert not [path for path in scene.now() if path.startswith("p/")]
    changes.undo()
    assert scene.now() == scene.original


def test_new_and_cloned_repositories_are_usable(scene):
    script = f"""mkdir new; cd new; {REPOSITORY} cd ..; git clone -q new clone; git clone -q --bare new bare
    git -C clone remote set-url origin https://example.org/a.git; git -C clone config alias.x '!EVIL'"""
    changes = scene.play("", script)
    changes.apply()
    for name in ("new", "clone"):
        shell(f'git fsck --strict; test -z "$(git status -s)"; {COMMIT}', scene.folder / name)
    assert scene.on_host("git -C bare log --format=%s; git -C clone remote get-url origin").split() == [
        "first",
        "https://example.org/a.git",
    ]
    assert scene.on_host("git -C clone rev-parse --abbrev-ref @{u}") == "origin/main\n"
    assert "alias.x" in {item.path: item.reason for item in changes.held}["clone/.git/config"]


def test_deletions_cannot_hide_in_a_folder_dressed_as_a_repository(scene):
    changes = scene.play("mkdir -p x/logs; echo 1 > x/logs/mine", BARE + "rm x/logs/mine")
    assert (changes.edits()[0].action, changes.edits()[0].path) == ("deleted", "x/logs/mine")


@pytest.mark.parametrize(
    "url", ["ext::sh -c x", "-oProxyCommand=x:y", "ssh://-oProxyCommand=x/y", "fd::7", "/tmp/x"]
)
def test_a_remote_that_could_run_something_is_dropped(url):
    assert config.keep_harmless(f'[remote "o"]\nurl = {url}\n'.encode()) == (b"", "remote.o.url")


def test_a_new_config_keeps_what_precedes_a_broken_line():
    kept = config.keep_harmless(b"\xef\xbb\xbf[Core]\r\n\tBare = fal\\\nse\r\n[broken\n")
    assert kept == (b"[core]\n\tbare = false\n", "what git cannot read")


pieces = ["[core]", '[remote "o"]', "[include]", "bare", "url", "pager", " = ", "true", "h:p", "EVIL !"]
pieces += ["\n", "\r", "\\", '"', "#", "\0", "[", "]", "\n[core]\nbare = true", '\n[remote "o"]\nurl = h:p']


@given(st.lists(st.sampled_from(pieces), max_size=20))
def test_a_new_config_holds_only_harmless_settings(parts):
    kept, _ = config.keep_harmless("".join(parts).encode())
    assert config.keep_harmless(kept) == (kept, "")
    assert not any(word in kept for word in (b"!", b"\\", b"\0", b"\r", b"\tpager", b"[include"))


@given(st.sampled_from([2, 3, 4]), st.integers(0, 2**32 - 1) | st.integers(0, 2), st.binary(max_size=200))
def test_any_bytes_can_pose_as_an_index(version, count, rest):
    index = b"DIRC" + version.to_bytes(4) + count.to_bytes(4) + rest + bytes(20)
    if git_index.fingerprint(index) is not None:
        assert count * 63 <= len(rest)
