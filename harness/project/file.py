"""Finding and reading a folder's codriver.yaml."""

import hashlib
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from harness.project.schema import MOST_TARGETS, VERSION, Flag, Goal, Project, Target
from harness.yaml_files import MAX_BYTES, YamlError, did_you_mean, line_of, read_yaml
from sandbox.errors import CodriverError

FILE_NAME = "codriver.yaml"
_FILE_NAMES = (FILE_NAME, "codriver.yml")
_FIXES = {
    "tuple_type": "it must be a list. Write it as [one, two], or as lines that start with a dash",
    "dict_type": "it must hold `name: value` lines",
    "model_type": "it must hold `key: value` lines",
    "bool_parsing": "it must be true or false",
    "bool_type": "it must be true or false",
    "string_type": "it must be text. Put it in quotes if it holds `: ` or starts with [ or {",
}

KeyPath = Sequence[str | int]


class ProjectError(CodriverError):
    """The project file is wrong, or is not trusted."""


@dataclass(frozen=True)
class ProjectFile:
    path: Path
    content: bytes
    project: Project

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()

    def error(self, keys: KeyPath, problem: str) -> ProjectError:
        """`keys` are the keys and list positions that lead to the mistake."""
        return _error(self.path, self.content, keys, problem)


def find(folder: Path | str) -> Path | None:
    """codriver.yaml or codriver.yml, in any letter case."""
    try:
        names = sorted(name for name in os.listdir(folder) if name.lower() in _FILE_NAMES)
    except OSError:
        return None  # copying the folder says what is wrong with it
    if len(names) > 1:
        raise ProjectError(f"{folder} has both {names[0]} and {names[1]}. Keep one.")
    return Path(os.path.realpath(folder), names[0]) if names else None


def load(folder: Path | str) -> ProjectFile | None:
    if (path := find(folder)) is None:
        return None
    try:
        if not (path.is_file() and path.resolve().is_relative_to(path.parent)):
            raise ProjectError(f"{path} is no file, or is a link that leaves its folder. Put a file there.")
        with path.open("rb") as file:
            return parse(path, file.read(MAX_BYTES + 1))
    except OSError as error:
        raise ProjectError(f"Can't read {path}: {error.strerror}. Fix or remove it.") from None


def parse(path: Path, content: bytes) -> ProjectFile:
    try:
        data = read_yaml(content) or {}
    except YamlError as error:
        raise ProjectError(f"{path}: {error}") from None
    if isinstance(data, dict):
        _check_version(path, content, {str(key).lower(): value for key, value in data.items()}.get("version"))
    try:
        file = ProjectFile(path, content, Project.model_validate(data))
    except ValidationError as error:
        # A mistyped key also shows as a missing one, and the typo is the more useful of the two.
        first = min(error.errors(), key=lambda mistake: mistake["type"] != "extra_forbidden")
        keys = [key for key in first["loc"] if key != "[key]"]
        raise _error(path, content, keys, _explain(first, keys)) from None
    _check_lab(file)
    return file


def _check_version(path: Path, content: bytes, version: object) -> None:
    if version is None or str(version) == str(VERSION):
        return
    is_newer = re.fullmatch(r"[1-9][0-9]{0,8}", str(version))
    fix = "Upgrade codriver" if is_newer else f"Write `version: {VERSION}`"
    raise _error(path, content, ["version"], f"this codriver reads version {VERSION}. {fix}")


def _check_lab(file: ProjectFile) -> None:
    targets, places = file.project.targets, set()
    if len(targets) > MOST_TARGETS:
        raise file.error(["targets"], f"there are over {MOST_TARGETS}. Run several services in one")
    for number, goal in enumerate(file.project.goals):
        keys, target = (["flag", "target"], goal.flag.target) if goal.flag else (["target"], goal.target)
        if target is not None and target not in targets:
            fix = did_you_mean(target, targets) or "Add it under `targets`"
            raise file.error(["goals", number, *keys], f"there is no {target[:60]!r}. {fix}")
        if (flag := goal.flag) is None:
            continue
        if (flag.target, flag.path) in places:
            raise file.error(["goals", number, "flag"], "an earlier goal's flag is there. Use another path")
        places.add((flag.target, flag.path))


def _explain(mistake: ErrorDetails, keys: KeyPath) -> str:
    kind = mistake["type"]
    if kind == "extra_forbidden":
        sections = {"targets": Target, "goals": Flag if len(keys) > 3 else Goal}
        known = (sections[str(keys[0])] if len(keys) > 1 else Project).model_fields
        return f"there is no such key. {did_you_mean(str(keys[-1]), known) or 'Keys: ' + ', '.join(known)}"
    if kind == "missing":
        return f"it is missing. Add {f'the line `version: {VERSION}`' if keys == ['version'] else 'it'}"
    if kind == "string_type" and mistake["input"] is None:
        return "it is empty. Fill it in, or remove it"
    return _FIXES.get(kind) or mistake["msg"].removeprefix("Value error, ")


def _error(path: Path, content: bytes, keys: KeyPath, problem: str) -> ProjectError:
    dotted = ".".join(key[:60] for key in keys if isinstance(key, str))
    ending = "" if problem.endswith((".", "?")) else "."
    return ProjectError(f"{path}, line {line_of(content, keys)}: {dotted and f'{dotted}: '}{problem}{ending}")
