"""Calls from an agent elsewhere, as JSON lines on a socket. `harness.mcp.host_link` is the other end.

In come `{id, name, arguments}` and `{cancel: id}`. Out go `{id, progress}` and then `{id, reply}`.
"""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from harness.agent.before_task import refresh
from harness.agent.external.calls import checked_call
from harness.agent.journal.events import CallFinished
from harness.calls import Call
from sandbox import Sandbox
from sandbox.errors import CodriverError

RUNNING = "Still running"

Report = Callable[[str], None]
"""Takes a line on how a call is getting on."""
Perform = Callable[[Call, Report], Awaitable[CallFinished]]


class WorkspaceRefresher:
    """An external agent has no tasks that we know of, so the copy is refreshed before each of its calls."""

    def __init__(self) -> None:
        self._said: list[str] = []

    async def before_call(self, box: Sandbox, call: Call) -> str:
        """What to tell the agent first. A conflict that still stands is not repeated."""
        if call.name == "send_input":
            return ""
        lines = await refresh(box, call.arguments.get("path") or call.arguments.get("command", ""))
        news, self._said = [line for line in lines if line not in self._said], lines
        return "".join(f"[for the user: {line}]\n" for line in news)


def describe_sandbox(box: Sandbox, timeout: float) -> str:
    """What the agent is told before its first call."""
    sentences = [
        f"These tools work in a Linux container {'with a' if box.network else 'with no'} network.",
        "It has one lasting bash on a terminal: the folder, variables and jobs stay between calls.",
        f"It started in {box.start_dir}, and file paths follow its folder.",
        f"A command is stopped after {timeout:g} s. For a longer one, give a timeout or use the background.",
        "One that waits for input returns early: answer it with send_input.",
    ]
    if box.allowed:
        sentences.append(f"Its HTTP proxy reaches only these hosts: {', '.join(box.allowed)}.")
    if box.workspace:
        sentences.append(
            "/workspace is a copy of the user's folder. They review and apply its changes, "
            f"which they can do at any time with `codriver sandbox apply {box.name}`."
        )
    return " ".join(sentences)


async def serve_calls(reader: asyncio.StreamReader, write: Callable[..., None], perform: Perform) -> None:
    """Until the agent goes away, which stops its command. Calls run one at a time, in order."""
    turn = asyncio.Lock()
    tasks: dict[int, asyncio.Task[None]] = {}

    async def answer(number: int, name: str, arguments: object) -> None:
        def report(words: str) -> None:
            write(id=number, progress=words)

        try:
            call = checked_call(name, arguments, f"call-{number}")
            if turn.locked():
                report("Waiting for an earlier call")
            async with turn:
                report(RUNNING)
                result = await perform(call, report)
        except Exception as error:  # whatever it is, the agent must not be left waiting
            if not isinstance(error, CodriverError):
                logging.exception("An external agent's call failed")
            write(id=number, reply={"text": str(error) or repr(error), "failed": True})
        else:
            ending = result.model_dump(include={"failed", "exit_code", "waiting_for_input"})
            write(id=number, reply={"text": result.observation, **ending})

    try:
        with suppress(OSError):
            while (line := await reader.readline()).endswith(b"\n"):
                tasks = {number: task for number, task in tasks.items() if not task.done()}
                match json.loads(line):
                    case {"id": int(number), "name": str(name), "arguments": arguments}:
                        tasks[number] = asyncio.create_task(answer(number, name, arguments))
                    case {"cancel": int(number)} if number in tasks:
                        tasks[number].cancel()
    finally:
        for task in tasks.values():
            task.cancel()
        await asyncio.gather(*tasks.values(), return_exceptions=True)
