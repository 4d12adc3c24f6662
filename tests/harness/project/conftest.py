import pytest

from tests.support.containers import clear_state


@pytest.fixture
def folder(tmp_path):
    """A project's folder. Its sandboxes and set-up images go after the test."""
    (folder := tmp_path / "app").mkdir()
    yield folder
    clear_state()
