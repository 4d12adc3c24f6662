"""Uploads and downloads."""

import asyncio

import pytest

from harness.room import limits as room_limits
from harness.room.web import limits
from sandbox.files.transfer import LARGEST_TRANSFER
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_transfer_that_stalls_takes_one_turn_and_loses_it(room, serve, monkeypatch):
    served = await serve()
    driver, other, resume = await served.driver(), await served.driver(), asyncio.Event()
    await room.box.upload("/tmp/big", b"x" * 200_000, replace=True)

    async def stalled():
        yield b"half"
        await resume.wait()

    first = asyncio.create_task(driver.api("POST", "/api/upload?name=a", data=stalled()))
    second = asyncio.create_task(driver.api("POST", "/api/upload?name=b", data=stalled()))
    [refused], [held] = await asyncio.wait([first, second], timeout=20, return_when=asyncio.FIRST_COMPLETED)
    assert "Another file of yours" in refused.result()[1]
    assert await other.api("GET", "/api/download?path=/tmp/big") == (200, "x" * 200_000)
    held.cancel()
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.05)
    assert "took too long" in (await other.api("POST", "/api/upload?name=c", data=stalled()))[1]


async def test_what_is_too_big_or_too_frequent_is_refused(room, serve, monkeypatch):
    served = await serve()
    driver = await served.driver()
    assert "over 64 MB" in (await driver.api("GET", f"/api/upload?size={LARGEST_TRANSFER + 1}"))[1]
    monkeypatch.setattr("harness.room.web.api.LARGEST_TRANSFER", 1000)

    async def unannounced():
        yield bytes(1001)

    assert "is over" in (await driver.api("POST", "/api/upload?name=big", data=unannounced()))[1]
    assert "cannot be a file's name" in (await driver.api("POST", "/api/upload?name=../out", data=b"x"))[1]
    statuses = [(await driver.api("GET", "/api/upload"))[0] for _ in range(limits.REQUESTS)]
    assert (statuses[0], statuses[-1]) == (200, 429)

    await driver.send("paste", text="x" * (room_limits.PASTE_BYTES + 1))
    assert "paste is over" in await driver.next("notice")
    watcher = await served.join()
    with pytest.raises(ConnectionError):
        for _ in range(100):
            await watcher.send("say", text="x" * limits.MESSAGE_BYTES)
            await asyncio.sleep(0)
    await eventually(lambda: watcher.name not in room.roster.members)
