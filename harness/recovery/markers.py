"""The table of tags and special tokens that model families put around calls, reasoning and results.

Spelling is normalised first, so `<|tool_call:begin|>`, `<|tool_call_begin|>` and `<TOOL_CALL_BEGIN>` are one
word. A leading `/` stands for a closing tag. A new family is usually a new word here.
"""

import re
from collections.abc import Container
from functools import lru_cache
from typing import Literal, NamedTuple

Role = Literal["open", "maybe_open", "close", "link", "think", "unthink", "result", "unresult", "noise"]

_PAIRED: dict[tuple[Role, Role], str] = {
    ("open", "close"): "tool_call tool_calls toolcall toolcalls function_call function_calls functioncall "
    "tool_use tool_code tool_request calls",
    # Also ordinary XML, or the list of definitions in a prompt.
    ("maybe_open", "close"): "tools tool function functions invoke action call json",
    ("link", "close"): "name tool_name function_name arguments parameters args params",
    ("think", "unthink"): "think thinking thought reasoning scratchpad scratch_pad inner_monologue",
    ("result", "unresult"): "tool_response tool_responses tool_result tool_results tool_output tool_outputs "
    "function_response function_result function_results observation output result results",
    ("noise", "noise"): "answer response final_answer s",
}
_SINGLE: dict[Role, str] = {
    "open": "tool_call_start tool_call_begin tool_calls_begin tool_calls_section_begin start_function_call "
    "python_tag python_start start_action action_start plugin tools_prefix begin_tool_requests "
    "begin_tool_request",
    "close": "tool_call_end tool_calls_end tool_calls_section_end end_function_call python_end end_action "
    "action_end tools_suffix end_tool_requests end_tool_request end_tool_name end_tool_arguments",
    "link": "tool_sep tool_call_argument_begin tool_call_name tool_call_args call_id begin_tool_name "
    "begin_tool_arguments",
    "think": "start_thinking inner_prefix begin_of_thought",
    "unthink": "end_thinking inner_suffix end_of_thought begin_final_response /channel",
    "result": "tool_outputs_begin tool_output_begin tool_response_start start_function_response "
    "start_tool_result",
    "unresult": "tool_outputs_end tool_response_end end_function_response end_tool_result",
    "noise": "start_of_turn end_of_turn eos /turn end_final_response",
}
_ROLES: dict[str, Role] = {
    **{key: roles[0] for roles, keys in _PAIRED.items() for key in keys.split()},
    **{f"/{key}": roles[1] for roles, keys in _PAIRED.items() for key in keys.split()},
    **{key: role for role, keys in _SINGLE.items() for key in keys.split()},
}
_AMBIGUOUS = {"name", "arguments", "parameters", "args", "params", "function", "functions", "action", "call"}
_AMBIGUOUS |= {"calls", "tool", "json", "output", "result", "results"}
_VENDORS = {"seed", "minimax", "mm", "dsml", "longcat", "dots", "opensource", "steptml", "plamo", "antml"}

# Markers of several tokens, in which a plain word carries the meaning.
_PHRASES: dict[Role, str] = {
    "think": r"<\|channel\|>analysis\s?<\|message\|>|<\|channel>thought|Here is my thought process:",
    "unthink": r"Here is my response:",
    "result": r"(?:<\|(?:im_start|start|start_header_id|start_of_role)\|>|<start_of_turn>|<\|turn>)"
    r"(?:user|tool|ipython|environment|functions\.)|<[|｜][Uu]ser[|｜]>|✿RESULT✿",
    "open": r"\bfunctools(?=\[)|function call<\|role_sep\|>",
    "noise": r"(?:<\|(?:im_start|start|begin|start_header_id)\|>|<start_of_turn>)(?:assistant|model)"
    r"|<\|channel\|>(?:final|commentary)|\]<\]minimax\[>\[",
}
_TAG = r"<[/|｜]{0,2} ?[A-Za-z][\w▁:|｜ ]{0,48}>|\[/?[A-Z][A-Z_ ]{2,24}\]|◁/?think▷"

PATTERN = "|".join([*_PHRASES.values(), _TAG])
_MARKER = re.compile("|".join([*(f"(?P<{role}>{phrase})" for role, phrase in _PHRASES.items()), _TAG]))
_GAP = re.compile(r"(?:\s+|\]<\]minimax\[>\[)*+")


class Marker(NamedTuple):
    role: Role
    key: str
    start: int
    end: int

    @property
    def is_ambiguous(self) -> bool:
        """Whether ordinary XML or a usage line could hold it."""
        return self.key.lstrip("/") in _AMBIGUOUS


def skip_gap(text: str, at: int) -> int:
    """The first position from `at` that is not layout."""
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def marker_at(text: str, at: int) -> Marker | None:
    match = _MARKER.match(text, at)
    return _marker(match) if match else None


def next_marker(text: str, at: int, wanted: Container[str]) -> Marker | None:
    """The first marker from `at` whose role, or key in angle brackets, is wanted."""
    for match in _MARKER.finditer(text, at):
        if (marker := _marker(match)) and (marker.role in wanted or f"<{marker.key}>" in wanted):
            return marker
    return None


def skip_markers(text: str, at: int, roles: Container[Role]) -> int:
    """Past any layout and markers of these roles."""
    at = skip_gap(text, at)
    while (marker := marker_at(text, at)) and marker.role in roles:
        at = skip_gap(text, marker.end)
    return at


def _marker(match: re.Match[str]) -> Marker | None:
    role, key = _classify(match[0], match.lastgroup)
    return Marker(role, key, *match.span()) if role else None


@lru_cache(maxsize=512)
def _classify(spelling: str, phrase: str | None) -> tuple[Role | None, str]:
    key = "_".join(word for word in re.findall("[a-z0-9]+", spelling.lower()) if word not in _VENDORS)
    if phrase:
        return next(role for role in _PHRASES if role == phrase), key
    special = spelling[1] in "|｜"
    if "/" in spelling or (spelling[-2] == "|" and not special):
        key = f"/{key}"
    if special and key in ("call", "calls") and "DSML" not in spelling:  # Harmony and Solar end with these
        return "close", key
    return _ROLES.get(key, "noise" if special else None), key
