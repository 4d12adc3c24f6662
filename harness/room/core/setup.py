"""A room's options, as the room's or the lab's host process gives them."""

from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field

from harness.agent.settings import RunSettings
from harness.models import Provider
from harness.room import limits
from harness.room.core.slash_command import SlashCommand
from harness.room.storage.invites import Invites
from harness.room.terminal.commands import FinishedCommand

Connect = Callable[[], AbstractAsyncContextManager[Provider]]


@dataclass(frozen=True)
class AiSetup:
    connect: Connect
    settings: RunSettings = field(default_factory=RunSettings)
    needs_approval: bool = False
    model: str = ""
    """Its name, as people read it."""
    choose: Callable[[str], tuple[Connect, str]] | None = None
    """For `/model`: from what was typed to a model and its name."""


@dataclass(frozen=True)
class RoomSetup:
    invites: Invites | None = None
    """If it shares them with other rooms."""
    drivers: Collection[str] = ()
    """Guests whose terminal it is. They come with drive and their keys in the shell, and set its size."""
    commands: Mapping[str, SlashCommand | None] = field(default_factory=dict)
    """More slash commands. None takes one of the room's own away."""
    scrollback: int = limits.SCROLLBACK_LINES
    on_command: Callable[[FinishedCommand], None] = lambda ran: None
    """Hears of each command that ends in the shell, a person's or the AI's."""
    shows_warnings: bool = True
    """The sandbox's, in the chat. They are for an owner, who in a lab is elsewhere."""
