"""Reads the tasks of one YAML or JSON Lines file."""

import io
import json
import os
from pathlib import Path

from pydantic import ValidationError

from bench.tasks.digests import digest_workspace
from bench.tasks.pins import FORM, Pin, read_pins
from bench.tasks.task import SuiteError, Task
from harness.cli.console import warn
from harness.yaml_files import YamlError, lower_keys, read_yaml

MAX_BYTES = 4_000_000
_MAX_TASKS = 10_000
_MAX_FIELD = 200_000
_JSON_LINES = (".jsonl", ".ndjson")
SUFFIXES = (".yaml", ".yml", *_JSON_LINES)
_FIELDS = tuple(name for name in Task.model_fields if name not in ("workspace_digest", "harbor", "refusal"))
# In a script, what YAML takes for a comment is one to bash too, or leaves a quote open.
_PROSE_FIELDS = ("instruction", "earlier")


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SuiteError(f"{path} cannot be read: {error.strerror}.") from None
    if len(content) > MAX_BYTES:
        raise SuiteError(f"{path} is over {MAX_BYTES // 10**6} MB. Split it into a folder of smaller files.")
    return content


def read_text(path: Path) -> str:
    """UTF-8, UTF-16 or UTF-32, with any line ends."""
    content = _read_bytes(path)
    try:
        return io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content)).read()
    except UnicodeError:
        raise SuiteError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


def read_tasks(path: Path) -> list[Task]:
    try:
        read = _json_lines if path.suffix.lower() in _JSON_LINES else _yaml
        entries = [lower_keys(entry) for entry in read(path)]
    except YamlError as error:
        raise SuiteError(f"{path}: {error}") from None
    except RecursionError:
        raise SuiteError(f"{path} is nested too deeply to be a suite.") from None
    if not entries:
        raise SuiteError(f"{path} holds no tasks. Each needs at least an instruction and a verify.")
    if len(entries) > _MAX_TASKS:
        raise SuiteError(f"{path} holds over {_MAX_TASKS:,} tasks. Split it into a folder of smaller files.")
    return _with_digests(path, [_task(path, number, entry) for number, entry in enumerate(entries, 1)])


def _with_digests(path: Path, tasks: list[Task]) -> list[Task]:
    digests: dict[Path | None, str] = {None: ""}
    for folder in dict.fromkeys(task.workspace for task in tasks if task.workspace):
        digests[folder] = digest_workspace(folder, path.resolve())
        if path.resolve().is_relative_to(folder):
            warn(f"{path} lies in its own workspace, where the agent may read its solutions. Move it out.")
    return [task.model_copy(update={"workspace_digest": digests[task.workspace]}) for task in tasks]


def _json_lines(path: Path) -> list[object]:
    entries = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            entries += [json.loads(line)] if line.strip() else []
        except ValueError as error:
            problem = getattr(error, "msg", error)
            raise SuiteError(
                f"{path}: line {number} is not JSON ({problem}). Put one task on a line."
            ) from None
    return entries


def _yaml(path: Path) -> list[object]:
    document = lower_keys(read_yaml(_read_bytes(path), max_bytes=MAX_BYTES, prose_keys=_PROSE_FIELDS))
    if isinstance(document, dict):
        version = document.get("version", "1")
        if version not in ("1", "1.0"):
            shown = version[:20] if isinstance(version, str) else "unreadable"
            raise SuiteError(
                f"{path}: version is {shown}, and this codriver reads version 1. Upgrade codriver."
            )
        document = document.get("tasks")
    if document is not None and not isinstance(document, list):
        raise SuiteError(f"{path}: tasks must be a list, with a dash before each task.")
    return [entry for entry in document or [] if entry is not None]


def _task(path: Path, number: int, entry: object) -> Task:
    if not isinstance(entry, dict):
        raise SuiteError(f"{path}: task {number} must have fields, such as instruction and verify.")
    name = entry.get("id")
    where = f"{path}: task {repr(str(name)[:60]) if name and isinstance(name, str | int) else number}"
    fields: dict[str, object] = {"id": f"{path.stem}-{number}"}
    for key, value in entry.items():
        if key not in _FIELDS:
            raise SuiteError(
                f"{where}: there is no field {key[:40]!r}. The fields are: {', '.join(_FIELDS)}."
            )
        if isinstance(value, list | dict):
            raise SuiteError(f"{where}: {key} must be text. In YAML, put it in quotes or after a `|`.")
        if text := _tidy(where, key, value):
            fields[key] = _value(where, path, key, text)
    if "workspace" in fields and "project" in fields:
        raise SuiteError(f"{where}: workspace and project each give the folder to work on. Drop one.")
    try:
        return Task.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        problem = "is missing or empty" if first["type"] == "missing" else f"is wrong: {first['msg'].lower()}"
        raise SuiteError(f"{where}: {first['loc'][0]} {problem}.") from None


def _value(where: str, path: Path, key: str, text: str) -> object:
    match key:
        case "workspace":
            return _workspace(where, path, text)
        case "helpers":
            return _helpers(where, path, text)
        case "packages":
            return _pins(where, key, text)
        case "project":
            if len(pins := _pins(where, key, text)) != 1:
                raise SuiteError(f"{where}: project must be one {FORM}. Put what it needs in packages.")
            return pins[0]
    return text


def _pins(where: str, key: str, text: str) -> tuple[Pin, ...]:
    try:
        return read_pins(text)
    except ValueError as error:
        raise SuiteError(f"{where}: {key} has {str(error)[:60]!r}. Write it as {FORM}.") from None


def _helpers(where: str, path: Path, text: str) -> str:
    file = os.path.realpath(path.parent / text)
    # The text goes into the container, so a suite must not reach for just any file of the user's.
    if not (file.endswith((".sh", ".bash")) and os.path.isfile(file)):
        hint = "Give its path from the suite file's folder."
        raise SuiteError(f"{where}: helpers {file[:200]!r} is not a .sh or .bash file. {hint}")
    return _tidy(where, "helpers", read_text(Path(file)))


def _workspace(where: str, path: Path, text: str) -> Path:
    folder = os.path.realpath(path.parent / os.path.expanduser(text))
    if not os.path.isdir(folder):
        hint = "Give its path from the suite file's folder."
        raise SuiteError(f"{where}: workspace {folder[:200]!r} is not a folder. {hint}")
    if Path.home().resolve().is_relative_to(folder):
        raise SuiteError(f"{where}: workspace {folder!r} holds your home folder. Name the project's own.")
    return Path(folder)


def _tidy(where: str, key: str, value: object) -> str:
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value)
    if len(text) > _MAX_FIELD:
        raise SuiteError(f"{where}: {key} is over {_MAX_FIELD:,} characters. Put big files in an --image.")
    if "\0" in text or text.encode(errors="replace").decode() != text:
        raise SuiteError(f"{where}: {key} holds a NUL or half of a surrogate pair. Take it out.")
    text = text.replace("\r\n", "\n").strip()
    return text.lower() if key in ("category", "level") else text
