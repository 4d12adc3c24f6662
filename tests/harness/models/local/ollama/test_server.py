import pytest

from harness.models import ModelError
from harness.models.local.ollama.find import ensure_running, find_ollama
from harness.models.local.ollama.server import Installation, OllamaServer, is_ollama_up

pytestmark = pytest.mark.usefixtures("ollama_program")


def test_a_server_that_dies_at_start_is_quoted(tmp_path):
    broken = tmp_path / "broken"
    broken.write_text("#!/bin/sh\necho 'Error: no luck'")
    broken.chmod(0o755)
    with OllamaServer(Installation(broken, None)) as server, pytest.raises(ModelError, match="no luck"):
        server.wait_until_ready()


def test_two_servers_do_not_disturb_each_other():
    with ensure_running(find_ollama()) as first:
        with ensure_running(find_ollama()) as second:
            assert first != second and is_ollama_up(second)
        assert is_ollama_up(first) and not is_ollama_up(second)
