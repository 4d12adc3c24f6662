"""What `lab open` asks of the lab's process, and where a lab is kept."""

from harness.room.plan import Plan
from harness.room.storage.folder import RoomFolder


class LabPlan(Plan):
    students: int = 1
    """How many are expected. The machine must have room for them."""
    has_model: bool = True
    """A starter that is not set up will take no memory."""


class LabFolder(RoomFolder):
    NOUN = "lab"
