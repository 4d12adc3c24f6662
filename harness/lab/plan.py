"""What `lab open` asks of the lab's process, and where a lab is kept."""

from harness.room.plan import RoomPlan
from harness.room.storage.folder import RoomFolder
from harness.sandbox_source import SandboxSource
from sandbox.errors import CodriverError


class LabPlan(RoomPlan):
    students: int = 1
    """How many are expected. The machine must have room for them."""
    has_model: bool = True
    """A starter that is not set up will take no memory."""


class LabFolder(RoomFolder):
    NOUN = "lab"


def require_shareable(source: SandboxSource) -> None:
    """Refuses what one sandbox can have and a class cannot."""
    if source.network:
        raise CodriverError("With --network, students could reach each other's machines. Use --allow HOST.")
    ports = (*source.publish, *(source.project.publish if source.project else ()))
    if fixed := [port for port in ports if ":" in port]:
        raise CodriverError(f"Students cannot share the host's port in {fixed[0]}. Publish it without one.")
