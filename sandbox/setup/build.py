"""Runs a set-up in a sandbox of its own, unless its result is kept already."""

import asyncio
from contextlib import AbstractAsyncContextManager
from pathlib import Path

from sandbox.container.images import containerfile_instruction
from sandbox.environment import Secrets
from sandbox.lifecycle import manage
from sandbox.network.rules import EVERY_PUBLIC_HOST
from sandbox.results import SetupResult
from sandbox.sandbox import Sandbox
from sandbox.setup import cache
from sandbox.setup.cache import CacheSlot
from sandbox.setup.packages import install_command
from sandbox.setup.recipe import Setup
from sandbox.setup.steps import OnProgress, SetupProgress, run_step
from sandbox.state_files import write_error
from sandbox.threads import run_in_thread

_LOCK_POLL_SECONDS = 0.2


async def prepare(setup: Setup, on_progress: OnProgress = lambda _: None) -> SetupResult:
    slot, key = CacheSlot.of(setup), await run_in_thread(setup.key)
    has_waited = False
    while not (prepared := await run_in_thread(slot.find, setup, key)):
        is_ours = False
        try:
            with slot.lock() as is_ours:
                if is_ours:
                    return await run_in_thread(slot.find, setup, key) or await _build(
                        setup, slot, key, on_progress
                    )
        except OSError as error:
            raise write_error(slot.folder, error) from error
        finally:
            if is_ours:
                await run_in_thread(cache.prune)
        if not has_waited:
            on_progress(SetupProgress("Waiting for another codriver, which is setting this project up"))
        has_waited = True
        await asyncio.sleep(_LOCK_POLL_SECONDS)
    return prepared


async def _build(setup: Setup, slot: CacheSlot, key: str, on_progress: OnProgress) -> SetupResult:
    await run_in_thread(manage.remove_sandbox, slot.sandbox_name)  # what a killed set-up left
    title = f"Setting up {setup.role}".strip()
    with_packages, base = await run_in_thread(slot.find_packages, setup) or (None, "")
    if setup.packages and not with_packages:
        async with _start(setup, slot, None, None) as box:
            step = f"{title}: install {' '.join(setup.packages)}"
            await run_step(box, step, install_command(setup.packages), on_progress, Secrets(setup.secrets))
            with_packages, base = await _save(box, slot)
    if with_packages and not setup.steps():
        result = with_packages
    else:
        async with _start(setup, slot, setup.workspace, with_packages) as box:
            await _run_steps(box, title, setup, on_progress)
            result, began_with = await _save(box, slot)
            base = base or began_with
    slot.keep(setup, key, base, with_packages, result)
    on_progress(SetupProgress(""))
    return result


def _start(
    setup: Setup, slot: CacheSlot, workspace: Path | None, prepared: SetupResult | None
) -> AbstractAsyncContextManager[Sandbox]:
    return Sandbox.start(
        image=prepared.image if prepared else setup.image,
        name=slot.sandbox_name,
        workspace=workspace,
        include=setup.selection.include,
        exclude=setup.selection.exclude,
        limits=setup.limits,
        capabilities=setup.capabilities,
        env=setup.env if workspace else {},  # the packages' image outlasts a change of them
        secrets={"PATH": setup.secrets["PATH"]} if "PATH" in setup.secrets else {},  # steps export the rest
        network=setup.network,
        allow=() if setup.network else (EVERY_PUBLIC_HOST, *setup.allow),
    )


async def _run_steps(box: Sandbox, title: str, setup: Setup, on_progress: OnProgress) -> None:
    steps, secrets = setup.steps(), Secrets(setup.secrets)
    # Or `git config --global` would write to the copy of the user's settings, which the image lacks.
    await box.check(": >>~/.gitconfig")
    for number, (shown, command) in enumerate(steps, start=1):
        await run_step(box, f"{title} ({number}/{len(steps)}): {shown}", command, on_progress, secrets)
    await box.check("[[ -s ~/.gitconfig ]] || rm -f ~/.gitconfig")
    on_progress(SetupProgress("Saving the set-up, for the next starts"))


async def _save(box: Sandbox, slot: CacheSlot) -> tuple[SetupResult, str]:
    prepared = slot.draft()
    return prepared, await box.commit_setup(
        prepared, [containerfile_instruction("LABEL", cache.LABEL, str(prepared.place))]
    )
