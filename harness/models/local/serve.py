"""Serve a model in the foreground."""

import asyncio
import sys

from harness.models.errors import ModelError
from harness.models.local.ollama.address_file import publish_address
from harness.models.local.ollama.find import NoOllama, find_ollama
from harness.models.local.ollama.server import OllamaServer
from harness.models.local.progress import ProgressReporter
from harness.models.local.starter import files
from harness.models.local.starter.server import starter_lease
from harness.models.settings import STARTER, ModelSettings
from harness.models.shared_server.lease import Lease
from harness.models.urls import public_url


def serve(model: ModelSettings, port: int | None, report: ProgressReporter, *, verbose: bool) -> None:
    """Runs until interrupted. Ollama is served if a port is given, or the starter is not set up."""
    if model.provider == "local" and port is None and (files.weights().exists() or not _has_ollama()):
        with starter_lease(model.context) as lease:
            asyncio.run(_serve_starter(lease, report, verbose))
    else:
        _serve_ollama(model.name if model.provider == "ollama" else None, port or 0, report, verbose)


def _has_ollama() -> bool:
    try:
        return bool(find_ollama())
    except NoOllama:
        return False


async def _serve_starter(lease: Lease, report: ProgressReporter, verbose: bool) -> None:
    await lease.ready()
    report.say(
        f"Serving {STARTER.label}. It stays loaded for other codriver commands until you press ctrl-c."
    )
    with lease.log.open(errors="replace") as log:
        while lease.is_running():
            await asyncio.sleep(0.2)
            if verbose:
                print(log.read(), end="", file=sys.stderr, flush=True)
    raise ModelError(f"The starter's server stopped. Its log is {lease.log}.")


def _serve_ollama(name: str | None, port: int, report: ProgressReporter, verbose: bool) -> None:
    found = find_ollama(name)
    if isinstance(found, str):
        report.say(f"Ollama is already running at {public_url(found)}, and codriver uses it.")
        return
    with OllamaServer(found, port=port, log=sys.stderr.buffer if verbose else None) as server:
        with publish_address(found, server.wait_until_ready()):
            report.say(f"Serving at {server.url}. Other codriver commands use it until you press ctrl-c.")
            server.wait()
        raise ModelError("Ollama stopped. Run `codriver model serve --verbose` to see why.")
