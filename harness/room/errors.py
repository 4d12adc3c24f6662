"""A room's errors."""

from sandbox.errors import CodriverError

INTERNAL_ERROR = "That failed, by a fault of codriver. The room's log has the cause."


class RoomError(CodriverError):
    """A room cannot do what was asked. Inside a room, only the one who asked sees the message."""


class Announced(RoomError):
    """The whole room has been told already."""
