"""The first `codriver run` on a machine that lacks the image or the model."""

import shlex

import pytest

from harness.cli.prompts.first_run import ensure_set_up
from harness.config import config_path
from harness.first_run import choose_model
from harness.models.local.installed import capable_model
from harness.models.local.starter import files
from harness.sandbox_source import SandboxSource
from tests.support.model_server import ModelServer
from tests.support.runs import CODRIVER, codriver
from tests.support.tiny_starter import link_programs
from tests.support.waiting import start_on_a_clear_screen, wait_until

OLD_STARTER = "smollm2-1.7b-instruct"
NO_IMAGE_NEEDED = SandboxSource(sandbox="up")


def model_for(flag):
    choice = choose_model(flag, None)
    ensure_set_up(NO_IMAGE_NEEDED, choice)
    return choice.settings


@pytest.fixture(autouse=True)
def no_models(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture
def users_ollama(monkeypatch):
    sizes = {"tiny": 1e9, "mid": 4e9, "huge": 70e9, "chat-only": 8e9, "big:8b-cloud": 8e9}

    def show(body):
        if body["model"] not in sizes:
            return server._show(body)
        capabilities = ["completion"] + ["tools"] * (body["model"] != "chat-only")
        return {"capabilities": capabilities, "model_info": {"general.parameter_count": sizes[body["model"]]}}

    with ModelServer(models=list(sizes)) as server:
        server.routes["/api/show"], server.sizes = show, sizes
        monkeypatch.setenv("OLLAMA_HOST", server.url)
        yield server


def test_with_no_terminal_it_prints_sizes_and_commands_and_exits_2(tmp_path, monkeypatch):
    store = f'[storage]\ndriver = "vfs"\ngraphroot = "{tmp_path}/images"\nrunroot = "{tmp_path}/run"\n'
    (tmp_path / "storage.conf").write_text(store + f'rootless_storage_path = "{tmp_path}/images"\n')
    with monkeypatch.context() as patch:
        patch.setenv("CONTAINERS_STORAGE_CONF", str(tmp_path / "storage.conf"))
        done = codriver("run", "chore", "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.endswith("  codriver image build\n  codriver model pull\n")
    assert "350 MB" in done.stderr and "6.2 GB" in done.stderr


def test_at_a_terminal_a_yes_starts_the_pull_and_a_no_does_not(pane):
    def screen():
        return "\n".join(pane.capture_pane())

    with ModelServer(models=[]) as server:
        command = shlex.join(["env", f"OLLAMA_HOST={server.url}", f"HF_ENDPOINT={server.url}", *CODRIVER])
        for answer, pulls in (("n", False), ("", True)):
            start_on_a_clear_screen(pane, f"{command} run chore; echo ended $?")
            wait_until(lambda: screen().rstrip().endswith("(yes):"), screen)
            pane.send_keys(answer, literal=True, suppress_history=False)
            wait_until(lambda: "ended 2" in screen(), screen)
            assert any("/api/models/HuggingFaceTB" in seen.path for seen in server.seen) == pulls


def test_a_capable_model_of_the_users_ollama_replaces_a_missing_starter(users_ollama, capsys):
    assert model_for(None).label == "ollama/mid"
    assert "Using ollama/mid" in capsys.readouterr().err
    users_ollama.sizes |= {"mid": 1e9, "huge": 2e9}
    assert capable_model() is None


def test_the_old_starter_serves_until_the_new_one_is_pulled(users_ollama, capsys):
    users_ollama.sizes[OLD_STARTER] = 1.7e9
    config_path().parent.mkdir(parents=True)
    config_path().write_text("profiles: {mine: {model: starter, context: 4096}}")
    for model, context in ((None, None), ("starter", None), ("mine", 4096)):
        settings = model_for(model)
        assert (settings.name, settings.context) == (OLD_STARTER, context)
        [line] = capsys.readouterr().err.splitlines()
        assert "`codriver model pull`" in line
    files.weights().parent.mkdir(parents=True)
    files.weights().touch()
    assert "built for this processor" in codriver("run", "chore").stderr
    link_programs()
    assert model_for("mine").label == "local/smollm3-3b"
    assert model_for("starter-1.7b").name == OLD_STARTER
    assert not capsys.readouterr().err


def test_a_starter_that_the_user_named_is_not_replaced(users_ollama):
    assert "codriver model pull\n" in codriver("run", "chore", "--model", "starter").stderr
    config_path().parent.mkdir(parents=True)
    config_path().write_text("default: starter-360m")
    assert "codriver model pull starter-360m\n" in codriver("run", "chore").stderr


def test_flags_that_do_not_go_together_are_refused_before_a_download_is_offered():
    done = codriver("run", "chore", "--sandbox", "up", "--network")
    assert done.returncode == 2 and "Drop those flags" in done.stderr and "GB" not in done.stderr
