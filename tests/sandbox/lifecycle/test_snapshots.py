import json

import pytest

from sandbox import Sandbox, SandboxError
from sandbox.lifecycle import snapshots
from tests.support.containers import assert_nothing_left, podman


async def test_a_snapshot_brings_back_files_workspace_folder_and_exports(name, folder, tmp_path):
    async with Sandbox.start(name=name, workspace=folder) as box:
        await box.save("good")
        await box.run("echo two >> notes.txt; cd /opt; echo kept > file; chown 7 file; export A=1")
        await box.save("good")
        await box.run("rm -r file /workspace/*; touch later; cd /; A=2")
        with pytest.raises(SandboxError, match="no snapshot called bad"):
            await box.load("bad")
        snapshots.forget(name, await box.load("good"))
        result = await box.run("ls; stat -c %u file; cat /workspace/notes.txt; echo $A")
        assert result.output == "file\n7\none\ntwo\n1\n"
        assert not await box.changed_files()
        assert (await box.collect_changes(tmp_path / "changes")).summary() == "1 changed"
        [saved] = snapshots.list_snapshots()
        image = podman("inspect", "--format={{.Id}}", saved.image)
        snapshots.forget(name, "good")
        assert (await box.fork("cat file")).result.output == "kept\n"
    assert image not in podman("images", "--all", "--quiet", "--no-trunc")
    await assert_nothing_left(name)


async def test_a_snapshot_that_cannot_be_loaded_leaves_the_sandbox_as_it_is(name, box):
    async with Sandbox.start(name=name) as plain:
        await plain.save("plain")
        [saved] = snapshots.list_snapshots()
        podman("rmi", saved.image)
        with pytest.raises(SandboxError, match="was removed from podman"):
            await plain.load("plain")
    with pytest.raises(SandboxError, match="has no workspace, unlike"):
        await box.load("plain")
    file = saved.folder / "snapshot.json"
    stored = file.read_text()
    file.write_text(json.dumps(json.loads(stored) | {"version": 2}))
    with pytest.raises(SandboxError, match="newer codriver"):
        await box.load("plain")
    file.write_text(stored)
    assert (await box.run("cat notes.txt")).output == "one\n"
