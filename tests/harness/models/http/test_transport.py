import asyncio
import threading

import pytest

from harness.models import (
    ModelError,
)
from tests.support.asking import ask, provider, request
from tests.support.model_server import MockServer, ModelServer

X = "ollama/x"


async def test_a_silent_server_can_be_cancelled_or_timed_out():
    release = threading.Event()
    with ModelServer(lambda _: release.wait(30) and "late") as server:
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(ask(X, server.url), 0.2)
        async with provider(X, server.url, timeout=0.3) as model:
            with pytest.raises(ModelError, match=r"silent for 0\.3 s"):
                await model.complete(request())
        release.set()


async def test_loopback_ignores_proxy_variables(monkeypatch):
    with ModelServer("direct") as server, MockServer() as proxy:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.url)
        assert (await ask(X, server.url)).text == "direct"
    assert not proxy.seen
