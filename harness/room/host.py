"""The room's own process: its sandbox, the room, and its ssh, unix and web servers."""

import json
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from typing import TYPE_CHECKING

from harness.agent.approval import approval_mode
from harness.agent.before_task import refresh
from harness.config import next_model, resolve_model
from harness.models.connect import open_provider
from harness.models.settings import ModelSettings
from harness.room.address import LOOPBACK
from harness.room.crash_recovery import plan_as_before, record_of, take_over
from harness.room.lifecycle import killed_record, put_away_killed
from harness.room.names import owner_name
from harness.room.plan import RoomPlan
from harness.room.process import on_signals, run_host
from harness.room.storage.folder import RoomFolder, opening_name
from sandbox.threads import run_in_thread

if TYPE_CHECKING:
    from harness.room.core.setup import Connect

_CARRIES_ON = "It had been killed, and carries on with its sandbox and invites."
_STARTS_OVER = "It had been killed and its sandbox is gone, so it has a new one."


async def serve(plan: RoomPlan, folder: RoomFolder, on_ready: Callable[[list[str]], None]) -> None:
    # Imported here, so that a platform without the emulator is a set-up error like any other.
    from harness.room.core.lobby import SingleRoom
    from harness.room.core.room import Room
    from harness.room.core.setup import AiSetup
    from harness.room.screen.recorder import recording
    from harness.room.ssh.server import SshServer
    from harness.room.unix.control import RoomControl

    killed = killed_record(folder)
    if killed:
        plan = plan_as_before(plan, folder, killed)
    model = resolve_model(plan.model, plan.base_url)
    host, port = plan.listen or (LOOPBACK, 0)
    async with AsyncExitStack() as stack:
        notes = []
        box = await take_over(stack, plan, killed) if killed else None
        carries_on = box is not None
        if killed:
            notes.append(_CARRIES_ON if carries_on else _STARTS_OVER)
        if killed and not carries_on:
            await run_in_thread(put_away_killed, folder)
        borrowed = killed.borrowed if killed and box else plan.source.sandbox is not None
        box = box or await stack.enter_async_context(plan.source.open(plan.name))
        # If it was killed as it closed, its changes are all that is left, and must not be written over.
        opened = (
            killed.opened
            if killed and (carries_on or not any(folder.opening().glob("changes*")))
            else opening_name()
        )
        (folder.path / opened).mkdir(exist_ok=True)
        notes += await refresh(box) if carries_on or borrowed else []
        asks = approval_mode(plan.approve, network=box.network) == "ask"
        setup = AiSetup(partial(open_provider, model), plan.settings, asks, model.label, _chooser(model))
        room = Room(plan.name, owner_name(), box, folder.path / opened, setup)
        ssh_server = SshServer(SingleRoom(room), folder.path / "host_key")
        port = await ssh_server.open(host, port)
        page = None
        if plan.web:
            from harness.room.web.server import WebServer

            page = WebServer(SingleRoom(room), plan.web, folder.path)
            notes += page.notes
        workspace = str(box.workspace) if box.workspace else None
        record = record_of(plan, opened, (host, port), await page.open() if page else None).model_copy(
            update={"sandbox": box.name, "borrowed": borrowed, "workspace": workspace}
        )
        folder.save(record)
        box.keep()  # from here on it holds people's work, and only an orderly close may remove it
        with recording(room, folder.path / opened):
            async with room.running():
                control = await RoomControl(room, {"ssh": ssh_server.command}, page).serve(folder.listen())
                on_signals(room.closing.set)
                on_ready([*notes, *box.warnings, *map(str, box.published)])
                await room.closing.wait()
                control.close()
        await ssh_server.close()
        if page:
            await page.close()
        if not borrowed:
            await box.store_and_discard(folder.place_for_work())
    folder.save(record.model_copy(update={"closed": True}))


def _chooser(model: ModelSettings) -> Callable[[str], tuple["Connect", str]]:
    def choose(name: str) -> tuple["Connect", str]:
        nonlocal model
        model = next_model(name, model)
        return partial(open_provider, model), model.label

    return choose


if __name__ == "__main__":
    asked = RoomPlan.model_validate(json.load(sys.stdin))
    run_host(RoomFolder(asked.name), partial(serve, asked, RoomFolder(asked.name)))
