"""Count tokens without a tokenizer. The count errs on the high side."""

import json
import math
import re

from harness.models.turn import Request

_PER_MESSAGE = 6
_PER_CALL = 16
_TOOL_INSTRUCTIONS = 120

_PIECES = re.compile(
    r"(?P<word> ?(?:[A-Z]?[a-z]+|[A-Z]+(?![a-z])))|(?P<run> +(?= )|-{8,}|={8,}|\*{8,}|#{8,})"
    r"|(?P<marks> ?[!-/:-@\[-`{-~])|.",
    re.DOTALL,
)
_UNPRONOUNCEABLE = re.compile(r"[^aeiouy]{4}|[jqxz]|^[^aeiouy]+$")
_SIGNS_OF_ENGLISH = frozenset(
    f" {word}" for word in re.findall(r"\w+", "the and of to that with it is for you this are not from or")
)
_ENGLISH_WINDOW = 12  # words


def estimate_tokens(request: Request) -> int:
    total = _PER_MESSAGE + estimate_text(request.prefill)
    for message in request.messages:
        total += _PER_MESSAGE + estimate_text(message.text) + estimate_text(message.thinking)
        for call in message.calls:
            total += _PER_CALL + estimate_text(call.name + json.dumps(call.arguments))
    if request.tools:
        tools = [[tool.name, tool.description, tool.json_schema()] for tool in request.tools]
        total += _TOOL_INSTRUCTIONS + _PER_CALL * len(tools) + estimate_text(json.dumps(tools))
    return total


def estimate_text(text: str) -> int:
    """Small vocabularies set the price: a digit is a token, and so is each byte beyond ASCII.

    Most English words are one token, while names, hashes and other languages fall into short pieces.
    """
    total = 0.0
    english = 0
    for match in _PIECES.finditer(text):
        piece = match[0]
        if match.lastgroup == "word":
            english = _ENGLISH_WINDOW if piece in _SIGNS_OF_ENGLISH else english - 1
            total += _word(piece, in_english=english > 0)
        elif match.lastgroup == "run":
            total += 1 + len(piece) // 8
        elif match.lastgroup == "marks":
            total += 1
        else:
            total += len(piece.encode(errors="replace"))
    return math.ceil(total)


def _word(piece: str, *, in_english: bool) -> float:
    word = piece.lstrip()
    if in_english and word != piece and len(word) <= 14 and not word.isupper():
        return max(1, len(word) / 5)
    if word.isupper() or _UNPRONOUNCEABLE.search(word.lower()) or (len(word) <= 3 and not word.islower()):
        return max(1, len(word) * 0.85)
    return max(1, len(word) / 2.3)
