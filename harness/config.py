"""The config file, and how `--model` and `--base-url` become a model's settings."""

import difflib
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationError

from harness.models.settings import (
    OLD_STARTER,
    PRESETS,
    STARTER,
    STARTERS,
    ModelOptions,
    ModelSettings,
    ProviderName,
)
from harness.models.urls import public_url, same_origin
from harness.value import Value
from harness.yaml_files import MAX_BYTES, YamlError, did_you_mean, lower_keys, read_yaml
from sandbox.errors import CodriverError
from sandbox.paths import config_dir

_VERSION = 1
_FILE_NAMES = ("config.yaml", "config.yml")
_PROVIDERS: tuple[ProviderName, ...] = get_args(ProviderName)


class ConfigError(CodriverError):
    """The config file or a model flag is wrong."""


class Profile(ModelOptions):
    model: str
    base_url: str | None = None


class Config(Value):
    version: int = _VERSION
    default: str = "starter"
    profiles: dict[str, Profile] = Field(default_factory=dict)


def config_path() -> Path:
    """config.yaml, or else config.yml, or else either in another letter case."""
    try:
        names = [name for name in os.listdir(config_dir()) if name.lower() in _FILE_NAMES]
    except OSError:
        names = []
    return config_dir() / min(names or _FILE_NAMES, key=lambda name: (not name.islower(), name))


def resolve_model(model: str | None, base_url: str | None) -> ModelSettings:
    config = load_config()
    profile, is_listed = _profile(model, config)
    url = profile.base_url if base_url is None else base_url
    label = _label(profile.model.strip(), has_address=url is not None)
    prefix, _, name = label.partition("/")
    provider = next((provider for provider in _PROVIDERS if provider == prefix.lower()), None)
    origin = f"{config_path()}: " if model is None or is_listed else ""
    if provider is None or not name or not name.isprintable():
        raise ConfigError(origin + _unknown_model(label, [*STARTERS, *config.profiles]))
    if provider == "local" and (name := name.lower()) != STARTER.name:
        raise ConfigError(f"{origin}Unknown model {label[:80]!r}. Did you mean {STARTER.label}?")
    if provider == "local" and url is not None:
        raise ConfigError(f"{label} takes no base URL. For a llama-server of your own, give openai/{name}.")
    url = None if url is None else checked_url(url)
    options = profile.model_dump(exclude={"model", "base_url"})
    if url and not _uses_server(profile, provider, url):
        options["key_env"] = None  # that key is for the profile's own server
    return ModelSettings(provider=provider, name=name, **options, **_address_fields(url))


def next_model(model: str, present: ModelSettings) -> ModelSettings:
    """For /model. On the same server it gets the same key."""
    if not stays_on_server(model, present):
        return resolve_model(model, None)
    chosen = resolve_model(model, present.base_url and present.address())
    return chosen.model_copy(update={"key_env": present.key_env})


def stays_on_server(model: str, present: ModelSettings) -> bool:
    """PROVIDER/NAME does, if the provider is the same. A profile names its own."""
    is_listed = _profile(model, load_config())[1]
    has_own = bool(present.base_url or present.key_env)
    return has_own and not is_listed and resolve_model(model, None).provider == present.provider


def asks_for_the_starter(model: str | None) -> bool:
    """By its alias, which stands for the old starter where only that is set up."""
    return _profile(model, load_config())[0].model.strip().lower() == "starter"


def _profile(model: str | None, config: Config) -> tuple[Profile, bool]:
    """Also says whether the config lists it."""
    wanted = (config.default if model is None else model).strip()
    in_any_case = {name.lower(): profile for name, profile in config.profiles.items()}
    listed = config.profiles.get(wanted) or in_any_case.get(wanted.lower())
    return listed or Profile(model=wanted), listed is not None


def _label(model: str, *, has_address: bool) -> str:
    starter = STARTERS.get(model.lower())
    if starter == STARTER:
        from harness.models.local.installed import has_only_the_old_starter

        # The starter has no address, so one that comes with its alias names an Ollama.
        if has_address or has_only_the_old_starter():
            starter = OLD_STARTER
    return starter.label if starter else model


def resumed_model(stored: ModelSettings, base_url: str | None) -> ModelSettings:
    """A journal holds no password, and only the config can say that a server may have a key."""
    url = stored.base_url
    if base_url is not None and public_url(base_url := checked_url(base_url)) != url:
        raise ConfigError(f"This run used {url or 'no --base-url'}. Resume it with the same server.")
    if url is None:
        return stored
    profiles = [each for each in load_config().profiles.values() if _uses_server(each, stored.provider, url)]
    if base_url is None and stored.needs_private_url:
        given = {checked_url(each.base_url) for each in profiles if each.base_url} - {url}
        known = [each for each in given if public_url(each) == url]
        if len(known) != 1:
            raise ConfigError(
                f"The password or query in this run's address, {url}, was not stored. "
                "Give the whole address again: add --base-url URL."
            )
        base_url = known[0]
    key_env = stored.key_env if any(each.key_env == stored.key_env for each in profiles) else None
    return stored.model_copy(update={"key_env": key_env, **_address_fields(base_url or url)})


