"""Real rooms, with real `ssh` clients in tmux."""

import json
import os
import signal
import socket
import subprocess
from pathlib import Path

import pytest

from harness.room import limits
from tests.support.model_server import ModelServer
from tests.support.rooms import CODRIVER, OpenRoom, Tmux, attempt, cli, new_key, ssh_words
from tests.support.scripted import shell
from tests.support.waiting import wait_until


@pytest.fixture
def tmux():
    with Tmux() as tmux:
        yield tmux


def refusal(*arguments):
    done = cli("room", *arguments, check=False)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr


def kill(room):
    os.kill(room.folder.record().pid, signal.SIGKILL)
    wait_until(lambda: not room.folder.is_locked(), lambda: "the room lives on")


def test_join_watch_grant_type_revoke_rejoin_and_kick(tmux, tmp_path):
    with OpenRoom() as room:
        owner = tmux.owner(room)
        invite, other_invite = cli("room", "invite", room.name, "bob", "cy").stdout.splitlines()
        key = new_key(tmp_path, "bob")
        bob, cy = tmux.guest(invite, key), tmux.guest(other_invite)

        owner.to_shell().enter("echo $((6*7))").to_chat()
        bob.sees("^42$").press("C-]").sees("You are watching").enter("touch watched").enter("/ask")
        owner.sees("bob: touch watched").sees("asking bob").type("/gr\tb\t\r")
        bob.sees("driving bob").enter("/drive").sees("keys: shell").enter("touch driven; echo $((7*8))")
        cy.sees("^56$")

        cli("room", "say", room.name, "/revoke bob")
        bob.press("Enter").enter("touch revoked").sees("bob: touch revoked").sees("keys: chat")
        assert room.inside("ls /root") == "driven\n"

        room.say("/grant bob")
        bob.enter("/quit").sees("ended 0, tty restored").sees("^before$")
        assert [bob.fact(mode) for mode in ("alternate_on", "cursor_flag", "wrap_flag")] == ["0", "1", "1"]
        for other_key in (new_key(tmp_path, "other"), None):
            assert "belongs to another key" in attempt(ssh_words(invite, other_key)).stderr
        bob = tmux.guest(invite, key).sees("^56$").sees("bob: touch revoked").sees("watching ai cy bob")

        owner.enter("/kick bob")
        bob.sees("The owner removed you").sees("tty restored")
        assert "withdrawn" in attempt(ssh_words(invite, key)).stderr

        owner.pane.cmd("kill-pane")
        cy.sees(r"bob left\n \S+ left")
        owner = tmux.owner(room).sees("^56$").enter("/close")
        for pane in (owner, cy):
            pane.sees("has closed").sees("ended 0, tty restored")
        assert "is not open" in refusal("say", room.name, "hello")
        assert "**bob** typed `" in cli("room", "export", room.name).stdout


@pytest.mark.long
def test_vim_less_and_top_with_colours_wide_characters_paste_and_resize(tmux):
    with OpenRoom() as room:
        owner = tmux.owner(room, (100, 30))
        bob, cy = tmux.guest(room.invite("bob"), size=(100, 30)), tmux.guest(room.invite("cy"))
        room.say("/grant bob")
        bob.sees("You have drive").to_shell().enter("vim -u NONE -N -c 'set autoindent enc=utf-8' note")
        cy.sees("^~").sees("cropped from 100x20")
        bob.type("i").sees("INSERT").paste("  one 漢字\n  two").sees("two").press("Escape").loses("INSERT")
        bob.press("Up").enter("A!\x1b:wq")
        cy.loses("^~")
        assert room.inside("cat /root/note") == "  one 漢字!\n  two\n"

        bob.enter("seq 100 | less").sees("^19$").press("Down").sees("^20$").type("q").sees("~# *$")
        bob.enter("top")
        cy.sees("load average")
        bob.type("q").sees("~# *$").enter("clear; seq 200").sees("^200$")
        cy.sees("^200$").press("PPage", "PPage").sees("scrolled").sees("^170$")
        assert "scrolled" not in owner.screen()
        cy.press("Escape").loses("scrolled")

        owner.resize(150, 40).sees("│ codriver")
        bob.sees("cropped from 99x37").enter("stty size").sees("^37 99$")
        bob.enter(r"printf '\e[31mred%s\e[0m \e]0;stolen\a\e]52;c;aGk=\a\n' 1")
        room.say("\x1b]0;stolen\x07\x1b]52;c;aGk=\x07 in the chat")
        cy.sees("^red1").sees("in the chat")
        assert "\x1b[31mred1" in cy.screen("-e")
        assert cy.fact("pane_title") != "stolen"
        assert tmux.server.cmd("list-buffers").stdout == []


