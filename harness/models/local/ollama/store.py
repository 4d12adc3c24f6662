"""The models of a running Ollama: list, pull and create them."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx

from harness.models.adapters.ollama import SHOW_SCHEMA
from harness.models.errors import ModelError
from harness.models.http.schema import Schema, SchemaMismatch, validate
from harness.models.http.transport import Json, client_options
from harness.models.local.progress import Advance, ProgressReporter
from harness.models.server_errors.mapping import KEY_ENV_HINT
from harness.models.urls import public_url, redact

_SMALL_LAYER = 1_000_000
_TAGS_SCHEMA = {
    "models": [{"name": str, "size": int, "details": {"parameter_size": str, "quantization_level": str}}]
}
_STATUS_SCHEMA = {"total": int, "completed": int}


class OllamaStore:
    def __init__(self, url: str) -> None:
        self._url = url

    def models(self) -> list[Json]:
        with self._request("GET", "/api/tags") as response:
            return [
                entry
                for entry in self._parse(response.read(), _TAGS_SCHEMA).get("models") or ()
                if entry.get("name")
            ]

    def show(self, name: str) -> Json:
        with self._request("POST", "/api/show", json.dumps({"model": name}).encode()) as response:
            return self._parse(response.read(), SHOW_SCHEMA)

    def pull(self, name: str, report: ProgressReporter) -> None:
        with ExitStack() as bar:
            layer = object()
            for status in self._statuses("/api/pull", {"model": name}):
                if (status.get("total") or 0) > _SMALL_LAYER:
                    if status.get("digest", "") != layer:
                        bar.close()
                        layer = status.get("digest", "")
                        advance = bar.enter_context(report.step(f"Downloading {name}", status["total"]))
                    advance(status.get("completed") or 0)

    def create(self, name: str, files: dict[str, str], **fields: object) -> None:
        """`files` maps each file's name to the digest of a blob that the server holds."""
        for _ in self._statuses("/api/create", {"model": name, "files": files, **fields}):
            pass

    def upload(self, path: Path, advance: Advance = lambda _done: None) -> str:
        def pieces() -> Iterator[bytes]:
            with path.open("rb") as file:
                while piece := file.read(1 << 22):
                    yield piece
                    advance(file.tell())

        blob = digest(path)
        if not self._has_blob(blob):
            with self._request("POST", f"/api/blobs/{blob}", pieces()):
                pass
        return blob

    def _has_blob(self, blob: str) -> bool:
        try:
            with self._request("HEAD", f"/api/blobs/{blob}"):
                return True
        except ModelError:
            return False

    def _statuses(self, path: str, body: Json) -> Iterator[Json]:
        status: Json = {}
        with self._request("POST", path, json.dumps(body).encode()) as response:
            for line in response.iter_lines():
                status = self._parse(line.encode(), _STATUS_SCHEMA)
                if "error" in status:
                    raise ModelError(self._one_line(status["error"]))
                yield status
        if status.get("status") != "success":
            raise ModelError("Ollama stopped half way")

    @contextmanager
    def _request(
        self, method: str, path: str, content: bytes | Iterator[bytes] | None = None
    ) -> Iterator[httpx.Response]:
        # Converting a large model is silent for many minutes.
        options = {"timeout": httpx.Timeout(3600, connect=5), **client_options(self._url)}
        try:
            with httpx.stream(method, self._url + path, content=content, **options) as response:
                if response.status_code == 401:
                    raise ModelError(f"{public_url(self._url)} answered 401. {KEY_ENV_HINT}")
                if not response.is_success:
                    raise ModelError(self._one_line(self._parse(response.read(), dict).get("error")))
                yield response
        except httpx.HTTPError as error:
            raise ModelError(
                f"No valid answer from {public_url(self._url)}: {type(error).__name__}"
            ) from None

    def _parse(self, content: bytes, schema: Schema) -> Json:
        try:
            return dict(validate(json.loads(content.decode("utf-8-sig", "replace")), schema))
        except (json.JSONDecodeError, SchemaMismatch):
            raise ModelError(f"{public_url(self._url)} does not answer like Ollama") from None

    def _one_line(self, complaint: object) -> str:
        return " ".join(redact(str(complaint), self._url, "").split())[:300]


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return "sha256:" + hashlib.file_digest(file, "sha256").hexdigest()
