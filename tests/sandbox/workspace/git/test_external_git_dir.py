"""git in a linked worktree, a submodule's folder and a repository's subfolder, in a real container."""

import os
from pathlib import Path

import pytest

from sandbox import Sandbox
from sandbox.errors import NeedsChoice
from tests.support.folders import COMMIT, REPOSITORY, SUBMODULE, picture, shell
from tests.support.length import sample

SUBFOLDER = f"mkdir -p 'p q/r'; echo one > 'p q/r/a'; echo private > 'p q/sibling'; {REPOSITORY}"
WORKTREE = f"{REPOSITORY} git worktree add -q ../linked"
LAYOUTS = {
    "subfolder": (SUBFOLDER, "p q/r"),
    "worktree": (WORKTREE, "../linked"),
    "submodule": (SUBMODULE, "deps/lib"),
    "subfolder of a worktree": (f"{SUBFOLDER} git worktree add -q ../linked", "../linked/p q/r"),
}


async def say(box, command):
    result = await box.run(f"(set -e; {command}) 2>&1 | cat; (exit ${{PIPESTATUS[0]}})")
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize("layout", sample(LAYOUTS, one_in=2))
async def test_git_works_as_it_does_for_the_user(scene, layout):
    script, within = LAYOUTS[layout]
    scene.on_host(script)
    folder, ignore = scene.folder / within, scene.root / "ignore"
    ignore.write_text("*.secret\n")
    config = f"[user]\nname = Zoë O'Neil\nemail = zoe@example.org\n[core]\nexcludesFile = {ignore}\n"
    Path(os.environ["GIT_CONFIG_GLOBAL"]).write_text(config)
    head = shell("git rev-parse HEAD", folder)
    async with Sandbox.start(workspace=folder) as box:
        assert await say(box, "git status -s; git rev-parse HEAD; find / -xdev -name sibling") == head
        forked = await box.fork("echo 2 > a; git status -s /workspace; git commit -qam forked")
        assert forked.result.output == " M a\n" and "/workspace/.git/index" in forked.changes.changed

        shell("echo mine > b; git add b; git commit -qm mine", folder)
        before = picture(folder)
        await box.sync()
        await say(
            box,
            "echo two > a; touch c x.secret; git add -A; git commit -qm '/workspace/a is two'; rm x.secret",
        )
        changes = await box.collect_changes(scene.root / "changes")
        assert changes.summary() == "1 changed, 1 added, git history" and not changes.held
        changes.apply()
        await box.rebase(changes)
        assert not (await box.sync()).conflicts and not await box.collect_changes(scene.root / "again")
    told = shell(
        "git fsck --strict; git status -s; git ls-files -t :/ | sed /^H/d; git log -2 --format='%an %s'",
        folder,
    )
    assert told == "Zoë O'Neil /workspace/a is two\nt@example.org mine\n"
    assert (
        shell("git show --format= --name-only --relative; git diff --stat @~ | wc -l", folder) == "a\nc\n3\n"
    )
    changes.undo()
    assert picture(folder) == before and shell("git status -s; git log -1 --format=%s", folder) == "mine\n"


async def test_history_that_changes_files_outside_a_subfolder_is_set_aside(scene):
    scene.on_host(f"{SUBFOLDER} git switch -qc side; {COMMIT} git switch -q main")
    async with Sandbox.start(workspace=scene.folder / "p q/r") as box:
        await say(box, "git merge -q side; echo 3 > a; git commit -qam third")
        changes = await box.collect_changes(scene.root / "changes")
    with pytest.raises(NeedsChoice, match="not in the workspace"):
        changes.apply()
    changes.apply(keep="mine")
    assert scene.on_host("git status -s; git log -1 --format=%s codriver-main") == ' M "p q/r/a"\nthird\n'


async def test_links_by_absolute_path_resolve_on_both_sides(scene):
    scene.on_host(
        f"ln -s folder ../alias; echo one > a; ln -s $PWD/a b; ln -s {scene.root}/alias/a c; {REPOSITORY}"
    )
    async with Sandbox.start(workspace=scene.folder) as box:
        assert await say(box, "cat b c; git status -s; mkdir d; ln -s $PWD/a d/e") == "one\none\n"
        work = await box.store_and_discard(scene.root / "changes")
    work.changes.apply()
    assert scene.on_host("cat d/e") == "one\n" and work.files is None


def test_a_branch_that_another_worktree_has_is_not_moved_under_it(scene):
    changes = scene.play(WORKTREE, f"git switch -q main; {COMMIT}", within="../linked")
    with pytest.raises(NeedsChoice, match="you have the branch main checked out"):
        changes.apply()
    assert scene.now() == scene.original


@pytest.mark.parametrize(
    "script", ["rm -rf .git", "git reflog expire --expire=now --all; git gc -q --prune=now"]
)
def test_the_shared_repository_cannot_be_harmed_from_a_worktree(scene, script):
    scene.play(f"{WORKTREE}; echo staged > b; git add b", script, within="../linked").apply()
    assert scene.on_host("git fsck --strict; git show :b; git -C ../linked status -s") == "staged\n"


def test_a_worktrees_submodules_and_hooks(scene):
    update = "git -C ../linked -c protocol.file.allow=always submodule -q update --init"
    changes = scene.play(
        f"{SUBMODULE}; git config core.hooksPath h; git worktree add -q ../linked; {update}",
        f"git status; (cd deps/lib; {COMMIT}); git commit -qam bump; mkdir h; touch h/pre-push",
        within="../linked",
    )
    assert [held.path for held in changes.held] == ["h"]
    changes.apply()
    assert scene.on_host("cd ../linked; git status -s; git -C deps/lib log -1 --format=%s") == "second\n"


def test_a_git_file_cannot_fetch_a_repository_that_is_not_its_own(scene):
    scene.play(
        f"{REPOSITORY} mkdir ../download; echo gitdir: $PWD/.git > ../download/.git", "", within="../download"
    )
    assert set(scene.wanted()) == {"", ".git"}
