"""Which server gets which key. Providers' own addresses are never connected to."""

import base64
import json
from urllib.parse import quote, urlsplit

import pytest

from harness.config import ConfigError, config_path, resolve_model, resumed_model
from harness.models import ModelError, doctor
from harness.models.connect import open_endpoint, provider_for
from harness.models.local.installed import local_models
from harness.models.local.ollama.server import Installation, OllamaServer
from harness.models.settings import PRESETS, ModelSettings
from tests.support.asking import ask, look_up
from tests.support.model_server import MockServer, ModelServer, Raw

UNAUTHORIZED = dict.fromkeys(
    ["/v1/models", "/v1/models/x", "/api/show", "/api/version", "/api/tags"], Raw({"error": "who?"}, 401)
)


@pytest.fixture(autouse=True)
def made_up_keys(monkeypatch):
    for name, preset in PRESETS.items():
        monkeypatch.setenv(preset.key_env, f"ambient-{name}")
    monkeypatch.setenv("CLOUDFLARE_ACCOUNT_ID", "abc1")
    monkeypatch.setenv("MY_KEY", "my-own-key")


def write_profile(**profile):
    config_path().parent.mkdir(parents=True, exist_ok=True)
    config_path().write_text(json.dumps({"profiles": {"mine": profile}}))


def key_of(settings):
    return settings.key(settings.address())


def key_headers(headers):
    return {name: value for name, value in headers.items() if name in ("authorization", "x-api-key")}


def stored(settings):
    return ModelSettings.model_validate_json(settings.model_dump_json())


@pytest.mark.parametrize("name", PRESETS)
async def test_a_providers_own_address_gets_its_key(name):
    key = f"ambient-{name}"
    url = "https://ollama.com" if name == "ollama" else None
    async with open_endpoint(resolve_model(f"{name}/x", url)) as endpoint:
        provider_for(endpoint)
    wanted = {"x-api-key": key} if name == "anthropic" else {"authorization": f"Bearer {key}"}
    assert key_headers(endpoint.headers) == wanted
    host = urlsplit(PRESETS[name].own_url).hostname
    assert key_of(resolve_model(f"{name}/x", f"HTTPS://{host.upper()}:443/v2")) == key


@pytest.mark.parametrize("name", PRESETS)
def test_no_look_alike_does(name):
    host = urlsplit(PRESETS[name].own_url).hostname
    others = [preset.own_url for other, preset in PRESETS.items() if other not in (name, "workers-ai")]
    alike = [f"http://{host}", f"http://{host}:443", f"https://{host}:8443", f"https://{host}.example"]
    alike += [f"https://not{host}", f"https://a.{host}", f"https://{host}@a.example"]
    alike += [f"https://{host}:443@a.example", f"https://a.example/{host}", f"https://a.example#{host}"]
    assert [url for url in alike + others if key_of(resolve_model(f"{name}/x", url))] == []


@pytest.mark.parametrize("name", PRESETS)
async def test_a_server_of_ones_own_gets_no_key_and_its_401_says_what_to_do(name, tmp_path, monkeypatch):
    (tmp_path / ".netrc").write_text("default login me password from-netrc\n")
    monkeypatch.setenv("HOME", str(tmp_path))
    with MockServer(UNAUTHORIZED) as server, pytest.raises(ModelError, match=r"401.*sent no key.*key_env"):
        await look_up(f"{name}/x", server.url)
    assert not any(key_headers(seen.headers) for seen in server.seen)


async def test_nor_does_one_that_a_variable_names(monkeypatch):
    write_profile(model="ollama/x", key_env="OLLAMA_API_KEY")
    with MockServer(UNAUTHORIZED) as server:
        for variable in ("OLLAMA_HOST", "OPENAI_BASE_URL", "ANTHROPIC_BASE_URL"):
            monkeypatch.setenv(variable, server.url)
        for model in ("ollama/x", "mine"):
            assert "key_env" in (await doctor.findings(resolve_model(model, None)))[-1].cure
        with pytest.raises(ModelError, match=r"401.*key_env"):
            local_models()
        assert resolve_model("openai/x", None).address() == "https://api.openai.com/v1"
    assert not any(key_headers(seen.headers) for seen in server.seen)


