"""Download a model's weights and tokenizer from Hugging Face.

Three requests do it, where huggingface_hub would add 30 MB to the install and restart a killed download.
"""

import hashlib
import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import httpx

from harness.models.errors import ModelError
from harness.models.http.transport import client_options
from harness.models.local.ollama.convert import is_model_file
from harness.models.local.progress import Advance, Report
from harness.models.server_errors.retry_after import retry_after
from harness.models.urls import redact, same_origin

_T = TypeVar("_T")

_HUB = "https://huggingface.co"
_MIRROR_TOKEN = "CODRIVER_MIRROR_TOKEN"
_PAUSES = (1.0, 2.0, 3.0)
_LONGEST_WAIT = 300  # the hub counts requests over five minutes
_MOST_REDIRECTS = 5


class HubFile(NamedTuple):
    name: str
    size: int
    etag: str


def list_files(repository: str, report: Report | None = None) -> list[HubFile]:
    """The files that a conversion needs. Empty for a repository of GGUF files, which Ollama pulls itself."""
    with _client(repository) as client:
        listing = _patiently(
            lambda: client.get(f"/api/models/{repository}").raise_for_status(), report
        ).json()
        names = [file["rfilename"] for file in listing.get("siblings") or ()]
        wanted = sorted(filter(is_model_file, names))
        if any(name.endswith(".safetensors") for name in wanted):
            return [_patiently(partial(_described, client, repository, name), report) for name in wanted]
    if any(name.endswith(".gguf") for name in names):
        return []
    raise ModelError(f"{repository} has no safetensors or GGUF weights. Choose a repository that has.")


def download(repository: str, files: list[HubFile], folder: Path, report: Report) -> None:
    """Goes on from whatever an interrupted download left in the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    title, size = f"Downloading {repository.partition('/')[2]}", sum(file.size for file in files)
    with _client(repository) as client, report.step(title, size) as advance:
        done = 0
        for file in files:
            if not (folder / file.name).exists():
                part = folder / f"{file.name}.{file.etag}.part"
                path, size = _path(repository, file.name), file.size
                fetch_patiently(client, path, part, size, lambda n: advance(done + n), report)  # noqa: B023
                _check(part, file)
                part.rename(folder / file.name)
            done += file.size


def fetch_patiently(
    client: httpx.Client, path: str, part: Path, size: int, advance: Advance, report: Report | None = None
) -> None:
    _patiently(partial(_fetch, client, path, part, size, advance), report)


def _path(repository: str, name: str) -> str:
    return f"/{repository}/resolve/main/{name}"


def _described(client: httpx.Client, repository: str, name: str) -> HubFile:
    """A large file's size and hash are in the redirect that leads to it."""
    reply = client.head(_path(repository, name), follow_redirects=False)
    for _ in range(_MOST_REDIRECTS):
        if reply.next_request and "x-linked-size" not in reply.headers:
            reply = client.send(reply.next_request, follow_redirects=False)
    if not reply.is_redirect:
        reply.raise_for_status()
    size = reply.headers.get("x-linked-size") or reply.headers.get("content-length") or 0
    etag = reply.headers.get("x-linked-etag") or reply.headers.get("etag") or ""
    return HubFile(name, int(size), re.sub(r"^W/|\W", "", etag))


def _patiently(attempt: Callable[[], _T], report: Report | None) -> _T:
    """Waits out a rate limit, a busy hub and a connection that gives nothing."""
    for pause in _PAUSES:
        try:
            return attempt()
        except httpx.TransportError:
            time.sleep(pause)
        except httpx.HTTPStatusError as error:
            wait = retry_after(error.response.headers)
            if not _is_busy(error.response) or (wait or 0) > _LONGEST_WAIT:
                raise
            if wait and report:
                report.say(f"Hugging Face asks for a wait of {wait:.0f} s.")
            time.sleep(pause if wait is None else wait)
    return attempt()


def _is_busy(reply: httpx.Response) -> bool:
    return reply.status_code in (408, 429) or reply.is_server_error


def _fetch(client: httpx.Client, path: str, part: Path, size: int, advance: Advance) -> None:
    """A dropped connection is taken up again, for as long as that gets further."""
    part.touch()
    while (before := part.stat().st_size) < size or not size:  # 0 if the hub did not tell
        try:
            return _append(client, path, part, advance)
        except httpx.TransportError:
            if part.stat().st_size <= before:
                raise
    return None


