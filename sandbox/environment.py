"""The variables that a sandbox is started with, and keeping the secret ones out of what is stored."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from sandbox.errors import SandboxError
from sandbox.results import ShellState
from sandbox.state_files import require_known_version

_VERSION = 1
_FILE = "secrets.json"
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,127}")
# These would change how codriver's own shells in the container start.
_RESERVED = re.compile(r"CODRIVER|__codriver\w*|BASH_ENV|BASHOPTS|SHELLOPTS|POSIXLY_CORRECT|TMOUT")
_MARK = re.compile(r"\[env:\w+(?::\d+)?\]")
_LONGEST_VALUE = 32 * 1024
_SHORTEST_WORD = 4
_SHORTEST_ANYWHERE = 8


def check_name(name: str) -> str:
    if not _NAME.fullmatch(name):  # not repeated, since it may be a value in the wrong place
        raise SandboxError("A variable's name has only letters, digits and _, and starts with no digit.")
    if _RESERVED.fullmatch(name):
        raise SandboxError(f"{name} would break the sandbox's shell. Set it in the command that needs it.")
    return name


def check_value(value: str) -> str:
    if re.search("[\0\ud800-\udfff]", value) or len(value.encode()) > _LONGEST_VALUE:
        raise SandboxError(
            f"A variable holds up to {_LONGEST_VALUE // 1024} KiB of UTF-8 text. Put other data in a file."
        )
    return value


def checked_variables(variables: Mapping[str, str] | None) -> dict[str, str]:
    return {check_name(name): check_value(value) for name, value in (variables or {}).items()}


@dataclass(frozen=True)
class Secrets:
    """Their one stored copy is in the sandbox's state folder, and goes with it."""

    values: Mapping[str, str] = field(default_factory=dict, repr=False)

    @classmethod
    def load(cls, state_folder: Path) -> "Secrets":
        try:
            stored = json.loads((state_folder / _FILE).read_bytes())
        except (FileNotFoundError, ValueError):  # a start that was killed may have left half a file
            return cls()
        require_known_version(stored["version"], _VERSION)
        return cls(stored["values"])

    def save(self, state_folder: Path) -> None:
        if self.values:
            with open(
                os.open(state_folder / _FILE, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w"
            ) as file:
                json.dump({"version": _VERSION, "values": dict(self.values)}, file)

    def __bool__(self) -> bool:
        return bool(self.values)

    def hide(self, text: str) -> str:
        """Each value becomes `[env:NAME]`. A short one only as a word, and a tiny one only after `NAME=`."""
        if not self._marks:
            return text
        return self._pattern.sub(lambda found: self._marks.get(found[0], found[0]), text)

    def reveal(self, text: str) -> str:
        values = {mark: value for value, mark in self._marks.items()}
        return _MARK.sub(lambda found: values.get(found[0], found[0]), text)

    def without(self, state: ShellState) -> ShellState:
        """Every new shell of the sandbox has them anyway."""
        exports = {name: text for name, text in state.exports.items() if self.values.get(name) != text}
        return ShellState(state.cwd, {name: self.hide(text) for name, text in exports.items()})

    def restored(self, state: ShellState) -> ShellState:
        """An export that was made from a secret which this sandbox lacks is dropped."""
        exports = {name: self.reveal(text) for name, text in state.exports.items()}
        kept = {name: text for name, text in exports.items() if not _MARK.search(text)}
        return ShellState(self.reveal(state.cwd), {**self.values, **kept})

    @cached_property
    def _marks(self) -> dict[str, str]:
        marks = {}
        for name, value in self.values.items():
            # A terminal changes line ends, and a program may print only some of the lines.
            for number, line in enumerate(map(str.strip, value.splitlines()), start=1):
                if len(line) >= _SHORTEST_WORD:
                    marks[line] = f"[env:{name}:{number}]"
        return marks | {value: f"[env:{name}]" for name, value in self.values.items() if value}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        def pattern_for(value: str) -> str:
            if len(value) >= _SHORTEST_ANYWHERE:
                return re.escape(value)
            names = (name for name, whole in self.values.items() if whole == value)
            after = r"(?<!\w)" if len(value) >= _SHORTEST_WORD else "|".join(f"(?<={n}=)" for n in names)
            return rf"(?:{after}){re.escape(value)}(?!\w)"

        longest_first = sorted(self._marks, key=len, reverse=True)
        return re.compile("|".join([_MARK.pattern, *map(pattern_for, longest_first)]))
