"""Calls written as labelled lines: ReAct's `Action: NAME` and `Action Input: ...`, and kin."""

import re

from harness.recovery import fences, json_calls
from harness.recovery.literals import read_value
from harness.recovery.named_calls import read_words
from harness.recovery.parsing import NAME, CallDraft, ParsedCalls, ReplyText, cut_off
from harness.shell_syntax import LineReader

_LABEL_END = r"(?: \d{1,2})?\*{0,2}:\*{0,2}[ \t]*+"
START = rf"(?i:\*{{0,2}}(?:\baction|\btool(?: name)?|\bfunction|✿FUNCTION✿){_LABEL_END})"

_INPUT_LABELS = "action[ _]input|tool input|input|arguments|args|parameters|✿ARGS✿"
_HEAD = re.compile(
    rf"{START}\s?[`\"']?(?P<name>{NAME})[`\"']?\s*+"
    rf"(?i:\*{{0,2}}(?P<label>{_INPUT_LABELS}){_LABEL_END})\s*+"
)
_BRACKETED = re.compile(rf"{START}(?P<name>{NAME})\[(?P<value>[^\n]{{1,2000}})\][ \t\r]*+$", re.M)
_JSON = re.compile(rf"(?P<fence>`{{1,3}}(?:json)?\s*+)?(?={json_calls.START}|\{{\s*+(?:\}}|\Z))")
_KEYWORD = re.compile(r"(\w{1,40})=[\"']")
_CLOSING_FENCE = re.compile(r"\s*+`{1,3}")
_QUOTED = re.compile(r"""(?:"(?:[^"\\]|\\.)*+"|'[^']*+'|`[^`]*+`)""", re.DOTALL)
_LINE = re.compile(r"[^\n]*\n?")
# A blank line, a label, a sentence, a fence or a tag.
_NOT_THE_VALUE = re.compile(r"[ \t\r]*+(?:\n|\Z|\**[A-Z][A-Za-z']*+[ :,.]|```|<|✿)")


def read_react(source: ReplyText, at: int) -> ParsedCalls | None:
    text = source.text
    if (short := _BRACKETED.match(text, at)) and len(source.parameters(short["name"])) == 1:
        inner = short["value"]
        if inner.count("[") != inner.count("]") or (source.truncated and short.end() == len(text)):
            raise cut_off(text)
        if not inner.startswith(("{", '"', "'")) and not _KEYWORD.match(inner):
            return ParsedCalls(
                [CallDraft(short["name"], source.by_position(short["name"], [inner]))], short.end()
            )
    head = _HEAD.match(text, at)
    if head is None or not (
        source.has_tool(head["name"]) or head["label"].lower().startswith(("action", "✿"))
    ):
        return None
    name, at = head["name"], head.end()
    if start := _JSON.match(text, at):
        arguments, end = read_value(text, start.end())
        closing = _CLOSING_FENCE.match(text, end) if start["fence"] else None
        return ParsedCalls([CallDraft(name, arguments)], closing.end() if closing else end)
    if (keyword := _KEYWORD.match(text, at)) and keyword[1] in source.parameters(name):
        return read_words(source, name, at)
    if text.startswith("```", at):
        value, end, _ = fences.read_shell(text, fences.opening_at(text, at))
    else:
        value, end = _read_plain(source, at, shell=source.parameters(name) == ["command"])
    return ParsedCalls([CallDraft(name, source.by_position(name, [value]))], end)


def _read_plain(source: ReplyText, at: int, *, shell: bool) -> tuple[str, int]:
    """A bare value: one line, or for a command the lines up to whatever comes next."""
    text, end, reader = source.text, at, LineReader()
    if re.match(r"(?:Observation|Thought):", text[at : at + 12]):
        return "", at
    for line in _LINE.finditer(text, at):
        end = line.end()
        reader.feed(line[0].rstrip("\r\n"))
        if not shell or (not reader.unfinished and _NOT_THE_VALUE.match(text, end)):
            break
    value = text[at:end].strip()
    quoted = _QUOTED.fullmatch(value)
    half_quoted = value.startswith(('"', "'", "`")) and not _QUOTED.match(value)
    if half_quoted or (shell and reader.unfinished) or (source.truncated and end == len(text)):
        raise cut_off(text)
    if quoted:
        return (str(read_value(value, 0)[0]) if value[0] == '"' else value[1:-1]), end
    return value, end
