"""The provider interface: what is asked of a model, and what every adapter gives back."""

from collections.abc import Callable
from typing import Literal, Protocol

from pydantic import JsonValue

from harness.calls import ToolSpec
from harness.value import Value


class NativeCall(Value):
    """A call as the server sent it, not yet checked."""

    id: str
    name: str
    arguments: JsonValue
    """The parsed object, or the raw text when it was not JSON."""
    echo: dict[str, JsonValue] = {}
    """What the server wants sent back with this call, such as a thought signature."""


class Message(Value):
    role: Literal["system", "user", "assistant", "tool"]
    text: str = ""
    calls: tuple[NativeCall, ...] = ()
    thinking: str = ""
    echo: dict[str, JsonValue] = {}
    """An assistant message carries its turn's `thinking` and `echo`."""
    call_id: str = ""
    tool_name: str = ""
    is_error: bool = False


class Request(Value):
    messages: tuple[Message, ...]
    tools: tuple[ToolSpec, ...] = ()
    prefill: str = ""
    """How the reply starts. `Turn.text` is what follows it, whether or not the server can prefill."""
    stop: tuple[str, ...] = ()
    temperature: float = 0.0
    seed: int = 0
    max_tokens: int = 1024
    """For the answer. The built-in providers add room for a model that thinks first."""


class Usage(Value):
    prompt_tokens: int = 0
    """The whole prompt, cached part included."""
    completion_tokens: int = 0
    cached_tokens: int = 0
    cached_is_estimate: bool = False
    """The server did not say, so `cached_tokens` is what the prompt shares with the one before it."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            prompt_tokens=self.prompt_tokens + other.prompt_tokens,
            completion_tokens=self.completion_tokens + other.completion_tokens,
            cached_tokens=self.cached_tokens + other.cached_tokens,
            cached_is_estimate=self.cached_is_estimate or other.cached_is_estimate,
        )


class Turn(Value):
    text: str = ""
    thinking: str = ""
    calls: tuple[NativeCall, ...] = ()
    finish: Literal["stop", "length", "unparsable_call"] = "stop"
    """With `unparsable_call` the server could not parse the model's call, and `text` is its complaint."""
    usage: Usage = Usage()
    echo: dict[str, JsonValue] = {}
    """What the server wants sent back with this turn, such as signed thinking blocks."""
    probabilities: tuple[float, ...] = ()
    """Nothing reads it, but stored journals have the key."""


class ModelInfo(Value):
    name: str
    context_tokens: int
    native_tools: bool = False
    thinking: bool = False
    prefill: bool = False
    parameters: int | None = None


class Provider(Protocol):
    async def info(self) -> ModelInfo:
        """Look the model up once. Raises ModelError if the server or the model is not there."""

    async def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Turn:
        """Ask for one turn. `on_text` gets the reply's pieces as they arrive, and anew after a retry."""
