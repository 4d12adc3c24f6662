"""What a page may send over its socket. static/protocol.d.ts has the other direction."""

import json
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from harness.value import Value

_Cells = Annotated[int, Field(strict=True, ge=1, le=100_000)]
_Short = Annotated[str, Field(max_length=2000)]


class Hello(Value):
    type: Literal["hello"]
    token: _Short
    key: Annotated[str, Field(min_length=12, max_length=200)]
    """The browser's own secret, to which its invite is pinned."""
    resumes: _Short = ""
    """The session that this one replaces."""
    size: tuple[_Cells, _Cells] | None = None
    visit: _Short | None = None


class Keys(Value):
    type: Literal["keys"]
    data: str


class Paste(Value):
    type: Literal["paste"]
    text: str


class Say(Value):
    type: Literal["say"]
    text: str


class Resize(Value):
    type: Literal["resize"]
    size: tuple[_Cells, _Cells] | None


class Ack(Value):
    type: Literal["ack"]
    bytes: Annotated[int, Field(strict=True, ge=0)]


class Ping(Value):
    type: Literal["ping"]


Message = Hello | Keys | Paste | Say | Resize | Ack | Ping
_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def parse(data: object) -> Message | None:
    """None for all that the page would never send."""
    try:
        return _MESSAGE.validate_json(data) if isinstance(data, str) else None
    except ValidationError:
        return None


def encode(value: object) -> str:
    """In ASCII, so that both ends count the same bytes."""
    return json.dumps(value, separators=(",", ":"))


def ending(reason: str, words: str) -> str:
    return encode({"end": {"reason": reason, "words": words}})
