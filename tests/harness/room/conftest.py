from contextlib import asynccontextmanager

import pytest

from harness.room.core.setup import RoomSetup
from tests.support.people import Person, open_room, until_resized


@pytest.fixture
def opened(tmp_path):
    """A room, with its owner and two guests at the text screen."""

    @asynccontextmanager
    async def opened(model=None, **how):
        setup = RoomSetup(commands={"/retry": None} if model else {})  # which saves a snapshot for each task
        async with open_room(tmp_path, model, setup=setup, **how) as room:
            people = [await Person.join(room, name) for name in ("olga", "dee", "wim")]
            await until_resized(room)
            yield room, *people

    return opened
