"""Keeps the values of --env out of a journal, and puts them back for a resume."""

import dataclasses
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Literal, TypeVar, cast, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from harness.agent.journal import events as ev
from sandbox.environment import Secrets
from sandbox.results import ShellState

T = TypeVar("T")

# These come from no command, and a resume needs them before it has the secrets.
_OUR_OWN: dict[type, set[str]] = {ev.Started: {"run_id", "time", "model", "origin"}}


def hidden(value: T, secrets: Secrets) -> T:
    return cast(T, _mapped(value, secrets.hide, secrets.without)) if secrets else value


def revealed(value: T, secrets: Secrets) -> T:
    return cast(T, _mapped(value, secrets.reveal, secrets.restored)) if secrets else value


def _mapped(value: Any, text: Callable[[str], str], shell: Callable[[ShellState], ShellState]) -> Any:
    def walk(part: Any) -> Any:
        if isinstance(part, str):
            return text(part)
        if isinstance(part, ShellState):
            return shell(part)
        if isinstance(part, list | tuple):
            return type(part)(map(walk, part))
        if isinstance(part, Mapping):
            return {key: walk(each) for key, each in part.items()}
        if not (isinstance(part, BaseModel) or dataclasses.is_dataclass(part)):
            return part
        changed = {name: walk(getattr(part, name)) for name in _free_fields(cast(Any, type(part)))}
        if isinstance(part, BaseModel):
            return part.model_copy(update=changed)
        return dataclasses.replace(cast(Any, part), **changed)

    return walk(value)


@cache
def _free_fields(kind: type) -> list[str]:
    """Not those with a fixed set of words: a value such as `auto` must not break one."""
    if issubclass(kind, BaseModel):
        hints = {name: field.annotation for name, field in kind.model_fields.items()}
    else:
        hints = get_type_hints(kind)
    return [
        name for name, hint in hints.items() if not _is_fixed(hint) and name not in _OUR_OWN.get(kind, ())
    ]


def _is_fixed(hint: object) -> bool:
    return get_origin(hint) is Literal or any(map(_is_fixed, get_args(hint)))
