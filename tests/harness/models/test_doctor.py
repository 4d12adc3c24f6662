from harness.config import resolve_model
from harness.models.doctor import findings
from tests.support.model_server import ModelServer
from tests.support.real_model import closed_url  # noqa: F401

X = "ollama/x"


async def test_doctor_tells_a_missing_server_from_a_missing_model(closed_url):  # noqa: F811
    async def verdicts(model, url):
        return [(f.name, f.ok, bool(f.cure)) for f in await findings(resolve_model(model, url))]

    assert await verdicts(X, closed_url) == [("server", False, True), ("model", False, True)]
    with ModelServer(models=["x"]) as server:
        assert await verdicts("ollama/y", server.url) == [("server", True, False), ("model", False, True)]
        assert await verdicts(X, server.url) == [("server", True, False), ("model", True, False)]
