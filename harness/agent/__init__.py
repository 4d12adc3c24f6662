"""The agent: one loop that takes a task to an honest outcome."""

from harness.agent.approval import Approver, Decision
from harness.agent.journal import events
from harness.agent.journal.events import Event
from harness.agent.open_model import open_model
from harness.agent.outcome import Command, Outcome
from harness.agent.settings import EarlierTask, RunSettings
from harness.agent.task import run_task
from harness.calls import Call, Fault
from sandbox.errors import CodriverError

__all__ = [
    "Approver",
    "Call",
    "CodriverError",
    "Command",
    "Decision",
    "EarlierTask",
    "Event",
    "Fault",
    "Outcome",
    "RunSettings",
    "events",
    "open_model",
    "run_task",
]
