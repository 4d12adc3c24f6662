"""How the trials of a run are to be made, and what an agent hands back from one."""

import dataclasses
from pathlib import Path
from typing import Literal

from pydantic import Field

from bench.results.records import ORACLE, Conditions, StoredEvent, Timing
from bench.tasks.task import Task
from harness.agent.outcome import Outcome
from harness.agent.settings import RunSettings
from harness.models import Usage
from harness.models.settings import ModelSettings
from harness.value import Value

# A room's journal keeps only the words of a ContextOverflow.
_OVERFLOW = ("The prompt is too long", "The prompt filled the context")


class Peer(Value):
    """mini-swe-agent, in an environment of its own."""

    python: Path
    version: str
    reply_tokens: int


class TrialPlan(Value):
    model: ModelSettings | None
    """None for the oracle."""
    model_flags: tuple[str, ...] = Field(default=(), exclude=True, repr=False)
    """`--model` and `--base-url` as they were given, for a room. The address may hold a password."""
    settings: RunSettings = RunSettings()
    driver: Literal["direct", "tmux"] = "direct"
    peer: Peer | None = None
    image: str | None = None
    network: bool = False
    temperature: float | None = None
    cache: bool = False
    secrets: tuple[str, ...] = Field(default=(), exclude=True, repr=False)
    """The values of --env, which no stored trial may hold."""

    def settings_for(self, task: Task) -> RunSettings:
        if task.harbor and self.settings.timeout is None:
            return self.settings.model_copy(update={"timeout": task.harbor.agent_seconds})
        return self.settings

    def conditions(self) -> Conditions:
        if self.model is None:
            usual = Conditions(model_name=ORACLE, model={}, settings={}, driver="direct", agent=ORACLE)
            return usual.model_copy(update={"image": self.image, "network": self.network})
        return Conditions(
            model_name=self.model.label,
            model=self.model.model_dump(mode="json", exclude={"provider", "name"}),
            settings=self.settings.model_dump(mode="json"),
            driver=self.driver,
            agent=f"mini-swe-agent {self.peer.version}" if self.peer else "codriver",
            image=self.image,
            network=self.network,
            temperature=self.temperature,
            reply_tokens=self.peer.reply_tokens if self.peer else None,
            cached=self.cache,
        )


@dataclasses.dataclass(frozen=True)
class Job:
    task: Task
    repeat: int


class AgentResult(Value):
    stopped_by: str | None
    """None if the agent said that it was done."""
    answer: str
    unconfirmed_answer: str = ""
    steps: int = 0
    usage: Usage = Usage()
    timing: Timing | None = None
    events: tuple[StoredEvent, ...] = ()

    @property
    def final_answer(self) -> str:
        """Never the harness's account of a stopped run, which could hold the right number by chance."""
        return self.unconfirmed_answer if self.stopped_by else self.answer

    @classmethod
    def of(cls, outcome: Outcome, timing: Timing, events: list[StoredEvent]) -> "AgentResult":
        stopped_by: str | None = None
        if outcome.reason == "model_error" and outcome.summary.startswith(_OVERFLOW):
            stopped_by = "context_overflow"
        elif outcome.status not in ("claimed", "verified"):
            stopped_by = outcome.reason or outcome.status
        return cls(
            stopped_by=stopped_by,
            answer=outcome.summary,
            unconfirmed_answer=outcome.answer,
            steps=outcome.steps_used,
            usage=outcome.usage,
            timing=timing,
            events=tuple(events),
        )
