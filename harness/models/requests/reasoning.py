"""A model's reasoning, as servers stream it and want it back."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import JsonValue

from harness.models.tool_calls import fix_surrogates

TEXT_FIELDS = ("reasoning_content", "reasoning")
"""The names that OpenAI-compatible servers give to reasoning as plain text."""
SIGNED_FIELDS = ("thinking", "reasoning_details")
"""Where a turn's `echo` keeps Anthropic's blocks and OpenRouter's."""

_STREAMED_IN_PIECES = ("text", "summary", "data")


def signed_part(echo: Mapping[str, JsonValue]) -> str:
    """Empty if there is none. A signature may bind it to every message before it."""
    signed = [echo[name] for name in SIGNED_FIELDS if echo.get(name)]
    return json.dumps(signed) if signed else ""


def joined_details(pieces: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """OpenRouter's `reasoning_details`. A signature holds only for a whole block."""
    blocks: list[dict[str, Any]] = []
    for piece in pieces:
        block = next((block for block in reversed(blocks) if _continues(piece, block)), None)
        if block is None:
            blocks.append(dict(piece))
            continue
        for key, value in piece.items():
            if key in _STREAMED_IN_PIECES:
                block[key] = (block.get(key) or "") + (value or "")
            elif value:
                block[key] = value
    return [{k: fix_surrogates(v) if isinstance(v, str) else v for k, v in block.items()} for block in blocks]


def _continues(piece: dict[str, Any], block: dict[str, Any]) -> bool:
    """Some models give index 0 to every block. A signature ends one, and an id tells two apart."""
    is_same = piece.get("index") == block.get("index") and piece.get("type") in (None, block.get("type"))
    is_other = piece.get("id") and block.get("id") and piece["id"] != block["id"]
    is_ended = block.get("signature") and piece.get("text") and piece.get("signature") != block["signature"]
    return is_same and piece.get("index") is not None and not (is_other or is_ended)
