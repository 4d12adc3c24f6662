"""What the rooms of a class have in common."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from harness.agent.settings import RunSettings
from harness.lab.definition import LabDefinition
from harness.lab.handouts import Handouts
from harness.lab.results.progress import Gradebook
from harness.lab.tutor.model_queue import ModelQueue
from harness.room.storage.invites import Invites

INSTRUCTOR, LAB, TUTOR = "instructor", "lab", "tutor"
"""Who their lines in the chat are from."""


@dataclass(frozen=True)
class LabContext:
    name: str
    definition: LabDefinition
    opening: Path
    invites: Invites
    gradebook: Gradebook
    handouts: Handouts
    model: ModelQueue
    settings: RunSettings
    needs_approval: bool
    changed: Callable[[], None]
    """Tells the instructor's page that there is news."""