@pytest.mark.parametrize("name", ["openai", "anthropic", "ollama"])
async def test_key_env_reaches_its_server_and_follows_no_redirect(name):
    with ModelServer() as other, MockServer() as server:
        server.answer = lambda path, _: Raw("", 307, {"location": other.url + path})
        write_profile(model=f"{name}/x", base_url=server.url, key_env="MY_KEY")
        with pytest.raises(ModelError, match="307"):
            await ask("mine", None)
    assert all("my-own-key" in str(key_headers(seen.headers)) for seen in server.seen)
    assert other.seen == []


@pytest.mark.parametrize(
    ("in_profile", "flag", "key"),
    [
        ("https://a.example/v1", "https://a.example/v2", "my-own-key"),
        ("https://a.example/v1", "https://b.example/v1", ""),
        ("https://a.example/v1", "http://a.example/v1", ""),
        ("localhost:8080", "localhost:8081", ""),
        ("https://a.example/v1", "https://api.openai.com/v1", "ambient-openai"),
        (None, None, "my-own-key"),
        (None, "localhost:8080", ""),
    ],
)
def test_a_profiles_key_stays_with_the_profiles_server(in_profile, flag, key):
    write_profile(model="openai/x", base_url=in_profile, key_env="MY_KEY")
    settings = resolve_model("mine", flag)
    assert key_of(settings) == key_of(resumed_model(stored(settings), None)) == key


@pytest.mark.parametrize("key_env", [None, "OPENAI_API_KEY", "MY_KEY"])
def test_a_journal_alone_cannot_send_a_key_to_another_server(key_env):
    write_profile(model="openai/x", base_url="https://a.example/v1", key_env=key_env)
    in_journal = {"provider": "openai", "name": "x", "base_url": "http://localhost:9", "key_env": key_env}
    assert key_of(resumed_model(ModelSettings.model_validate(in_journal), None)) == ""


def test_a_resume_takes_the_password_from_the_flag_or_the_profile_or_asks_for_it():
    url = "http://me:hunter2@localhost:9/v1?key=hunter3"
    in_journal = stored(resolve_model("openai/x", url))
    assert resumed_model(in_journal, url).address() == url
    with pytest.raises(ConfigError, match="add --base-url URL"):
        resumed_model(in_journal, None)
    with pytest.raises(ConfigError, match=r"used http://localhost:9/v1\. Resume it with the same"):
        resumed_model(in_journal, "http://me:hunter2@localhost:10/v1")
    write_profile(model="openai/x", base_url=url)
    assert resumed_model(in_journal, None).address() == url


@pytest.mark.parametrize(
    ("userinfo", "query", "quoted"),
    [
        ("me:" + quote("p@ss/word", safe="") + "@", "", "p@ss/word"),
        ("me:p%40ss@", "", "p%40ss"),
        ("me:hunter2@", "", base64.b64encode(b"me:hunter2").decode()),
        ("a-token-as-user:x-oauth-basic@", "", "a-token-as-user"),
        ("", "?key=abc", "abc"),
        ("", "?a-bare-token", "a-bare-token"),
        ("", "?k=the-first-one&k=the-second-one", "the-second-one"),
        ("", "?sig=a%2Bb%3D", "a%2Bb%3D"),
    ],
)
async def test_a_secret_that_the_server_quotes_is_not_repeated(userinfo, query, quoted):
    routes = {"/api/show": Raw({"error": f"refused {quoted} here"}, 401)}
    with MockServer(routes) as server, pytest.raises(ModelError, match=r"\(refused \*\*\* here\)"):
        await look_up("ollama/x", server.url.replace("//", f"//{userinfo}") + f"/{query}")


def test_the_ollama_that_we_start_inherits_no_key(tmp_path):
    program = tmp_path / "ollama"
    program.write_text(f"#!/bin/sh\nenv > {tmp_path}/inherited\n")
    program.chmod(0o755)
    with OllamaServer(Installation(program, None)) as server:
        server.wait()
    inherited = (tmp_path / "inherited").read_text()
    assert "OLLAMA_HOST" in inherited and "ambient-" not in inherited
