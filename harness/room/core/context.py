"""What the parts of a room have in common."""

import asyncio
from pathlib import Path

from harness.room.core.agent_turns import AgentTurns
from harness.room.core.chat import Chat
from harness.room.core.jobs import Jobs
from harness.room.core.members.rights import Member
from harness.room.core.members.roster import Roster
from harness.room.core.redraw import RedrawScheduler
from harness.room.core.setup import RoomSetup
from harness.room.names import ROOM
from harness.room.storage.invites import Invites
from harness.room.storage.journal import ACTS, RoomJournal
from harness.room.terminal.shared import SharedTerminal
from sandbox import Sandbox


class RoomContext:
    """A room without its parts: its connections, AI and snapshots each get this, and not each other."""

    def __init__(self, name: str, owner: str, box: Sandbox, folder: Path, setup: RoomSetup) -> None:
        self.name = name
        self.box = box
        self.setup = setup
        self.owner = Member(owner, "owner")
        self.closing = asyncio.Event()
        self.output_came = asyncio.Event()
        self.jobs = Jobs()
        self.redraws = RedrawScheduler()
        self.roster = Roster(self.owner, self.changed)
        self.invites = Invites(folder / "invites.json") if setup.invites is None else setup.invites
        self.chat: Chat = Chat(lambda who, act, text: self.journal.write(who, act, text), self.changed)
        self.journal: RoomJournal = RoomJournal(
            folder / ACTS, self.chat.warn, lambda text: self.box.secrets.hide(text)
        )
        self.turns = AgentTurns(self.chat, owner, self.changed)
        self.shared = SharedTerminal(
            setup.scrollback,
            record=self.journal.write,
            on_output=self._output,
            on_cleared=self._cleared,
            on_command=setup.on_command,
            turn_holder=lambda: self.turns.last_holder,
        )
        self.revision = 0

    def changed(self) -> None:
        """Call it when anything but the terminal has changed."""
        self.revision += 1
        self.redraws.refresh()

    def ask_for_drive(self, member: Member) -> None:
        self.roster.change(member.name, asking=True)
        self.chat.tell("question", member.name, "asks for drive:", f"/grant {member.name}")

    def lacks(self, command: str) -> bool:
        """Whether one of the room's own slash commands was taken away or replaced."""
        return command in self.setup.commands

    def _output(self) -> None:
        self.output_came.set()
        self.redraws.output_came()

    def _cleared(self, who: str) -> None:
        self.chat.announce(ROOM, "cleared", f"the line that {who} left unfinished")
