"""What a room says no to."""

from harness.errors import CodriverError


class RoomError(CodriverError):
    """A room cannot do what was asked. Inside a room, only the one who asked sees the message."""


class Announced(RoomError):
    """The whole room has been told already."""
