import subprocess
import sys
from contextlib import contextmanager

from bench.runner.footprint import FootprintMeter, peak_memory
from harness.config import resolve_model
from harness.models import ModelInfo
from harness.models.connect import open_endpoint
from tests.support.model_server import ModelServer


@contextmanager
def runner(weights, megabytes):
    """Stands for the process in which Ollama holds a model. It has let go of its memory again."""
    script = f"b'x' * int({megabytes}e6); print(flush=True); input()"
    command = [sys.executable, "-S", "-c", script, "--model", str(weights)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        yield
        process.communicate(b"\n")


async def test_load_time_and_memory_are_given_only_where_they_were_seen(tmp_path):
    weights, running = tmp_path / "weights", {"models": [{"name": "m:latest", "size": 5, "size_vram": 0}]}

    async def footprint():
        async with open_endpoint(resolve_model("ollama/m", f"{server.url}/v1")) as endpoint:
            await (meter := FootprintMeter(endpoint)).load(ModelInfo(name="m", context_tokens=512))
            return meter.read()

    with ModelServer(modelfile=f"# FROM m\nFROM {weights}\n") as server:
        server.routes["/api/ps"] = [{"models": []}, running]
        with runner(weights, 100), runner(tmp_path / "other", 1):
            cold = await footprint()
            with runner(weights, 1):
                assert peak_memory(str(weights)) is None
        elsewhere = await footprint()
    assert cold.load_seconds is not None and 100e6 < cold.peak_bytes < 150e6
    assert (elsewhere.load_seconds, elsewhere.peak_bytes) == (None, None)
