"""Run a scripted model through the real loop, in a real container."""

import json
import subprocess
import sys

from harness.agent import RunSettings, run_task
from harness.agent.journal import storage as journal
from harness.agent.runs import store
from tests.support.scripted import Scripted


class Played:
    """What came of a run: its outcome, its events, and what the model was sent."""

    def __init__(self, outcome, events, model):
        self.outcome, self.events, self.requests = outcome, events, model.requests
        self.ending = (outcome.status, outcome.reason)
        self.commands = [command.command for command in outcome.commands]

    def heard(self, request=-1):
        """What the harness told the model since its previous turn."""
        messages = self.requests[request].messages
        last = max((n for n, message in enumerate(messages) if message.role == "assistant"), default=0)
        return "\n".join(message.text for message in messages[last + 1 :])

    def of(self, kind):
        return [event for event in self.events if event.type == kind]


async def play(box, *replies, task="do the chore", info=None, approver=None, journal=None, **settings):
    model, events = Scripted(*replies, **(info or {})), []
    outcome = await run_task(
        task,
        box,
        model,
        settings=RunSettings(**settings),
        approver=approver,
        journal=journal,
        on_event=events.append,
    )
    return Played(outcome, events, model)


CODRIVER = [sys.executable, "-m", "harness"]


def codriver(*arguments, stdin=None, **options):
    feed = {"stdin": subprocess.DEVNULL} if stdin is None else {"input": stdin}
    command = [*CODRIVER, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=280, **feed, **options)


def codriver_json(*arguments):
    done = codriver(*arguments, "--json")
    assert done.stdout, done.stderr
    return done.returncode, json.loads(done.stdout)


def model_flags(server):
    return ["--model", "ollama/x", "--base-url", server.url, "--strategy", "tools"]


def last_record():
    return journal.read(store.find("last"))


def container_of_last_run():
    return f"codriver-{last_record().history.started.origin['sandbox']}"


def container_exists(name):
    done = subprocess.run(["podman", "container", "exists", name], capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stderr
    return done.returncode == 0
