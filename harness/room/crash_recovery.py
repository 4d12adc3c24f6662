"""Reopens a room whose process was killed."""

import os
from contextlib import AsyncExitStack
from typing import TypeVar

from pydantic import JsonValue

from harness.agent.settings import RunSettings
from harness.config import resolve_model
from harness.room.errors import RoomError
from harness.room.plan import RoomPlan
from harness.room.storage.folder import RoomFolder, RoomRecord
from harness.room.web.options import WebOptions, as_before
from sandbox import Sandbox
from sandbox.errors import SandboxGone

P = TypeVar("P", bound=RoomPlan)


def record_of(plan: RoomPlan, opened: str, address: tuple[str, int], web: WebOptions | None) -> RoomRecord:
    """With the ports that it got, and as yet no sandbox."""
    model, workspace = resolve_model(plan.model, plan.base_url), plan.source.workspace
    return RoomRecord(
        opened=opened,
        pid=os.getpid(),
        host=address[0],
        port=address[1],
        workspace=str(workspace) if workspace else None,
        model=plan.model,
        base_url=plan.base_url and model.base_url,
        needs_private_url=bool(plan.base_url) and model.needs_private_url,
        approve=plan.approve,
        settings=_asked_for(plan),
        web=web.model_dump(mode="json") if web else None,
    )


def _asked_for(plan: RoomPlan) -> dict[str, JsonValue]:
    return plan.settings.model_dump(mode="json", exclude_defaults=True)


def plan_as_before(plan: P, folder: RoomFolder, killed: RoomRecord) -> P:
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
                f"{folder} was killed, and the password or query in its address, {killed.base_url},"
                " was not stored. Give the whole address:"
                f" codriver {folder.NOUN} open {plan.name} --base-url URL"
            )
        before["base_url"] = killed.base_url
    return plan.model_copy(update=before)


async def take_over(stack: AsyncExitStack, plan: RoomPlan, killed: RoomRecord) -> Sandbox | None:
    try:
        box = await stack.enter_async_context(Sandbox.attach(killed.sandbox))
    except SandboxGone:
        return None
    source = plan.source
    asked = [
        *((source.workspace, killed.workspace), (source.sandbox, box.name), (source.network, box.network)),
        *((source.include, box.selection.include), (source.exclude, box.selection.exclude)),
        (source.capabilities, box.capabilities),
        (source.env, dict(box.secrets.values)),
    ]
    if any(new and new != old for new, old in asked) or (source.image and source.image not in box.image):
        raise RoomError(
            f"Room {plan.name} was killed, and its sandbox was made with other flags. Reopen it without them,"
            f" or first run: codriver room close {plan.name}"
        )
    for host in source.allow:
        await box.allow(host)
    for port in source.publish:
        await box.publish(port)
    return box
