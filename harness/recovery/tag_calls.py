"""Calls written as tags: `<function=NAME>`, `<invoke name="NAME">`, `<NAME>`, with a tag for each argument.

This is not XML. Values are raw text, so `<` and `&amp;` stand for themselves.
"""

import re
import textwrap

from harness.recovery import json_calls
from harness.recovery.literals import read_value
from harness.recovery.markers import marker_at, skip_gap, skip_markers
from harness.recovery.parsing import (
    NAME,
    CallDraft,
    CallSyntaxError,
    ParsedCalls,
    ReplyText,
    cut_off,
    expected,
    set_argument,
)

_VENDOR = r"(?:\w{1,16}:|[|｜]{1,2}DSML[|｜]{1,2} ?)?"
_NAMED = rf"""(?: ?= ?| name ?= ?)["']?(?P<name>{NAME})["']?"""
_ATTRIBUTES = r"""(?:\s++[\w\-]++=(?:"[^"]*+"|'[^']*+')){0,8}+"""
_CALL_WORDS = "(?:function|invoke|tool|tool_call|tool_use|function_call|call)"

START = rf"<{_VENDOR}{_CALL_WORDS}(?: ?=| name ?=)"

_CALL = re.compile(
    rf"<(?P<tag>{_VENDOR}{_CALL_WORDS}){_NAMED}(?P<attributes>{_ATTRIBUTES})\s*+(?P<empty>/)?>?"
)
_ELEMENT = re.compile(rf"<(?P<tag>(?P<name>{NAME}))(?P<attributes>{_ATTRIBUTES})\s*+(?P<empty>/)?>")
_ATTRIBUTE = re.compile(r"""([\w\-]+)=(?:"([^"]*)"|'([^']*)')""")
_ARGUMENTS = (
    re.compile(rf"<(?P<tag>{_VENDOR}(?:parameter|param|argument|arg)){_NAMED}[^<>\n]{{0,60}}>"),
    re.compile(
        rf"<arg_key(?::\w+)?>\s*+(?P<name>{NAME})\s*+</arg_key(?::\w+)?>\s*+<(?P<tag>arg_value(?::\w+)?)>"
    ),
    re.compile(rf"<(?P<tag>(?P<name>{NAME}))>"),
)
_JSON = re.compile(rf"(?P<bracket>\()?(?={json_calls.START}|\{{\s*+\}})")
_PARAMETER_LINE = re.compile(rf"^<parameter=({NAME})>\n", re.M)
_LAST_CALL_ENDS = re.compile(r"\n</function>\s*+</tool_call>\s*+\Z")
_BLOCK = re.compile(r"\r?\n(?:(?P<value>.*?)\r?\n)?(?P<indent>[ \t]{0,16})", re.DOTALL)


def read_tagged(source: ReplyText, at: int, *, wrapped: bool) -> ParsedCalls | None:
    text = source.text
    head = _CALL.match(text, at)
    if head is None:
        head = _ELEMENT.match(text, at)
        if head is None or marker_at(text, at) or not (wrapped or source.has_tool(head["name"])):
            return None
    name, closer = head["name"], f"</{head['tag']}>"
    body = skip_markers(text, head.end(), {"link"})
    attributes = {key: double or single for key, double, single in _ATTRIBUTE.findall(head["attributes"])}
    attributes.pop("id", None)
    arguments: object
    if head["empty"]:
        return ParsedCalls([CallDraft(name, attributes)], head.end())
    if (json := _JSON.match(text, body)) and not attributes:
        arguments, end = read_value(text, json.end())
        if json["bracket"] and text.startswith(")", end):
            end += 1 + text.startswith(")>", end)
    elif starts_arguments(text, body) or text.startswith(closer, body):
        try:
            arguments, end = read_arguments(source, body, closer, attributes)
        except CallSyntaxError as error:
            if error.kind != "cut_off" or attributes:
                raise
            arguments, end = _read_unclosed(source, body)
    elif head["tag"] == name and (attributes or len(source.parameters(name)) == 1):
        end = text.find(closer, head.end())
        if end < 0:
            raise cut_off(text)
        missing = [key for key in source.parameters(name) if key not in attributes] or ["text"]
        arguments = attributes | {missing[0]: _strip_formatting(text[head.end() : end], head)}
    else:
        raise expected("the arguments", text, body)
    after = skip_markers(text, end, {"close"}) if head["tag"] == name else skip_gap(text, end)
    return ParsedCalls(
        [CallDraft(name, arguments)], after + len(closer) if text.startswith(closer, after) else end
    )


