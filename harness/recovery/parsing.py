"""What the recoverers share: the text being read, and the two ways a reading can end."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from harness.calls import ToolSpec

Layer = Literal["split_tag", "json", "syntax", "fence"]

NAME = r"[A-Za-z_][\w.\-]{0,80}+"
NAMESPACE = r"(?:(?:functions?|tools?|default_api)\.)"


class ReplyText:
    def __init__(self, text: str, tools: Sequence[ToolSpec], *, truncated: bool = False) -> None:
        self.text = text
        self.tools = tools
        self.truncated = truncated
        self._by_name = {tool.name: tool for tool in tools}
        self.names = "(?:" + ("|".join(map(re.escape, self._by_name)) or "(?!)") + ")"
        """A pattern for the name of any tool."""

    def parameters(self, name: str) -> list[str]:
        tool = self._by_name.get(plain_name(name))
        return list(tool.parameters) if tool else []

    def has_tool(self, name: str) -> bool:
        return plain_name(name) in self._by_name

    def by_position(self, name: str, values: Sequence[object]) -> dict[str, object]:
        """Name the values. One too many gets a name that the check of the call refuses."""
        keys = self.parameters(name)
        return {keys[i] if i < len(keys) else f"#{i + 1}": value for i, value in enumerate(values)}


class CallDraft(NamedTuple):
    """A name and arguments as written, not yet checked."""

    name: str
    arguments: object


class ParsedCalls(NamedTuple):
    """A complete reading. With no drafts, it was data."""

    drafts: list[CallDraft]
    end: int
    layer: Layer = "syntax"


class CallSyntaxError(Exception):
    """The text began like a call and went wrong at `at`."""

    def __init__(
        self, kind: Literal["cut_off", "broken_envelope", "bad_arguments"], at: int, why: str
    ) -> None:
        super().__init__(why)
        self.kind = kind
        self.at = at
        self.why = why


def cut_off(text: str) -> CallSyntaxError:
    return CallSyntaxError("cut_off", len(text), "it stops before its end")


_LAST_WORD = re.compile(r"[\w.]{0,40}\s*+\Z")


def expected(what: str, text: str, at: int) -> CallSyntaxError:
    if _LAST_WORD.match(text, at):
        return cut_off(text)
    return CallSyntaxError("broken_envelope", at, f"expected {what} before {text[at : at + 20]!r}")


def plain_name(name: str) -> str:
    """Without a namespace, Llama's `.call`, or Markdown's escape before an underscore."""
    return re.sub(rf"^{NAMESPACE}|\.call$|\\(?=_)", "", name.strip())


def set_argument(arguments: dict[str, object], key: str, value: object, at: int) -> None:
    if arguments.setdefault(key, value) != value:
        raise CallSyntaxError("broken_envelope", at, f"{key[:40]!r} is given twice")
