"""Open a conversation, new or continued, and part with its sandbox afterwards."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, replace

from pydantic import TypeAdapter

from harness import conversations
from harness.agent import RunSettings
from harness.agent.approval import ApprovalMode
from harness.agent.describe import brief
from harness.cli.console import out, printable, warn
from harness.cli.conversation import prompt
from harness.cli.conversation.changes import Keeper, part_with
from harness.cli.conversation.repl import Dialogue
from harness.cli.conversation.tasks import ConversationTasks
from harness.cli.flags.sandbox import AnySandbox
from harness.cli.prompts.first_run import get_ready, offer_image
from harness.cli.signals import run_async
from harness.config import checked_url, next_model, resumed_model, stays_on_server
from harness.conversations import Conversation
from harness.errors import CodriverError
from harness.models.connect import ModelConnection
from harness.models.settings import ModelSettings
from harness.models.urls import public_url
from harness.sandbox_source import SandboxSource
from sandbox.errors import SandboxError
from sandbox.lifecycle import manage

_FLAGS = TypeAdapter(AnySandbox)


def begin(
    model: str | None,
    base_url: str | None,
    where: AnySandbox,
    settings: RunSettings,
    approve: ApprovalMode | None,
) -> None:
    place = where.place()
    conversation = Conversation(
        id=secrets.token_hex(8),
        model=get_ready(model, base_url, place),
        settings=settings,
        approve=approve,
        owns_sandbox=place.sandbox is None,
    )
    _converse(_with_flags(conversation, where, place), place)


def go_on(
    model: str | None,
    base_url: str | None,
    where: AnySandbox,
    settings: RunSettings,
    approve: ApprovalMode | None,
) -> None:
    """A flag that is given now replaces the one from before."""
    before = conversations.last(where.workspace and where.workspace.resolve(), where.sandbox)
    if manage.exists(before.sandbox) or not before.owns_sandbox:
        place = _for_kept_sandbox(before, where).place()
    else:
        given = {name: value for name, value in asdict(where).items() if value}
        where = _FLAGS.validate_python(before.flags | given | {"sandbox": None})
        place = where.place()
        _require_variables(before, place.env)
        before = _with_flags(before, where, place)
        out.print("Its sandbox was removed when it ended, so this is a new one.", style="dim")
    asked_for = before.settings.model_dump() | settings.model_dump(exclude_unset=True)
    now = {
        "model": _ready_again(before.model, model, base_url, place),
        "settings": RunSettings.model_validate(asked_for),
        "approve": approve or before.approve,
    }
    _converse(before.model_copy(update=now), place)


def _ready_again(
    before: ModelSettings, model: str | None, base_url: str | None, place: SandboxSource
) -> ModelSettings:
    """Another model's name alone must not send the conversation to another server."""
    if base_url is not None and public_url(checked_url(base_url)) != before.base_url:
        return get_ready(model or before.label, base_url, place)
    if model and not stays_on_server(model, before):
        return get_ready(model, base_url, place)
    present = resumed_model(before, base_url)
    offer_image(place)
    return next_model(model, present) if model else present


def _for_kept_sandbox(before: Conversation, where: AnySandbox) -> AnySandbox:
    """The flags that it began with may be given again: the user need not know that it was kept."""
    new = {name: value for name, value in _lasting(where).items() if before.flags.get(name) != value}
    env = [flag for flag in where.env or () if flag.partition("=")[0] not in before.variables]
    if env != (where.env or []):
        warn("Its sandbox was kept, and so were the values of --env. Those given now are not used.")
    now = {"sandbox": before.sandbox, "workspace": None, "env": env, "trust": where.trust}
    return _FLAGS.validate_python(new | now)


def _with_flags(conversation: Conversation, where: AnySandbox, place: SandboxSource) -> Conversation:
    return conversation.model_copy(update={"flags": _lasting(where), "variables": tuple(place.env)})


def _lasting(where: AnySandbox) -> dict[str, object]:
    lasting = replace(where, workspace=where.workspace and where.workspace.resolve(), env=None, trust=False)
    return dict(_FLAGS.dump_python(lasting, mode="json", exclude_defaults=True))


def _require_variables(before: Conversation, env: Mapping[str, str]) -> None:
    if missing := [name for name in before.variables if name not in env]:
        flags = " ".join(f"--env {name}" for name in missing)
        raise CodriverError(f"The values of --env are never stored. Give them again: --continue {flags}")


def _converse(conversation: Conversation, place: SandboxSource) -> None:
    kept: list[Keeper] = []
    try:
        run_async(_talk(conversation, place, kept))
    except BaseException:
        with suppress(OSError, SandboxError):  # the window may have been closed
            for keeper in kept:
                part_with(keeper, can_ask=False)
        raise
    part_with(kept[0], can_ask=True)


async def _talk(conversation: Conversation, place: SandboxSource, kept: list[Keeper]) -> None:
    async with ModelConnection() as connection:
        name = await connection.switch(conversation.model)
        async with place.open() as box, Keeper(box, is_ours=conversation.owns_sandbox) as keeper:
            keeper.has_changed_files = place.sandbox is not None  # or it would not have been kept
            kept.append(keeper)
            where = f"a copy of {box.workspace}" if box.workspace else "none of your files (see --workspace)"
            out.print(printable(f"{name} · sandbox {box.name} · {where}"), style="bold")
            for warning in box.warnings:
                warn(warning)
            for published in box.published:
                out.print(str(published))
            for task in conversation.tasks:
                out.print(printable(f"earlier: {brief(task.request, 80)} ({task.outcome})"), style="dim")
            out.print("Type a task, !COMMAND to run your own, or /help.", style="dim")
            conversation = conversation.model_copy(update={"sandbox": box.name, "workspace": box.workspace})
            await Dialogue(keeper, ConversationTasks(conversation, place, keeper, connection)).listen(
                prompt.new_session()
            )
