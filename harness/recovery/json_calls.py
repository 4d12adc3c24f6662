"""Calls written as JSON that holds the tool's name: `{"name": "run_shell", "arguments": {...}}` and kin."""

import re

from harness.recovery.literals import read_value, skip_space
from harness.recovery.parsing import CallDraft, CallSyntaxError, ParsedCalls, ReplyText

START = r"""(?:\[\s*+)?\{\s*+(?:["'“]|//|[A-Za-z_]\w{0,40}+\s?:)"""

_NAME_KEYS = ("name", "tool_name", "tool", "function", "function_name", "action", "recipient_name")
_ARGUMENT_KEYS = (
    *("arguments", "parameters", "args", "params", "kwargs", "input"),
    *("tool_input", "action_input", "tool_args", "tool_arguments"),
)
_CALL_HOLDERS = ("tool_calls", "tool_call", "function_call", "function_calls", "functionCall", "tool_uses")
_OTHER_HOLDERS = ("function", "tool", "tool_use", "action", "actions", "call", "calls", "message", "choices")
_LABEL_KEYS = {"id", "type", "index", "tool_call_id", "call_id", "thought", "reasoning", "reason"}
_RESULT_KEYS = {"result", "output", "exit_code", "stdout", "response"}


def read_json(source: ReplyText, at: int, *, wrapped: bool) -> ParsedCalls:
    value, end = read_value(source.text, at)
    return ParsedCalls(_drafts(source, value, wrapped), end, "json")


def looks_like_call(source: ReplyText, fragment: str) -> bool:
    """Whether JSON that could not be read was meant as a call."""
    keys = "|".join(_NAME_KEYS)
    as_value = rf"""\b(?:{keys})["'”]?\s*+:\s*+["'“][\w.]{{0,12}}?{source.names}"""
    as_key = rf"""["']{source.names}["']\s*+:\s*+\{{"""
    return (
        re.search(rf'{as_value}|{as_key}|^\W*"arguments"\s*+:', fragment) is not None
        and '"properties"' not in fragment
    )


def _drafts(source: ReplyText, value: object, wrapped: bool) -> list[CallDraft]:
    if isinstance(value, list):
        return [draft for item in value for draft in _drafts(source, item, wrapped)]
    if not isinstance(value, dict) or value.get("role", "assistant") != "assistant":
        return []
    for key in _NAME_KEYS:
        if isinstance(value.get(key), str):
            return _named(source, value[key], {k: v for k, v in value.items() if k != key}, wrapped)
    for key in _CALL_HOLDERS + _OTHER_HOLDERS:
        if isinstance(value.get(key), dict | list):
            held = value[key]
            if isinstance(held, dict):  # the arguments may stand beside the name's holder
                held = {k: value[k] for k in _ARGUMENT_KEYS if k in value} | held
            return _drafts(source, held, wrapped or key in _CALL_HOLDERS)
    if len(value) == 1:
        ((name, arguments),) = value.items()
        if (
            isinstance(arguments, dict)
            and (wrapped or source.has_tool(name))
            and not _is_definition(arguments)
        ):
            return [CallDraft(name, arguments)]
    return []


def _named(source: ReplyText, name: str, fields: dict[str, object], wrapped: bool) -> list[CallDraft]:
    key = next((key for key in _ARGUMENT_KEYS if key in fields), None)
    if _is_definition(fields) or (not wrapped and _RESULT_KEYS & fields.keys()):
        return []
    rest = {k: v for k, v in fields.items() if k not in _LABEL_KEYS}
    if key is None:
        flat = wrapped or any(parameter in rest for parameter in source.parameters(name))
        return [CallDraft(name, rest)] if flat else []
    arguments = _decoded(fields[key])
    if key == "action_input" and isinstance(arguments, str) and not arguments.startswith("{"):
        arguments = source.by_position(name, [arguments])
    unmistakable = rest.keys() in ({"arguments"}, {"parameters"}) and isinstance(arguments, dict)
    return [CallDraft(name, arguments)] if wrapped or unmistakable or source.has_tool(name) else []


def _decoded(arguments: object) -> object:
    """OpenAI's API holds the arguments as JSON inside a string, and models copy that."""
    if not isinstance(arguments, str):
        return arguments
    try:
        value, end = read_value(arguments, skip_space(arguments, 0))
    except CallSyntaxError:
        return arguments
    return value if isinstance(value, dict) and not arguments[end:].strip() else arguments


def _is_definition(fields: dict[str, object]) -> bool:
    schema = fields.get("parameters", fields.get("input_schema", fields))
    if isinstance(schema, dict) and isinstance(schema.get("properties"), dict):
        return True
    return "description" in fields and fields.keys() <= {"description", "parameters", "type"}