def test_the_ai_drives_and_a_revoke_stops_it_in_mid_command(tmux):
    replies = (
        shell("echo $((6*7)) | tee answer"),
        "DONE: It is 42.",
        shell("echo go$((1+1)); sleep 100; touch late"),
    )
    with ModelServer(*replies) as server, OpenRoom("--model", "ollama/x", "--base-url", server.url) as room:
        owner, bob = tmux.owner(room), tmux.guest(room.invite("bob"))
        owner.enter("/grant ai").type("/ai ").paste("multiply\nsix by seven").press("Enter")
        bob.sees("^42$").sees(r"ai \$ echo").sees("ai claimed: It is 42.").sees("^ AI #1 claimed")
        assert "multiply\nsix by seven" in server.requests[0]["messages"][-1]["content"]
        assert "tee answer" in cli("runs", "show", "last").stdout

        owner.enter("/ai wait")
        bob.sees("^go2$").sees("AI #2 running 1/8")
        owner.enter("/revoke ai")
        bob.sees("^ AI #2 stopped: cancelled")
        assert room.inside("pgrep sleep; ls /root") == "answer\n"


@pytest.mark.long
def test_with_the_model_server_down_the_room_works_and_snapshots_reset_it(tmux, request):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        with OpenRoom("--model", "ollama/x", "--base-url", url) as room:
            owner = tmux.owner(room).enter("/grant ai").enter("/ai anything")
            owner.sees("AI #1 stopped: not_started").sees("could not work")
            owner.to_shell().enter("touch kept; echo $((6*7))").sees("^42$")
            room.say("/save")
            request.addfinalizer(lambda: cli("sandbox", "forget", room.name, room.name))
            owner.enter("touch lost; vim").sees("^~")
            assert "nope" in refusal("say", room.name, "/load nope")
            room.say("/load")
            request.addfinalizer(lambda: cli("sandbox", "forget", room.name, "before-load-1"))
            owner.loses("^~").enter("echo $(ls) $(stty size)").sees("^kept 15 80$")


def test_ssh_gives_the_room_and_nothing_else(tmux, tmp_path):
    with OpenRoom() as room, socket.create_server(("127.0.0.1", 0)) as own_server:
        record = room.folder.record()
        assert record.host == "127.0.0.1"
        key, invite = new_key(tmp_path, "bob"), room.invite("bob")
        words = [word for word in ssh_words(invite, key) if word != "-t"]
        program, *rest = words  # flags go first, where they win over the invite's own
        target, strict = f"127.0.0.1:{own_server.getsockname()[1]}", ["-N", "-o", "ExitOnForwardFailure=yes"]
        assert "needs a terminal" in attempt(words).stdout
        assert "exec request failed" in attempt([*words, "id"]).stderr
        assert "subsystem request failed" in attempt([program, "-s", *rest, "sftp"]).stderr
        assert "stdio forwarding failed" in attempt([program, "-W", target, *rest]).stderr
        assert "forwarding failed" in attempt([program, *strict, "-R", f"127.0.0.1:0:{target}", *rest]).stderr

        other_host = new_key(tmp_path, "host").with_suffix(".pub").read_text().split()[1]
        forged = [
            f"{word.rpartition(' ')[0]} {other_host}" if "KnownHosts" in word else word for word in words
        ]
        assert "Host key verification failed" in attempt(forged).stderr
        assert "expired" in attempt(ssh_words(room.invite("late", seconds=0.001), key)).stderr

        first, second = cli("room", "invite", room.name, "student", "--count", 2).stdout.splitlines()
        pane = tmux.guest(first).sees("student1")
        assert "in use" in attempt(ssh_words(first)).stderr
        cli("room", "withdraw", room.name, "student1", "student2")
        pane.sees("withdrew your invite")
        errors = [attempt(ssh_words(second)).stderr for _ in range(limits.FAILED_LOGINS)]
        assert "Permission denied" in errors[0]
        assert "Permission denied" not in errors[-1]
        assert "needs a terminal" not in attempt(words).stdout


