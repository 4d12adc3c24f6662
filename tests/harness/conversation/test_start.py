"""Which flags --continue takes from before, and which from now."""

import pytest

from harness.agent import RunSettings
from harness.config import resolve_model
from harness.conversation import store
from harness.conversation.start import Continuation, new_conversation
from harness.sandbox_source import SandboxSource
from sandbox.errors import CodriverError

pytestmark = pytest.mark.integration

FLAGS = {"image": "localhost/mine", "allow": ["example.org"], "env": ["TOKEN=hunter2"], "trust": True}
SOURCE = SandboxSource(env={"TOKEN": "hunter2"})


def save(**changes):
    model = resolve_model("openai/a", "http://127.0.0.1:9/v1")
    started = new_conversation(model, RunSettings(max_steps=3, timeout=9), "ask", FLAGS, SOURCE)
    store.save(started.model_copy(update={"sandbox": "test-continued", **changes}))


def test_a_new_sandbox_gets_the_old_flags_but_neither_their_trust_nor_their_secrets():
    save()
    with pytest.raises(CodriverError, match=r"--continue --env TOKEN$"):
        Continuation({})
    last = Continuation({"env": ["TOKEN"], "allow": ["example.com"]})
    assert last.flags == {
        "image": "localhost/mine",
        "allow": ["example.com"],
        "env": ["TOKEN"],
        "sandbox": None,
    }
    now = last.conversation(last.model("openai/b", None).settings, RunSettings(timeout=5), None, SOURCE)
    assert (now.model.name, now.model.base_url) == ("b", "http://127.0.0.1:9/v1")
    assert (now.settings.max_steps, now.settings.timeout, now.approve) == (3, 5, "ask")
    assert now.flags == {"image": "localhost/mine", "allow": ["example.com"]}


def test_a_kept_sandbox_gets_only_the_flags_that_are_new():
    save(owns_sandbox=False)
    last = Continuation(FLAGS | {"publish": ["8000"]})
    given = {name: value for name, value in last.flags.items() if value}
    assert given == {"sandbox": "test-continued", "publish": ["8000"], "trust": True} and last.ignores_env
