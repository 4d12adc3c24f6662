"""What a conversation starts with: a new one from the flags, and a continued one from before as well."""

import secrets
from pathlib import Path
from typing import Any

from harness.agent import RunSettings
from harness.agent.approval import ApprovalMode
from harness.config import checked_url, next_model, resumed_model, stays_on_server
from harness.conversation import store
from harness.conversation.store import Conversation
from harness.first_run import ModelChoice, choose_model
from harness.models.settings import ModelSettings
from harness.models.urls import public_url
from harness.sandbox_source import SandboxSource
from sandbox.errors import CodriverError
from sandbox.lifecycle import manage

Flags = dict[str, Any]
"""The sandbox flags that were given, by name, as JSON values. `workspace` is a resolved path."""


def new_conversation(
    model: ModelSettings,
    settings: RunSettings,
    approve: ApprovalMode | None,
    flags: Flags,
    source: SandboxSource,
) -> Conversation:
    return Conversation(
        id=secrets.token_hex(8),
        model=model,
        settings=settings,
        approve=approve,
        owns_sandbox=source.sandbox is None,
        flags=_storable(flags),
        variables=tuple(source.env),
    )


class Continuation:
    """The last conversation, for --continue. A flag that is given now replaces the one from before."""

    def __init__(self, given: Flags) -> None:
        workspace = Path(given["workspace"]) if "workspace" in given else None
        before = self._before = store.last(workspace, given.get("sandbox"))
        self.keeps_sandbox = manage.exists(before.sandbox) or not before.owns_sandbox
        self.flags = self._for_kept_sandbox(given) if self.keeps_sandbox else self._for_new_sandbox(given)
        self.ignores_env = self.flags.get("env", []) != given.get("env", [])

    def model(self, model: str | None, base_url: str | None) -> ModelChoice:
        """Another model's name alone must not send the conversation to another server."""
        before = self._before.model
        if base_url is not None and public_url(checked_url(base_url)) != before.base_url:
            return choose_model(model or before.label, base_url)
        if model and not stays_on_server(model, before):
            return choose_model(model, base_url)
        present = resumed_model(before, base_url)
        return ModelChoice(next_model(model, present) if model else present)

    def conversation(
        self, model: ModelSettings, settings: RunSettings, approve: ApprovalMode | None, source: SandboxSource
    ) -> Conversation:
        """Of `settings`, only those that were set count."""
        before = self._before
        merged = RunSettings.model_validate(
            before.settings.model_dump() | settings.model_dump(exclude_unset=True)
        )
        now: dict[str, object] = {"model": model, "settings": merged, "approve": approve or before.approve}
        if not self.keeps_sandbox:
            now |= {"flags": _storable(self.flags), "variables": tuple(source.env)}
        return before.model_copy(update=now)

    def _for_kept_sandbox(self, given: Flags) -> Flags:
        """The flags that it began with may be given again: the user need not know that it was kept."""
        before = self._before
        new = {name: value for name, value in given.items() if before.flags.get(name) != value}
        env = [flag for flag in given.get("env", ()) if flag.partition("=")[0] not in before.variables]
        return new | {"sandbox": before.sandbox, "workspace": None, "env": env}

    def _for_new_sandbox(self, given: Flags) -> Flags:
        named = {flag.partition("=")[0] for flag in given.get("env", ())}
        if missing := [name for name in self._before.variables if name not in named]:
            flags = " ".join(f"--env {name}" for name in missing)
            raise CodriverError(f"The values of --env are never stored. Give them again: --continue {flags}")
        return self._before.flags | given | {"sandbox": None}


def _storable(flags: Flags) -> Flags:
    """The values of --env may be secret, and trust is for the project file as it was."""
    return {name: value for name, value in flags.items() if value and name not in ("env", "trust")}
