"""The agent: one loop that takes a task to an honest outcome."""

from harness.agent.approval import Approver, Decision
from harness.agent.open_model import open_model
from harness.agent.outcome import Outcome
from harness.agent.settings import RunSettings
from harness.agent.task import run_task
from harness.calls import Call
from harness.errors import CodriverError

__all__ = [
    "Approver",
    "Call",
    "CodriverError",
    "Decision",
    "Outcome",
    "RunSettings",
    "open_model",
    "run_task",
]
