"""From settings to a provider."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from harness.models.adapters.anthropic import Anthropic
from harness.models.adapters.ollama import Ollama
from harness.models.adapters.openai import OpenAI
from harness.models.client import Client
from harness.models.http.transport import Endpoint
from harness.models.local.ollama.find import find_ollama
from harness.models.local.ollama.server import ollama_lease
from harness.models.local.starter.server import starter_lease
from harness.models.settings import ModelSettings
from harness.models.turn import Provider


@asynccontextmanager
async def open_provider(settings: ModelSettings) -> AsyncIterator[Provider]:
    """Starts a server if the model needs one and none is running. It stays up for some minutes more."""
    async with open_endpoint(settings) as endpoint:
        yield provider_for(endpoint)


@asynccontextmanager
async def open_endpoint(settings: ModelSettings) -> AsyncIterator[Endpoint]:
    async with AsyncExitStack() as stack:
        url, lease = settings.address(), None
        if settings.provider == "local":
            lease = stack.enter_context(starter_lease(settings.context))
            url = await lease.ready()
        elif not url:
            found = await asyncio.to_thread(find_ollama, settings.name)
            url = found if isinstance(found, str) else await stack.enter_context(ollama_lease(found)).ready()
        endpoint = Endpoint(settings, url, lease)
        stack.push_async_callback(endpoint.close)
        yield endpoint


class ModelConnection(AsyncExitStack):
    """The model of a conversation, which can be changed."""

    provider: Provider

    async def switch(self, settings: ModelSettings) -> str:
        """Returns the model's name. One that does not answer leaves the present one in place."""
        async with AsyncExitStack() as stack:
            provider = await stack.enter_async_context(open_provider(settings))
            name = (await provider.info()).name
            await self.aclose()
            self.push_async_exit(stack.pop_all())
        self.provider = provider
        return name


def provider_for(endpoint: Endpoint) -> Provider:
    match endpoint.settings.provider:
        case "ollama":
            return Client(Ollama(endpoint), endpoint)
        case "anthropic":
            return Client(Anthropic(endpoint), endpoint)
        case "local" | "openai" | "gemini" | "workers-ai":
            return Client(OpenAI(endpoint), endpoint)
