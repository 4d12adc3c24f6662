"""The room's own process: its sandbox, the room, and the ways in."""

import json
import os
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial

from pydantic import JsonValue

from harness.agent.approval import approval_mode
from harness.agent.refresh import refresh
from harness.agent.settings import RunSettings
from harness.config import resolve_model
from harness.models.connect import open_provider
from harness.room.address import LOOPBACK
from harness.room.errors import RoomError
from harness.room.lifetime import put_away_killed
from harness.room.names import owner_name
from harness.room.plan import Plan
from harness.room.process import on_signals, run_host
from harness.room.storage.folder import Record, RoomFolder, opening_name
from harness.room.web.options import as_before
from sandbox import Sandbox
from sandbox.errors import SandboxGone
from sandbox.threads import finish

_CARRIES_ON = "It had been killed, and carries on with its sandbox and invites."
_STARTS_OVER = "It had been killed and its sandbox is gone, so it has a new one."


async def serve(plan: Plan, folder: RoomFolder, on_ready: Callable[[list[str]], None]) -> None:
    # Imported here, so that a platform without the emulator is a set-up error like any other.
    from harness.room.core.lobby import SingleRoom
    from harness.room.core.room import Room
    from harness.room.core.setup import AiSetup
    from harness.room.screen.recorder import recording
    from harness.room.ssh.door import Door
    from harness.room.unix.control import Control

    killed = folder.record() if folder.exists() and not folder.record().closed else None
    if killed:
        plan = _as_before(plan, killed)
    model = resolve_model(plan.model, plan.base_url)
    host, port = plan.listen or (LOOPBACK, 0)
    async with AsyncExitStack() as stack:
        notes = []
        box = await _take_over(stack, plan, killed) if killed else None
        carries_on = box is not None
        if killed:
            notes.append(_CARRIES_ON if carries_on else _STARTS_OVER)
        if killed and not carries_on:
            await finish(put_away_killed, folder)
        borrowed = killed.borrowed if killed and box else plan.place.sandbox is not None
        box = box or await stack.enter_async_context(plan.place.open(plan.name))
        # If it was killed as it closed, its changes are all that is left, and must not be written over.
        opened = (
            killed.opened
            if killed and (carries_on or not any(folder.opening().glob("changes*")))
            else opening_name()
        )
        (folder.path / opened).mkdir(exist_ok=True)
        notes += await refresh(box) if carries_on or borrowed else []
        asks = approval_mode(plan.approve, network=box.network) == "ask"
        setup = AiSetup(partial(open_provider, model), plan.settings, asks)
        room = Room(plan.name, owner_name(), box, folder.path / opened, setup)
        door = Door(SingleRoom(room), folder.path / "host_key")
        port = await door.open(host, port)
        page = None
        if plan.web:
            from harness.room.web.server import WebServer

            page = WebServer(SingleRoom(room), plan.web, folder.path)
            notes += page.notes
        record = Record(
            opened=opened,
            pid=os.getpid(),
            host=host,
            port=port,
            sandbox=box.name,
            borrowed=borrowed,
            workspace=str(box.workspace) if box.workspace else None,
            model=plan.model,
            base_url=plan.base_url and model.base_url,
            needs_private_url=bool(plan.base_url) and model.needs_private_url,
            approve=plan.approve,
            settings=_asked_for(plan),
            web=(await page.open()).model_dump(mode="json") if page else None,
        )
        folder.save(record)
        box.keep()  # from here on it holds people's work, and only an orderly close may remove it
        with recording(room, folder.path / opened):
            async with room.running():
                control = await Control(room, {"ssh": door.command}, page).serve(folder.listen())
                on_signals(room.closing.set)
                on_ready([*notes, *box.warnings])
                await room.closing.wait()
                control.close()
        await door.close()
        if page:
            await page.close()
        if not borrowed:
            await box.put_away(folder.place_for_work())
    folder.save(record.model_copy(update={"closed": True}))


def _asked_for(plan: Plan) -> dict[str, JsonValue]:
    return plan.settings.model_dump(mode="json", exclude_defaults=True)


def _as_before(plan: Plan, killed: Record) -> Plan:
    """What is not asked for anew stays as it was. Above all, the owner still approves calls."""
    before: dict[str, object] = {
        "model": plan.model or killed.model,
        "listen": plan.listen or (killed.host, killed.port),
        "web": as_before(plan.web, killed.web),
        "approve": plan.approve or killed.approve,
        "settings": RunSettings.model_validate(killed.settings | _asked_for(plan)),
    }
    if not (plan.model or plan.base_url):
        if killed.needs_private_url:
            raise RoomError(
                f"Room {plan.name} was killed, and the password or query in its address, {killed.base_url},"
                f" was not stored. Give the whole address: codriver room open {plan.name} --base-url URL"
            )
        before["base_url"] = killed.base_url
    return plan.model_copy(update=before)


async def _take_over(stack: AsyncExitStack, plan: Plan, killed: Record) -> Sandbox | None:
    try:
        box = await stack.enter_async_context(Sandbox.attach(killed.sandbox))
    except SandboxGone:
        return None
    place = plan.place
    asked = [
        *((place.workspace, killed.workspace), (place.sandbox, box.name), (place.network, box.network)),
        *((place.include, box.selection.include), (place.exclude, box.selection.exclude)),
        (place.capabilities, box.capabilities),
    ]
    if any(new and new != old for new, old in asked) or (place.image and place.image not in box.image):
        raise RoomError(
            f"Room {plan.name} was killed, and its sandbox was made with other flags. Reopen it without them,"
            f" or first run: codriver room close {plan.name}"
        )
    return box


if __name__ == "__main__":
    asked = Plan.model_validate(json.load(sys.stdin))
    run_host(RoomFolder(asked.name), partial(serve, asked, RoomFolder(asked.name)))
