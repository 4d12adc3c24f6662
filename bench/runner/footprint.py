"""What a model costs the machine: the time that its server takes to load it, and the memory it then holds."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

from bench.results.records import Footprint
from harness.models import ModelError, ModelInfo
from harness.models.adapters.ollama import api_root, is_entry_of
from harness.models.http.transport import Endpoint, Json, is_loopback
from harness.models.local.starter.files import weights as starter_weights


class FootprintMeter:
    """Whatever it cannot see stays None."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._root = api_root(endpoint.url)
        self._load_seconds: float | None = None
        self._gpu_bytes: int | None = None
        self._weights: str | None = None

    async def load(self, info: ModelInfo) -> None:
        """Ollama loads a model at the first request, which would be charged to the first task."""
        endpoint = self._endpoint
        if endpoint.lease:
            self._load_seconds, self._gpu_bytes = endpoint.lease.load_seconds(), 0
            self._weights = str(starter_weights())
            return
        with suppress(ModelError):
            if "models" not in (before := await endpoint.fetch_if_there(f"{self._root}/api/ps")):
                return
            # With other options than the adapter's, it would be loaded again.
            options = {"num_ctx": info.context_tokens}
            request = {"model": endpoint.settings.name, "options": options, "shift": False, "messages": []}
            began = time.monotonic()
            async with endpoint.stream(f"{self._root}/api/chat", request) as lines:
                async for _ in lines:
                    pass
            seconds = time.monotonic() - began
            if loaded := self._entry(await endpoint.fetch_if_there(f"{self._root}/api/ps")):
                self._load_seconds = None if self._entry(before) else seconds
                self._gpu_bytes = size if isinstance(size := loaded.get("size_vram"), int) else None
                self._weights = await self._weights_file()

    def read(self) -> Footprint:
        peak = peak_memory(self._weights) if self._weights else None
        return Footprint(load_seconds=self._load_seconds, peak_bytes=peak, gpu_bytes=self._gpu_bytes)

    def _entry(self, running: Json) -> Json | None:
        entries = [entry for entry in running.get("models") or () if isinstance(entry, dict)]
        return next((entry for entry in entries if is_entry_of(self._endpoint.settings.name, entry)), None)

    async def _weights_file(self) -> str | None:
        endpoint = self._endpoint
        if not is_loopback(endpoint.url):
            return None
        shown = await endpoint.fetch(f"{self._root}/api/show", {"model": endpoint.settings.name})
        found = re.search(r"^FROM (/.+)", str(shown.get("modelfile")), re.MULTILINE)
        return found[1] if found else None


def peak_memory(weights: str) -> int | None:
    """The most resident memory of the process that serves this file. None unless one surely does."""
    runners = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if b"\0--model\0%s\0" % os.fsencode(weights) in (process / "cmdline").read_bytes():
                runners.append(int(process.name))
    # Another server may have the same file loaded.
    return _peak_of(runners[0]) if len(runners) == 1 else None


def _peak_of(pid: int) -> int | None:
    with suppress(OSError):
        if found := re.search(rb"^VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_bytes(), re.M):
            return int(found[1]) * 1024
    return None
