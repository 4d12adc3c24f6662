"""Check a model's server, then the model."""

from harness.models.connect import open_endpoint, provider_for
from harness.models.errors import ModelError
from harness.models.settings import ModelSettings
from harness.models.turn import ModelInfo
from sandbox.doctor import Finding


async def findings(settings: ModelSettings) -> list[Finding]:
    endpoint = None
    try:
        async with open_endpoint(settings) as endpoint:
            model = Finding("model", True, _describe(await provider_for(endpoint).info()), "")
    except ModelError as error:
        cause, _, hint = str(error).rpartition(". ")
        if endpoint is None or not endpoint.has_answered:
            unchecked = Finding("model", False, f"{settings.label} was not checked", "Fix the server first.")
            return [Finding("server", False, cause, hint), unchecked]
        model = Finding("model", False, cause, hint)
    program = "llama-server" if endpoint.lease else "Ollama"
    where = endpoint.url if settings.address() else f"{program} on this machine, started when needed"
    return [Finding("server", True, where, ""), model]


def _describe(info: ModelInfo) -> str:
    size = f", {info.parameters / 1e9:.1f}B parameters" if info.parameters else ""
    tools = "native tools" if info.native_tools else "no native tools"
    return f"{info.name}{size}, context of {info.context_tokens} tokens, {tools}"
