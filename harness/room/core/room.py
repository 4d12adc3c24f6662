"""The room: its parts, and the acts that concern several of them."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from harness.room.core.ai.mcp_agent import McpAgent
from harness.room.core.ai.queue import AiQueue
from harness.room.core.connections import Connections
from harness.room.core.context import RoomContext
from harness.room.core.members.connection import Farewell
from harness.room.core.members.rate_limit import GuestRateLimit
from harness.room.core.members.rights import Member
from harness.room.core.sandbox.network import Network
from harness.room.core.sandbox.snapshots import Snapshots
from harness.room.core.sandbox.workspace import Workspace
from harness.room.core.setup import AiSetup, RoomSetup
from harness.room.core.state import RoomState
from harness.room.errors import RoomError
from harness.room.names import ROOM, guest_name
from harness.room.storage.invites import Way
from harness.room.terminal.emulator import Emulator
from harness.room.terminal.stream import Stream
from sandbox import Sandbox


class Room(RoomContext):
    """Nothing here checks a right. People act through a `Presence`, which does."""

    def __init__(
        self, name: str, owner: str, box: Sandbox, folder: Path, ai: AiSetup, setup: RoomSetup | None = None
    ) -> None:
        super().__init__(name, owner, box, folder, setup or RoomSetup())
        self.needs_approval = ai.needs_approval
        self.agents: dict[str, McpAgent] = {}
        self.snapshots = Snapshots(self, self.halt_work)
        self.ai: AiQueue = AiQueue(self, ai, self.snapshots)
        self.workspace = Workspace(self)
        self.network = Network(self)
        self.connections = Connections(self, self.ai.rights_changed)
        self.shared.check_connections = self.connections.check_connections
        self.rate_limits: dict[str, GuestRateLimit] = defaultdict(GuestRateLimit)
        self.last_key_at: float | None = None
        self.stream = self._own_stream = Stream(self.shared.screen)
        self._pinned = self._status = self._showing = ""
        self._state: tuple[int, RoomState] | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.shared.connect(self.box.terminal)
        self.chat.announce(self.owner.name, "opened", f"the room {self.name}")
        for warning in self.box.warnings if self.setup.shows_warnings else ():
            self.chat.announce(ROOM, "warns:", warning)
        for published in self.box.published:
            self.chat.announce(ROOM, "notes:", str(published))
        loops = [self.redraws.run(), self.ai.work(), self.shared.watch_typists()]
        if not (self.lacks("/allow") and self.lacks("/publish")):
            loops.append(self.network.watch())
        tasks = [asyncio.create_task(loop) for loop in loops]
        for task in tasks:
            task.add_done_callback(lambda _: self.closing.set())
        try:
            yield
        finally:
            self.closing.set()
            self.connections.remove_all(self.farewell)
            await self.halt_work(self.farewell.words)
            for agent in list(self.agents.values()):
                agent.disconnect(self.farewell.words)
            await self.jobs.close()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await self.snapshots.close()
            self.network.record_the_rest()
            self.shared.disconnect()
            self.chat.announce(ROOM, "closed")
            self.journal.close()

    @property
    def farewell(self) -> Farewell:
        return Farewell("closed", f"The room {self.name} has closed.")

    async def halt_work(self, why: str) -> None:
        await asyncio.gather(self.ai.halt(), *(agent.halt(why) for agent in self.agents.values()))

    async def replace_box(self, renew: Callable[[], Awaitable[Sandbox]]) -> None:
        """People stay while their sandbox is swapped. `renew` ends the old one, or resets it."""
        async with self.jobs.exclusive("The sandbox is being reset"):
            await self.snapshots.swap(renew)

    # What people see

    def state(self) -> RoomState:
        if self._state is None or self._state[0] != self.revision:
            state = RoomState(
                self.name,
                self.owner.name,
                tuple(self.roster.members.values()),
                ai=self.ai.state(),
                approval=self.turns.approval,
                snapshots=self.snapshots.names,
                has_workspace=self.box.workspace is not None,
                ports=self.network.ports,
                pinned=self._pinned,
                status=self._status,
                showing=self._showing,
                starts_in_shell=bool(self.setup.drivers),
            )
            self._state = (self.revision, state)
        return self._state[1]

    def pin(self, text: str) -> None:
        self._pinned = text
        self.changed()

    def set_status(self, text: str) -> None:
        self._status = text
        self.changed()

    def show(self, screen: Emulator | None, label: str = "another screen") -> None:
        """Read only, in place of the room's own terminal. Call `repaint` after you feed it."""
        if screen is not self.stream.screen:
            self.stream = self._own_stream if screen is None else Stream(screen)
        self._showing = "" if screen is None else label
        self.changed()

    def repaint(self) -> None:
        self.redraws.refresh()

    # Guests

    def how_to_invite(self) -> str:
        return f"To invite, in another window: codriver room invite {self.name} GUEST..."

    def invite(self, names: list[str], seconds: float, way: Way = "ssh") -> list[str]:
        """A token for each."""
        guests, present = [guest_name(name, self.owner.name) for name in names], self.roster.visitors()
        if here := [each.name for each in map(self.roster.find, guests) if each and not each.away]:
            raise RoomError(f"{here[0]} is in the room. Withdraw their invite before you make a new one.")
        tokens = self.invites.issue(guests, time.time(), seconds, present, way=way)
        for away in filter(None, map(self.roster.find, guests)):  # the new invite may go to someone else
            self.connections.stop_waiting_for(away.name)
        self.journal.write(self.owner.name, "invited", ", ".join(guests))
        return tokens

    def kick(self, guest: str) -> None:
        self._remove_guest(guest, "kicked", Farewell("kicked", "The owner removed you from the room."))

    def withdraw(self, guests: list[str]) -> None:
        farewell = Farewell("withdrawn", "The owner withdrew your invite.")
        # Unknown names go last, so that their error leaves nobody else in.
        for guest in sorted(guests, key=lambda guest: self.invites.of(guest) is None):
            self._remove_guest(guest, "withdrew the invite of", farewell)

    def _remove_guest(self, guest: str, act: str, farewell: Farewell) -> None:
        member, invite = self.roster.find(guest), self.invites.of(guest)
        if member and member.role == "agent":
            self.chat.announce(self.owner.name, act, member.name)
            self.agents[member.name].disconnect(farewell.words)
            return
        if invite is None or member == self.owner:
            raise RoomError(f"No guest called {guest[:40]} is here or invited.")
        name = member.name if member else invite.guest
        self.chat.announce(self.owner.name, act, name)
        self.connections.remove_all(farewell, name)
        self.ai.drop(name)
        self.invites.withdraw(guest, "kicked" if farewell.reason == "kicked" else "withdrawn")

    # Drive

    def set_drive(self, members: list[Member], granted: bool) -> None:
        for member in dict.fromkeys(members):
            self.roster.change(member.name, granted=granted, asking=False)
            if not granted:
                self.shared.withdraw(member.name)
                if agent := self.agents.get(member.name):
                    agent.stop("The room's owner revoked your drive.")
            if granted != member.granted:
                self.connections.drive_changed(member.name, granted)
        self.ai.rights_changed()
        self.connections.fit_terminal()

    def revoke_all(self) -> None:
        self.chat.announce(self.owner.name, "revoked drive from", "everyone")
        self.set_drive(self.roster.everyone_else(), granted=False)
        self.ai.drop()