def _append(client: httpx.Client, path: str, part: Path, advance: Advance) -> None:
    start = part.stat().st_size
    with client.stream("GET", path, headers={"range": f"bytes={start}-"} if start else {}) as reply:
        reply.raise_for_status()
        with part.open("ab" if reply.status_code == 206 else "wb") as target:  # a server may ignore the range
            for piece in reply.iter_bytes():
                target.write(piece)
                advance(target.tell())


def _check(part: Path, file: HubFile) -> None:
    is_sound = file.size in (0, part.stat().st_size)
    if is_sound and file.name.endswith(".safetensors") and re.fullmatch(r"[0-9a-f]{64}", file.etag):
        with part.open("rb") as content:
            is_sound = hashlib.file_digest(content, "sha256").hexdigest() == file.etag
    if not is_sound:
        part.unlink()
        raise ModelError(f"{file.name} arrived damaged. Run the pull again.")


@contextmanager
def _client(repository: str) -> Iterator[httpx.Client]:
    """httpx drops the token when a redirect leads to another host."""
    endpoint = _endpoint()
    headers = {"accept-encoding": "identity", "user-agent": "codriver"}
    if token := token_for(endpoint):
        headers["authorization"] = f"Bearer {token}"
    patience = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    timeout = max(60, int(patience)) if patience.isdecimal() else 60
    try:
        options = {**client_options(endpoint), "follow_redirects": True, "timeout": timeout}
        with httpx.Client(base_url=endpoint, headers=headers, **options) as client:
            yield client
    except httpx.HTTPStatusError as error:
        raise _refusal(repository, error.response) from None
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, LookupError, TypeError, AttributeError) as error:
        cause = " ".join(redact(str(error), endpoint, token).split())[:200]
        raise _failure(repository, cause or type(error).__name__) from None


def _endpoint() -> str:
    endpoint = os.environ.get("HF_ENDPOINT") or _HUB
    try:
        _token_variable(endpoint)
    except ValueError:
        raise ModelError(f"HF_ENDPOINT is not a web address. Write it like {_HUB}.") from None
    return endpoint


def _token_variable(endpoint: str) -> str:
    return "HF_TOKEN" if same_origin(endpoint, _HUB) else _MIRROR_TOKEN


def token_for(endpoint: str) -> str:
    """A mirror has a variable of its own, and never gets HF_TOKEN or what `hf auth login` keeps."""
    variable = _token_variable(endpoint)
    token = os.environ.get(variable, "")
    if not token and variable != _MIRROR_TOKEN:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "huggingface")
        with suppress(OSError, ValueError, RuntimeError):
            token = Path(os.environ.get("HF_HOME") or cache, "token").expanduser().read_text()
    if not (token.isascii() and token.strip().isprintable()):
        raise ModelError(f"The Hugging Face token holds characters that no token has. Set {variable} again.")
    return token.strip()


def _refusal(repository: str, reply: httpx.Response) -> ModelError:
    variable = _token_variable(_endpoint())
    if reply.headers.get("x-error-code") == "GatedRepo":
        cure = f"Accept its terms on Hugging Face, and set {variable}."
        return ModelError(f"{repository} is a gated repository. {cure}")
    if reply.status_code in (401, 403, 404):
        cure = f"Check the name, set {variable} if it is private, or pull ollama/{repository} from Ollama."
        return ModelError(f"Hugging Face has no repository {repository!r} for you. {cure}")
    if _is_busy(reply):
        wait = retry_after(reply.headers)
        when = f"in {wait:.0f} s" if wait else "later"
        state = "limits your requests" if reply.status_code == 429 else "is failing"
        higher = f", or set {variable} for a higher limit" if reply.status_code == 429 else ""
        return ModelError(
            f"Can't download {repository}: Hugging Face {state} (status {reply.status_code}). "
            f"Run the pull again {when}{higher}."
        )
    return _failure(repository, f"status {reply.status_code}")


def _failure(repository: str, cause: str) -> ModelError:
    cure = "Check the network, and run the pull again: it goes on where it stopped."
    return ModelError(f"Can't download {repository} ({cause}). {cure}")
