"""git opens no editor for a command of ours, and people keep theirs."""

import pytest

pytestmark = pytest.mark.asyncio(loop_scope="module")

REPOSITORY = """
git init -q . && git config core.editor nano && git config sequence.editor vim
add() { echo "$2" > "$1"; git add "$1"; git commit -qm "$2"; }
add a first; git branch side; git branch clash; add b second
git checkout -q side; add c aside; git checkout -q clash; add b clashing; git checkout -q main
"""
REWORD = "sed -i 1s/.*/reworded/"
CASES = [
    ("git merge side", 0, "Merge branch 'side'"),
    ("git merge --edit side", 0, "Merge branch 'side'"),
    ("git pull --no-rebase . side", 0, "Merge branch 'side'"),
    ("git commit --allow-empty", 1, "second"),
    ("git commit --amend", 0, "second"),
    ("git revert HEAD", 0, 'Revert "second"'),
    ("git tag -a v1", 128, "second"),
    ("git rebase -i side", 0, "second"),
    ("git rebase clash; echo both > b; git add b; git rebase --continue", 0, "second"),
    (f"GIT_EDITOR='{REWORD}' git commit --amend", 0, "reworded"),
    (f"git -c core.editor='{REWORD}' commit --amend", 0, "reworded"),
    ("GIT_SEQUENCE_EDITOR='sed -i 1s/pick/drop/' git rebase -i side", 0, "aside"),
    ("git -c sequence.editor='sed -i 1s/pick/drop/' rebase -i side", 0, "aside"),
    ("GIT_EDITOR='sed -i 1s/pick/drop/' git rebase -i side", 0, "aside"),
]


async def test_no_git_command_waits_for_an_editor_and_one_that_names_a_script_gets_it(box):
    await box.run(f"{REPOSITORY}start=$(git rev-parse HEAD); export GIT_EDITOR=vim")
    for command, exit_code, subject in CASES:
        result = await box.run(f"git reset -q --hard $start; {command}", timeout=30, detect_input=True)
        last = await box.run("git log -1 --format=%s; git branch --show-current")
        assert (result.exit_code, last.output) == (exit_code, f"{subject}\nmain\n"), (command, result.output)
        assert ("todo list is used as it is" in result.output) == (command == "git rebase -i side")
    assert (await box.run("git config core.editor")).output == "nano\n"


async def test_neither_does_one_in_a_fork_or_a_check(box):
    folder = (await box.run(f"{REPOSITORY}export GIT_EDITOR=vim; pwd")).output.strip()
    command = (
        f"cd {folder} && git rebase -qi side && git merge -q --edit --no-ff -X ours clash && git show -s"
    )
    for result in ((await box.fork(command)).result, await box.check(command, timeout=30)):
        assert result.exit_code == 0 and "Merge branch 'clash'" in result.output, result.output


@pytest.mark.parametrize("ours", ["true", "bash", "sleep 100"])
async def test_people_keep_their_editor(box, watcher, ours):
    await box.run("export GIT_EDITOR=theirs")
    await box.run(ours, timeout=20 if ours == "bash" else 0.5, detect_input=True)
    box.terminal.type(b"echo [$(git var GIT_EDITOR)${GIT_SEQUENCE_EDITOR+set}]\r")
    await watcher.sees("[theirs]")
    exports = (await box.shell_state()).exports
    assert exports["GIT_EDITOR"] == "theirs" and "GIT_SEQUENCE_EDITOR" not in exports
