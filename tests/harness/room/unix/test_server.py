import asyncio

import pytest

from harness.room import limits
from harness.room.errors import RoomError
from harness.room.storage.folder import RoomFolder
from harness.room.unix import client, server


async def test_a_request_that_is_too_long_and_a_bug_of_ours_are_told_apart(monkeypatch, caplog):
    async def handle(request, _):
        raise KeyError("our bug")

    monkeypatch.setattr(limits, "REQUEST_BYTES", 1000)
    (folder := RoomFolder("demo")).create()
    async with await server.serve(folder.listen(), handle):
        with pytest.raises(RoomError, match="Shorten it"):
            await asyncio.to_thread(client.request, folder, "say", text="x" * 2000)
        assert not caplog.records
        with pytest.raises(RoomError, match="fault of codriver"):
            await asyncio.to_thread(client.request, folder, "say", text="hello")
    assert "our bug" in caplog.text
