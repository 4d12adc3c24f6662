"""One container serves most of these tests, since a fresh shell costs far less than a fresh container."""

import secrets
import shlex

import pytest
import pytest_asyncio

from tests.support.shells import Watcher


@pytest_asyncio.fixture(loop_scope="module")
async def box(shared_box):
    """With a new shell, in an empty folder, with the image's exports and no jobs."""
    box, first = shared_box
    folder = f"/root/{secrets.token_hex(4)}"
    exports = shlex.join(f"{name}={value}" for name, value in first.exports.items())
    if box.terminal.person_is_busy:
        await box.terminal.interrupt()
        box.terminal.type(b"\x03")
    await box.run("\\builtin kill -KILL $(\\builtin jobs -p) $$")
    await box.run(f"unset $(compgen -e); export {exports}; mkdir {folder}; cd {folder}")
    assert (await box.run("exit")).shell_replaced
    return box


@pytest.fixture
def terminal(box):
    return box.terminal


@pytest.fixture
def watcher(terminal):
    watcher = Watcher(terminal)
    yield watcher
    watcher.stop()
