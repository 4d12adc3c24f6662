import os

import pytest
import pytest_asyncio

from sandbox import Sandbox
from sandbox.lifecycle import snapshots
from sandbox.lifecycle.manage import remove_sandbox
from tests.support.containers import unique_name


@pytest.fixture
def name(own_state_and_config):
    """A sandbox name. Whatever the test leaves under it is removed."""
    name = unique_name()
    yield name
    remove_sandbox(name)
    for snapshot in snapshots.list_snapshots():
        snapshots.forget(snapshot.spec.name, snapshot.name)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "my project"
    (folder / "docs").mkdir(parents=True)
    (folder / "notes.txt").write_text("one\n")
    (folder / "docs" / "café.md").write_text("menu\n")
    return folder


@pytest.fixture
async def box(own_state_and_config, folder):
    async with Sandbox.start(workspace=folder) as box:
        yield box


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def _module_sandbox(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "notes.txt").write_text("one\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        async with Sandbox.start(workspace=folder) as box:
            yield box, os.environ["XDG_STATE_HOME"]


@pytest.fixture
def attached_box(_module_sandbox, own_state_and_config, monkeypatch, tmp_path):
    """One sandbox for a module's tests. This process has its terminal throughout, as a room would."""
    box, state = _module_sandbox
    monkeypatch.setenv("XDG_STATE_HOME", state)
    monkeypatch.chdir(tmp_path)
    return box
