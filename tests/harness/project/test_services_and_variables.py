"""Services come back and their deaths are told. Variables reach everything, and secrets reach no store."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.agent.before_task import refresh
from harness.sandbox_source import variables
from sandbox import Sandbox
from sandbox.environment import Secrets
from sandbox.errors import CodriverError
from sandbox.lifecycle import manage, snapshots
from sandbox.paths import state_dir
from tests.support.commands import cli
from tests.support.containers import podman, unique_name
from tests.support.length import IS_LONG
from tests.support.model_server import ModelServer
from tests.support.runs import model_flags
from tests.support.scripted import shell

SECRET = "hunter2-'\"$é-0a1b2c"
SERVICES = {
    "web": 'echo "$MODE $TOKEN" > /tmp/seen; exec python3 -m http.server 8123 -d /tmp',
    "broken": 'echo "No module for $TOKEN" >&2; exit 4',
}
FETCH = "timeout 60 sh -c 'until curl -s 127.0.0.1:8123/seen; do sleep 0.05; done'"


async def test_services_come_back_and_all_see_the_variables(folder):
    name, seen = unique_name(), f"test {SECRET}\n"
    given = {"env": {"MODE": "test", "PATH": "/opt/bin:$PATH"}, "secrets": {"TOKEN": SECRET}}
    async with Sandbox.start(name=name, workspace=folder, services=SERVICES, **given) as box:
        (death,) = (warning for warning in box.warnings if "service" in warning)
        assert "broken ended at once, with exit code 4" in death and "No module for [env:TOKEN]" in death
        assert await refresh(box) == []
        assert (await box.run(FETCH)).output == seen
        echo = 'echo "$MODE $TOKEN"'
        assert (await box.check(echo)).output == (await box.fork(echo)).result.output == seen
        assert (await box.run("echo $PATH")).output.startswith("/opt/bin:/usr/local/sbin:")
        assert "GET /seen" in (await box.run("codriver-service log web")).output

        await box.run("codriver-service stop broken; pkill -f 'm http[.]server'")
        await box.run("while codriver-service status web | grep -q running; do sleep 0.05; done")
        assert await refresh(box) == ["The service web had ended, and was started again."]

        await box.run('rm /tmp/seen; export URL="https://me:$TOKEN@host"')
        await box.save("clean")
        saved = snapshots.find(name, "clean")
        stored = podman("image", "inspect", saved.image) + (saved.folder / "snapshot.json").read_text()
        assert "0a1b2c" not in stored
        await box.load("clean", force=True)
        assert (await box.run(f'{FETCH}; echo "$URL"')).output == f"{seen}https://me:{SECRET}@host\n"
        await box.run("rm /tmp/seen")
        if IS_LONG:
            box.shelve()
    if IS_LONG:  # an attach starts them as a start and a load do
        async with Sandbox.attach(name) as box:
            assert (await box.run(FETCH)).output == seen
            box.discard()
    assert any("broken" in warning for warning in manage.load(name, "clean").warnings)
    assert podman("exec", f"codriver-{name}", "bash", "-c", FETCH) == "test"


def test_no_value_reaches_the_journal_and_a_resume_has_them_all(folder, monkeypatch):
    monkeypatch.setenv("TOKEN", "tok-0a1b2c3d")
    flags = "--env", "TOKEN", "--env", "KEY=line-one-9f8e\nline-two-7d6c", "--env", "HOW=never", "--env=N=1"
    replies = (
        shell('export URL="https://$TOKEN@host"; env; echo "$KEY" | tail -1'),
        shell('test "$URL $N $HOW" = "https://tok-0a1b2c3d@host 1 never" && echo same'),
        "DONE: the token is tok-0a1b2c3d",
    )
    with ModelServer(*replies) as server:
        paused = cli("run", "use tok-0a1b2c3d", *model_flags(server), *flags, "--approve=pause", check=False)
        assert paused.returncode == 3, paused.stderr
        monkeypatch.delenv("TOKEN")
        assert cli("resume", "last", "--approve-call", check=False).returncode == 3
        outcome = json.loads(cli("resume", "last", "--approve-call", "--json").stdout)
    assert outcome["commands"][-1]["output"] == "same\n"
    stored = b"".join(path.read_bytes() for path in state_dir().rglob("*") if path.is_file()).decode("latin1")
    assert "TOKEN=[env:TOKEN]" in stored
    assert [part for part in ("0a1b2c3d", "9f8e", "7d6c", "HOW=never", "N=1") if part in stored] == []


@given(
    st.dictionaries(st.sampled_from("ABC"), st.text("ab1 \n=", max_size=12)), st.text("ab1 \n=A", max_size=9)
)
def test_what_is_hidden_is_gone_and_comes_back(values, around):
    secrets = Secrets(values)
    text = around.join(["", *(f" {name}={value} " for name, value in values.items()), ""])
    hidden = secrets.hide(text)
    assert secrets.reveal(hidden) == text and secrets.hide(hidden) == hidden
    assert not any(value in hidden for value in values.values() if len(value) >= 8)


def test_a_short_value_spoils_no_other_words():
    hide = Secrets({"MODE": "test", "DEBUG": "1"}).hide
    assert hide("pytest test: 1 passed, DEBUG=1") == "pytest [env:MODE]: 1 passed, DEBUG=[env:DEBUG]"


@pytest.mark.parametrize(
    ("flag", "fix"),
    [("UNSET_HERE", "Export it"), ("sk-live-123", "letters"), ("BASH_ENV=/x", "would break")],
)
def test_a_bad_env_flag_is_refused_without_repeating_a_value(flag, fix):
    with pytest.raises(CodriverError, match=fix) as refused:
        variables([flag])
    assert "sk-live" not in str(refused.value)
