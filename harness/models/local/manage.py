"""List this machine's models, and serve them in the foreground."""

import asyncio
import sys
from typing import NamedTuple

from harness.models.errors import ModelError
from harness.models.local.ollama.address_file import announced
from harness.models.local.ollama.find import NoOllama, find_ollama, own_home, running, stored_names
from harness.models.local.ollama.server import OllamaServer
from harness.models.local.ollama.store import OllamaStore
from harness.models.local.progress import Report
from harness.models.local.starter import files
from harness.models.local.starter.server import starter_lease
from harness.models.settings import STARTER, ModelSettings
from harness.models.shared_server.lease import Lease
from harness.models.urls import public_url


class LocalModel(NamedTuple):
    model: str
    bytes: int
    parameters: str
    quantization: str


def local_models() -> list[LocalModel]:
    """The starter, the models of the Ollama in use, and those that only codriver's own store has."""
    models: dict[str, LocalModel] = {}
    if files.weights().exists():
        size = files.weights().stat().st_size
        models[STARTER.label] = LocalModel(STARTER.label, size, "3.1B", files.QUANTIZATION)
    for name in [None, *stored_names(own_home())]:
        if f"ollama/{name}" in models:
            continue
        try:
            found = find_ollama(name)
        except NoOllama:
            break
        with running(found) as url:
            for entry in OllamaStore(url).models():
                label, details = f"ollama/{entry['name'].removesuffix(':latest')}", entry.get("details") or {}
                sizes = details.get("parameter_size", ""), details.get("quantization_level", "")
                models.setdefault(label, LocalModel(label, entry.get("size", 0), *sizes))
    return sorted(models.values())


def serve(model: ModelSettings, port: int | None, report: Report, *, verbose: bool) -> None:
    """Runs until interrupted. Only Ollama has a port, and it stands in for a starter that is not set up."""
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


async def _serve_starter(lease: Lease, report: Report, verbose: bool) -> None:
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


def _serve_ollama(name: str | None, port: int, report: Report, verbose: bool) -> None:
    found = find_ollama(name)
    if isinstance(found, str):
        report.say(f"Ollama is already running at {public_url(found)}, and codriver uses it.")
        return
    with OllamaServer(found, port=port, log=sys.stderr.buffer if verbose else None) as server:
        with announced(found, server.wait_until_ready()):
            report.say(f"Serving at {server.url}. Other codriver commands use it until you press ctrl-c.")
            server.wait()
        raise ModelError("Ollama stopped. Run `codriver model serve --verbose` to see why.")
