"""Which Ollama to use: the user's if there is one, and otherwise codriver's."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import httpx

from harness.models.errors import ModelError
from harness.models.http.transport import client_options, is_loopback
from harness.models.local.conda_forge import installed_program
from harness.models.local.ollama.address_file import served_url
from harness.models.local.ollama.server import Installation, OllamaServer, is_ollama_up
from harness.models.settings import pull_command
from harness.models.urls import public_url
from sandbox.paths import data_dir


class NoOllama(ModelError):
    """Neither the user nor codriver has installed one."""


def own_home() -> Path:
    """Where codriver's own Ollama keeps its models, apart from the user's."""
    return data_dir() / "ollama"


def find_ollama(model: str | None = None) -> str | Installation:
    """The address of a running server, or what to start.

    A model in codriver's store stays usable after the user installs an Ollama that lacks it.
    """
    ours = installed_program()
    in_our_store = ours and model and _short(model).lower() in map(str.lower, stored_names(own_home()))
    url = ollama_host_url()
    if is_ollama_up(url):
        if not (model and in_our_store) or has_model(url, model):
            return url
    elif not is_loopback(url):
        raise ModelError(f"No Ollama answers at {public_url(url)}. Start it, or unset OLLAMA_HOST.")
    elif (theirs := shutil.which("ollama")) and not in_our_store:
        return _running_or(Installation(Path(theirs).absolute(), None))
    if ours is None:
        hint = pull_command(model) if model else "codriver model pull NAME"
        raise NoOllama(f"No Ollama is running or installed. Run `{hint}`, which sets it up with the model.")
    return _running_or(Installation(ours, own_home()))


@contextmanager
def ensure_running(found: str | Installation) -> Iterator[str]:
    if isinstance(found, str):
        yield found
    else:
        with OllamaServer(found) as server:
            yield server.wait_until_ready()


def ollama_host_url() -> str:
    """OLLAMA_HOST as Ollama reads it: scheme, host and port may each be missing."""
    given = os.environ.get("OLLAMA_HOST", "").strip().strip("\"'")
    try:
        parts = urlsplit(given if "://" in given else f"//{given}")
        port = parts.port or {"http": 80, "https": 443}.get(parts.scheme, 11434)
        host = parts.hostname if parts.hostname not in (None, "0.0.0.0", "::") else "127.0.0.1"
        url = httpx.URL(scheme=parts.scheme or "http", host=host, port=port, path=parts.path)
        return str(url.copy_with(username=parts.username, password=parts.password)).rstrip("/")
    except (ValueError, httpx.InvalidURL):
        raise ModelError("OLLAMA_HOST is not an address. Write it like 127.0.0.1:11434.") from None


def has_model(url: str, model: str) -> bool:
    with suppress(httpx.HTTPError):
        return httpx.post(f"{url}/api/show", json={"model": model}, **client_options(url)).is_success
    return False


def _running_or(installation: Installation) -> str | Installation:
    url = served_url(installation)
    return url if url and is_ollama_up(url) else installation


def stored_names(home: Path) -> list[str]:
    """The models in a store, read without starting a server."""
    manifests = (home / "models" / "manifests").glob("*/*/*/*")
    names = ("{}/{}/{}:{}".format(*path.parts[-4:]) for path in manifests)
    return sorted(map(_short, names))


def _short(name: str) -> str:
    return name.removeprefix("registry.ollama.ai/").removeprefix("library/").removesuffix(":latest")
