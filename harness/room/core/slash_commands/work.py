"""Slash commands for the sandbox, its workspace and the AI's tasks."""

from harness.room.core.room import Room
from harness.room.core.slash_command import Invocation, Result
from harness.room.core.slash_commands.registry import command
from harness.room.errors import RoomError
from harness.slash_commands import checks_after_verify, describe_checks, parse_apply


def _require_no_words(invocation: Invocation, name: str) -> None:
    if invocation.args:
        raise RoomError(f"{name} takes no words after it. See /help.")


@command("nothing", "/diff", "show the workspace's changes, to you alone")
async def _diff(room: Room, invocation: Invocation) -> str:
    return (await room.workspace.diff(invocation.member)).as_text()


@command("drive", "/new", "have the AI forget its earlier tasks")
def _new(room: Room, invocation: Invocation) -> None:
    _require_no_words(invocation, "/new")
    room.ai.tasks.forget()
    room.chat.announce(invocation.member.name, "had the AI forget", "its earlier tasks")


@command("owner", "/save [NAME]", "snapshot the sandbox")
def _save(room: Room, invocation: Invocation) -> Result:
    return room.snapshots.save(invocation.args or room.name)


@command("owner", "/load [NAME]", "reset it to a snapshot")
def _load(room: Room, invocation: Invocation) -> Result:
    return room.snapshots.load(invocation.args or room.name)


@command("owner", "/apply [PATH]...", "write the changes to your folder")
def _apply(room: Room, invocation: Invocation) -> Result:
    paths, keep, flags = parse_apply(invocation.args, ["--seen"])
    return room.workspace.apply(paths, keep, flags.get("--seen"))


@command("owner", "/undo", "take back the last /apply")
def _undo(room: Room, invocation: Invocation) -> Result:
    _require_no_words(invocation, "/undo")
    return room.workspace.undo()


@command("owner", "/allow HOST", "let the sandbox reach that host")
def _allow(room: Room, invocation: Invocation) -> Result:
    return room.network.allow(invocation.args.replace(",", " ").split())


@command("owner", "/publish PORT", "bring a server to this machine's loopback")
def _publish(room: Room, invocation: Invocation) -> Result:
    return room.network.publish(invocation.args.replace(",", " ").split())


@command("owner", "/verify CMD | off", "check the AI's next tasks with a command")
def _verify(room: Room, invocation: Invocation) -> str | None:
    tasks = room.ai.tasks
    if not invocation.args:
        return describe_checks(tasks.settings.verify, tasks.settings.project_checks)
    tasks.set_checks(checks_after_verify(tasks.settings.verify, invocation.args))
    if tasks.settings.verify:
        room.chat.announce(invocation.member.name, "added the check", invocation.args)
    else:
        room.chat.announce(invocation.member.name, "dropped the checks")
    return None


@command("owner", "/model M", "go on with another model")
def _model(room: Room, invocation: Invocation) -> str | None:
    if not invocation.args:
        return f"The model is {room.ai.model.name}."
    room.ai.model.switch(invocation.args)
    room.chat.announce(invocation.member.name, "changed the model to", room.ai.model.name)
    return None


@command("owner", "/retry", "the last task again, from the state before it")
def _retry(room: Room, invocation: Invocation) -> Result:
    _require_no_words(invocation, "/retry")
    return room.ai.retry(invocation.member)
