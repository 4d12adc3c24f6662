import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from harness.config import ConfigError, config_path, next_model, resolve_model
from harness.models.settings import ModelSettings

CONFIG = """\
version: 1
default: big
profiles:
  big:
    model: openai/qwen/qwen3-coder  # café
    base_url: http://127.0.0.1:8080/v1/
    key_env: MY_KEY
    context: 16384
  4:
    model: starter-360m
"""


@pytest.fixture(autouse=True)
def no_models(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))


def write(content):
    config_path().parent.mkdir(parents=True, exist_ok=True)
    config_path().write_bytes(content if isinstance(content, bytes) else content.encode())


def test_with_no_flag_and_no_config_the_starter_is_used():
    assert resolve_model(None, None) == ModelSettings(provider="local", name="smollm3-3b")


def test_with_an_address_the_starter_is_the_one_that_an_ollama_can_have():
    write("profiles: {far: {model: starter, base_url: 'localhost:9'}}")
    for chosen in (resolve_model(None, "localhost:9"), resolve_model("far", None)):
        assert (chosen.label, chosen.base_url) == ("ollama/smollm2-1.7b-instruct", "http://localhost:9")
    with pytest.raises(ConfigError, match="give openai/smollm3-3b"):
        resolve_model("local/smollm3-3b", "localhost:9")


@pytest.mark.parametrize(
    "content",
    [CONFIG, CONFIG.replace("\n", "\r\n"), "\ufeff" + CONFIG, CONFIG.encode("utf-16"), f"---\n{CONFIG}\n\n"],
    ids=["plain", "crlf", "bom", "utf-16", "blank lines"],
)
def test_a_profile_reads_the_same_however_it_was_saved(content):
    write(content)
    assert resolve_model(None, None) == ModelSettings(
        provider="openai",
        name="qwen/qwen3-coder",
        base_url="http://127.0.0.1:8080/v1",
        key_env="MY_KEY",
        context=16384,
    )
    assert resolve_model("4", None).label == "ollama/smollm2-360m-instruct"


def test_letter_case_in_the_file_name_and_the_keys_is_no_matter():
    write("Default: Big\nPROFILES:\n  big:\n    Model: Ollama/x\n    Context: 512\n")
    config_path().rename(config_path().with_name("Config.YML"))
    assert resolve_model(None, None) == ModelSettings(provider="ollama", name="x", context=512)


def test_the_next_model_keeps_the_server_and_its_key_only_with_the_same_provider():
    write("profiles: {work: {model: openai/a, base_url: 'http://127.0.0.1:9/v1', key_env: WORK_KEY}}")
    present = resolve_model("work", None)
    assert next_model("openai/b", present) == present.model_copy(update={"name": "b"})
    assert next_model("anthropic/b", present) == resolve_model("anthropic/b", None)


def test_flags_win_over_the_config():
    write(CONFIG)
    assert resolve_model("Big", "localhost:9").base_url == "http://localhost:9"
    assert resolve_model("Workers-AI/@cf/meta/x", None).label == "workers-ai/@cf/meta/x"


@pytest.mark.parametrize("content", ["", "# nothing yet\n", "profiles:\n"])
def test_an_empty_config_is_no_config(content):
    write(content)
    assert resolve_model(None, None).name == "smollm3-3b"


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("profils: {}", "unknown key profils. Did you mean profiles?"),
        ("profiles: {a: {modle: ollama/x}}", "unknown key profiles.a.modle. Did you mean model?"),
        ("profiles: {a: {model: ollama/x, base-url: x}}", "Did you mean base_url?"),
        ("profiles: {a: {context: 4096}}", "profiles.a.model is missing"),
        ("profiles: {a: {model: ollama/x, context: big}}", "profiles.a.context: input should be a valid int"),
        ("profiles: {a: {model: openai/x, api_key: sk-secret}}", "name that in key_env"),
        ("profiles: {a: {model: openai/x, key_env: sk-secret}}", "not the key itself"),
        ("version: 2\nnew_thing: 1", "Upgrade codriver"),
        ("default: a\ndefault: b", "line 2 repeats 'default'"),
        ("profiles:\n\ta: 1", "line 2 is not YAML"),
        ("default: a\nDefault: b", "'Default' is given twice"),
        ("- a", "the file must hold `key: value` lines"),
        ("default: nobody", "config.yaml: Unknown model 'nobody'"),
        ("default: !!bool maybe", "Quote it"),
        ("default: !!timestamp soon", "Quote it"),
        (b"# caf\xe9\n", "Save it as UTF-8"),
        pytest.param("[" * 100, "over 16 levels", id="deep"),
        pytest.param("#" * 300_000, "over 256 KiB", id="large"),
    ],
)
def test_a_bad_config_gets_one_line_with_the_fix(content, complaint):
    write(content)
    with pytest.raises(ConfigError) as error:
        resolve_model(None, None)
    assert complaint in str(error.value)
    assert "\n" not in str(error.value)
    assert "sk-secret" not in str(error.value)


@pytest.mark.parametrize(
    ("model", "hint"),
    [
        ("olama/x", "Did you mean ollama/x?"),
        ("qwen3:4b", "Did you mean ollama/qwen3:4b?"),
        ("local/qwen3", "Did you mean local/smollm3-3b?"),
        ("startr", "Did you mean starter?"),
        ("ollama/", "PROVIDER/NAME"),
        ("", "PROVIDER/NAME"),
    ],
)
def test_an_unknown_model_gets_a_hint(model, hint):
    with pytest.raises(ConfigError) as error:
        resolve_model(model, None)
    assert hint in str(error.value)


@pytest.mark.parametrize(
    "url",
    [
        *("", "nonsense", "ftp://localhost", "http://", "http://localhost:x"),
        *("http://me:12/hunter2@localhost", "http://hunter2?x@localhost", "http://hunter2#x@localhost"),
    ],
)
def test_a_bad_address_is_refused_without_being_repeated(url):
    with pytest.raises(ConfigError, match="not a web address") as error:
        resolve_model("ollama/x", url)
    assert "hunter2" not in str(error.value)


def test_credentials_in_an_address_are_used_but_never_dumped():
    url = "http://me:hunter2@localhost:9/v1?key=hunter2"
    model = resolve_model("openai/x", url)
    assert model.address() == url
    assert "hunter2" not in f"{model.model_dump_json()} {model.model_dump()} {model!r} {model}"
    assert ModelSettings.model_validate_json(model.model_dump_json()).address() == "http://localhost:9/v1"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(
    st.lists(st.sampled_from([*CONFIG.split(" "), *"\n :-[]{}&*!?", "<<", "2026-13-01", "!!int"])).map(
        "".join
    )
)
def test_any_config_gives_settings_or_a_config_error(text):
    write(text)
    try:
        assert resolve_model(None, None).name
    except ConfigError as error:
        assert "\n" not in str(error)
