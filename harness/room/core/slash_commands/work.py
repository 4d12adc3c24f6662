"""Slash commands for the sandbox, its workspace and the AI's tasks."""

from harness.room.core.room import Room
from harness.room.core.slash_command import Order, Result
from harness.room.core.slash_commands.table import command
from harness.room.core.workspace import parse_apply
from harness.room.errors import RoomError


def _require_no_words(order: Order, name: str) -> None:
    if order.words:
        raise RoomError(f"{name} takes no words after it. See /help.")


@command("nothing", "/diff", "show the workspace's changes, to you alone")
async def _diff(room: Room, order: Order) -> str:
    return (await room.workspace.diff(order.member)).as_text()


@command("drive", "/new", "have the AI forget its earlier tasks")
def _new(room: Room, order: Order) -> None:
    _require_no_words(order, "/new")
    room.ai.tasks.forget()
    room.chat.announce(order.member.name, "had the AI forget", "its earlier tasks")


@command("owner", "/save [NAME]", "snapshot the sandbox")
def _save(room: Room, order: Order) -> Result:
    return room.snapshots.save(order.words or room.name)


@command("owner", "/load [NAME]", "reset it to a snapshot")
def _load(room: Room, order: Order) -> Result:
    return room.snapshots.load(order.words or room.name)


@command("owner", "/apply [PATH]...", "write the changes to your folder")
def _apply(room: Room, order: Order) -> Result:
    return room.workspace.apply(*parse_apply(order.words))


@command("owner", "/undo", "take back the last /apply")
def _undo(room: Room, order: Order) -> Result:
    _require_no_words(order, "/undo")
    return room.workspace.undo()


@command("owner", "/allow HOST", "let the sandbox reach that host")
def _allow(room: Room, order: Order) -> Result:
    return room.network.allow(order.words.replace(",", " ").split())


@command("owner", "/publish PORT", "bring a server to this machine's loopback")
def _publish(room: Room, order: Order) -> Result:
    return room.network.publish(order.words.replace(",", " ").split())


@command("owner", "/verify CMD | off", "check the AI's next tasks with a command")
def _verify(room: Room, order: Order) -> str | None:
    tasks = room.ai.tasks
    if order.words.lower() == "off":
        tasks.set_checks(())
        room.chat.announce(order.member.name, "dropped the checks")
    elif order.words:
        tasks.set_checks((*tasks.settings.verify, order.words))
        room.chat.announce(order.member.name, "added the check", order.words)
    else:
        lines = [f"check: {each}" for each in tasks.settings.verify]
        lines += [f"the project's check: {each}" for each in tasks.settings.project_checks]
        return "\n".join(lines) or "There are no checks. Add one with /verify CMD."
    return None


@command("owner", "/model M", "go on with another model")
def _model(room: Room, order: Order) -> str | None:
    if not order.words:
        return f"The model is {room.ai.model.name}."
    room.ai.model.switch(order.words)
    room.chat.announce(order.member.name, "changed the model to", room.ai.model.name)
    return None


@command("owner", "/retry", "the last task again, from the state before it")
def _retry(room: Room, order: Order) -> Result:
    _require_no_words(order, "/retry")
    return room.ai.retry(order.member)
