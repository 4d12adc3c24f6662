import tempfile

import libtmux
import pytest

from harness.agent.runs import pruning


@pytest.fixture(autouse=True)
def no_kept_sandboxes(own_state_and_config):
    yield
    pruning.prune(0, force=True)


@pytest.fixture
def pane(no_kept_sandboxes, no_users_ollama):
    """A real terminal with a shell in it. It has the environment of the fixtures before it."""
    with tempfile.TemporaryDirectory() as folder:
        server = libtmux.Server(socket_path=f"{folder}/tmux", config_file="/dev/null")
        yield server.new_session(x=120, y=100, window_command="bash --norc").active_pane
        server.kill()
