import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from sandbox import Sandbox
from tests.support.boxes import shared_box  # noqa: F401  (a fixture)
from tests.support.real_model import no_users_ollama  # noqa: F401  (autouse)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# A shell's background job starts with ctrl-c ignored, and would hand that on to what the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

os.environ["CODRIVER_KEEP_SECONDS"] = "0"  # no model server outlasts its test


@pytest.fixture(autouse=True)
def own_state_and_config(tmp_path_factory, monkeypatch):
    """Tests never touch the user's runs, rooms, config or git settings. Models and images are shared."""
    home = tmp_path_factory.mktemp("xdg")
    monkeypatch.setenv("XDG_STATE_HOME", str(home / "state"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(home / "gitconfig"))


@pytest.fixture
async def box():
    async with Sandbox.start() as box:
        yield box
