"""A prefill for servers that can't continue a message: ask for it, then take it off the reply."""

import re

from harness.models.requests.tokens import estimate_text
from harness.models.turn import Message, Request

_ASK = "Start your reply with exactly this text, and go on from where it ends:\n\n"


def ask_for_prefill(request: Request) -> Request:
    messages = list(request.messages)
    before = messages.pop().text + "\n\n" if messages and messages[-1].role == "user" else ""
    messages.append(Message(role="user", text=before + _ASK + request.prefill))
    return request.model_copy(
        update={
            "messages": tuple(messages),
            "prefill": "",
            # A stop could end the reply in a preamble or in the prefill itself. The caller applies them.
            "stop": (),
            "max_tokens": request.max_tokens + estimate_text(request.prefill),
        }
    )


def after_prefill(reply: str, prefill: str) -> str:
    """Models repeat all of the prefill, only a part of it, or none, and may say something first."""
    if prefill in reply and (prefill.strip() or reply.startswith(prefill)):
        return reply.partition(prefill)[2]
    lines = [line.strip() for line in prefill.splitlines() if line.strip()]
    if not lines:
        return reply
    is_open = not prefill.rstrip(" \t").endswith("\n")
    end = 0
    for number, line in enumerate(lines, 1):
        # A fence counts whatever language it names.
        pattern = r"```\w*" if re.fullmatch(r"```\w+", line) else re.escape(line)
        ending = "" if is_open and number == len(lines) else r"[ \t]*(\r?\n|\Z)"
        if found := re.compile(rf"^[ \t]*{pattern}{ending}", re.MULTILINE).search(reply, end):
            end = found.end()
    return reply[end:].lstrip(" ") if prefill.endswith(" ") else reply[end:]


def before_stop(text: str, stops: tuple[str, ...]) -> str:
    return text[: min((text.index(stop) for stop in stops if stop and stop in text), default=len(text))]
