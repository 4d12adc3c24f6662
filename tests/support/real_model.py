"""A real Ollama with the small starter model, for tests marked `model`.

Import the fixture that you need. `codriver --model MODEL --base-url OLLAMA_URL` then uses the one server;
`--model MODEL` alone starts a server of its own.
"""

import socket

import pytest

from harness.models.local.conda_forge import installed_program
from harness.models.local.ollama.find import own_home, stored_names
from harness.models.local.ollama.server import Installation, OllamaServer
from harness.models.settings import STARTERS

NAME = STARTERS["starter-360m"].name
MODEL = f"ollama/{NAME}"


@pytest.fixture(scope="session")
def closed_url():
    """A loopback port that refuses connections, and that nobody else can take."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture(autouse=True)
def no_users_ollama(monkeypatch):
    """Tests never talk to an Ollama that the developer has running."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{held.getsockname()[1]}")
        yield


def own_installation():
    program = installed_program()
    assert program and NAME in stored_names(own_home()), "Run `codriver model pull starter-360m --private`."
    return Installation(program, own_home())


@pytest.fixture(scope="session")
def ollama_url():
    with OllamaServer(own_installation()) as server:
        yield server.wait_until_ready()
