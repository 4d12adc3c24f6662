"""What the slash commands of a conversation and of a room have in common."""

import shlex
from collections.abc import Collection, Sequence
from typing import get_args

from sandbox.errors import CodriverError
from sandbox.workspace import Keep


def split_words(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError:
        raise CodriverError("A quote is not closed. Write a name with spaces as 'my file'.") from None


def parse_apply(text: str, more_flags: Collection[str] = ()) -> tuple[list[str], Keep | None, dict[str, str]]:
    """The words after `/apply`: the paths, the side of `--keep`, and the values of `more_flags`."""
    words, paths, flags = iter(split_words(text)), [], {}
    for word in words:
        name, _, value = word.partition("=")
        if name == "--keep" or name in more_flags:
            flags[name] = value or next(words, "")
        else:
            paths.append(word)
    sides: dict[str | None, Keep | None] = {None: None, **{side: side for side in get_args(Keep)}}
    if (side := flags.pop("--keep", None)) not in sides:
        raise CodriverError("--keep takes mine, sandbox or both.")
    return paths, sides[side], flags


def checks_after_verify(checks: Sequence[str], command: str) -> tuple[str, ...]:
    """`/verify CMD` adds one, and `/verify off` drops all."""
    return () if command.lower() == "off" else tuple(dict.fromkeys((*checks, command)))


def describe_checks(checks: Sequence[str], project_checks: Sequence[str]) -> str:
    lines = [f"check: {each}" for each in checks] + [
        f"the project's check: {each}" for each in project_checks
    ]
    return "\n".join(lines) or "There are no checks. Add one with /verify CMD."
