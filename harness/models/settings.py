"""Which model to talk to, and where."""

import os
from typing import Literal, NamedTuple

from pydantic import Field, SecretStr

from harness.models.errors import ModelError
from harness.models.urls import same_origin
from harness.value import Value

ProviderName = Literal["local", "ollama", "openai", "anthropic", "gemini", "workers-ai"]
"""`local` is codriver's own server for the starter model. It has no address and no key."""


class Preset(NamedTuple):
    own_url: str
    """The provider's own service: the only server that gets the key in `key_env`."""
    key_env: str
    context_tokens: int
    """Assumed when neither the service nor the profile gives a size."""


PRESETS: dict[ProviderName, Preset] = {
    "ollama": Preset("https://ollama.com", "OLLAMA_API_KEY", 8192),
    "openai": Preset("https://api.openai.com/v1", "OPENAI_API_KEY", 128_000),
    "anthropic": Preset("https://api.anthropic.com", "ANTHROPIC_API_KEY", 200_000),
    "gemini": Preset("https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY", 128_000),
    "workers-ai": Preset(
        "https://api.cloudflare.com/client/v4/accounts/{account}/ai/v1", "CLOUDFLARE_API_TOKEN", 24_000
    ),
}


class Starter(NamedTuple):
    provider: ProviderName
    name: str
    repository: str
    sizes: str

    @property
    def label(self) -> str:
        return f"{self.provider}/{self.name}"


STARTER = Starter(
    "local",
    "smollm3-3b",
    "HuggingFaceTB/SmolLM3-3B",
    "6.2 GB to download, 1.8 GB to keep, 13 GB free for a while, and some minutes to build its server",
)
OLD_STARTER = Starter(
    "ollama",
    "smollm2-1.7b-instruct",
    "HuggingFaceTB/SmolLM2-1.7B-Instruct",
    "3.4 GB to download, 1.8 GB to keep, 11 GB free for a while",
)
STARTERS = {
    "starter": STARTER,
    "starter-1.7b": OLD_STARTER,
    "starter-360m": Starter(
        "ollama",
        "smollm2-360m-instruct",
        "HuggingFaceTB/SmolLM2-360M-Instruct",
        "726 MB to download, 387 MB to keep",
    ),
}


class ModelOptions(Value):
    """What a profile can say about a model. None leaves it to what the server reports."""

    key_env: str | None = Field(default=None, pattern=r"^[A-Z_][A-Z0-9_]{0,63}$")
    """The variable that holds the key for `base_url`, or without one for the provider's own service."""
    context: int | None = Field(default=None, ge=256)
    native_tools: bool | None = None
    prefill: bool | None = None
    system_role: bool | None = None
    think: bool | Literal["low", "medium", "high"] | None = None
    max_output_tokens: int | None = Field(default=None, ge=1)
    temperature: float | None = Field(default=None, ge=0, le=2)
    timeout: float = Field(default=600, gt=0, allow_inf_nan=False)
    """Seconds that the server may stay silent. A CPU can read a long prompt for minutes."""


class ModelSettings(ModelOptions):
    """Safe to store: a dump holds no key and no credentials."""

    provider: ProviderName
    name: str
    base_url: str | None = None
    """None for the provider's own service, or for a server that codriver finds or starts on this machine."""
    private_url: SecretStr | None = Field(default=None, exclude=True, repr=False)
    """`base_url` as it was given, if that had a password or a query."""
    needs_private_url: bool = False
    """Stored in its place, so that a resume can ask for it."""

    @property
    def label(self) -> str:
        return f"{self.provider}/{self.name}"

    def address(self) -> str:
        if self.private_url:
            return self.private_url.get_secret_value()
        is_here = self.provider in ("local", "ollama")
        url = self.base_url or ("" if is_here else PRESETS[self.provider].own_url)
        if "{account}" in url:
            account = os.environ.get("CLOUDFLARE_ACCOUNT_ID", "").strip()
            if not account.isalnum():
                raise ModelError(f"{self.label} needs your account's id. Set CLOUDFLARE_ACCOUNT_ID.")
            return url.replace("{account}", account)
        return url

    def key_variable(self, url: str) -> str | None:
        """The variable whose key belongs to the server at `url`, if there is one."""
        if (preset := PRESETS.get(self.provider)) is None:
            return None
        owner = self.base_url if self.key_env and self.base_url else preset.own_url
        return (self.key_env or preset.key_env) if same_origin(url, owner) else None

    def key(self, url: str) -> str:
        """Empty for a server that no key belongs to. One's own often takes any request."""
        if (variable := self.key_variable(url)) is None:
            return ""
        key = os.environ.get(variable, "").strip()
        if not key and (self.key_env or not self.private_url):
            hint = "" if self.base_url else ", or name a server of your own with --base-url"
            raise ModelError(f"{self.label} needs a key. Set {variable}{hint}.")
        if not (key.isascii() and key.isprintable()):
            raise ModelError(f"{variable} holds characters that no key has. Set it again.")
        return key


def keyless_environment() -> dict[str, str]:
    """For a child process that is another's program, and needs no provider's key."""
    keys = {"HF_TOKEN", *(preset.key_env for preset in PRESETS.values())}
    return {name: value for name, value in os.environ.items() if name not in keys}


def pull_command(name: str, provider: ProviderName = "ollama") -> str:
    """The command that sets this model up."""
    label = f"{provider}/{name}"
    alias = next((alias for alias, starter in STARTERS.items() if starter.label == label), label)
    return "codriver model pull" + ("" if alias == "starter" else f" {alias}")
