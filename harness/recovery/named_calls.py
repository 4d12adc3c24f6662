"""Calls written as a name, a separator, and then the arguments.

That covers the split tag (`<tools>NAME</tools>{...}`), Mistral, DeepSeek, Kimi, GLM, Gemma, Harmony, and a
bare `NAME {...}` or `NAME "value"`.
"""

import re

from harness.recovery import tag_calls
from harness.recovery.literals import read_value, starts_string
from harness.recovery.markers import marker_at, skip_gap
from harness.recovery.parsing import (
    NAME,
    CallDraft,
    Layer,
    ParsedCalls,
    ReplyText,
    cut_off,
    expected,
    set_argument,
)

HARMONY = r"\bto=(?:functions\.|(?=[\w.]{1,80}+ ?(?:\w{1,12}+ ?)?<\|))"

_HEAD = re.compile(rf"(?:call:|>>>\s?)?(?P<name>{NAME})(?::\d+)?")
_HARMONY_HEAD = re.compile(rf"to=(?P<name>{NAME})(?:[^\n{{]{{0,100}}?<\|message\|>| ?(?:json)?(?=\{{))")
_SEPARATOR = re.compile(r":|```(?:json)?|\[CALL_ID\]\w*|<\|plamo:constrain\|>json<\|plamo:msg\|>")
_CLOSING_FENCE = re.compile(r"\s*+```")
_BLANKS = re.compile(r"[ \t]*+")
_KEYWORD = re.compile(r"(\w{1,40})=")


def read_harmony(source: ReplyText, at: int) -> ParsedCalls:
    head = _HARMONY_HEAD.match(source.text, at)
    if head is None:
        raise expected("<|message|>", source.text, at)
    arguments, end = read_value(source.text, skip_gap(source.text, head.end()))
    return ParsedCalls([CallDraft(head["name"], arguments)], end)


def read_named(source: ReplyText, at: int, *, wrapped: bool) -> ParsedCalls | None:
    text = source.text
    head = _HEAD.match(text, at)
    if head is None or not (wrapped or source.has_tool(head["name"])):
        return None
    name = head["name"]
    at, fenced, layer = _skip_separators(text, head.end())
    arguments: object
    if text.startswith("{", at):
        arguments, end = read_value(text, at)
    elif tag_calls.starts_arguments(text, at):
        arguments, end = tag_calls.read_arguments(source, at)
    elif source.has_tool(name):
        return read_words(source, name, head.end())
    else:
        return None
    if fenced and (closing := _CLOSING_FENCE.match(text, end)):
        end = closing.end()
    return ParsedCalls([CallDraft(name, arguments)], end, layer)


def _skip_separators(text: str, at: int) -> tuple[int, bool, Layer]:
    """Where the arguments start, whether they are in a fence, and the layer that the separator stands for."""
    fenced = False
    layer: Layer = "syntax"
    for _ in range(6):
        at = skip_gap(text, at)
        if separator := _SEPARATOR.match(text, at):
            fenced, at = fenced or separator[0].startswith("`"), separator.end()
        elif (marker := marker_at(text, at)) and marker.role in ("link", "close"):
            layer, at = "split_tag" if marker.role == "close" else layer, marker.end
    return at, fenced, layer


def read_words(source: ReplyText, name: str, at: int) -> ParsedCalls | None:
    """Quoted words on the name's own line, each with or without `key=`."""
    text = source.text
    positional: list[object] = []
    named: dict[str, object] = {}
    while (blanks := _BLANKS.match(text, at)) and (blanks[0] or text[at - 1].isspace()):
        keyword = _KEYWORD.match(text, blanks.end())
        start = keyword.end() if keyword else blanks.end()
        if not starts_string(text, start):
            break
        value, at = read_value(text, start)
        if at == len(text) and (source.truncated or value == ""):  # "" may be two thirds of """
            raise cut_off(text)
        if keyword:
            set_argument(named, keyword[1], value, at)
        else:
            positional.append(value)
        at += text.startswith(", ", at)
    if not positional and not named:
        return None
    for key, value in source.by_position(name, positional).items():
        set_argument(named, key, value, at)
    return ParsedCalls([CallDraft(name, named)], at)
