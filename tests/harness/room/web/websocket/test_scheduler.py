import asyncio

from harness.room.web.websocket.scheduler import SendScheduler


async def test_a_crowd_is_woken_one_at_a_time_and_after_an_echo_but_not_starved():
    turns, crowd = SendScheduler(), [asyncio.Event() for _ in range(3)]
    turns.hold()
    for one in crowd:
        turns.wake(one)
    await asyncio.sleep(0)
    assert not any(one.is_set() for one in crowd)
    turns.release()
    await asyncio.sleep(0)
    assert [one.is_set() for one in crowd] == [True, False, False]
    while not crowd[-1].is_set():  # keys without an echo keep coming
        turns.hold()
        await asyncio.sleep(0)