def starts_arguments(text: str, at: int) -> bool:
    return _argument_at(text, at) is not None


def read_arguments(
    source: ReplyText, at: int, closer: str = "</tool_call>", given: dict[str, str] | None = None
) -> tuple[dict[str, object], int]:
    arguments: dict[str, object] = dict(given or {})
    while opening := _argument_at(source.text, skip_gap(source.text, at)):
        value, at = _read_text(source, opening, closer)
        set_argument(arguments, opening["name"], value, at)
    return arguments, at


def _read_unclosed(source: ReplyText, at: int) -> tuple[dict[str, object], int]:
    """Qwen forgets `</parameter>`. If the call itself is closed and ends the reply, no value was cut."""
    text = source.text
    ending = None if source.truncated else _LAST_CALL_ENDS.search(text, at)
    before, *parts = _PARAMETER_LINE.split(text[at : ending.start() + 1]) if ending else [""]
    values = [value.removesuffix("</parameter>\n").removesuffix("\n") for value in parts[1::2]]
    if ending is None or before or any(re.search("</?(?:parameter|function|tool_call)", v) for v in values):
        raise cut_off(text)
    arguments: dict[str, object] = {}
    for key, value in zip(parts[::2], values, strict=True):
        set_argument(arguments, key, value, ending.start())
    return arguments, ending.start()


def _argument_at(text: str, at: int) -> re.Match[str] | None:
    opening = next(filter(None, (pattern.match(text, at) for pattern in _ARGUMENTS)), None)
    return None if opening is None or marker_at(text, at) else opening


def _read_text(source: ReplyText, opening: re.Match[str], call_closer: str) -> tuple[str, int]:
    """A value ends at the closing tag that balances it and that is followed by more of the call."""
    text, tag, depth = source.text, re.escape(opening["tag"]), 0
    tags = re.compile(rf"(?P<close></{tag}>)|(?<=[>\n])[ \t]*+<{tag}(?:[ =][^<>\n]{{0,120}})?>")
    for match in tags.finditer(text, opening.end()):
        if not match["close"] or depth:
            depth += -1 if match["close"] else 1
            continue
        following = skip_gap(text, match.end())
        marker = marker_at(text, following)
        if following == len(text):
            # The call's own end is missing, so this tag may as well be text at which the reply was cut.
            on_own_line = text[opening.end()] != "\n" or text[match.start() - 1] == "\n"
            ends = on_own_line and not source.truncated
        else:
            ends = text.startswith((call_closer, "```"), following) or starts_arguments(text, following)
        if ends or (marker and marker.role in ("close", "noise", "result")):
            _refuse_second_end(source, opening, match.end())
            return _strip_formatting(text[opening.end() : match.start()], opening), match.end()
    raise cut_off(text)


def _refuse_second_end(source: ReplyText, opening: re.Match[str], end: int) -> None:
    """A later closing tag that nothing opened may be the real end, and a file would be written cut short."""
    if not any(opening["name"] in tool.parameters for tool in source.tools):
        return  # the call is refused anyway, and a search for each made-up name would be quadratic
    text, closer = source.text, f"</{opening['tag']}>"
    second = text.find(closer, end)
    if second >= 0 and text.find(f"<{opening['tag']}", end, second) < 0:
        why = f"{opening['name']} may end at either of two {closer} tags"
        raise CallSyntaxError("broken_envelope", second + len(closer), why)


def _strip_formatting(value: str, opening: re.Match[str]) -> str:
    value = value.removesuffix("]<]minimax[>[")
    if (inner := value.strip()).startswith("<![CDATA[") and inner.find("]]>") == len(inner) - 3:
        return inner[9:-3]
    if "DSML" in opening["tag"]:
        return value
    if block := _BLOCK.fullmatch(value):
        return textwrap.dedent(block["value"] or "") if block["indent"] else block["value"] or ""
    # Qwen's line breaks are layout even when only one of them is there.
    return value.removeprefix("\n").removesuffix("\n") if opening[0].startswith("<parameter=") else value
