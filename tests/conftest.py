import gc
import os
import signal
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from sandbox import Sandbox
from tests.support.boxes import shared_box  # noqa: F401  (a fixture)
from tests.support.real_model import no_users_ollama  # noqa: F401  (autouse)

pytest_plugins = ["tests.support.quick"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# A shell's background job starts with ctrl-c ignored, and would hand that on to what the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Without bytecode, each collection and each of hundreds of processes would compile every library anew.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

os.environ["CODRIVER_KEEP_SECONDS"] = "0"  # no model server outlasts its test


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What the imports make lives to the end, so looking through it for garbage is wasted time."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped:
        report.outcome = "failed"
        report.longrepr = f"A test must pass or fail, and this one was skipped: {report.longrepr}"
        vars(report).pop("wasxfail", None)
    return report


@pytest.fixture(autouse=True)
def own_state_and_config(tmp_path_factory, monkeypatch):
    """Tests never touch the user's runs, rooms, config or git settings. Models and images are shared."""
    home = Path(tempfile.mkdtemp(prefix="xdg", dir=tmp_path_factory.getbasetemp()))  # mktemp lists all
    monkeypatch.setenv("XDG_STATE_HOME", str(home / "state"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / "config"))
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(home / "gitconfig"))


@pytest.fixture
async def box():
    async with Sandbox.start() as box:
        yield box
