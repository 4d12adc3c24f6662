"""Who may do what in a room. Every decision here is a pure function."""

from dataclasses import dataclass, field
from typing import Literal

from harness.room.errors import RoomError

Role = Literal["owner", "guest", "ai", "agent"]
RequiredRight = Literal["nothing", "drive", "owner"]


@dataclass(frozen=True)
class Member:
    name: str
    role: Role
    granted: bool = False
    asking: bool = False
    """Has asked for drive, and got no answer yet."""
    away: bool = False
    """Lost their link, and keeps their drive for a while."""
    drives: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "drives", self.role == "owner" or self.granted)


def allows(member: Member, right: RequiredRight) -> bool:
    return {"nothing": True, "drive": member.drives, "owner": member.role == "owner"}[right]


def require(member: Member, right: RequiredRight, action: str = "do that") -> None:
    if not allows(member, right):
        raise RoomError(
            f"Only the owner can {action}."
            if right == "owner"
            else "You are watching. /ask the owner for drive."
        )


def ai_may_act(ai: Member, asker: Member | None) -> bool:
    """`asker` is None once they have left."""
    return ai.drives and asker is not None and asker.drives


def may_stop(member: Member, asker: str) -> bool:
    return member.drives or member.name == asker
