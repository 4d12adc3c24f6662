"""The opt-in cache of model replies: the same request to the same model is answered from disk."""

import hashlib
import json
import secrets
from collections.abc import Callable

from harness.models import ModelInfo, Provider, Request, Turn
from sandbox.paths import state_dir

_VERSION = 1


class ReplyCache:
    def __init__(self, provider: Provider, model: str) -> None:
        """`model` is any text that tells this model and its settings from all others."""
        self._provider = provider
        self._model = model
        self._folder = state_dir() / f"bench-replies-{_VERSION}"

    async def info(self) -> ModelInfo:
        return await self._provider.info()

    async def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Turn:
        key = json.dumps([self._model, (await self.info()).model_dump(), request.model_dump()])
        path = self._folder / f"{hashlib.sha256(key.encode()).hexdigest()}.json"
        try:
            turn = Turn.model_validate(json.loads(path.read_bytes()))
        except (OSError, ValueError):
            turn = await self._provider.complete(request, on_text)
            self._folder.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(f".{secrets.token_hex(4)}")
            draft.write_text(json.dumps(turn.model_dump()))
            draft.replace(path)
            return turn
        if on_text:
            on_text(turn.text)
        return turn
