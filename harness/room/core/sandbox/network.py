"""The sandbox's hosts and ports: opening them, and telling what was refused or has begun to listen."""

import asyncio
import time
from collections import Counter
from contextlib import suppress

from harness.room import limits
from harness.room.core.context import RoomContext
from harness.room.core.state import RoomPort
from harness.room.names import ROOM
from sandbox.errors import SandboxError
from sandbox.network.log import LoggedConnection
from sandbox.network.messages import for_user
from sandbox.network.rules import authority

_POLL_SECONDS = 0.5
_POLLS_AFTER_OUTPUT = 20
_IDLE_SECONDS = 15
_MOST_PORTS = 20
_MOST_RECORDED = 50
_VERBS = {"connected": "connected to", "refused": "refused", "failed": "could not reach"}


class Network:
    def __init__(self, room: RoomContext) -> None:
        self._room = room
        self._box, self._tail = room.box, room.box.connections()
        self._rate_limit = limits.RateLimit(limits.NETWORK_LINES, limits.NETWORK_LINES_SECONDS)
        self._announced: dict[str, float] = {}
        self.ports = self._find_ports(set())

    async def allow(self, hosts: list[str]) -> str | None:
        room, box = self._room, self._room.box
        for host in hosts:
            room.chat.announce(room.owner.name, "allowed", await box.allow(host))
        allowed = ", ".join(box.allowed) or ("every host" if box.network else "no host")
        return None if hosts else f"The sandbox may reach {allowed}. Add one with /allow HOST."

    async def publish(self, ports: list[str]) -> str | None:
        room = self._room
        for port in ports:
            published = await room.box.publish(port)
            self.poll()
            room.chat.announce(room.owner.name, "published:", str(published))
        listed = "\n".join(map(str, room.box.published))
        return None if ports else listed or "No port is published. Open one with /publish PORT."

    async def watch(self) -> None:
        """Runs while the room is open: often while the terminal is in use, and seldom while it is idle."""
        output_came = self._room.output_came
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_IDLE_SECONDS):
                    await output_came.wait()
            for _ in range(_POLLS_AFTER_OUTPUT if output_came.is_set() else 1):
                output_came.clear()
                await asyncio.sleep(_POLL_SECONDS)
                self.poll()

    def poll(self) -> None:
        box = self._room.box
        if box is not self._box:
            self._box, self._tail = box, box.connections()
        with suppress(SandboxError):  # it may be in the middle of a load
            connections, ports = self._tail.read(), self._find_ports(box.listening_ports())
            self._record(connections)
            new = [each.port for each in ports if each.host_port is None and each not in self.ports]
            listening = [f"Port {port} is listening. To open it: /publish {port}" for port in new]
            for line in (*for_user(connections), *listening):
                self._announce(line)
            if ports != self.ports:
                self.ports = ports
                self._room.changed()

    def record_the_rest(self) -> None:
        self._record(self._tail.read())

    def _find_ports(self, listening: set[int]) -> tuple[RoomPort, ...]:
        published = {each.port: each.host_port for each in self._box.published}
        others = sorted(listening - published.keys())[:_MOST_PORTS]
        return tuple(RoomPort(port, published.get(port)) for port in sorted([*published, *others]))

    def _record(self, connections: list[LoggedConnection]) -> None:
        journal = self._room.journal
        counts = list(
            Counter((each.outcome, authority(each.host, each.port)) for each in connections).items()
        )
        for (outcome, where), times in counts[:_MOST_RECORDED]:
            journal.write("the proxy", _VERBS[outcome], where + f" ({times} times)" * (times > 1))
        if rest := sum(times for _, times in counts[_MOST_RECORDED:]):
            journal.write("the proxy", "was asked for", f"{rest} more connections")

    def _announce(self, line: str) -> None:
        """A program that tries again and again must not drown the chat."""
        now = time.monotonic()
        self._announced = {
            old: at for old, at in self._announced.items() if now - at < limits.NETWORK_LINES_SECONDS
        }
        if line not in self._announced and not self._rate_limit.reached(now):
            self._announced[line] = now
            self._rate_limit.count(now)
            self._room.chat.tell("question", ROOM, "notes:", line)
