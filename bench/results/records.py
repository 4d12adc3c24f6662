"""What a benchmark run stores: one description of the run, and one record a trial."""

from typing import Literal

from pydantic import JsonValue

from harness.models import Usage
from harness.value import Value

VERSION = 2
"""Version 1 lacks a trial's `source` and `footprint`."""

ORACLE = "oracle"
"""The name, as a model and as an agent, of the tasks' reference solutions."""

Verdict = Literal["pass", "fail", "error"]

StoredEvent = dict[str, JsonValue]
"""Plain data, so that results stay readable after the loop's events have changed."""


class Conditions(Value):
    """All that must stay the same for trials to belong to one run."""

    model_name: str
    model: dict[str, JsonValue]
    settings: dict[str, JsonValue]
    driver: str
    agent: str = "codriver"
    image: str | None = None
    network: bool = False
    temperature: float | None = None
    reply_tokens: int | None = None
    cached: bool = False


class BenchRecord(Value):
    version: int = VERSION
    suite: str
    started: str
    command: str
    conditions: Conditions
    tasks: dict[str, str]
    """Each task's id and digest, in the suite's order."""
    repeats: int


class Timing(Value):
    """Seconds from the task to the agent's last word. Starting the container and grading are left out."""

    total: float
    model: float | None = None
    forks: float | None = None


class Footprint(Value):
    """What the model had cost its server by the end of a trial. None could not be seen."""

    load_seconds: float | None = None
    peak_bytes: int | None = None
    gpu_bytes: int | None = None


class Trial(Value):
    version: int = VERSION
    task: str
    digest: str
    repeat: int
    category: str
    level: str
    source: str = ""
    question: bool = False
    instruction: str
    verdict: Verdict
    kind: str | None = None
    """Why it failed, or what broke."""
    detail: str = ""
    """The grader's output, or the error."""
    claimed: bool = False
    answer: str = ""
    steps: int = 0
    usage: Usage = Usage()
    timing: Timing | None = None
    """None with the reply cache."""
    footprint: Footprint = Footprint()
    commit: str = ""
    hardware: str = ""
    events: tuple[StoredEvent, ...] = ()


class BenchResults(Value):
    name: str
    run: BenchRecord
    trials: tuple[Trial, ...]