def _uses_server(profile: Profile, provider: ProviderName, url: str) -> bool:
    try:
        return same_origin(url, checked_url(profile.base_url or PRESETS[provider].own_url))
    except ConfigError:
        return False  # a broken address is reported when it is the one in use


def _address_fields(url: str | None) -> dict[str, Any]:
    private = SecretStr(url) if url and url != public_url(url) else None
    return {"base_url": url and public_url(url), "private_url": private, "needs_private_url": bool(private)}


def checked_url(url: str) -> str:
    url = url.strip()
    if "://" not in url and re.match(r"(localhost|[\w.-]+:\d+|\[[\d:a-f]+\]:\d+)(/|$)", url):
        url = f"http://{url}"
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        # A slash, ? or # in a password would have the start of that password taken for the host.
        sound = sound and "@" not in (parts.path or parts.query) + parts.fragment
    except ValueError:
        sound = False
    if not sound or " " in url or not url.isprintable():
        # The address is not repeated, since a broken one can't be cleared of its password.
        raise ConfigError("The base URL is not a web address. Write it like http://localhost:11434.")
    return url.rstrip("/")


def load_config() -> Config:
    path = config_path()
    try:
        with path.open("rb") as file:
            return _parse(file.read(MAX_BYTES + 1))
    except FileNotFoundError:
        return Config()
    except OSError as error:
        raise ConfigError(f"Can't read {path}: {error.strerror}. Fix or remove it.") from None
    except (ConfigError, YamlError) as error:
        raise ConfigError(f"{path}: {error}") from None


def _parse(content: bytes) -> Config:
    data = _without_empty(lower_keys(read_yaml(content) or {}))
    if isinstance(data, dict) and isinstance(profiles := data.get("profiles"), dict):
        data["profiles"] = {
            name: _without_empty(lower_keys(profile)) for name, profile in _without_empty(profiles).items()
        }
    version = data.get("version") if isinstance(data, dict) else None
    if re.fullmatch(r"\d{1,9}", str(version)) and int(str(version)) > _VERSION:
        raise ConfigError(f"it has version {version}, and this codriver reads {_VERSION}. Upgrade codriver.")
    try:
        return Config.model_validate(data)
    except ValidationError as error:
        # A mistyped key also shows as a missing one, and the typo is the more useful of the two.
        first = min(error.errors(), key=lambda mistake: mistake["type"] != "extra_forbidden")
        raise ConfigError(
            _explain(first["type"], [str(step) for step in first["loc"]], first["msg"])
        ) from None


def _without_empty(data: Any) -> Any:
    """A key with no value counts as left out."""
    return (
        {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data
    )


def _explain(kind: str, keys: list[str], message: str) -> str:
    """Values are never quoted: one may be a key that was pasted in the wrong place."""
    where = ".".join(keys)
    if kind == "extra_forbidden":
        if keys[-1].lower() in ("api_key", "apikey", "key", "token"):
            return f"{where}: keys stay out of the config. Put it in a variable, and name that in key_env."
        known = (Config if len(keys) == 1 else Profile).model_fields
        return f"unknown key {where}. " + (did_you_mean(keys[-1], known) or f"Keys: {', '.join(known)}.")
    if kind == "missing":
        return f"{where} is missing. Add it, as PROVIDER/NAME."
    if keys[-1:] == ["key_env"]:
        return f"{where} must be the name of a variable, such as MY_API_KEY, and not the key itself."
    if keys[-2:-1] == ["think"]:
        return f"{'.'.join(keys[:-1])} must be true, false, low, medium or high."
    if kind in ("model_type", "dict_type"):
        return f"{where or 'the file'} must hold `key: value` lines."
    return f"{where}: {message[0].lower()}{message[1:]}."


def _unknown_model(label: str, profiles: Iterable[str]) -> str:
    prefix, slash, name = label.partition("/")
    if slash and name:
        close = difflib.get_close_matches(prefix.lower(), _PROVIDERS, n=1)
        hint = f"Did you mean {close[0]}/{name[:80]}?" if close and name.isprintable() else ""
    else:
        hint = did_you_mean(label, profiles)
    general = f"Give a profile's name or PROVIDER/NAME, where PROVIDER is one of {', '.join(_PROVIDERS)}."
    if not hint and ":" in label and label.isprintable():
        hint = f"Did you mean ollama/{label[:80]}?"
    return f"Unknown model {label[:80]!r}. {hint or general}"
