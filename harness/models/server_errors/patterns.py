"""What a server says when it refuses a request, and what that is about. Each words it in its own way."""

import json
import re


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


OVERFLOW = _any_of(
    r"exceed_context_size|context_length_exceeded|(prompt|input) (is )?too long",
    # "context deadline exceeded" is how a server in Go says that it timed out.
    r"exceed\w* .{0,40}context|context (?!deadline).{0,40}(exceeded|overflow)|maximum context length",
    r"input token count .{0,40}exceeds|greater than the context|tokens \+ .?max_new_tokens",
)
OVER_TOKENS_PER_MINUTE = _any_of(r"request too large.{0,200}tokens per min")
NO_TOOLS = _any_of(
    r"not support (tool|function)|support tool use|requires --(jinja|enable-auto-tool-choice)",
    r"(tools?|tool use|(tool|function).calling)\W{1,2}(is |are )?(not (supported|enabled)|unsupported)",
)
TOOLS_WITH_EFFORT = _any_of(
    r"(tool|function).{0,200}reasoning.effort|reasoning.effort.{0,200}(tool|function)"
)
BAD_CALL = _any_of(
    r"(pars\w+|invalid|malformed)[ _](the )?(tool|function)[ _]call(?![ _]id)|tool_use_failed",
    r"failed to parse input at|XML syntax error",
)
POLICY = _any_of(r"content_filter|content.(management.)?policy|usage polic|PROHIBITED_CONTENT")
NO_CREDIT = _any_of(r"insufficient.(quota|balance|credits)|credit balance is too low")
DAILY_QUOTA = _any_of(r"quotaId\W+\w*PerDay|daily free allocation")
ROLES = _any_of(
    r"\broles?\b|\balternat(e|ing|ion)\b|developer instruction|only user and assistant",
    r"\bsystem\W{0,2}(role|message|prompt|instruction|turn)|['\"`]system['\"`]|^(body\.)?system\b[:.]",
    r"(consecutive|successive) .{0,30}(user|assistant|message)|user.{0,30}(after|follow).{0,20}tool",
    r"(support|allow|accept)\w* (a |the )?system\b|\bsystem (is )?(not |un)(supported|allowed)",
)
PREFILL = _any_of(r"prefill|(last|final) (message|role|turn)|must end with a user")
SIGNATURE = _any_of(r"signature|thinking.{0,40}blocks?|bound to a different conversation")
REASONING = _any_of(r"(?<!-)\breasoning(_content|_details)?\b(?!.effort|-)")  # not in a model's name
MISSING = _any_of(
    r"missing|must|requir|passed back|lack|without|\bexpect|\bneed|absent|omit|empty|\bno .?reasoning",
    r"not (been )?(provided|included|found|present|sent|returned)",
)
BUSY = _any_of(r"overloaded|rate.limit|capacity|temporar|time[d ]*out|deadline")
REPLY_CAP = _any_of(
    r"max\w*.?(new|output|completion)?.?tokens|(output|completion|reply|response) (tokens|length|limit)",
    r"num_predict|tokens (of|in|per) (the |a )?(output|completion|reply|response)",
)
_TOO_MANY = _any_of(
    r"too (large|big|high|many|long)|exceed|at most|range|(less|greater|more) than|limit|[<>]"
)
_WRONG_NAME = _any_of(r"unsupported parameter|use .?max_completion_tokens")
_STATED_CONTEXT = _any_of(
    r"(?:context (?:length|window|size)(?: is| of)?|max_new_tokens.? must be <=|\(TPM\): Limit) \(?(\d{3,})"
)
# Not a part of a model's name, and not the status that a gateway quotes.
_COUNT = re.compile(r"(?<![\w.-])(?<!code: )(?<!status )(\d{1,3}(?:,\d{3})+|\d{2,9})(?![\w-]|\.\d)")
_LEAST_CAP = 16
_LEAST_GUESSED_CAP = 256


def error_message(body: str) -> str:
    """The innermost message of an error's body."""
    try:
        value = json.loads(body)
    except (ValueError, RecursionError):
        return "" if body.lstrip().startswith("<") else body
    field = ""
    while value and isinstance(value, dict | list):
        if isinstance(value, list):
            value = value[0]
        elif isinstance(value.get("loc"), list):  # FastAPI names the field apart from what is wrong with it
            return f"{'.'.join(map(str, value['loc']))}: {value.get('msg', '')}"
        elif isinstance(value.get("metadata"), dict) and isinstance(value["metadata"].get("raw"), str):
            return error_message(value["metadata"]["raw"])  # OpenRouter's own is "Provider returned error"
        else:
            field = value["param"] if isinstance(value.get("param"), str) else field
            value = next(filter(None, map(value.get, ("error", "errors", "message", "detail", "type"))), "")
    # llama-server first quotes the template around the line that raised.
    complaint = str(value or "").rpartition("Jinja Exception: ")[2]
    return complaint if field in complaint else f"{field}: {complaint}"


def without_quoted_request(body: str) -> str:
    """FastAPI quotes the request that it refuses, and a task or its output can hold any words."""
    return error_message(body) if '"loc"' in body else body[:8000]


def is_about_reply_cap(complaint: str) -> bool:
    is_about_size = _TOO_MANY.search(complaint) or _COUNT.search(complaint)
    return bool(REPLY_CAP.search(complaint) and is_about_size and not _WRONG_NAME.search(complaint))


def stated_reply_cap(complaint: str, asked: int) -> int | None:
    """The most that the server says it writes. Where it names no number, half of what was asked."""
    if not is_about_reply_cap(complaint):
        return None
    counts = (int(found.replace(",", "")) for found in _COUNT.findall(complaint))
    guess = asked // 2 if asked // 2 >= _LEAST_GUESSED_CAP else None
    return max((count for count in counts if _LEAST_CAP <= count < asked), default=guess)


def stated_context(complaint: str) -> int | None:
    found = _STATED_CONTEXT.search(complaint)
    return int(found[1]) if found else None
