"""The tools that a model is offered, and the two things that its use of one can be: a call or a fault."""

from collections.abc import Mapping, Sequence
from typing import Literal

from harness.value import Value


class ToolSpec(Value):
    name: str
    description: str
    parameters: dict[str, str]
    """Name to description, in positional order. Every parameter is a required string."""
    may_be_empty: tuple[str, ...] = ()
    effectful: bool = True

    def json_schema(self) -> dict[str, object]:
        properties = {name: {"type": "string", "description": text} for name, text in self.parameters.items()}
        return {"type": "object", "properties": properties, "required": list(self.parameters)}

    def signature(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"


STANDARD_TOOLS = (
    ToolSpec(
        name="run_shell",
        description="Run a command in a lasting bash. Gives its output and exit code.",
        parameters={"command": "The bash command"},
    ),
    ToolSpec(
        name="write_file",
        description="Create or replace a text file.",
        parameters={"path": "The file", "content": "Its whole text"},
        may_be_empty=("content",),
    ),
    ToolSpec(
        name="read_file",
        description="Read a text file.",
        parameters={"path": "The file"},
        effectful=False,
    ),
    ToolSpec(
        name="edit_file",
        description="Replace one exact piece of text in a file.",
        parameters={"path": "The file", "old": "Text that occurs once", "new": "What replaces it"},
        may_be_empty=("new",),
    ),
    ToolSpec(
        name="send_input",
        description="Type a line into the program that is waiting for input.",
        parameters={"text": "The line"},
        may_be_empty=("text",),
    ),
)


class Call(Value):
    """A sound call: a known tool, with exactly its parameters."""

    name: str
    arguments: dict[str, str]
    id: str = ""
    layer: str = "native"
    """What found it: `native`, a recovery layer, or the strategy that made it."""

    def same_as(self, other: "Call") -> bool:
        return (self.name, self.arguments) == (other.name, other.arguments)


FaultKind = Literal["cut_off", "unknown_tool", "bad_arguments", "broken_envelope", "destructive"]


class Fault(Value):
    """An attempt at a call that must not run."""

    kind: FaultKind
    problem: str
    """What was wrong and what to do instead, in words for the model."""
    raw: str
    name: str | None = None
    """The tool that was meant, where that is known."""
    id: str = ""


def is_effectful(name: str | None) -> bool:
    """Whether a call may change something. One to an unknown tool may."""
    return all(tool.effectful for tool in STANDARD_TOOLS if tool.name == name)


def check_call(
    name: str,
    arguments: object,
    *,
    raw: str,
    layer: str = "native",
    call_id: str = "",
    tools: Sequence[ToolSpec] = STANDARD_TOOLS,
) -> Call | Fault:
    """Check a name and its arguments against the tools. Nothing is completed or converted."""
    tool = next((tool for tool in tools if tool.name == name), None)
    if tool is None:
        known = ", ".join(tool.signature() for tool in tools)
        problem = f"There is no tool {name[:60]!r}. The tools are: {known}."
        return Fault(kind="unknown_tool", problem=problem, raw=raw, name=name, id=call_id)
    if not isinstance(arguments, Mapping):
        mistake: str | None = "its arguments must be one JSON object"
    elif (mistake := _argument_mistake(tool, arguments)) is None:
        wanted = {key: arguments[key] for key in tool.parameters}
        return Call(name=name, arguments=wanted, id=call_id, layer=layer)
    problem = f"{tool.signature()} was not run: {mistake}."
    return Fault(kind="bad_arguments", problem=problem, raw=raw, name=name, id=call_id)


def _argument_mistake(tool: ToolSpec, arguments: Mapping[object, object]) -> str | None:
    for key in tool.parameters:
        value = arguments.get(key)
        if value is None:
            return f"{key} is missing"
        if not isinstance(value, str):
            return f"{key} must be a string"
        if not value and key not in tool.may_be_empty:
            return f"{key} is empty"
        if value.encode(errors="replace").decode() != value:
            return f"{key} holds half of a surrogate pair"
    # Dropping an argument such as `cwd` or `append` would change what the call does.
    unknown = [str(key)[:40] for key in arguments if key not in tool.parameters]
    return f"it has no parameter {unknown[0]!r}" if unknown else None
