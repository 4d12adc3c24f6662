"""What the user and the model are told of connections that did not come about."""

import re
from collections.abc import Iterable
from typing import Protocol

from sandbox.network.rules import authority

_MOST_LINES = 10
_MOST_SENTENCES = 3
# As glibc, curl and git, apt, and node say it.
_NO_LOOKUP = re.compile(
    r"Temporary failure (?:in name resolution|resolving)|Could not resolve host|EAI_AGAIN"
)


class FailedConnection(Protocol):
    """A connection of the log, or of a journal."""

    @property
    def host(self) -> str: ...
    @property
    def port(self) -> int: ...
    @property
    def outcome(self) -> str: ...
    @property
    def reason(self) -> str: ...
    @property
    def cure(self) -> str: ...


def for_user(connections: Iterable[FailedConnection], how: str = "/allow") -> list[str]:
    """A line for each, however often it was tried. `how` is what the user types before a host."""
    lines = list(dict.fromkeys(line for each in connections if (line := user_line(each, how))))
    more = [f"And {len(lines) - _MOST_LINES} more did not connect."] if len(lines) > _MOST_LINES + 1 else []
    return lines[:_MOST_LINES] + more if more else lines


def user_line(connection: FailedConnection, how: str) -> str:
    """Empty for one that came about."""
    cure = f"'{connection.cure}'" if "[" in connection.cure and how != "/allow" else connection.cure
    return sentence(connection) + (f" To open it: {how} {cure}" if cure else "")


def for_model(connections: Iterable[FailedConnection]) -> str:
    missed = {text: each for each in connections if (text := sentence(each))}
    sentences = list(missed)[:_MOST_SENTENCES]
    if any(each.outcome == "refused" for each in missed.values()):
        sentences.append("Only the user can allow a host: do without it, or say which one you need.")
    return " ".join(sentences)


def sentence(connection: FailedConnection) -> str:
    if connection.outcome == "connected":
        return ""
    verb = "refused" if connection.outcome == "refused" else "could not reach"
    return f"The sandbox's proxy {verb} {authority(connection.host, connection.port)}: {connection.reason}."


def explain_no_route(output: str, *, has_proxy: bool) -> str:
    """For a command that failed in a closed sandbox, if it tried to look a name up."""
    if not _NO_LOOKUP.search(output):
        return ""
    if has_proxy:
        return "The only way out of the sandbox is the HTTP proxy in $https_proxy, which this did not use."
    return "The sandbox has no network. Only the user can open a host: --allow HOST, or /allow HOST."
