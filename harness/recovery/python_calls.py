"""Calls written as Python: `run_shell("ls")`, `[a(x="1"), b(y="2")]`, `print(read_file(path="a"))`.

Only literals are read. Nothing is evaluated.
"""

import re

from harness.recovery.literals import after_item, read_value, skip_space, starts_string
from harness.recovery.parsing import (
    NAME,
    CallDraft,
    CallSyntaxError,
    ParsedCalls,
    ReplyText,
    expected,
    set_argument,
)

_HEAD = re.compile(rf"(?P<print>print\(\s*+)?(?P<name>{NAME}) ?\(")
_KEYWORD = re.compile(r"(\w+)\s*+(?:=|:(?=\s*+[\"']))\s*+")
_SIGNATURE = re.compile(r"[\w\s,:.…]{0,200}\)")


def read_python(source: ReplyText, at: int, *, wrapped: bool) -> ParsedCalls | None:
    text = source.text
    listed = text.startswith("[", at)
    head = _HEAD.match(text, skip_space(text, at + 1) if listed else at)
    if head is None or (not wrapped and _SIGNATURE.match(text, head.end())):
        return None
    if not listed:
        draft, end = _read_call(source, head)
        return ParsedCalls([draft], end)
    drafts = []
    while True:
        draft, at = _read_call(source, head)
        drafts.append(draft)
        at = after_item(text, at, "]")
        if text.startswith("]", at):
            return ParsedCalls(drafts, at + 1)
        if (head := _HEAD.match(text, at)) is None:
            raise expected("a call", text, at)


def _read_call(source: ReplyText, head: re.Match[str]) -> tuple[CallDraft, int]:
    text = source.text
    positional: list[object] = []
    named: dict[str, object] = {}
    at = skip_space(text, head.end())
    while not text.startswith(")", at):
        keyword = _KEYWORD.match(text, at)
        value, at = _read_argument(text, keyword.end() if keyword else at)
        if keyword:
            set_argument(named, keyword[1], value, at)
        else:
            positional.append(value)
    if head["print"]:
        at = after_item(text, at + 1, ")")
        if not text.startswith(")", at):
            raise expected("')'", text, at)
    if len(positional) == 1 and isinstance(positional[0], dict) and not named:
        return CallDraft(head["name"], positional[0]), at + 1
    for key, value in source.by_position(head["name"], positional).items():
        set_argument(named, key, value, at)
    return CallDraft(head["name"], named), at + 1


def _read_argument(text: str, at: int) -> tuple[object, int]:
    try:
        value, at = read_value(text, at, python=True)
        if isinstance(value, str):
            parts = [value]
            # Python joins strings on lines that follow each other. On one line, it is a quoting mistake.
            while starts_string(text, following := skip_space(text, at)) and "\n" in text[at:following]:
                part, at = read_value(text, following, python=True)
                parts.append(str(part))
            value = "".join(parts)
        return value, after_item(text, at, ")")
    except CallSyntaxError as error:
        if error.kind == "cut_off":
            raise
        raise CallSyntaxError("bad_arguments", error.at, "each argument must be one quoted string") from None
