"""What the lab's commands share."""

from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument

if TYPE_CHECKING:
    from harness.lab.plan import LabFolder

Name = Annotated[str, Argument(metavar="NAME", help="The lab's name.")]
Student = Annotated[str, Argument(metavar="STUDENT", help="Whose.")]


def lab_folder(name: str) -> "LabFolder":
    from harness.lab.plan import LabFolder

    return LabFolder(name)


def send_request(name: str, do: str, **details: Any) -> Any:
    from harness.room.unix import client

    return client.request(lab_folder(name), do, **details)
