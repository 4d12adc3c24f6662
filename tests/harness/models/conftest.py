import pytest

from harness.models import client
from sandbox.paths import data_dir
from tests.support.real_model import own_installation


@pytest.fixture(autouse=True)
def short_backoff(monkeypatch):
    monkeypatch.setattr(client, "BACKOFF_SECONDS", (0.001,) * 3)


@pytest.fixture
def ollama_program(tmp_path, monkeypatch):
    """An empty store, the installed Ollama, and no Ollama on PATH."""
    installed = own_installation().program
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv("OLLAMA_MODELS", raising=False)
    data_dir().mkdir(parents=True)
    (data_dir() / "programs").symlink_to(installed.parents[2])
    return installed
