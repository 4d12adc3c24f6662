"""Runs a set-up in a sandbox of its own, unless its result is kept already."""

import asyncio
import codecs
import re
from collections.abc import Callable
from typing import NamedTuple

from sandbox import manage
from sandbox.box import Sandbox
from sandbox.errors import SandboxError
from sandbox.network.rules import EVERY_PUBLIC_HOST
from sandbox.results import CommandResult, Prepared
from sandbox.setup import cache
from sandbox.setup.cache import Slot
from sandbox.setup.recipe import Setup
from sandbox.threads import finish

_STEP_SECONDS = 3600
_LAST_LINES = 40
_LOCK_POLL_SECONDS = 0.2
_ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_TROUBLES = {
    "memory": "ran out of memory",
    "processes": "started too many processes",
    "disk": "filled the sandbox's disk",
    "container_gone": "lost its container",
}


class Progress(NamedTuple):
    step: str
    """Empty once it is done."""
    line: str = ""
    """The last that the step printed. Empty as it begins."""


OnProgress = Callable[[Progress], None]


async def prepare(setup: Setup, on_progress: OnProgress = lambda _: None) -> Prepared:
    slot, key = Slot.of(setup), await finish(setup.key)
    has_waited = False
    while not (prepared := await finish(slot.find, setup, key)):
        is_ours = False
        try:
            with slot.lock() as is_ours:
                if is_ours:
                    return await finish(slot.find, setup, key) or await _build(setup, slot, key, on_progress)
        except OSError as error:
            cure = "Set XDG_STATE_HOME to a folder that you can write."
            raise SandboxError(f"Cannot write to {slot.folder}: {error.strerror}. {cure}") from error
        finally:
            if is_ours:
                await finish(cache.sweep)
        if not has_waited:
            on_progress(Progress("Waiting for another codriver, which is setting this project up"))
        has_waited = True
        await asyncio.sleep(_LOCK_POLL_SECONDS)
    return prepared


async def _build(setup: Setup, slot: Slot, key: str, on_progress: OnProgress) -> Prepared:
    await finish(manage.remove_sandbox, slot.sandbox_name)  # what a killed set-up left
    steps, whose = setup.steps(), f" {setup.role}" if setup.role else ""
    async with Sandbox.start(
        image=setup.image,
        name=slot.sandbox_name,
        workspace=setup.workspace,
        include=setup.selection.include,
        exclude=setup.selection.exclude,
        limits=setup.limits,
        capabilities=setup.capabilities,
        env=setup.env,
        secrets=setup.secrets,
        network=setup.network,
        allow=() if setup.network else (EVERY_PUBLIC_HOST, *setup.allow),
    ) as box:
        # Or `git config --global` would write to the copy of the user's settings, which the image lacks.
        await box.check(": >>~/.gitconfig")
        for number, (shown, command) in enumerate(steps, start=1):
            await _run(box, f"Setting up{whose} ({number}/{len(steps)}): {shown}", command, on_progress)
        await box.check("[[ -s ~/.gitconfig ]] || rm -f ~/.gitconfig")
        on_progress(Progress("Saving the set-up, for the next starts"))
        prepared = slot.draft()
        base = await box.turn_into(prepared, {cache.LABEL: str(prepared.place)})
    slot.keep(prepared, setup, key, base)
    on_progress(Progress(""))
    return prepared


async def _run(box: Sandbox, step: str, command: str, on_progress: OnProgress) -> None:
    decoder, loop = codecs.getincrementaldecoder("utf-8")("replace"), asyncio.get_running_loop()

    def on_output(chunk: bytes) -> None:
        if lines := _ESCAPES.sub("", decoder.decode(chunk)[-2000:]).strip().splitlines():
            loop.call_soon_threadsafe(on_progress, Progress(step, box.secrets.hide(lines[-1])))

    on_progress(Progress(step))
    result = await box.check(command, timeout=_STEP_SECONDS, on_output=on_output)
    if result.exit_code != 0:
        lines = box.secrets.hide(result.output).rstrip().splitlines()[-_LAST_LINES:]
        said = "".join(f"\n    {line}" for line in lines)
        cure = "Nothing was kept. Mend the cause or codriver.yaml, and start again."
        raise SandboxError(f"{step}\n{_how_it_failed(result)}{said and ' It printed:'}{said}\n{cure}")


def _how_it_failed(result: CommandResult) -> str:
    if result.trouble:
        return f"This step {_TROUBLES[result.trouble]}."
    if result.timed_out:
        return "This step was stopped after an hour. A program that keeps running belongs under `services`."
    return f"This step failed with exit code {result.exit_code}."
