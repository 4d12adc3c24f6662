"""Which server an OpenAI or Anthropic endpoint is. Local servers say more than those APIs do."""

import difflib
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from urllib.parse import urlencode

from harness.models.adapters.ollama import Ollama, is_entry_of
from harness.models.errors import ModelError
from harness.models.http.transport import Endpoint, Json
from harness.models.sizes import parameters_in
from harness.models.turn import ModelInfo

DEFAULT_LOCAL_CONTEXT = 4096

_PROPS_SCHEMA = {
    "default_generation_settings": {"n_ctx": int},
    "chat_template_caps": {"supports_tools": bool},
    "chat_template": str,
}
_SERVED_SCHEMA = {"data": [{"aliases": list, "meta": {"n_params": int}}]}
_LOADED_SCHEMA = {"models": [{"context_length": int}]}
_LM_STUDIO_V0_SCHEMA = {"data": [{"loaded_context_length": int}]}
_LM_STUDIO_V1_SCHEMA = {"models": [{"params_string": str}]}


async def local_server_info(endpoint: Endpoint, root: str) -> ModelInfo | None:
    if endpoint.settings.base_url is None and not endpoint.lease:
        return None
    for ask in (_llama_server, _ollama, _lm_studio):
        if info := await ask(endpoint, root):
            return info
    return None


def no_such_model(endpoint: Endpoint, names: Iterable[str]) -> ModelError:
    name = endpoint.settings.name
    close = difflib.get_close_matches(name, names, n=3, cutoff=0)
    return ModelError(f"{endpoint.url} has no model {name!r}. The nearest: {', '.join(close)}.")


async def _llama_server(endpoint: Endpoint, root: str) -> ModelInfo | None:
    name = endpoint.settings.name
    props = await endpoint.fetch_if_there(f"{root}/props", _PROPS_SCHEMA)
    if props.get("role") == "router" or _context_size(props) == 0:
        # A router describes only a model that is named, and loads it to do so.
        if (served := await _served_models(endpoint, root)) and name not in served:
            raise no_such_model(endpoint, served)
        query = urlencode({"model": name}, errors="replace")
        props = await endpoint.fetch(f"{root}/props?{query}", schema=_PROPS_SCHEMA, is_slow=True)
    if not (context := _context_size(props)):
        return None
    served = await _served_models(endpoint, root)
    entry = served.get(name) or next(iter(served.values()), {})  # a lone model answers to any name
    return ModelInfo(
        name=endpoint.settings.label,
        context_tokens=_limited_by_profile(context, endpoint),
        native_tools=(props.get("chat_template_caps") or {}).get("supports_tools") is not False,
        thinking="enable_thinking" in (props.get("chat_template") or ""),
        prefill=True,
        parameters=(entry.get("meta") or {}).get("n_params"),
    )


def _context_size(props: Json) -> int | None:
    return (props.get("default_generation_settings") or {}).get("n_ctx")


async def _served_models(endpoint: Endpoint, root: str) -> dict[str, Json]:
    listed = (await endpoint.fetch_if_there(f"{root}/v1/models", _SERVED_SCHEMA)).get("data") or []
    return {str(name): entry for entry in listed for name in (entry.get("id"), *(entry.get("aliases") or ()))}


async def _ollama(endpoint: Endpoint, root: str) -> ModelInfo | None:
    """These endpoints can't set a context size, and cut in silence at the server's own, so we learn it."""
    if "models" not in await endpoint.fetch_if_there(f"{root}/api/ps"):
        return None
    own_api, name = Ollama(endpoint), endpoint.settings.name
    info = await own_api.look_up()
    endpoint.check_fit = partial(own_api.check_fit, info=info)
    with suppress(ModelError):
        # With no prompt this only loads the model, as the first request would.
        await endpoint.fetch(f"{root}/api/generate", {"model": name, "stream": False}, is_slow=True)
    loaded = (await endpoint.fetch(f"{root}/api/ps", schema=_LOADED_SCHEMA)).get("models") or []
    sizes = (entry.get("context_length") for entry in loaded if is_entry_of(name, entry))
    # Releases too old to report the size used 2048.
    context = next(sizes, endpoint.settings.context or DEFAULT_LOCAL_CONTEXT) or 2048
    return info.model_copy(update={"context_tokens": _limited_by_profile(context, endpoint)})


async def _lm_studio(endpoint: Endpoint, root: str) -> ModelInfo | None:
    """It can cut the middle out of a long prompt in silence."""
    name = endpoint.settings.name
    if not (entry := await _lm_studio_entry(endpoint, root)):
        return None
    if not entry.get("loaded_context_length"):
        # It tells the context only of a loaded model. A request loads it with the user's own settings.
        hello = {"model": name, "messages": [{"role": "user", "content": "Hi"}], "max_tokens": 1}
        with suppress(ModelError):
            await endpoint.fetch(f"{root}/v1/chat/completions", hello, is_slow=True)
        entry = await _lm_studio_entry(endpoint, root)
    context = entry.get("loaded_context_length") or endpoint.settings.context or DEFAULT_LOCAL_CONTEXT
    described = (await endpoint.fetch_if_there(f"{root}/api/v1/models", _LM_STUDIO_V1_SCHEMA)).get(
        "models"
    ) or []
    size = next((model.get("params_string") for model in described if model.get("key") == name), None)
    return ModelInfo(
        name=endpoint.settings.label,
        context_tokens=_limited_by_profile(context, endpoint),
        native_tools=True,
        parameters=parameters_in(size or ""),
    )


async def _lm_studio_entry(endpoint: Endpoint, root: str) -> Json:
    listed = (await endpoint.fetch_if_there(f"{root}/api/v0/models", _LM_STUDIO_V0_SCHEMA)).get("data") or []
    name = endpoint.settings.name
    return next((entry for entry in listed if entry.get("id") == name and "max_context_length" in entry), {})


def _limited_by_profile(loaded: int, endpoint: Endpoint) -> int:
    return min(loaded, endpoint.settings.context or loaded)
