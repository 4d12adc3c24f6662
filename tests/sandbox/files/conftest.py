"""One sandbox for a module's tests. This process holds its terminal throughout, as a room would."""

import os

import pytest
import pytest_asyncio

from sandbox import Sandbox


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def held(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "notes.txt").write_text("one\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        async with Sandbox.start(workspace=folder) as box:
            yield box, os.environ["XDG_STATE_HOME"]


@pytest.fixture
def box(held, own_state_and_config, monkeypatch, tmp_path):
    box, state = held
    monkeypatch.setenv("XDG_STATE_HOME", state)
    monkeypatch.chdir(tmp_path)
    return box
