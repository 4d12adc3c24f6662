"""The connection to the process that holds the terminal: a room, or a host of our own."""

import asyncio
import itertools
import json
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import Any

from harness.room.limits import REQUEST_BYTES
from harness.room.storage.folder import VERSION, RoomFolder
from harness.sandbox_source import SandboxSource
from harness.value import Value
from sandbox.errors import CodriverError

Note = Callable[[str], None]
"""Takes a line for the person who runs the client."""


class McpPlan(Value):
    """What a host is asked for."""

    source: SandboxSource
    timeout: float


class HostReply(Value):
    text: str
    failed: bool
    exit_code: int | None = None
    waiting_for_input: bool = False


class HostLink:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, on_note: Note) -> None:
        self._writer = writer
        self._on_note = on_note
        self._numbers = itertools.count(1)
        self._awaited: dict[int, asyncio.Future[HostReply]] = {}
        self._on_progress: dict[int, Note] = {}
        self._welcome: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._why_gone = "The process that held the terminal has ended."
        self._listening = asyncio.create_task(self._listen(reader))

    async def welcome(self) -> str:
        """What the agent should know about the sandbox."""
        await self._until(self._welcome)
        if not self._welcome.done():
            raise CodriverError(self._why_gone)
        return self._welcome.result()

    async def call(self, name: str, arguments: object, on_progress: Note) -> HostReply:
        """Cancelling it stops the command."""
        number = next(self._numbers)
        reply: asyncio.Future[HostReply] = asyncio.get_running_loop().create_future()
        self._awaited[number], self._on_progress[number] = reply, on_progress
        try:
            self.send(id=number, name=name, arguments=arguments)
            await self._until(reply)
        except CodriverError as error:
            return HostReply(text=str(error), failed=True)
        except asyncio.CancelledError:
            self.send(cancel=number)
            raise
        finally:
            del self._awaited[number], self._on_progress[number]
        if reply.done():
            return reply.result()
        return HostReply(text=f"{self._why_gone} Ask the user to restart this MCP server.", failed=True)

    def send(self, **message: object) -> None:
        line = json.dumps(message).encode() + b"\n"
        if len(line) > REQUEST_BYTES:
            raise CodriverError(
                f"The call is over {REQUEST_BYTES >> 20} MiB, so it was not run. Split it up."
            )
        if not self._listening.done():
            self._writer.write(line)

    async def close(self) -> None:
        """Returns once the other end has tidied up."""
        with suppress(OSError):
            self._writer.write_eof()
        await asyncio.wait([self._listening])
        self._writer.close()

    async def _until(self, answer: asyncio.Future[Any]) -> None:
        await asyncio.wait([answer, self._listening], return_when=asyncio.FIRST_COMPLETED)

    async def _listen(self, reader: asyncio.StreamReader) -> None:
        with suppress(OSError):
            while (line := await reader.readline()).endswith(b"\n"):
                match json.loads(line):
                    case {"id": int(number), "reply": reply} if number in self._awaited:
                        self._awaited[number].set_result(HostReply.model_validate(reply))
                    case {"id": int(number), "progress": str(words)} if number in self._on_progress:
                        self._on_progress[number](words)
                    case {"welcome": str(words)}:
                        self._welcome.set_result(words)
                    case {"note": str(words)}:
                        self._on_note(words)
                    case {"error": str(words)}:
                        self._why_gone = words


def to_room(
    room: str, name: str | None, timeout: float, on_note: Note
) -> AbstractAsyncContextManager[HostLink]:
    first = {"version": VERSION, "do": "agent", "name": name, "timeout": timeout}
    return _opened(RoomFolder(room).connect(), first, on_note)


def to_own_host(plan: McpPlan, on_note: Note) -> AbstractAsyncContextManager[HostLink]:
    """Clients kill a server's process group soon after they hang up, so the host is outside ours."""
    ours, theirs = socket.socketpair()
    with theirs:
        # -P, or a module in the client's current folder could shadow one of ours.
        command = [sys.executable, "-P", "-m", "harness.mcp.host"]
        subprocess.Popen(command, stdin=theirs.fileno(), stdout=subprocess.DEVNULL, start_new_session=True)
    return _opened(ours, plan.model_dump(mode="json"), on_note)


@asynccontextmanager
async def _opened(
    connection: socket.socket, first: Mapping[str, object], on_note: Note
) -> AsyncIterator[HostLink]:
    link = HostLink(*await asyncio.open_unix_connection(sock=connection, limit=REQUEST_BYTES), on_note)
    try:
        link.send(**first)
        yield link
    finally:
        await link.close()
