"""Each way out of a sandbox, by the real commands. The advice that they print is followed as it stands."""

import os
import re
import shlex
import signal
import subprocess
import time
from pathlib import Path

import pytest

from harness.agent.runs import store
from harness.room.storage.folder import RoomFolder
from sandbox.workspace.store.blobs import BlobStore
from tests.support.commands import cli, cli_json
from tests.support.containers import containers_of, inside, podman
from tests.support.folders import shell
from tests.support.mcp import agent
from tests.support.model_server import ModelServer
from tests.support.runs import CODRIVER, last_record, model_flags
from tests.support.scripted import shell as run_shell
from tests.support.waiting import eventually


def run(command, *flags, task="do the chore", check=True):
    with ModelServer(run_shell(command), "DONE: did it") as server:
        return cli("run", task, *flags, *model_flags(server), check=check)


def follow(done, verb):
    """Runs the command with that verb which the output names."""
    advice = re.search(rf"codriver (\w+ {verb} [^`\n]*)", done.stdout + done.stderr)
    assert advice, done
    return cli(*shlex.split(advice[1]))


def refused(*arguments):
    done = cli(*arguments, check=False)
    assert done.returncode == 2, done
    return done


def fetched():
    files = (path for path in Path().glob("*-files/**/*") if path.is_file())
    return {str(Path(*path.parts[1:])): path.read_text() for path in files}


def test_a_load_saves_what_it_replaces(name, folder):
    cli("sandbox", "up", name, "--workspace", folder)
    inside(name, "echo 1 | tee saved ~/saved")
    cli("sandbox", "save", name, "first")
    assert "saved as" not in cli("sandbox", "load", name, "first").stdout
    for path in ("later", "~/later"):
        inside(name, f"echo 2 > {path}")
        loaded = cli("sandbox", "load", name, "first")
        assert inside(name, f"cat {path} || echo gone") == "gone"
    follow(loaded, "load")
    assert inside(name, "cat ~/later") == "2"
    assert "saved as" not in cli("sandbox", "load", name, "before-load-1", "--force").stdout
    assert inside(name, "cat later") == "2"


def test_down_keeps_a_hook_and_stores_what_lies_outside(name, folder):
    cli("sandbox", "up", name, "--workspace", folder)
    inside(name, "echo lint > .git/hooks/pre-commit; echo 1 > ~/report.txt; echo 2 > b")
    assert "'.git/hooks/pre-commit'" in refused("sandbox", "down", name, "--apply").stderr
    assert "+lint" in cli("sandbox", "diff", name).stdout
    cli("sandbox", "apply", name, ".git/hooks/pre-commit")
    down = cli("sandbox", "down", name)
    assert "/root/report.txt" in down.stdout and not containers_of(name)
    assert cli_json("sandbox", "list")["saved_work"] == [name]
    follow(down, "fetch")
    assert fetched() == {"root/report.txt": "1\n"} and cli_json("sandbox", "list")["saved_work"] == []

    cli("sandbox", "undo", name)
    cli("sandbox", "undo", name)
    assert not (folder / "b").exists()
    assert "(the diff says why): '.git/hooks/pre-commit'" in cli("sandbox", "apply", name).stdout
    assert (folder / "b").read_text() == "2\n"
    cli("sandbox", "down", name, "--force")
    refused("sandbox", "diff", name)


@pytest.mark.long
def test_a_room_keeps_the_work_of_every_opening_and_of_a_load(name, folder):
    for file in ("first", "second"):
        cli("room", "open", name, "--headless", "--workspace", folder)
        cli("room", "say", name, f"I write {file}")
        inside(name, f"echo {file} > {file}.txt")
        if file == "second":
            cli("room", "say", name, "/save")
            inside(name, "echo 3 > ~/third.txt")
            cli("room", "say", name, re.search("/load .*", cli("room", "say", name, "/load").stdout)[0])
        cli("room", "close", name)
    assert "--force" in refused("room", "remove", name).stderr
    assert {"+first", "+second", "/root/third.txt"} <= set(cli("room", "diff", name).stdout.split())
    assert "I write first" in cli("room", "export", name, "--earlier", 1).stdout
    cli("room", "apply", name)
    assert shell("cat first.txt second.txt", folder) == "first\nsecond\n"
    assert "third.txt" in refused("room", "remove", name).stderr
    cli("room", "fetch", name)
    follow(cli("room", "remove", name), "undo")
    assert fetched() == {"root/third.txt": "3\n"} and not (folder / "second.txt").exists()


