"""Any order of the commands that remove or replace things, with kills between them, loses nothing.

Each piece of work is a word of its own. At the end, all must be found with the commands that a user has.
`make test-long` tries more orders, and new ones each time.
"""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from harness.room.lifecycle import wait_for_exit
from harness.room.storage.folder import RoomFolder
from sandbox.container.spec import stored_specs
from sandbox.lifecycle.saved_work import list_kept_work
from sandbox.lifecycle.snapshots import list_snapshots
from tests.support.commands import cli, cli_json
from tests.support.containers import clear_state, inside, podman, unique_name
from tests.support.folders import REPOSITORY, shell
from tests.support.length import IS_LONG
from tests.support.model_server import ModelServer
from tests.support.runs import model_flags
from tests.support.scripted import shell as run_shell

PLACES = st.sets(st.sampled_from(["./{}.txt", ".git/hooks/{}", "/root/{}.txt"]), min_size=1).map(sorted)


def attempt(*arguments):
    """A refusal is fine. A traceback fails the test."""
    done = cli(*arguments, check=False)
    note(f"{' '.join(map(str, arguments))}: {done.returncode} {done.stderr}")
    return done


class Desk(RuleBasedStateMachine):
    """One folder, and one name that serves for a sandbox and for a room."""

    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp(dir=".")).resolve()
        os.environ["XDG_STATE_HOME"] = str(self.root / "state")
        (folder := self.root / "project").mkdir()
        shell(REPOSITORY, folder)
        self.workspace = ("--workspace", folder)
        self.name, self.words = unique_name(), []
        self.room = RoomFolder(self.name)

    def script(self, places):
        words = [f"work{len(self.words) + number}x" for number in range(len(places))]
        self.words += words
        return "; ".join(
            f"echo {word} > {place.format(word)}" for word, place in zip(words, places, strict=True)
        )

    def room_is(self, state):
        return self.room.exists() and self.room.state() == state

    def status(self):
        return podman("ps", "--all", f"--filter=name=^codriver-{self.name}$", "--format={{.State}}").lower()

    @initialize(in_a_room=st.booleans(), places=PLACES)
    def begin(self, in_a_room, places):
        self.work(in_a_room, places=places[:1])
        self.save()
        self.work(in_a_room, places)

    @rule(in_a_room=st.booleans(), places=PLACES)
    def work(self, in_a_room, places):
        if self.room_is("killed") or (in_a_room and not self.status()):
            attempt("room", "open", self.name, "--headless", *self.workspace)
        elif not self.status():
            attempt("sandbox", "up", self.name, *self.workspace)
        if self.status().startswith(("running", "up")):
            inside(self.name, self.script(places))

    @rule()
    def save(self):
        self.snapshot("save")

    @rule()
    def load(self):
        self.snapshot("load")

    def snapshot(self, verb):
        # Saving over a snapshot deletes it as `forget` does, so each gets a new name.
        own = [each.name for each in list_snapshots()]
        snapshot = f"s{len(own)}" if verb == "save" or not own else own[0]
        if self.room_is("open"):
            attempt("room", "say", self.name, f"/{verb} {snapshot}")
        else:
            attempt("sandbox", verb, self.name, snapshot)

    @rule(flags=st.sampled_from([(), ("--apply",)]))
    def leave(self, flags):
        verb = ("room", "close") if self.room_is("open") or self.room_is("killed") else ("sandbox", "down")
        attempt(*verb, self.name, *flags)

    @rule(verbs=st.lists(st.sampled_from(["apply", "undo", "remove"]), min_size=1, max_size=4))
    def tidy(self, verbs):
        for verb in verbs:
            attempt("room", verb, self.name)
            attempt("sandbox", verb.replace("remove", "down"), self.name)
            attempt("runs", *(["prune"] if verb == "remove" else [verb, "last"]))
            attempt("sandbox", "sync", self.name)

    @rule(container_too=st.booleans())
    def kill(self, container_too):
        if self.room_is("open"):
            os.kill(self.room.record().pid, signal.SIGKILL)
            wait_for_exit(self.room)
        if container_too and self.status().startswith(("running", "up")):
            podman("kill", f"codriver-{self.name}")

    @rule(places=PLACES, flags=st.sampled_from([(), ("--apply",)]))
    def run(self, places, flags):
        with ModelServer(run_shell(self.script(places)), "DONE: did it") as server:
            attempt("run", "work", *self.workspace, *flags, *model_flags(server))

    @rule(places=PLACES, killed=st.booleans())
    def mcp_visit(self, places, killed):
        """What the server process says to the one that holds the sandbox, and then a hang-up or a kill."""
        ours, theirs = socket.socketpair()
        plan = {"source": {"workspace": str(self.workspace[1])}, "timeout": 60}
        call = {"id": 1, "name": "run_shell", "arguments": {"command": self.script(places)}}
        command = [sys.executable, "-m", "harness.mcp.host"]
        with subprocess.Popen(command, stdin=theirs) as host, theirs, ours, ours.makefile("rw") as link:
            print(json.dumps(plan), json.dumps(call), sep="\n", file=link, flush=True)
            assert not next(line for line in map(json.loads, link) if "reply" in line)["reply"]["failed"]
            if killed:
                host.kill()

    def teardown(self):
        try:
            found = self.search(lambda found: all(word in found for word in self.words))
            assert [word for word in self.words if word not in found] == []
        finally:
            clear_state()

    def search(self, is_enough):
        found = shell("grep -rh work . || true", self.workspace[1])
        for kind, name, *flags in self.hiding_places():
            if is_enough(found):
                break
            into = tempfile.mkdtemp(dir=self.root)
            diff = attempt(kind, "diff", name, "--full", *flags).stdout
            found += "".join(line for line in diff.splitlines() if line.startswith("+"))
            attempt(kind, "fetch", name, "--to", into, *flags)
            found += shell("grep -rh work . || true", into)
        return found

    def hiding_places(self):
        yield "room", self.name
        yield from (("runs", run["run_id"]) for run in cli_json("runs", "list")["runs"])
        yield from (("sandbox", self.name, "--saved", n + 1) for n in range(len(list_kept_work(self.name))))
        yield from (("sandbox", spec.name) for spec in list(stored_specs()))
        for snapshot in reversed(list_snapshots()):
            cli("sandbox", "load", f"{self.name}-look", snapshot.name, "--force")
            yield "sandbox", f"{self.name}-look"


@pytest.mark.timeout(3600 if IS_LONG else 300)
def test_no_order_of_commands_loses_work():
    how = settings(
        max_examples=40 if IS_LONG else 1,
        stateful_step_count=12 if IS_LONG else 8,
        derandomize=not IS_LONG,
        phases=[Phase.generate],  # the notes tell the story, and shrinking would take hours
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Desk, settings=how)
