"""`codriver` with no command, in a real terminal, with a scripted server and a real container."""

import asyncio
import os
import re
import shlex
import signal
import subprocess

import httpx
import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from harness.cli.conversation import prompt
from harness.conversation import store
from sandbox.lifecycle.snapshots import list_snapshots
from sandbox.paths import state_dir
from tests.support.model_server import ModelServer
from tests.support.runs import CODRIVER, codriver, container_exists, model_flags
from tests.support.scripted import shell
from tests.support.waiting import start_on_a_clear_screen, wait_until


def obedient(request):
    """Runs what follows `please` in the task."""
    if request["messages"][-1]["role"] == "tool":
        return "DONE: did it"
    return shell(re.findall("Task: please (.*)", request["messages"][-1]["content"])[-1])


class Talk:
    def __init__(self, pane, server):
        self.pane, self.server, self.name = pane, server, None

    def open(self, *flags, with_model=True):
        command = shlex.join([*CODRIVER, *model_flags(self.server) * with_model, *map(str, flags)])
        start_on_a_clear_screen(self.pane, f"{command}; echo ended $?")
        self.until(r"Type a task.*\n\n\S+ >$")
        self.name = re.search(r"· sandbox (\w+)", self.screen())[1]

    def screen(self):
        return "\n".join(self.pane.capture_pane(start="-")).rstrip()

    def until(self, pattern):
        return wait_until(lambda: re.search(pattern, self.screen(), re.DOTALL), self.screen)

    def say(self, line, answer, prompt=r"\n\S+ >$"):
        self.pane.send_keys(line, literal=True, suppress_history=False)
        self.until(f"{re.escape(line)}\n.*{answer}.*{prompt}")


@pytest.fixture
def talk(pane):
    with ModelServer(obedient) as server:
        talk = Talk(pane, server)
        yield talk
    if talk.name and container_exists(f"codriver-{talk.name}"):
        codriver("sandbox", "down", talk.name, "--force")


def test_tasks_own_commands_diff_apply_and_undo(talk, tmp_path):
    (tmp_path / "notes").write_text("one\n")
    talk.open("--workspace", tmp_path)
    talk.say("!export WORD=two; false", "exit 1")
    talk.say("please echo $WORD >> notes", "claimed.*touched /workspace/notes")
    talk.say("/diff", r"\+two")
    assert (tmp_path / "notes").read_text() == "one\n"
    talk.say("/apply", "Applied")
    assert (tmp_path / "notes").read_text() == "one\ntwo\n"
    talk.say("/undo", "Undid")
    assert (tmp_path / "notes").read_text() == "one\n"

    talk.say("please echo $((6*7)); sleep 500", "\n42", prompt="")
    talk.pane.send_keys("C-c", enter=False)
    talk.until(r"cancelled.*\n\S+ >$")
    talk.say('!read -p "name? " name; touch $name', "name\\?", prompt="$")
    talk.say("mine", "")
    talk.say("/undo", "Lose those changes too", prompt="")
    talk.say("y", "as it was before: please echo \\$WORD")
    talk.say("/diff --full", "No changes")
    talk.say("/dif", "no command /dif")

    talk.say("!touch last", "")
    talk.say("/quit", "Apply these changes", prompt="")
    talk.say("a", "sandbox undo.*ended 0", prompt="")
    assert sorted(os.listdir(tmp_path)) == ["last", "notes"]
    assert not container_exists(f"codriver-{talk.name}") and not list_snapshots()


def test_memory_retry_checks_another_model_a_port_and_going_on_later(talk, tmp_path):
    def heard():
        return talk.server.requests[-1]["messages"][1]["content"]

    talk.open("--workspace", tmp_path, "--env", "TOKEN=hunter2-hunter2")
    talk.say("/retry", "no task to retry")
    talk.say("please echo $((6*7)) $TOKEN", "claimed")
    talk.say('/verify [ "$(cat n)" = once ]', "check: ")
    talk.say("please echo once >> n", "verified")
    assert "Earlier task" in heard() and "42" in heard()
    talk.say("/model nowhere", "Unknown model")
    talk.say("/model ollama/y", "The model is ollama/y")
    talk.say("/retry", "as it was before.*verified")
    assert talk.server.requests[-1]["model"] == "y" and heard().count("echo once") == 1
    talk.say("/apply", "Applied")
    talk.say("/retry", "First /undo")
    talk.say("/verify off", "no checks")

    talk.say("!(sleep 1; exec python3 -m http.server 8123) &>/dev/null &", "Port 8123 is listening")
    talk.say("/publish 0:8123", "port 8123 is at")
    assert httpx.get(re.search(r"is at (\S+)", talk.screen())[1] + "/n", trust_env=False).text == "once\n"
    talk.say("/allow example.test", "may reach example.test")
    talk.say("/quit", "ended 0", prompt="")
    stored = [file.read_text() for file in state_dir().glob("conversations/*")]
    assert stored and not any("hunter2" in text for text in stored)

    start_on_a_clear_screen(talk.pane, f"{shlex.join(CODRIVER)} --continue")
    talk.until("Give them again: --continue --env TOKEN")
    talk.open("--continue", "--env", "TOKEN=another-one", "--model", "ollama/z", with_model=False)
    assert f"a copy of {tmp_path}" in talk.screen().replace("\n", "")
    talk.say("please cat n", "once.*claimed")
    assert talk.server.requests[-1]["model"] == "z" and "echo once >> n" in heard()
    talk.say("/new", "forgotten")
    talk.say("please true", "claimed")
    assert "Earlier task" not in heard()
    talk.say("/quit", "ended 0", prompt="")


def test_a_closed_window_loses_nothing_and_history_lasts(talk, tmp_path):
    flags = ("--workspace", tmp_path, "--exclude", "*.log", "--env", "WORD=kept")
    talk.open(*flags, "--max-steps", 3)
    talk.say("!echo $WORD | tee f", "kept")
    process = subprocess.check_output(["pgrep", "-P", talk.pane.pane_pid])
    os.kill(int(process), signal.SIGHUP)
    talk.until(f"codriver --continue --sandbox {talk.name}.*ended 130")
    talk.open("--continue", *flags, "--max-steps", 8)
    assert store.last().settings.max_steps == 8
    talk.pane.send_keys("Up", enter=False)
    talk.until(r"> !echo \$WORD \| tee f$")
    talk.pane.send_keys("C-c", enter=False)
    talk.until(r"ctrl-d leaves.*>$")
    talk.say("/apply f", "1 added")
    assert (tmp_path / "f").read_text() == "kept\n"


@pytest.mark.long
def test_a_sandbox_with_no_workspace_is_kept_only_if_its_files_changed(talk):
    for command, is_kept in (("!echo looked", False), ("!touch made", True)):
        talk.open()
        talk.say(command, "")
        talk.pane.send_keys("C-d", enter=False)
        talk.until("ended 0")
        assert ("is kept" in talk.screen()) == is_kept
        assert (codriver("sandbox", "down", talk.name).returncode == 0) == is_kept


async def test_a_line_that_the_history_cannot_store_is_still_entered():
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_bytes("café\r".encode("latin-1"))
        assert await asyncio.wait_for(prompt.read(prompt.new_session(), "/"), 10) == "caf\udce9"
