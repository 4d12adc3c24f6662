import asyncio
from contextlib import asynccontextmanager

import pytest

from harness.lab.student.flag_masking import FlagMask
from harness.lab.tutor.model_queue import ModelQueue, StudentModel
from harness.models import Message, ModelError, Request
from tests.support.scripted import Scripted
from tests.support.waiting import eventually

FLAG = "flag{3fa91c07be5d48e2a6f0d19b7c43e85a}"


def _queue(provider):
    @asynccontextmanager
    async def connect():
        yield provider

    return ModelQueue(connect, lambda: None)


def _ask(queue, student, text):
    request = Request(messages=(Message(role="user", text=text),))
    return asyncio.create_task(StudentModel(queue, student, FlagMask([FLAG])).complete(request))


async def test_the_queue_serves_one_at_a_time_in_rounds_and_tells_each_their_place():
    go = asyncio.Event()

    async def slowly(request):
        await go.wait()
        return "ok"

    queue = _queue(model := Scripted(slowly))
    order = [("ann", "a1"), ("ann", "a2"), ("ann", "a3"), ("bob", "b"), ("cy", "c"), ("di", FLAG)]
    tasks = [_ask(queue, *each) for each in order]
    await eventually(lambda: queue.place("di"))
    assert [queue.place(name) for name in ("ann", "bob", "cy", "di", "ed")] == [1, 2, 3, 4, None]
    assert len(model.requests) == 1

    tasks[3].cancel()
    await eventually(lambda: queue.place("cy") == 2)
    go.set()
    await asyncio.wait(tasks)
    asked = [request.messages[0].text for request in model.requests]
    assert asked == ["a1", "c", f"flag{{{'*' * 32}}}", "a2", "a3"]


async def test_a_models_failure_is_explained_only_to_the_instructor_and_the_next_request_is_tried():
    queue = _queue(Scripted(ModelError("No server at http://inner"), "ok"))
    with pytest.raises(ModelError, match="no working model") as caught:
        await _ask(queue, "ann", "hi")
    assert "inner" in queue.problem and "inner" not in str(caught.value)
    assert (await _ask(queue, "ann", "hi")).text == "ok"
    assert queue.problem == ""
