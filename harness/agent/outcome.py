"""How a run ended."""

from typing import Literal

from harness.models import Usage
from harness.value import Value

Status = Literal["verified", "claimed", "stopped", "paused"]

Reason = Literal[
    "no_action",
    "last_command_failed",
    "stalled",
    "checks_failed",
    "repeated_action",
    "repeated_failure",
    "step_budget",
    "time_budget",
    "token_budget",
    "no_good_attempt",
    "unconfirmed",
    "cancelled",
    "model_error",
    "sandbox_error",
]


class Command(Value):
    command: str
    exit_code: int | None
    output: str


class Ending(Value):
    """A decision to end the run."""

    status: Status
    reason: Reason | None = None
    summary: str
    answer: str = ""


def stopped(reason: Reason, summary: str) -> Ending:
    return Ending(status="stopped", reason=reason, summary=summary)


class Outcome(Value):
    run_id: str
    status: Status
    reason: Reason | None
    summary: str
    steps_used: int
    step_budget: int
    nudges_used: int
    commands: tuple[Command, ...]
    usage: Usage
    seconds: float
    answer: str = ""
    """Of an unconfirmed run, what it printed or did, without the harness's warning."""
    changed_files: tuple[str, ...] = ()
    """With checks, the files that the run touched: a model that rewrites the tests can fool them."""
