"""An Ollama server that codriver starts: for one process, or to be shared."""

import asyncio
import os
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple, Self

import httpx

from harness.models.errors import ModelError
from harness.models.http.transport import client_options
from harness.models.settings import keyless_environment
from harness.models.shared_server.child_process import watched_command
from harness.models.shared_server.lease import Lease, ServerCommand

_START_SECONDS = 60


class Installation(NamedTuple):
    program: Path
    home: Path | None
    """Where codriver keeps this server's key and models. None for the user's own Ollama and store."""


class OllamaServer:
    """It can't outlive the process that started it."""

    def __init__(self, installation: Installation, *, port: int = 0, log: IO[bytes] | None = None) -> None:
        self._installation = installation
        self._port = _free_port(port)
        self._given_log = log
        self.url = f"http://127.0.0.1:{self._port}"

    def __enter__(self) -> Self:
        self._own_log = tempfile.TemporaryFile()
        self._process = subprocess.Popen(
            watched_command([self._installation.program, "serve"]),
            stdin=subprocess.PIPE,
            stdout=self._given_log or self._own_log,
            stderr=subprocess.STDOUT,
            env=_environment(self._installation, self.url),
            start_new_session=True,
        )
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.communicate()
        self._own_log.close()

    def wait_until_ready(self) -> str:
        deadline = time.monotonic() + _START_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            if is_ollama_up(self.url):
                return self.url
            time.sleep(0.02)
        program = self._installation.program
        raise ModelError(f"Ollama did not start{self._last_log_line()}. Run `{program} serve` to see why.")

    def wait(self) -> None:
        self._process.wait()

    def _last_log_line(self) -> str:
        self._own_log.seek(0)
        lines = self._own_log.read().decode(errors="replace").strip().splitlines()
        return f" ({lines[-1][:200]})" if lines else ""


def ollama_lease(installation: Installation) -> Lease:
    url = f"http://127.0.0.1:{_free_port(0)}"
    server = ServerCommand("Ollama", [installation.program, "serve"], _environment(installation, url), url)
    name = "own-ollama" if installation.home else "users-ollama"
    return Lease(name, server, lambda url: asyncio.to_thread(is_ollama_up, url))


def _environment(installation: Installation, url: str) -> dict[str, str]:
    # Pruning at start would delete the parts of a model that another process is pulling.
    ours = {"OLLAMA_HOST": url, "OLLAMA_NO_CLOUD": "1", "OLLAMA_NOPRUNE": "1"}
    if home := installation.home:
        (home / "tmp").mkdir(parents=True, exist_ok=True)
        ours |= {"HOME": str(home), "OLLAMA_MODELS": str(home / "models"), "TMPDIR": str(home / "tmp")}
    return {"OLLAMA_KEEP_ALIVE": "30m", **keyless_environment(), **ours}


def is_ollama_up(url: str) -> bool:
    """Whether an Ollama is there, be it behind a proxy that asks for a key."""
    try:
        with httpx.Client(timeout=3, **client_options(url)) as client:
            reply = client.get(f"{url}/api/version")
            if reply.status_code == 401:
                return True
            key = "version" if reply.is_success else "models"
            content = (reply if reply.is_success else client.get(f"{url}/api/tags")).json()
    except (httpx.HTTPError, httpx.InvalidURL, ValueError):
        return False
    return isinstance(content, dict) and key in content


def _free_port(wanted: int) -> int:
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("127.0.0.1", wanted))
        except OSError as error:
            raise ModelError(f"Can't listen on port {wanted}: {error.strerror}. Choose another.") from None
        return int(probe.getsockname()[1])
