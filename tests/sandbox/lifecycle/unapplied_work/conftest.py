import pytest

from tests.support.containers import clear_state, unique_name
from tests.support.folders import REPOSITORY, shell


@pytest.fixture(autouse=True)
def nothing_left(own_state_and_config, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # `fetch` writes here
    yield
    clear_state()


@pytest.fixture
def name():
    return unique_name()


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "project").mkdir()
    shell(f"seq 9 > lines; {REPOSITORY}", folder)
    return folder
