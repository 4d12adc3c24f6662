"""What there is to know about a room, as plain values. It is the same for everyone."""

from dataclasses import dataclass
from typing import Literal

from harness.room.core.chat import ChatLine
from harness.room.core.members.rights import Member

Mood = Literal["calm", "busy", "waiting", "good", "bad"]


@dataclass(frozen=True)
class Step:
    """One call of the AI."""

    text: str
    running: bool = True
    exit_code: int | None = None
    failed: bool = False


@dataclass(frozen=True)
class TaskState:
    number: int
    asker: str
    text: str
    commands: tuple[Step, ...] = ()
    outcome: str = ""
    """Once it has ended: `verified`, `claimed` or `stopped: REASON`."""
    summary: str = ""


@dataclass(frozen=True)
class AiState:
    status: str = "AI idle"
    mood: Mood = "calm"
    model: str = ""
    queued: int = 0
    task: TaskState | None = None
    """The one under way, or else the last."""


@dataclass(frozen=True)
class Approval:
    """A call that waits for the owner, with what it did in a copy if it was `previewed`."""

    who: str
    call: str
    line: ChatLine
    previewed: bool = False
    deleted: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()
    added: tuple[str, ...] = ()
    damage: tuple[str, ...] = ()


@dataclass(frozen=True)
class RoomPort:
    port: int
    host_port: int | None
    """None while something listens there, but it is not published."""


@dataclass(frozen=True)
class RoomState:
    name: str
    owner: str
    members: tuple[Member, ...]
    ai: AiState = AiState()
    approval: Approval | None = None
    snapshots: tuple[str, ...] = ()
    has_workspace: bool = False
    ports: tuple[RoomPort, ...] = ()
    pinned: str = ""
    status: str = ""
    showing: str = ""
    """Names the screen that is shown, read only, in place of the room's own."""
    starts_in_shell: bool = False
