from contextlib import asynccontextmanager

import pytest

from tests.support.people import Person, open_room, until_resized


@pytest.fixture
def opened(tmp_path):
    """A room, with its owner and two guests at the text screen."""

    @asynccontextmanager
    async def opened(model=None, **how):
        async with open_room(tmp_path, model, **how) as room:
            people = [await Person.join(room, name) for name in ("olga", "dee", "wim")]
            await until_resized(room)
            yield room, *people

    return opened
