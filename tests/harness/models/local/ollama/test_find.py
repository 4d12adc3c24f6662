import pytest

from harness.models.local.ollama.find import NoOllama, ensure_running, find_ollama, ollama_host_url
from harness.models.local.ollama.server import is_ollama_up
from sandbox.paths import data_dir

pytestmark = pytest.mark.usefixtures("ollama_program")


def test_an_ollama_on_path_is_started_with_the_users_store(ollama_program, tmp_path):
    (data_dir() / "programs").unlink()
    with pytest.raises(NoOllama, match=r"Run `codriver model pull starter-1\.7b`"):
        find_ollama("smollm2-1.7b-instruct")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "ollama").symlink_to(ollama_program)
    with ensure_running(find_ollama("x")) as url:
        assert is_ollama_up(url) and (tmp_path / ".ollama" / "models").is_dir()
    assert not is_ollama_up(url)


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("", "http://127.0.0.1:11434"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":99", "http://127.0.0.1:99"),
        ("[::1]:99", "http://[::1]:99"),
        ("https://box.invalid/llm/", "https://box.invalid/llm"),
    ],
)
def test_ollama_host_is_read_as_ollama_reads_it(host, url, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", host)
    assert ollama_host_url() == url
