"""Whether two attempts did the same, by meaning."""

import json
import posixpath
import re
from dataclasses import replace

from harness.agent.effects.formats import delimiter_of, is_program, is_table, rows
from harness.agent.effects.git.values import GitState, Repository, Tip
from harness.agent.effects.paths import folders_above, has_token, is_within, mentions_path
from harness.agent.effects.processes import process_key
from harness.agent.effects.texts import decode, sql_dump
from harness.agent.effects.values import Effects, FileEffect, Version


def same_effects(a: Effects, b: Effects, request: str) -> bool:
    ours, theirs = ({each.path: each for each in without_scratch_files(one, request).files} for one in (a, b))
    if ours.keys() != theirs.keys() or set(map(process_key, a.processes)) != set(
        map(process_key, b.processes)
    ):
        return False
    if not (ours or a.repositories or b.repositories or a.processes):
        # Beside other work, exports and functions are a script's own tools, which Python would not leave.
        first, second = ((each.exports, each.functions, each.aliases) for each in (a.shell, b.shell))
        return first == second
    return _same_repositories(a.repositories, b.repositories, request) and _same_files(ours, theirs)


def without_scratch_files(effects: Effects, request: str) -> Effects:
    """Scratch files in /tmp that the request does not name are no part of the work."""

    def is_scratch(change: FileEffect) -> bool:
        path = change.path
        if change.before or not change.after:
            return False
        if posixpath.basename(path) == "nohup.out" and not change.after.size:
            return True
        if not path.startswith("/tmp/"):
            return False
        in_project = effects.start != "/" and is_within(path, effects.start)
        return not (
            in_project
            or path in request
            or any(mentions_path(request, each) for each in (path, *folders_above(path)))
        )

    return replace(effects, files=tuple(each for each in effects.files if not is_scratch(each)))


def _same_files(ours: dict[str, FileEffect], theirs: dict[str, FileEffect]) -> bool:
    programs_differ = output_agrees = False
    for path, change in ours.items():
        one, other = change.after, theirs[path].after
        if not (one and other):
            if one or other:
                return False
        elif (one.mode, one.owner, one.target) != (other.mode, other.owner, other.target):
            return False
        elif change.packages and not change.before:
            continue  # an installer notes how it was called
        elif _same_content(change, one, other):
            output_agrees |= one.size > 0 and (change.before is None or change.is_rewritten)
        elif change.before is None and is_program(path, one.content) and is_program(path, other.content):
            programs_differ = True
        elif posixpath.basename(path) != "pyvenv.cfg" or change.before:
            return False
    return output_agrees or not programs_differ


def _same_content(change: FileEffect, one: Version, other: Version) -> bool:
    if one.digest == other.digest:
        return True
    if one.archive or other.archive:
        return one.archive == other.archive
    if (dump := sql_dump(one.content)) and (other_dump := sql_dump(other.content)):
        return sorted(map(_statement, dump)) == sorted(map(_statement, other_dump))
    first, second = decode(one.content), decode(other.content)
    if not (first and second) or first.encoding != second.encoding:
        return False
    if _trimmed(first.text) == _trimmed(second.text):
        old = decode(change.before.content) if change.before else None
        return not old or _trimmed(old.text) != _trimmed(first.text)  # or the blanks were the whole point
    if is_table(change.path) and change.before is None:
        delimiter = delimiter_of(first.text) or ","
        table = rows(first.text, delimiter)
        return table is not None and table == rows(second.text, delimiter)
    value = _json(first.text)
    return value is not None and value == _json(second.text)


def _trimmed(text: str) -> list[str]:
    return [line.rstrip(" \t") for line in text.removesuffix("\n").split("\n")]


def _statement(sql: str) -> str:
    """SQLite keeps a definition as it was typed."""
    return re.sub(r'[\s"`\[\]]', "", sql).lower() if sql.startswith("CREATE") else sql


def _json(text: str) -> str | None:
    """One spelling for each object or array. As values, Python would take true for 1."""

    def number(digits: str) -> float:
        return int(value) if (value := float(digits)).is_integer() else value

    try:
        value = json.loads(text, parse_float=number)
        return json.dumps(value, sort_keys=True) if isinstance(value, dict | list) else None
    except (ValueError, RecursionError):
        return None


def _same_repositories(ours: tuple[Repository, ...], theirs: tuple[Repository, ...], request: str) -> bool:
    return len(ours) == len(theirs) and all(
        one.path == other.path and _same_state(one.after, other.after, request)
        for one, other in zip(ours, theirs, strict=True)
    )


def _same_state(one: GitState | None, other: GitState | None, request: str) -> bool:
    if not (one and other):
        return one is other
    first, second = (
        (each.head, each.index, each.config, each.in_progress, each.refs.keys(), len(each.stash))
        for each in (one, other)
    )
    return first == second and all(
        _same_tip(*pair, request)
        for pair in (
            *((tip, other.refs[name]) for name, tip in one.refs.items()),
            *zip(one.stash, other.stash, strict=True),
        )
    )


def _same_tip(one: Tip, other: Tip, request: str) -> bool:
    def is_dictated(message: str) -> bool:
        return has_token(request.casefold(), message.casefold())

    return one.shape == other.shape and all(
        first == second or not (is_dictated(first) or is_dictated(second))
        for first, second in zip(one.messages, other.messages, strict=False)
    )
