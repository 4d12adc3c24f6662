"""What a project file may say. A validator's ValueError is shown with the line of its key."""

import re
from collections.abc import Callable
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from harness.value import Value
from sandbox import environment
from sandbox.errors import SandboxError
from sandbox.lifecycle import services
from sandbox.network.rules import parse_allow, parse_publish
from sandbox.setup.packages import check_package

VERSION = 1
MOST_TARGETS = 8
_LONGEST_COMMAND = 64 * 1024


def _matching(pattern: str, expected: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"{text[:60]!r} is not {expected}")
        return text

    return AfterValidator(check)


def _checked_by(check: Callable[[str], object]) -> AfterValidator:
    """The rule of the flag that says the same."""

    def validate(text: str) -> str:
        try:
            check(text)
        except SandboxError as error:
            raise ValueError(str(error)) from None
        return text

    return AfterValidator(validate)


def _text(text: str) -> str:
    if re.search("[\0\ud800-\udfff]", text):
        raise ValueError("it holds a NUL or half a character. Remove that")
    return text


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("it is empty. Fill it in, or remove it")
    if len(text.encode()) > _LONGEST_COMMAND:
        raise ValueError(f"it is over {_LONGEST_COMMAND // 1024} KiB. Put it in a file of its own")
    return text.strip()


def _require_value(value: object) -> object:
    if value is None:
        raise ValueError('it has no value. Write one, or "". Only --env NAME passes a variable of yours in')
    return value


def _as_list(value: object) -> object:
    """One item needs no brackets, and a dash with nothing after it is no item."""
    if isinstance(value, list):
        return [item for item in value if item is not None]
    return [value] if isinstance(value, str) else value


Text = Annotated[str, AfterValidator(_text)]
Filled = Annotated[Text, AfterValidator(_filled)]
Lines = Annotated[tuple[Filled, ...], BeforeValidator(_as_list)]
_ImageName = Annotated[str, _matching(r"[A-Za-z0-9][\w./:@-]{0,254}", "an image's name. See `podman images`")]
_ServiceName = Annotated[str, _checked_by(services.check_name)]
_HostName = Annotated[
    str,
    _matching(
        r"(?!(localhost|sandbox)$)[a-z]([a-z0-9-]{0,18}[a-z0-9])?",
        "a free host name. Use up to 20 lower-case letters, digits and -",
    ),
]
_UserName = Annotated[str, _matching(r"[a-z_][a-z0-9_-]{0,31}", "a user's name. Use one such as student")]
_Variable = Annotated[str, _checked_by(environment.check_name)]
_Value = Annotated[Text, _checked_by(environment.check_value), BeforeValidator(_require_value)]


class _Section(Value):
    @model_validator(mode="before")
    @classmethod
    def _normalize_keys(cls, given: object) -> object:
        """Keys count in any letter case, and one with nothing after it counts as left out."""
        if not isinstance(given, dict):
            return given
        lowered = {str(key).lower(): value for key, value in given.items()}
        if len(lowered) < len(given):
            raise ValueError("a key is given twice, in different letter cases. Keep one")
        return {key: value for key, value in lowered.items() if value is not None}


class Machine(_Section):
    """What one container is made from."""

    image: _ImageName | None = None
    packages: Annotated[
        tuple[Annotated[str, _checked_by(check_package)], ...], BeforeValidator(_as_list)
    ] = ()
    setup: Lines = ()
    services: dict[_ServiceName, Filled] = {}
    env: dict[_Variable, _Value] = {}


class Target(Machine):
    """A container that a lab's student reaches by its name."""


class Flag(_Section):
    target: str | None = None
    """None for the student's own machine."""
    path: Annotated[Text, _matching(r"(/(?!\.\.?(/|$))[^/\n]+)+", "a file's whole path, such as /srv/flag")]


class Goal(_Section):
    title: Filled
    brief: Text = ""
    hints: Lines = ()
    check: Filled | None = None
    target: str | None = None
    """Where the check runs. None for the student's own machine."""
    flag: Flag | None = None
    solution: Filled | None = None

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        if (self.check is None) == (self.flag is None):
            raise ValueError("a goal is met by a `check` or by a `flag`. Give it exactly one of them")
        if self.target and self.flag:
            raise ValueError(
                "`target` says where a check runs. For a flag, write flag: {target: NAME, path: PATH}"
            )
        return self


class Project(Machine):
    version: int
    allow: Annotated[tuple[Annotated[str, _checked_by(parse_allow)], ...], BeforeValidator(_as_list)] = ()
    publish: Annotated[tuple[Annotated[str, _checked_by(parse_publish)], ...], BeforeValidator(_as_list)] = ()
    verify: Lines = ()
    notes: Text = ""
    user: _UserName | None = None
    setuid: bool = False
    targets: dict[_HostName, Annotated[Target, BeforeValidator(lambda given: given or {})]] = {}
    goals: tuple[Goal, ...] = ()

    @property
    def is_lab(self) -> bool:
        return bool(self.user or self.targets or self.goals)
