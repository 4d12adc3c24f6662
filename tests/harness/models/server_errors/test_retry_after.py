import time
from email.utils import formatdate

import pytest

from harness.models import (
    Message,
)
from harness.models.server_errors.retry_after import retry_after


def test_retry_after_in_each_of_its_forms():
    assert retry_after({"retry-after-ms": "250", "retry-after": "9"}) == 0.25
    assert 20 < retry_after({"retry-after": formatdate(time.time() + 30, usegmt=True)}) <= 30
    assert retry_after({"retry-after": "soon"}) is None


RULES = (Message(role="system", text="Be brief."), Message(role="user", text="Hello"))


def after(turn):
    said = Message(role="assistant", calls=turn.calls, thinking=turn.thinking, echo=turn.echo)
    return (*RULES, said, Message(role="tool", call_id=turn.calls[0].id, text="ok"))


@pytest.mark.parametrize(
    ("headers", "body", "seconds"),
    [
        ({}, '{"retryDelay": "45.5s"}', 45.5),
        ({}, '{"message": "Please retry in 58.9s.", "retryDelay": "58s"}', 58.9),
        ({}, "Please try again in 1m3.5s. Need more tokens?", 63.5),
        ({}, "Please try again in 20ms.", 0.02),
        ({}, "Please retry after 7 seconds.", 7),
        ({"ratelimit": '"pages";r=9;t=200, "api";r=0;t=55'}, "", 55),
        ({"x-ratelimit-remaining-tokens": "0", "x-ratelimit-reset-tokens": "6m0s"}, "", 360),
        ({"x-ratelimit-remaining": "0", "x-ratelimit-reset": "1000000009000"}, "", 9),
        ({"x-ratelimit-remaining-tokens": "9", "x-ratelimit-reset-tokens": "6m0s"}, "Try again later.", None),
    ],
)
def test_a_wait_is_read_where_each_service_puts_it(headers, body, seconds, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1e9)
    assert retry_after(headers, body) == seconds
