from contextlib import AsyncExitStack

import aiohttp
import pytest
import pytest_asyncio

from harness.room.core.lobby import SingleRoom
from harness.room.web.options import WebOptions
from harness.room.web.server import WebServer
from tests.support.people import open_room
from tests.support.web_clients import Served


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def room(tmp_path_factory):
    home = tmp_path_factory.mktemp("web")
    (home / "project").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(home / "state"))
        async with open_room(home, workspace=home / "project", publish=["0:8000"]) as room:
            await room.box.run("echo made > made")
            yield room


@pytest_asyncio.fixture(loop_scope="module")
async def serve(room, tmp_path):
    async with AsyncExitStack() as stack:

        async def serve(extension=None, lobby=None, **options):
            server = WebServer(lobby or SingleRoom(room), WebOptions(**options), tmp_path, extension)
            port = (await server.open()).listen[1]
            stack.push_async_callback(server.close)
            http = await stack.enter_async_context(aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()))
            return Served(room, server, http, f"http://127.0.0.1:{port}")

        yield serve
    room.revoke_all()
