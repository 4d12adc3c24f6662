"""One command of a set-up: its progress, and what is said when it fails."""

import asyncio
import re
import shlex
from collections.abc import Callable
from typing import NamedTuple

from sandbox.environment import Secrets
from sandbox.errors import SandboxError
from sandbox.network.messages import for_user
from sandbox.network.variables import MARK, PRELUDE
from sandbox.results import CommandResult
from sandbox.sandbox import Sandbox

_NO_SECRETS = Secrets()
_STEP_SECONDS = 3600
_LAST_LINES = 40
_LONGEST_TAIL = 4096
_ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_TROUBLES = {
    "memory": "ran out of memory",
    "processes": "started too many processes",
    "disk": "filled the sandbox's disk",
    "container_gone": "lost its container",
}


class SetupProgress(NamedTuple):
    step: str
    """Empty once it is done."""
    line: str = ""
    """The last that the step printed. Empty as it begins."""


OnProgress = Callable[[SetupProgress], None]


async def run_step(
    box: Sandbox, step: str, command: str, on_progress: OnProgress, secrets: Secrets = _NO_SECRETS
) -> None:
    unfinished, loop = b"", asyncio.get_running_loop()

    def on_output(chunk: bytes) -> None:
        nonlocal unfinished
        ended, _, unfinished = (unfinished + chunk)[-_LONGEST_TAIL:].replace(b"\r", b"\n").rpartition(b"\n")
        if lines := _ESCAPES.sub("", ended.decode(errors="replace")).strip().splitlines():
            loop.call_soon_threadsafe(on_progress, SetupProgress(step, secrets.hide(lines[-1])))

    on_progress(SetupProgress(step))
    connections = box.connections()
    result = await box.check(_exporting(secrets) + command, timeout=_STEP_SECONDS, on_output=on_output)
    if result.exit_code != 0:
        lines = secrets.hide(result.output).rstrip().splitlines()[-_LAST_LINES:]
        said = "".join(f"\n    {line}" for line in lines)
        fix = "\n".join(
            [*for_user(connections.read(), how="--allow"), "Nothing was kept. Fix that, and start again."]
        )
        raise SandboxError(f"{step}\n{_how_it_failed(result)}{said and ' It printed:'}{said}\n{fix}")


def _exporting(secrets: Secrets) -> str:
    """As variables of the container they would stay in its image, empty, for starts that lack them."""
    pairs = [f"{name}={value}" for name, value in secrets.values.items() if name != "PATH"]
    # The proxy's variables come last, as in any other shell.
    return f"export {shlex.join(pairs)}; unset {MARK}; {PRELUDE}; " if pairs else ""


def _how_it_failed(result: CommandResult) -> str:
    if result.trouble:
        return f"This step {_TROUBLES[result.trouble]}."
    if result.timed_out:
        return "This step was stopped after an hour. A program that keeps running belongs under `services`."
    return f"This step failed with exit code {result.exit_code}."
