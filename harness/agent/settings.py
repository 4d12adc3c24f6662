"""How one run is to be made."""

from typing import Literal

from pydantic import Field

from harness.sandbox_source import SandboxSource
from harness.value import Value

StrategyName = Literal["auto", "tools", "steps"]

Mechanism = Literal["split_tag", "json", "syntax", "fence", "nudges", "examples", "facts", "guard"]
"""What an ablation can switch off: a recovery layer, the nudges, the recipes, the facts or the guard."""


class EarlierTask(Value):
    """A task of the same conversation or room, cut short."""

    request: str
    calls: tuple[str, ...] = ()
    result: str = ""
    outcome: str
    """Its status, or why it stopped."""
    made: dict[str, str] = {}
    """The digests of the files that it made under `steps`."""


class RunSettings(Value):
    strategy: StrategyName = "auto"
    verify: tuple[str, ...] = ()
    project_checks: tuple[str, ...] = ()
    """They were not written for this task, so they can fail it but never stand for the work."""
    max_steps: int = Field(default=8, ge=1)
    max_nudges: int = Field(default=2, ge=0)
    max_tokens: int | None = Field(default=None, ge=1)
    """Prompt and completion tokens of the whole run."""
    timeout: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    """Seconds for the whole run."""
    command_timeout: float = Field(default=120, gt=0, allow_inf_nan=False)
    chat: tuple[str, ...] = ()
    """What people said just before the task."""
    earlier: tuple[EarlierTask, ...] = ()
    """Oldest first."""
    notes: str = ""
    """What the project's authors want a model to know."""
    without: tuple[str, ...] = ()
    """Names of a `Mechanism`. A stored run may have one that is gone."""

    @property
    def checks(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.project_checks + self.verify))


def with_project(settings: RunSettings, source: SandboxSource) -> RunSettings:
    """With the checks and notes of the source's project."""
    return settings.model_copy(update={"project_checks": source.verify, "notes": source.notes})
