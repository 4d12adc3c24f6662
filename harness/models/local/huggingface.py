"""Download a model's weights and tokenizer from Hugging Face, with huggingface_hub."""

import hashlib
import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from json import JSONDecodeError
from pathlib import Path
from typing import NamedTuple

import huggingface_hub as hub
from huggingface_hub import constants, errors
from huggingface_hub.file_download import http_get
from huggingface_hub.utils import build_hf_headers, httpx  # type: ignore[attr-defined]  # the library's httpx
from rich.filesize import decimal

from harness.models.errors import ModelError
from harness.models.local.ollama.convert import is_model_file
from harness.models.local.progress import ProgressReporter
from harness.models.server_errors.retry_after import retry_after
from harness.models.urls import public_url, redact, same_origin

_HUB = "https://huggingface.co"
_MIRROR_TOKEN = "CODRIVER_MIRROR_TOKEN"


class HubFile(NamedTuple):
    name: str
    size: int
    etag: str


def list_files(repository: str) -> list[HubFile]:
    """The files that a conversion needs. Empty for a repository of GGUF files, which Ollama pulls itself."""
    api = _api()
    with _as_model_error(api, repository):
        try:
            info = api.model_info(repository, timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT)
        except (JSONDecodeError, KeyError, TypeError):  # the library does not validate the reply
            raise _failure(repository, "the server does not answer like Hugging Face") from None
    names = [file.rfilename for file in info.siblings or ()]
    wanted = sorted(filter(is_model_file, names))
    if any(name.endswith(".safetensors") for name in wanted):
        return [_describe(api, repository, name) for name in wanted]
    if any(name.endswith(".gguf") for name in names):
        return []
    raise ModelError(f"{repository} has no safetensors or GGUF weights. Choose a repository that has.")


def download(repository: str, files: list[HubFile], folder: Path, report: ProgressReporter) -> None:
    """Resumes whatever an interrupted download left in the folder."""
    api = _api()
    folder.mkdir(parents=True, exist_ok=True)
    report.say(f"Downloading {repository.partition('/')[2]} ({decimal(sum(file.size for file in files))})")
    for file in files:
        if not (folder / file.name).exists():
            part = folder / f"{file.name}.{file.etag}.part"
            _resume(api, repository, file, part)
            _verify_checksum(part, file)
            part.rename(folder / file.name)


def _resume(api: hub.HfApi, repository: str, file: HubFile, part: Path) -> None:
    """Not hf_hub_download, which deletes an unfinished file."""
    with part.open("ab") as target, _as_model_error(api, repository):
        if target.tell() > file.size:
            target.seek(target.truncate(0))
        http_get(
            hub.hf_hub_url(repository, file.name, endpoint=api.endpoint),
            target,
            resume_size=target.tell(),
            headers=build_hf_headers(token=api.token),
            expected_size=file.size or None,
            displayed_filename=file.name,
        )


def _describe(api: hub.HfApi, repository: str, name: str) -> HubFile:
    """A mirror's list of files may have no sizes."""
    with _as_model_error(api, repository):
        url = hub.hf_hub_url(repository, name, endpoint=api.endpoint)
        metadata = hub.get_hf_file_metadata(url, token=api.token, endpoint=api.endpoint, retry_on_errors=True)
    return HubFile(name, metadata.size or 0, re.sub(r"\W", "", metadata.etag or ""))


def _verify_checksum(part: Path, file: HubFile) -> None:
    """The library checks only the size. The ETag of a large file is its SHA-256."""
    if not file.name.endswith(".safetensors") or not re.fullmatch(r"[0-9a-f]{64}", file.etag):
        return
    with part.open("rb") as content:
        if hashlib.file_digest(content, "sha256").hexdigest() != file.etag:
            part.unlink()
            raise ModelError(f"{file.name} arrived damaged. Run the pull again.")


def _api() -> hub.HfApi:
    constants.HF_HUB_DISABLE_TELEMETRY = True
    endpoint = (os.environ.get("HF_ENDPOINT") or _HUB).rstrip("/")
    try:
        variable = _token_variable(endpoint)
    except ValueError:
        raise ModelError(f"HF_ENDPOINT is not a web address. Write it like {_HUB}.") from None
    if endpoint != public_url(endpoint):
        logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # its warnings quote the password
    if not ((token := os.environ.get(variable, "").strip()).isascii() and token.isprintable()):
        raise ModelError(f"The Hugging Face token holds characters that no token has. Set {variable} again.")
    # With None the library finds the user's token itself, and with False it sends none.
    return hub.HfApi(endpoint, token=(token or False) if variable == _MIRROR_TOKEN else None)


def _token_variable(endpoint: str) -> str:
    """A mirror has a variable of its own, and never gets HF_TOKEN or what `hf auth login` keeps."""
    return "HF_TOKEN" if same_origin(endpoint, _HUB) else _MIRROR_TOKEN


@contextmanager
def _as_model_error(api: hub.HfApi, repository: str) -> Iterator[None]:
    """Only the library's calls belong in the block. Its ValueError is a bad name, or a file over 50 GB."""
    try:
        yield
    except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError) as error:
        if isinstance(error, errors.HfHubHTTPError):
            raise _http_failure(repository, error, _token_variable(api.endpoint)) from None
        if isinstance(error, OSError) and error.errno:
            raise  # the disk's fault
        cause = " ".join(redact(str(error), api.endpoint, str(api.token or "")).split())[:200]
        raise _failure(repository, cause or type(error).__name__) from None


def _http_failure(repository: str, error: errors.HfHubHTTPError, token_variable: str) -> ModelError:
    status = error.response.status_code
    if isinstance(error, errors.GatedRepoError):
        hint = f"Accept its terms on Hugging Face, and set {token_variable}."
        return ModelError(f"{repository} is a gated repository. {hint}")
    if status in (401, 403, 404):
        return ModelError(
            f"Hugging Face has no repository {repository!r} for you. "
            f"Check the name, set {token_variable} if it is private, or pull ollama/{repository} from Ollama."
        )
    if status in (408, 429) or status >= 500:
        wait = retry_after(error.response.headers)
        when = f"in {wait:.0f} s" if wait else "later"
        state = "limits your requests" if status == 429 else "is failing"
        higher = f", or set {token_variable} for a higher limit" if status == 429 else ""
        return ModelError(
            f"Can't download {repository}: Hugging Face {state} (status {status}). "
            f"Run the pull again {when}{higher}."
        )
    return _failure(repository, f"status {status}")


def _failure(repository: str, cause: str) -> ModelError:
    hint = "Check the network, and run the pull again: it continues where it stopped."
    return ModelError(f"Can't download {repository} ({cause}). {hint}")
