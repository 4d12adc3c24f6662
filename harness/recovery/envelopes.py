"""Picks the recoverer for the call at a position, inside a wrapper or bare."""

import re

from harness.recovery import json_calls
from harness.recovery.markers import Marker, marker_at, skip_gap, skip_markers
from harness.recovery.named_calls import read_named
from harness.recovery.parsing import CallDraft, CallSyntaxError, ParsedCalls, ReplyText, expected
from harness.recovery.python_calls import read_python
from harness.recovery.tag_calls import read_tagged

_JSON = re.compile(json_calls.START)
_ANY_JSON = re.compile(r"\{|\[\s*+[{\]]")
# DeepSeek's and Step's call type, and Solar's call id.
_PREAMBLE = re.compile(r"function(?=<[|｜]tool.sep)|\w{1,40}(?=<\|tool_call:name)|```\w{0,12}(?=\s)")
_CLOSING_FENCE = re.compile(r"\s*+```")
_ONLY_A_NAME = re.compile(r"([\w.\-]{1,80})\s*+")


def read_call(source: ReplyText, at: int, *, wrapped: bool) -> ParsedCalls | None:
    """Inside a wrapper any name is taken for a tool's. Outside one, only the known ones are."""
    if (_ANY_JSON if wrapped else _JSON).match(source.text, at):
        return json_calls.read_json(source, at, wrapped=wrapped)
    return (
        read_tagged(source, at, wrapped=wrapped)
        or read_python(source, at, wrapped=wrapped)
        or read_named(source, at, wrapped=wrapped)
    )


def read_wrapped(source: ReplyText, opener: Marker, *, in_prose: bool) -> ParsedCalls | None:
    """The calls after an opening marker. None if the marker is only being talked about."""
    text, at, fenced, is_definite = source.text, opener.end, False, opener.role == "open"
    for _ in range(3):
        at = skip_markers(text, at, {"open", "maybe_open", "link"})
        if preamble := _PREAMBLE.match(text, at):
            at, fenced = preamble.end(), fenced or preamble[0].startswith("`")
    # <tools> also holds definitions and <function> ordinary XML, so their JSON has to speak for itself.
    found = read_call(source, at, wrapped=is_definite or not _ANY_JSON.match(text, at))
    if found is None:
        return _without_arguments(source, at) if is_definite and not in_prose else None
    if not is_definite and found.layer != "json" and not _is_intended_call(source, found):
        return None
    if (
        is_definite
        and not found.drafts
        and text.startswith("{", at)
        and '"properties"' not in text[at : found.end]
    ):
        raise CallSyntaxError("broken_envelope", found.end, "it names no tool")
    closing = _CLOSING_FENCE.match(text, found.end) if fenced else None
    return found._replace(end=closing.end()) if closing else found


def _is_intended_call(source: ReplyText, found: ParsedCalls) -> bool:
    is_json = source.text[found.end - 1] == "}"
    return is_json or all(source.has_tool(draft.name) for draft in found.drafts)


def _without_arguments(source: ReplyText, at: int) -> ParsedCalls:
    name = _ONLY_A_NAME.match(source.text, at)
    marker = marker_at(source.text, skip_gap(source.text, name.end() if name else at))
    if marker is None or marker.role != "close":
        raise expected("a tool's name and arguments", source.text, at)
    return ParsedCalls([CallDraft(name[1], {})] if name else [], marker.start)
