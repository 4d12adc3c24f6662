"""Set a model up, and the server that it needs if there is none."""

import fcntl
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from harness.models.errors import ModelError
from harness.models.local import huggingface
from harness.models.local.conda_forge import (
    install_ollama,
    installed_program,
    ollama_for_converting,
    package_cache,
)
from harness.models.local.disk import require_free_space
from harness.models.local.ollama.convert import UnconvertibleModel, chat_format, convert, is_model_file
from harness.models.local.ollama.find import (
    NoOllama,
    ensure_running,
    find_ollama,
    has_model,
    own_home,
    stored_names,
)
from harness.models.local.ollama.server import Installation
from harness.models.local.ollama.store import OllamaStore
from harness.models.local.progress import ProgressReporter
from harness.models.local.sources import ModelSource, parse_source
from harness.models.local.starter.pull import pull_starter
from harness.models.settings import STARTER
from sandbox.paths import data_dir

# At its peak a conversion holds a 16-bit copy of the weights and two 8-bit ones.
_SPACE_TO_CONVERT = 2.2


def pull(given: str, report: ProgressReporter, *, force: bool = False, private: bool = False) -> str:
    """Returns what to give to --model. After an interruption, the same call goes on."""
    source = parse_source(given)
    label = f"{source.provider}/{source.name}"
    try:
        with _one_pull_at_a_time(report):
            if label == STARTER.label:
                pulled = pull_starter(_scratch(), report, force=force)
            else:
                pulled = _pull_if_missing(source, _ollama_for(source.name, report, private), report, force)
    except OSError as error:
        cause = f"{error.filename or data_dir()}: {error.strerror}"
        raise ModelError(f"Can't set up {label} ({cause}). Fix that, and run the pull again.") from None
    report.say(f"Ready. Use it with --model {label}" if pulled else f"{label} is already set up.")
    return label


def _pull_if_missing(
    source: ModelSource, ollama: str | Installation, report: ProgressReporter, force: bool
) -> bool:
    home = None if isinstance(ollama, str) else ollama.home
    if not force and home and source.name in stored_names(home):
        return False
    with ensure_running(ollama) as url:
        if not force and has_model(url, source.name):
            return False
        before = _blobs_in_use()
        _pull_into_ollama(source, OllamaStore(url), report)
    # Our servers never prune, so the weights that --force replaced would stay.
    for blob in before - _blobs_in_use():
        (own_home() / "models" / "blobs" / f"sha256-{blob}").unlink(missing_ok=True)
    return True


def _blobs_in_use() -> set[str]:
    manifests = (own_home() / "models" / "manifests").glob("*/*/*/*")
    return {blob for path in manifests for blob in re.findall(r"sha256:([0-9a-f]{64})", path.read_text())}


def _ollama_for(name: str, report: ProgressReporter, private: bool) -> str | Installation:
    if not private:
        with suppress(NoOllama):
            return find_ollama(name)
    return Installation(installed_program() or install_ollama(report), own_home())


def _pull_into_ollama(source: ModelSource, store: OllamaStore, report: ProgressReporter) -> None:
    if source.repository:
        _from_hub(source.repository, source.name, store, report)
    elif source.path and source.path.is_dir():
        require_free_space(_SPACE_TO_CONVERT * _size(source.path))
        _from_folder(source.path, source.name, store, report)
    elif source.path:
        _from_gguf(source.path, source.name, store, report, {})
    else:
        _from_registry(source.name, store, report)


def _from_registry(name: str, store: OllamaStore, report: ProgressReporter) -> None:
    try:
        store.pull(name, report)
    except ModelError as error:
        raise ModelError(f"Ollama can't pull {name} ({error}). Check the name and the network.") from None


def _from_hub(repository: str, name: str, store: OllamaStore, report: ProgressReporter) -> None:
    files = huggingface.list_files(repository)
    if not files:
        _from_registry(f"hf.co/{repository}", store, report)
        store.create(name, {}, **{"from": f"hf.co/{repository}"})
        return
    folder = data_dir() / "downloads" / name.replace("/", "--")
    downloaded = sum(path.stat().st_size for path in folder.glob("*"))
    require_free_space((1 + _SPACE_TO_CONVERT) * sum(file.size for file in files) - downloaded)
    huggingface.download(repository, files, folder, report)
    try:
        _from_folder(folder, name, store, report)
    except UnconvertibleModel:
        shutil.rmtree(folder)
        raise
    shutil.rmtree(folder)


def _from_folder(folder: Path, name: str, store: OllamaStore, report: ProgressReporter) -> None:
    fields = chat_format(folder)
    converted = convert(folder, ollama_for_converting(report), _scratch(), report)
    _from_gguf(converted, name, store, report, fields)


def _from_gguf(
    path: Path, name: str, store: OllamaStore, report: ProgressReporter, fields: dict[str, object]
) -> None:
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            raise ModelError(f"{path} is not a GGUF file. Download it again.")
    try:
        with report.step("Adding it to Ollama", path.stat().st_size) as advance:
            store.create(name, {"model.gguf": store.upload(path, advance)}, **fields)
    except ModelError as error:
        raise ModelError(f"Ollama did not take {name} ({error}). Check the file and the disk.") from None


def _size(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.iterdir() if is_model_file(path.name))


def _scratch() -> Path:
    return data_dir() / "converting"


@contextmanager
def _one_pull_at_a_time(report: ProgressReporter) -> Iterator[None]:
    """Also clears what a killed conversion or upload left."""
    data_dir().mkdir(parents=True, exist_ok=True)
    with (data_dir() / "pull.lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            with report.step("Waiting for another pull to finish"):
                fcntl.flock(lock, fcntl.LOCK_EX)
        _clear_leftovers()
        try:
            yield
        finally:
            _clear_leftovers()


def _clear_leftovers() -> None:
    shutil.rmtree(_scratch(), ignore_errors=True)
    shutil.rmtree(package_cache(), ignore_errors=True)
    # Ollama receives an upload under a short random name. Its resumable downloads have longer ones.
    for blob in (own_home() / "models" / "blobs").glob("sha256-*"):
        if len(blob.name) < 32:
            blob.unlink(missing_ok=True)
