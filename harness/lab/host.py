"""The lab's process. A whole class shares it, with one podman service, one ssh port and one web address."""

import asyncio
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from harness.agent.approval import approval_mode
from harness.config import resolve_model
from harness.lab import capacity
from harness.lab.crash_recovery import roster_for
from harness.lab.definition import LabDefinition
from harness.lab.handouts import Handouts
from harness.lab.plan import LabFolder, LabPlan
from harness.lab.results.progress import Gradebook, entries, fold
from harness.lab.tutor.model_queue import ModelQueue
from harness.models.connect import open_provider
from harness.room import limits
from harness.room.address import LOOPBACK
from harness.room.crash_recovery import plan_as_before, record_of
from harness.room.lifecycle import killed_record
from harness.room.process import OnReady, on_signals, run_host
from harness.room.storage.folder import opening_name
from harness.room.storage.invites import Invites, Way
from sandbox.podman.service import shared_service

if TYPE_CHECKING:
    from harness.lab.classroom import Classroom
    from harness.room.unix.control import Address

_CARRIES_ON = "It had been killed, and carries on with every student's machine, score and invite."


async def serve(plan: LabPlan, folder: LabFolder, on_ready: OnReady) -> None:
    # Imported here, so that a platform without the emulator is a set-up error like any other.
    from harness.lab.instructor.control import LabControl
    from harness.lab.web import LabWeb
    from harness.room.ssh.server import SshServer
    from harness.room.unix.server import serve as serve_socket

    killed = killed_record(folder)
    plan = plan_as_before(plan, folder, killed) if killed else plan
    opening = folder.path / (killed.opened if killed else opening_name())
    _enlarge_thread_pool()
    status_changed, closing = asyncio.Event(), asyncio.Event()
    async with AsyncExitStack() as stack:
        stack.enter_context(shared_service())
        classroom = await _classroom(stack, plan, opening, status_changed)
        ssh_server = SshServer(classroom, folder.path / "host_key")
        host, port = plan.listen or (LOOPBACK, 0)
        port = await ssh_server.open(host, port)
        stack.push_async_callback(ssh_server.close)
        addresses: dict[Way, Address] = {"ssh": ssh_server.command}
        web = LabWeb(classroom, plan.web, folder.path, status_changed) if plan.web else None
        page = await web.server.open() if web else None
        if web:
            stack.push_async_callback(web.close)
            addresses["web"] = web.server.link
        stack.push_async_callback(classroom.close)
        classroom.change_roster()
        folder.save(record_of(plan, opening.name, (host, port), page))
        control = LabControl(classroom, addresses, web.server.owner_link if web else None, closing.set)
        stack.callback((await serve_socket(folder.listen(), control.handle)).close)
        on_signals(closing.set)
        on_ready([*([_CARRIES_ON] if killed else []), *(web.server.notes if web else [])])
        await closing.wait()


async def _classroom(
    stack: AsyncExitStack, plan: LabPlan, opening: Path, status_changed: asyncio.Event
) -> "Classroom":
    from harness.lab.classroom import Classroom
    from harness.lab.context import LabContext

    definition, model = LabDefinition(plan.source), resolve_model(plan.model, plan.base_url)
    roster = roster_for(plan, definition, opening)
    await definition.prepare()
    started = sum(progress.joined_at is not None for progress in fold(entries(opening)).values())
    room_for = capacity.measure(definition, model if plan.has_model else None, opening.parent, started)
    room_for.require(plan.students)
    opening.mkdir(exist_ok=True)
    context = LabContext(
        name=plan.name,
        definition=definition,
        opening=opening,
        invites=Invites(opening / "invites.json"),
        gradebook=Gradebook(opening, status_changed.set),
        handouts=Handouts(opening),
        model=ModelQueue(partial(open_provider, model), lambda: classroom.update_statuses()),
        settings=plan.settings,
        needs_approval=approval_mode(plan.approve, network=False) == "ask",
        changed=status_changed.set,
    )
    stack.callback(context.gradebook.close)
    stack.push_async_callback(context.model.close)
    classroom = Classroom(context, roster, room_for)
    return classroom


def _enlarge_thread_pool() -> None:
    """Python's usual few threads would let one student's slow check delay another's start."""
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(4 * limits.GUESTS))


if __name__ == "__main__":
    asked = LabPlan.model_validate(json.load(sys.stdin))
    run_host(LabFolder(asked.name), partial(serve, asked, LabFolder(asked.name)))
