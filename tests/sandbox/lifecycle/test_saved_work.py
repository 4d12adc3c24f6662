"""Work outlives a save, a load and `down`. What is kept rests on podman's changes API and image parents."""

import pytest

from sandbox import Sandbox
from tests.support.folders import REPOSITORY, shell
from tests.support.runs import codriver


def sandbox(*arguments):
    done = codriver("sandbox", *arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.long
async def test_work_in_a_subfolder_and_outside_it_is_kept_across_snapshots(name, folder, tmp_path):
    shell(REPOSITORY, folder)
    sandbox("up", name, "--workspace", folder / "docs")
    async with Sandbox.attach(name) as box:
        await box.run("echo 1 > /root/first; echo 1 > /opt/gone; echo '# mine' >> /etc/bash.bashrc")
        await box.save("one")
        await box.load("one", force=True)
        await box.run("echo 2 > /root/second; chown 7 /root/second; rm /opt/gone; echo tea > café.md")
        forked = await box.fork(
            "echo new > new; git add -A; git commit -qm forked; git show --stat --format="
        )
        assert "docs/new" in forked.result.output and "/workspace/new" in forked.changes.added
        assert (await box.run("git log --format=%s; ls")).output == "first\ncafé.md\n"
    sandbox("save", name, "two")
    sandbox("load", name, "two")
    shown = sandbox("diff", name)
    assert "café.md" in shown and "/root/first" in shown
    sandbox("down", name, "--apply")
    assert (folder / "docs/café.md").read_text() == "tea\n"
    sandbox("fetch", name, "--to", tmp_path / "out")
    assert shell("find . ! -type d | sort", tmp_path / "out").split() == [
        "./etc/bash.bashrc",
        "./root/first",
        "./root/second",
    ]