def test_files_outside_the_workspace_are_named_and_can_be_fetched(folder):
    package = (
        "mkdir -p /tmp/p/{DEBIAN,bin}; cd /tmp/p; touch bin/tool; printf '%s\\n' 'Package: p' 'Version: 1'"
    )
    package += (
        " 'Architecture: all' > DEBIAN/control; dpkg -b . ../p.deb; dpkg -i ../p.deb; cd; rm -r /tmp/p*"
    )
    done = run(
        f"{package}; echo 1 > report.txt; echo 2 > $'caf\\xe9'; echo 3 >> /etc/motd;"
        "mkdir .cache; touch .cache/x",
        *("--workspace", folder),
    )
    assert "/root/report.txt" in done.stdout
    assert "report.txt" in cli("runs", "prune").stdout and store.all_runs()
    follow(done, "fetch")
    assert fetched().keys() == {"root/report.txt", "root/caf\udce9", "etc/motd"}
    next(Path().glob("*-files/root/report.txt")).write_text("mine")
    assert "exists" in refused("runs", "fetch", "last", "/root/report.txt").stderr
    assert "Removed 1 run" in cli("runs", "prune").stdout


def test_a_fresh_undo_outlasts_a_prune(folder):
    run("rm a", "--workspace", folder, "--apply")
    assert "can be undone" in cli("runs", "prune").stdout
    cli("runs", "undo", "last")
    assert (folder / "a").read_text() == "one\n"
    cli("runs", "apply", "last")
    os.utime(store.find("last") / "changes/applied.json", (0, time.time() - 8 * 86400))
    assert "Removed 1 run" in cli("runs", "prune").stdout


def test_apply_that_wrote_less_than_all_fails_and_says_what(folder):
    done = run(
        "git remote add o https://example.org/o; mkdir .pytest_cache",
        "--workspace",
        folder,
        "--apply",
        check=False,
    )
    assert done.returncode == 2 and "'.git/config'" in done.stderr and "pytest" not in done.stderr
    cli("runs", "apply", "last", ".git/config")
    assert shell("git remote", folder) == "o\n"


def test_apply_on_a_full_state_disk_fails_and_keeps_the_sandbox(folder, monkeypatch):
    def full(self):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(BlobStore, "sync", full)
        done = run("echo 2 > a", "--workspace", folder, "--apply", check=False)
    assert done.returncode == 2 and "No space left" in done.stderr and (folder / "a").read_text() == "one\n"
    assert "still in the sandbox" in cli("runs", "prune").stdout
    follow(done, "apply")
    assert (folder / "a").read_text() == "2\n"


@pytest.mark.long
def test_a_kept_sandbox_is_refreshed_before_each_task_and_its_advice_works(name, folder):
    shell("echo .env > .gitignore; echo API_KEY=hunter2 > .env", folder)
    assert "'.env'" in cli("sandbox", "up", name, "--workspace", folder).stderr
    shell("sed -i s/1/mine/ lines", folder)
    done = run("grep -r API_KEY .; head -1 lines; sed -i s/5/its/ lines", "--sandbox", name, task="see .env")
    assert last_record().history.commands[0].output == "mine\n" and "--include .env" in done.stderr
    shell("sed -i s/5/clash/ lines", folder)
    synced = cli("sandbox", "sync", name, check=False)
    assert synced.returncode == 1 and "'lines'" in synced.stdout
    follow(refused("sandbox", "apply", name), "apply")
    cli("sandbox", "sync", name)
    assert inside(name, "sed -n '1p;5p' lines") == "mine\nclash"
    cli("sandbox", "down", name)


def test_a_container_that_stopped_or_was_removed_loses_nothing(name, folder):
    cli("room", "open", name, "--headless", "--workspace", folder)
    inside(name, "echo 1 > b")
    os.kill(RoomFolder(name).record().pid, signal.SIGKILL)
    podman("rm", "--force", f"codriver-{name}")
    cli("room", "open", name, "--headless", "--workspace", folder)
    inside(name, "echo 2 > ~/c")
    podman("kill", f"codriver-{name}")
    cli("room", "close", name)
    cli("room", "apply", name)
    cli("room", "fetch", name)
    assert (folder / "b").read_text() == "1\n" and fetched() == {"root/c": "2\n"}


@pytest.mark.long
async def test_an_mcp_visit_sees_the_hosts_edits_keeps_its_files_and_claims_no_failure(folder):
    async with agent("--workspace", folder, "--exclude", "lines") as outside:
        assert (await outside.run("echo 1 > ~/note; cat a lines"))["failed"]
        (folder / "a").write_text("two\n")
        assert (await outside.run("cat a; false"))["text"].endswith("two\n[exit code 1]")
    await eventually(lambda: last_record().history.outcome)
    outcome = last_record().history.outcome
    assert (outcome.status, outcome.reason) == ("stopped", "last_command_failed")
    cli("runs", "fetch", "last")
    assert fetched() == {"root/note": "1\n"}


def test_a_deleted_current_folder_is_one_line(name):
    script = f'mkdir d; cd d; rmdir "$PWD"; {shlex.join(CODRIVER)} sandbox up {name} --workspace .'
    done = subprocess.run(["bash", "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and "deleted" in done.stderr
