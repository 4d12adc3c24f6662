"""Carrying on a room whose process was killed."""

from contextlib import AsyncExitStack

from pydantic import JsonValue

from harness.agent.settings import RunSettings
from harness.room.errors import RoomError
from harness.room.plan import Plan
from harness.room.storage.folder import Record
from harness.room.web.options import as_before
from sandbox import Sandbox
from sandbox.errors import SandboxGone


def asked_for(plan: Plan) -> dict[str, JsonValue]:
    return plan.settings.model_dump(mode="json", exclude_defaults=True)


def plan_as_before(plan: Plan, killed: Record) -> Plan:
    """What is not asked for anew stays as it was. Above all, the owner still approves calls."""
    before: dict[str, object] = {
        "model": plan.model or killed.model,
        "listen": plan.listen or (killed.host, killed.port),
        "web": as_before(plan.web, killed.web),
        "approve": plan.approve or killed.approve,
        "settings": RunSettings.model_validate(killed.settings | asked_for(plan)),
    }
    if not (plan.model or plan.base_url):
        if killed.needs_private_url:
            raise RoomError(
                f"Room {plan.name} was killed, and the password or query in its address, {killed.base_url},"
                f" was not stored. Give the whole address: codriver room open {plan.name} --base-url URL"
            )
        before["base_url"] = killed.base_url
    return plan.model_copy(update=before)


async def take_over(stack: AsyncExitStack, plan: Plan, killed: Record) -> Sandbox | None:
    try:
        box = await stack.enter_async_context(Sandbox.attach(killed.sandbox))
    except SandboxGone:
        return None
    place = plan.place
    asked = [
        *((place.workspace, killed.workspace), (place.sandbox, box.name), (place.network, box.network)),
        *((place.include, box.selection.include), (place.exclude, box.selection.exclude)),
        (place.capabilities, box.capabilities),
        (place.env, dict(box.secrets.values)),
    ]
    if any(new and new != old for new, old in asked) or (place.image and place.image not in box.image):
        raise RoomError(
            f"Room {plan.name} was killed, and its sandbox was made with other flags. Reopen it without them,"
            f" or first run: codriver room close {plan.name}"
        )
    for host in place.allow:
        await box.allow(host)
    for port in place.publish:
        await box.publish(port)
    return box
