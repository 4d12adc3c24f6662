"""The stored conversations, which `codriver --continue` picks up."""

import json
import os
from contextlib import suppress
from pathlib import Path

from pydantic import JsonValue

from harness.agent.approval import ApprovalMode
from harness.agent.settings import EarlierTask, RunSettings
from harness.models.settings import ModelSettings
from harness.value import Value
from sandbox.errors import CodriverError
from sandbox.paths import state_dir

VERSION = 1
_MOST_KEPT = 50


class Conversation(Value):
    version: int = VERSION
    id: str
    model: ModelSettings
    settings: RunSettings
    approve: ApprovalMode | None = None
    sandbox: str = ""
    owns_sandbox: bool = True
    workspace: Path | None = None
    flags: dict[str, JsonValue] = {}
    """The sandbox flags that it began with, but for --env, whose values may be secret."""
    variables: tuple[str, ...] = ()
    """The names that --env gave."""
    tasks: tuple[EarlierTask, ...] = ()


def save(conversation: Conversation) -> None:
    folder = _folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft = folder / f"{conversation.id}.{os.getpid()}"
        draft.write_text(json.dumps(conversation.model_dump(mode="json")))
        draft.replace(folder / f"{conversation.id}.json")
        for file in _newest_first()[_MOST_KEPT:]:
            file.unlink(missing_ok=True)
    except OSError as error:
        raise CodriverError(f"Cannot write to {folder}: {error.strerror}. Make room there.") from error


def last(workspace: Path | None = None, sandbox: str | None = None) -> Conversation:
    """With a folder or a sandbox, the last one that worked there."""
    for conversation in map(_read, _newest_first()):
        if workspace in (None, conversation.workspace) and sandbox in (None, conversation.sandbox):
            return conversation
    where = f" in {workspace or sandbox}" if workspace or sandbox else ""
    raise CodriverError(f"There is no conversation{where} to go on with. Start one without --continue.")


def _folder() -> Path:
    return state_dir() / "conversations"


def _newest_first() -> list[Path]:
    times = {}
    for file in _folder().glob("*.json"):
        with suppress(FileNotFoundError):
            times[file] = file.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)


def _read(file: Path) -> Conversation:
    try:
        stored = json.loads(file.read_bytes())
        if stored["version"] > VERSION:
            raise CodriverError(f"A newer codriver stored the conversation in {file}. Upgrade codriver.")
        return Conversation.model_validate(stored)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise CodriverError(f"The conversation in {file} is damaged. Delete that file.") from error