@pytest.mark.long
def test_a_guest_who_stops_reading_is_skipped_and_then_catches_up(tmux):
    with OpenRoom() as room:
        owner, bob = tmux.owner(room, (300, 100)), tmux.guest(room.invite("bob"), size=(300, 100))
        with bob.silenced():
            # Each frame is new in every cell.
            frame = "clear; head -c 16000 /dev/urandom | base64 -w0; sleep 0.04"
            owner.to_shell().enter(f"for n in {{1..60}}; do {frame}; done; clear; echo $((6*7))")
            owner.sees("^42 ")
        bob.sees("^42 ")
        received = int(Path(f"/proc/{bob.pid}/io").read_text().split()[1])
        assert received < 60 * 21_000 / 2


def test_a_killed_room_is_reopened_or_closed_without_losing_changes(tmux, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / ("deep" * 40)))
    project = tmp_path / "project"
    project.mkdir()
    with OpenRoom("--workspace", project, "--approve", "ask", "--max-steps", 3) as room:
        invite = room.invite("bob")
        room.inside("echo work > /workspace/made.txt")
        room.inside("echo early > /workspace/early.txt")
        assert "1 added" in room.say("/apply early.txt")
        assert "Unknown model" in refusal("say", room.name, "/model nonsense")
        room.say("/model ollama/other")
        assert room.say("/model") == "The model is ollama/other."
        assert "already open" in refusal("open", room.name, "--headless")
        owner = tmux.owner(room)
        kill(room)
        owner.sees("went away").sees("ended 2, tty restored")
        assert json.loads(cli("room", "list", "--json").stdout)["rooms"][0]["state"] == "killed"
        assert "killed" in refusal("say", room.name, "hello")

        assert "carries on" in OpenRoom(name=room.name).opening.stderr
        assert (room.folder.record().approve, room.folder.record().settings) == ("ask", {"max_steps": 3})
        tmux.guest(invite)
        kill(room)
        assert "+work" in cli("room", "close", room.name).stdout
        assert not (project / "made.txt").exists()
        cli("room", "apply", room.name)
        assert (project / "made.txt").read_text() == "work\n"
        for left in (["early.txt"], []):
            cli("room", "undo", room.name)
            assert os.listdir(project) == left
        assert subprocess.run(["podman", "container", "exists", f"codriver-{room.name}"]).returncode == 1


def test_open_at_a_terminal_joins_and_closing_offers_the_diff(tmux, tmp_path):
    project, name = tmp_path / "project", f"test-{os.urandom(4).hex()}"
    project.mkdir()
    try:
        owner = tmux.start([*CODRIVER, "room", "open", name, "--workspace", str(project)]).sees("keys: chat")
        owner.to_shell().enter("echo $((6*7)) | tee made.txt").sees("^42$").to_chat().enter("/close")
        owner.sees("Apply these changes").enter("all").sees("ended 0")
        assert (project / "made.txt").read_text() == "42\n"
    finally:
        cli("room", "close", name, check=False)


@pytest.mark.long
def test_set_up_errors_are_one_line_and_leave_nothing_behind():
    name = f"test-{os.urandom(4).hex()}"
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Cannot listen" in refusal("open", name, "--listen", f"127.0.0.1:{taken.getsockname()[1]}")
    assert "no-such-image" in refusal("open", name, "--image", "localhost/no-such-image")
    assert "There is no room" in refusal("join", name)
    assert subprocess.run(["podman", "container", "exists", f"codriver-{name}"]).returncode == 1
