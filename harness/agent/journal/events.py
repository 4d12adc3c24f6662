"""The typed events of a run. Screens, resume, figures and exports all read these."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from harness.agent.approval import Decision
from harness.agent.outcome import Command, Outcome
from harness.agent.settings import RunSettings
from harness.calls import Call, Fault
from harness.models import ModelInfo, Turn, Usage
from harness.value import Value
from sandbox.results import FileChanges, ShellState


class Started(Value):
    type: Literal["started"] = "started"
    run_id: str
    time: str
    task: str
    settings: RunSettings
    model: ModelInfo
    shell: ShellState
    origin: dict[str, JsonValue] = {}
    """What the caller needs in order to resume, such as the model's settings and the sandbox's name."""
    load_command: str = ""
    """How the user loads a snapshot, if the sandbox outlives the run and has no other undo."""


class Looked(Value):
    """The facts that a leading model is given with the task."""

    type: Literal["looked"] = "looked"
    facts: str


class SpelledOut(Value):
    """How the model reads a request that points back at earlier ones."""

    type: Literal["spelled_out"] = "spelled_out"
    request: str


class StrategyChosen(Value):
    type: Literal["strategy_chosen"] = "strategy_chosen"
    name: Literal["tools", "steps"]
    native_tools: bool = False
    why: str = ""


class StepBegan(Value):
    """The model is about to be asked."""

    type: Literal["step_began"] = "step_began"
    step: int
    budget: int


class Asked(Value):
    """One request to the model was answered. A step of `steps` can make several."""

    type: Literal["asked"] = "asked"
    usage: Usage


class Rehearsed(Value):
    """A command was tried in a fork."""

    type: Literal["rehearsed"] = "rehearsed"
    command: str
    objection: str | None
    """What speaks against it, if anything does."""
    result: str = ""
    """What it did or printed, in short."""


class Chosen(Value):
    """`steps` has picked the attempt that it proposes next."""

    type: Literal["chosen"] = "chosen"
    evidence: str = ""
    """What confirms it. Empty if nothing does."""
    effects: str = ""
    """What it did in its fork, in words."""
    exit_code: int = 0
    """Not 0 where a failure is the answer, as with tests that were only to be run."""
    way_back: str = ""
    """The command that takes it back."""
    is_for_checks: bool = False
    """Whether the project's checks decide the outcome."""
    made: dict[str, str] = {}
    """The digests of the files that it made in its fork."""


class CallDropped(Value):
    """A sound call that did not run."""

    type: Literal["call_dropped"] = "call_dropped"
    call: Call
    why: str


class Proposed(Value):
    """A step's turn, after recovery and the batch check."""

    type: Literal["proposed"] = "proposed"
    turn: Turn
    calls: tuple[Call, ...] = ()
    """Those that may run."""
    faults: tuple[Fault, ...] = ()
    dropped: tuple[CallDropped, ...] = ()


class ApprovalAsked(Value):
    type: Literal["approval_asked"] = "approval_asked"
    call: Call
    preview: FileChanges | None = None
    damage: tuple[str, ...] = ()
    """What the call harmed in a fork, as a few clauses."""
    shell: ShellState | None = None
    """The shell that the call would run in, if a person has changed it."""


class Decided(Value):
    type: Literal["decided"] = "decided"
    call: Call
    decision: Decision


class CallStarted(Value):
    type: Literal["call_started"] = "call_started"
    call: Call


class CallFinished(Value):
    type: Literal["call_finished"] = "call_finished"
    call: Call
    failed: bool
    observation: str
    """What the model reads."""
    output: str = ""
    exit_code: int | None = None
    waiting_for_input: bool = False
    remark: str = ""
    """What the output and exit code don't tell, such as a time limit."""
    shell: ShellState | None = None
    """The shell afterwards, if it changed."""


class Connected(Value):
    """The sandbox asked its proxy for a connection. It is noted when the call or the checks end."""

    type: Literal["connected"] = "connected"
    time: str
    host: str
    port: int
    outcome: Literal["connected", "refused", "failed"]
    address: str = ""
    reason: str = ""
    cure: str = ""
    """What to allow, so that it is not refused."""


class Checked(Value):
    type: Literal["checked"] = "checked"
    checks: tuple[Command, ...]


class Nudged(Value):
    type: Literal["nudged"] = "nudged"
    text: str
    number: int
    budget: int


class Elided(Value):
    """From here on, the model sees the run's first `turns` turns only as a digest."""

    type: Literal["elided"] = "elided"
    turns: int


class Torn(Value):
    """Stands for a journal line that was cut short."""

    type: Literal["torn"] = "torn"


class Resumed(Value):
    type: Literal["resumed"] = "resumed"


class Finished(Value):
    type: Literal["finished"] = "finished"
    outcome: Outcome


Event = Annotated[
    Started
    | Looked
    | SpelledOut
    | StrategyChosen
    | StepBegan
    | Asked
    | Rehearsed
    | Chosen
    | Proposed
    | ApprovalAsked
    | Decided
    | CallStarted
    | CallFinished
    | CallDropped
    | Connected
    | Checked
    | Nudged
    | Elided
    | Torn
    | Resumed
    | Finished,
    Field(discriminator="type"),
]
