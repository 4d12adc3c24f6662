"""A host in a process of its own. It reads a plan on stdin, and answers with one line once it is ready."""

import asyncio
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from harness.room.errors import RoomError
from harness.room.storage.folder import RoomFolder
from harness.value import Value
from sandbox.errors import CodriverError

OnReady = Callable[[list[str]], None]
"""Takes what the owner should know."""


def spawn(module: str, plan: Value, folder: RoomFolder) -> list[str]:
    """Start `module` and wait until it is ready. Returns its notes."""
    # -P, or a module in the owner's current folder could shadow one of ours.
    command = [sys.executable, "-P", "-m", module]
    with folder.log.open("ab") as log:
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=log, cwd="/", start_new_session=True
        )
    assert process.stdin and process.stdout
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with process.stdin, suppress(BrokenPipeError):
            process.stdin.write(json.dumps(plan.model_dump(mode="json")).encode())
        with process.stdout:
            line = process.stdout.readline()
    except KeyboardInterrupt:
        process.terminate()
        process.wait()
        raise
    finally:
        signal.signal(signal.SIGTERM, before)
    if not line:
        process.wait()
        raise RoomError(f"The {folder.NOUN}'s process ended early. See {folder.log}")
    if "error" in (reply := json.loads(line)):
        process.wait()
        if not folder.exists() and not folder.is_locked():
            shutil.rmtree(folder.path, ignore_errors=True)
        raise RoomError(reply["error"])
    return list(reply["notes"])


def run_host(folder: RoomFolder, serve: Callable[[OnReady], Coroutine[Any, Any, None]]) -> None:
    """The other end of `spawn`. A signal cancels `serve`, until that sets a handler of its own."""

    async def main() -> None:
        with folder.held():
            task = asyncio.create_task(serve(lambda notes: _report(notes=notes)))
            on_signals(lambda: task.cancelling() or task.cancel())
            with suppress(asyncio.CancelledError):
                await task

    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))  # a browser opens six connections
    try:
        asyncio.run(main())
    except CodriverError as error:
        _report(error=str(error))
        sys.exit(2)


def on_signals(handler: Callable[[], object]) -> None:
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, handler)


def _report(**message: object) -> None:
    """The one line for `spawn`. All that is printed later goes to the log."""
    with suppress(OSError):
        os.write(1, json.dumps(message).encode() + b"\n")
    os.dup2(2, 1)
