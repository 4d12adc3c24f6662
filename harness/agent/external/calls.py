"""The tools of an external agent: the standard ones with optional parameters, and some that only it gets."""

from collections.abc import Mapping
from typing import Literal

from harness.calls import STANDARD_TOOLS, Call, Fault, ToolSpec, check_call
from harness.value import Value
from sandbox.errors import CodriverError

LONGEST_TIMEOUT = 3600
SNAPSHOT_TOOLS = ("save_snapshot", "load_snapshot")
_LAST_LINE = 10**9

EXTERNAL_TOOLS = (
    *STANDARD_TOOLS,
    ToolSpec(
        name="show_diff",
        description="Show how /workspace differs from the user's folder: all that they have yet to apply.",
        parameters={},
        effectful=False,
    ),
    ToolSpec(
        name="try_in_fork",
        description=(
            "Run a command in a throwaway copy of the files, folder and exports, which has no network, "
            "input or running jobs. Gives its output and the files that it would change. Nothing is kept."
        ),
        parameters={"command": "The bash command"},
        effectful=False,
    ),
    ToolSpec(
        name="save_snapshot",
        description="Save all files, and the shell's folder and exports, to go back to with load_snapshot.",
        parameters={"name": "Up to 48 letters, digits, '-', '_' or '.'"},
    ),
    ToolSpec(
        name="load_snapshot",
        description="Go back to a snapshot. All processes end. The work that this replaces is saved first.",
        parameters={"name": "The snapshot"},
    ),
    ToolSpec(
        name="list_snapshots", description="List this sandbox's snapshots.", parameters={}, effectful=False
    ),
)


class OptionalParameter(Value):
    type: Literal["string", "integer", "number"]
    description: str
    minimum: float | None = None
    maximum: float | None = None

    def as_text(self, value: object) -> str | None:
        """As a call holds it. None if it does not fit."""
        if self.type == "string":
            return (
                value if isinstance(value, str) and value.encode(errors="replace").decode() == value else None
            )
        if isinstance(value, bool) or not isinstance(value, int | float):
            return None
        if not (self.minimum or 0) <= value <= (self.maximum or 0):
            return None
        return str(int(value)) if value == int(value) else str(value) if self.type == "number" else None

    @property
    def wanted(self) -> str:
        kind = {"string": "a string", "integer": "a whole number", "number": "a number"}[self.type]
        return kind if self.minimum is None else f"{kind} from {self.minimum:,.0f} to {self.maximum:,.0f}"


def _line(description: str) -> OptionalParameter:
    return OptionalParameter(type="integer", description=description, minimum=1, maximum=_LAST_LINE)


_TIMEOUT = OptionalParameter(
    type="number", description="Seconds after which it is stopped", minimum=1, maximum=LONGEST_TIMEOUT
)
_OPTIONAL = {
    "run_shell": {"timeout": _TIMEOUT},
    "send_input": {"timeout": _TIMEOUT},
    "try_in_fork": {"timeout": _TIMEOUT},
    "read_file": {"start_line": _line("The first line, counted from 1"), "end_line": _line("The last line")},
    "show_diff": {"path": OptionalParameter(type="string", description="Only this file or folder")},
}


def input_schema(tool: ToolSpec) -> dict[str, object]:
    required = {name: {"type": "string", "description": text} for name, text in tool.parameters.items()}
    optional = {
        name: each.model_dump(exclude_none=True) for name, each in _OPTIONAL.get(tool.name, {}).items()
    }
    return tool.json_schema() | {"properties": required | optional, "additionalProperties": False}


def is_effectful(name: str) -> bool:
    return all(tool.effectful for tool in EXTERNAL_TOOLS if tool.name == name)


def checked_call(name: str, arguments: object, call_id: str) -> Call:
    """An optional parameter that is null counts as left out."""
    optional, given = _OPTIONAL.get(name, {}), {}
    if isinstance(arguments, Mapping):
        for key in (key for key in optional if arguments.get(key) is not None):
            if (text := optional[key].as_text(arguments[key])) is None:
                raise CodriverError(f"{name} was not run: {key} must be {optional[key].wanted}.")
            given[key] = text
        arguments = {key: value for key, value in arguments.items() if key not in optional}
    call = check_call(name, arguments, raw="", call_id=call_id, tools=EXTERNAL_TOOLS)
    if isinstance(call, Fault):
        raise CodriverError(call.problem)
    return call.model_copy(update={"arguments": call.arguments | given})
