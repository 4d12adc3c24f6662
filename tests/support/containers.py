"""Looks at what a sandbox left on the host, without going through the code under test."""

import os
import secrets
import signal
import subprocess
from pathlib import Path

from harness.room.lifecycle import wait_for_exit
from harness.room.storage.folder import RoomFolder
from sandbox.container.spec import stored_specs
from sandbox.lifecycle import snapshots
from sandbox.lifecycle.manage import remove_sandbox
from sandbox.paths import state_dir
from sandbox.podman.host import RACE_ATTEMPTS, PodmanHost
from sandbox.setup import cache
from tests.support.waiting import eventually

_USERS_STATE = state_dir()  # tests are imported before any fixture moves it


def podman(*arguments):
    """What only reads, or removes an image, is tried again: other tests remove theirs meanwhile."""
    may_race = {"images", "ps", "list", "inspect", "info", "rmi"}.intersection(arguments[:2])
    for _ in range(RACE_ATTEMPTS if may_race else 1):
        done = subprocess.run([*PodmanHost.find().podman, *arguments], capture_output=True, text=True)
        if done.returncode == 0:
            break
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def unique_name():
    return f"test-{secrets.token_hex(4)}"


def containers_of(name):
    return podman("ps", "--all", "--filter", f"name=codriver-{name}", "--format={{.Names}}").split()


def processes_naming(*words):
    """The command lines that hold one of the words, or whose environment does."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            line, environment = (folder / "cmdline").read_bytes(), (folder / "environ").read_bytes()
        except OSError:
            continue
        if any(word.encode() in line + environment for word in words):
            found.append(line.replace(b"\0", b" ").decode(errors="replace")[:200])
    return found


async def assert_nothing_left(name):
    """Each test has a state folder of its own, which all that it starts has in its environment."""
    assert containers_of(name) == []
    assert list(state_dir().glob("sandboxes/*")) == []
    traces = (f"codriver-{name}", str(state_dir().parent))
    await eventually(lambda: not processes_naming(*traces), lambda: processes_naming(*traces))


def inside(name, script):
    """As a person in the sandbox's terminal would, whoever holds that."""
    return podman("exec", f"codriver-{name}", "bash", "-ec", f"cd /workspace 2>/dev/null || cd; {script}")


def clear_state():
    """Remove every room, sandbox, snapshot and kept set-up of this test's state folder."""
    if not os.environ.get("XDG_STATE_HOME", "").strip() or state_dir() == _USERS_STATE:
        raise RuntimeError(f"{state_dir()} is the user's own state folder. Give the test an XDG_STATE_HOME.")
    for room in RoomFolder.every():
        if room.state() == "open":
            os.kill(room.record().pid, signal.SIGKILL)
            wait_for_exit(room)
    for spec in list(stored_specs()):
        remove_sandbox(spec.name)
    for snapshot in snapshots.list_snapshots():
        snapshots.forget(snapshot.spec.name, snapshot.name)
    if any(state_dir().glob("setups/*")):
        cache.prune(everything=True)
