"""One benchmark task."""

import hashlib
from pathlib import Path

from pydantic import Field

from bench.tasks.pins import Pin
from harness.value import Value
from sandbox.errors import CodriverError
from sandbox.limits import Limits


class SuiteError(CodriverError):
    """A suite cannot be used. The message names the file, the task and the field."""


class SetupFailed(CodriverError):
    """A task's image or set-up script failed."""


class TaskRefused(CodriverError):
    """A task cannot be run as it is written."""


class Healthcheck(Value):
    command: str
    interval_sec: float = Field(default=5, ge=0, le=86_400)
    timeout_sec: float = Field(default=30, gt=0, le=86_400)
    start_period_sec: float = Field(default=0, ge=0, le=86_400)
    start_interval_sec: float = Field(default=5, ge=0, le=86_400)
    retries: int = 3


class HarborFolder(Value):
    """What a Harbor task has beyond the usual fields. None leaves a setting to the image."""

    path: str
    digest: str
    image: str | None
    workdir: str | None
    variables: dict[str, str] = Field(repr=False)
    """For the agent, the tests and the solution. The last two each add their own."""
    verifier_variables: dict[str, str] = Field(repr=False)
    solution_variables: dict[str, str] = Field(repr=False)
    agent_user: str | None
    verifier_user: str | None
    agent_seconds: float | None
    network: bool
    """Whether it has one in Harbor."""
    limits: Limits
    healthcheck: Healthcheck | None


class Task(Value):
    id: str = Field(min_length=1, max_length=120, pattern=r"^[^\x00-\x1f\x7f]+$")
    category: str = Field(default="other", max_length=60)
    level: str = Field(default="unrated", max_length=60)
    source: str = ""
    earlier: str = ""
    """A request that is made first, in the same conversation."""
    instruction: str = Field(min_length=1)
    workspace: Path | None = None
    project: Pin | None = None
    """An sdist that is the workspace."""
    packages: tuple[Pin, ...] = ()
    """Wheels to install before the set-up."""
    helpers: str = ""
    """Bash that comes before each of the three scripts."""
    setup: str = ""
    verify: str = Field(min_length=1)
    solution: str = ""
    question: bool = False
    verify_timeout: float = Field(default=60, gt=0, le=86_400)
    workspace_digest: str = ""
    harbor: HarborFolder | None = None
    refusal: str = ""
    """Why it cannot be run as it is written."""

    @property
    def uses_common_image(self) -> bool:
        return not (self.harbor or self.refusal)

    def digest(self) -> str:
        """Changes whenever a result for this task would no longer stand."""
        files = self.harbor.digest if self.harbor else self.workspace_digest
        pins = [pin.sha256 for pin in (self.project, *self.packages) if pin]
        # What a task does not use adds nothing, so that stored results keep their digests.
        extras = filter(None, (self.helpers, *pins, self.earlier))
        parts = (self.instruction, self.setup, self.verify, files, *extras)
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]
