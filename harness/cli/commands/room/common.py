"""What the `codriver room` commands share."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument

if TYPE_CHECKING:
    from harness.room.storage.folder import RoomFolder

Name = Annotated[str, Argument(metavar="NAME", help="The room's name.")]


def room_folder(name: str) -> "RoomFolder":
    from harness.room.storage.folder import RoomFolder

    return RoomFolder(name)


def command_for(name: str, saved: int | None = None) -> str:
    """With {} for the verb."""
    return f"codriver room {{}} {name}" + (f" --saved {saved}" if saved else "")
