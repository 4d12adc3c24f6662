import pytest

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
