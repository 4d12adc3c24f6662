"""The process that holds the sandbox. Its stdin is a socket to the server. When that ends, it tidies up."""

import asyncio
import json
import os
import signal
import socket
from contextlib import suppress

from harness.agent.external.server import describe_sandbox, serve_calls
from harness.mcp.client_run import ClientRun
from harness.mcp.host_link import McpPlan
from harness.room.limits import REQUEST_BYTES
from sandbox.errors import CodriverError
from sandbox.setup import SetupProgress


async def _host(connection: socket.socket) -> None:
    reader, writer = await asyncio.open_unix_connection(sock=connection, limit=REQUEST_BYTES)
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, connection.shutdown, socket.SHUT_RD)

    def write(**message: object) -> None:
        if not writer.is_closing():
            writer.write(json.dumps(message).encode() + b"\n")

    def note_step(progress: SetupProgress) -> None:
        if progress.step and not progress.line:
            write(note=progress.step)

    if not (line := await reader.readline()):
        return
    plan = McpPlan.model_validate(json.loads(line))
    try:
        async with plan.source.open(on_progress=note_step) as box:
            for warning in (*box.warnings, *(f"The sandbox's {each}" for each in box.published)):
                write(note=warning)
            notes = plan.source.notes and f"\n\nThe project's notes:\n{plan.source.notes}"
            write(welcome=describe_sandbox(box, plan.timeout) + notes)
            client_run = ClientRun(box, plan.timeout, owns_sandbox=plan.source.sandbox is None)
            try:
                await serve_calls(reader, write, client_run.perform)
            finally:
                if note := await client_run.end():
                    write(note=note)
    except CodriverError as error:
        write(error=str(error))
    writer.close()
    with suppress(OSError):
        await writer.wait_closed()


if __name__ == "__main__":
    connection = socket.socket(fileno=os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # so that no child keeps the socket open
    asyncio.run(_host(connection))
