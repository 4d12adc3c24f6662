"""Guests who share a line, lose their link or bring settings of their own: real `ssh` clients in tmux."""

import os
import shlex
import signal
import time

import pytest

from tests.support.model_server import ModelServer
from tests.support.rooms import OpenRoom, Tmux, attempt, cli, new_key, ssh_words
from tests.support.scripted import shell
from tests.support.waiting import wait_until


@pytest.fixture(scope="module", autouse=True)
def own_state_and_config(tmp_path_factory):
    """For as long as the room, which the tests share since opening one takes seconds."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("XDG_STATE_HOME", "XDG_CONFIG_HOME"):
            patch.setenv(name, str(tmp_path_factory.mktemp("xdg")))
        yield


@pytest.fixture(scope="module")
def room(own_state_and_config):
    with (
        ModelServer(shell("touch ai"), "DONE: made") as server,
        OpenRoom("--model", "ollama/x", "--base-url", server.url) as room,
    ):
        yield room


@pytest.fixture
def tmux(room):
    with Tmux() as tmux:
        yield tmux
    wait_until(lambda: not room.ask("guests"))


def driver(tmux, room, name, size=(80, 24), invite=None):
    pane = tmux.guest(invite or room.invite(name), size=size)
    room.say(f"/grant {name}")
    return pane.to_shell()


def test_a_shared_line_is_recorded_with_everyone_who_typed_in_it(room, tmux):
    ann, bob, cy = (driver(tmux, room, name) for name in ("ann", "bob", "cy"))
    ann.type("echo mix-").sees("mix-")
    bob.type("b ").sees("mix-b")
    ann.enter("end").sees("^mix-b end$")
    bob.enter("echo solo").sees("^solo\n.*#")
    cy.type("echo three \\").sees(r"three \\")
    ann.enter("").sees("^>")
    bob.type("of u").sees("of u")
    cy.type("x\x7fs").sees("of us")
    ann.enter("").sees("^three of us$")
    typed = [(who, text.partition(" ")[2]) for who, act, text in room.acts() if act.startswith("typed")]
    assert typed[-4:] == [
        ("ann, bob", "echo mix-b end"),
        ("bob", "echo solo"),
        ("cy, ann", "echo three \\"),
        ("bob, cy, ann", "of us"),
    ]
    assert "**ann**, **bob** typed `" in cli("room", "export", room.name).stdout


def test_the_line_of_a_guest_whose_ssh_is_killed_is_cleared_and_the_ai_goes_on(room, tmux):
    ann, bob = driver(tmux, room, "ann"), driver(tmux, room, "bob")
    ann.type("touch ann ").sees("touch ann")
    room.say("/grant ai")
    room.say("/ai make a file")
    bob.sees("waiting for the prompt")
    os.kill(ann.pid, signal.SIGKILL)
    bob.sees("AI #1 claimed").enter("touch bob; echo $(ls); rm *").sees("^ai bob$")


def test_on_a_dead_link_nobody_joins_the_line_and_its_guest_comes_straight_back(room, tmux):
    invite = room.invite("cy", seconds=5)
    expiry = time.time() + 5
    cy, ann, bob = (
        driver(tmux, room, "cy", invite=invite),
        driver(tmux, room, "ann"),
        driver(tmux, room, "bob"),
    )
    assert "in use" in attempt(ssh_words(invite)).stderr
    assert "cy" in room.ask("guests")

    ann.type("touch silent ").sees("touch silent")
    wait_until(lambda: time.time() > expiry)
    room.invite("dee")
    with ann.silenced(), cy.silenced():
        bob.enter("touch bob; echo files: $(ls); rm *")
        cy = tmux.start(ssh_words(invite)).sees("keys: chat|ended")
        assert "keys: chat" in cy.screen()
        assert "\nfiles: bob\n" in bob.sees("^files:").screen()

    cy.enter("/quit").sees("ended 0")
    room.say("/kick cy")
    assert "withdrawn" in attempt(ssh_words(invite)).stderr


def test_an_invite_works_whatever_the_ssh_config_says_and_keeps_its_route_and_key(room, tmux, tmp_path):
    config = tmp_path / "config"
    settings = f"""
        Host room.example
          HostName 127.0.0.1
        Host *
          IdentityAgent none
          IdentityFile {tmp_path}/key
          ControlMaster auto
          ControlPath {tmp_path}/{"long" * 10}-%r@%h:%p
          ControlPersist 1
          User me
          Port 1
          RequestTTY no
          RemoteCommand tmux attach
          SessionType none
          StdinNull yes
          ForkAfterAuthentication yes
          RemoteForward 127.0.0.1:0 {tmp_path}/socket
          ExitOnForwardFailure yes
          ForwardAgent yes
          Compression yes
          BatchMode yes
          PreferredAuthentications password
          KbdInteractiveAuthentication no
          NumberOfPasswordPrompts 0
          HostKeyAlgorithms rsa-sha2-512
          CheckHostIP yes
          UserKnownHostsFile {tmp_path}/known_hosts
    """
    config.write_text(settings)
    invite = room.ask("invite", guests=["ann"], seconds=3600, host="room.example")[0]
    program, *words = shlex.split(invite)

    def visit():
        pane = tmux.start([program, "-F", str(config), *words]).sees("keys: chat|ended")
        assert "keys: chat" in pane.screen()
        pane.enter("/quit").sees("ended 0")

    visit()
    new_key(tmp_path, "key")
    visit()
    keyless = ssh_words(invite, None, "-o", "HostName=127.0.0.1")
    assert "belongs to another key" in attempt(keyless).stderr
    assert not (tmp_path / "known_hosts").exists()


def test_without_the_owner_the_terminal_fits_every_driver(room, tmux):
    def size_is(pane, size):
        pane.enter("clear; stty size; echo done$((1+1))").sees(r"\A\d+ \d+.*\ndone2")
        assert pane.screen().split()[:2] == size.split()
        pane.enter("clear").loses("done2")

    ann = driver(tmux, room, "ann", (140, 40))
    watcher = tmux.guest(room.invite("wim"), size=(40, 12))
    size_is(ann, "37 93")
    ann.resize(200, 50)
    watcher.sees("cropped from 143x47")
    bob = driver(tmux, room, "bob", (100, 60))
    size_is(bob, "47 100")
    assert "cropped" not in ann.screen() + bob.screen()

    owner = tmux.owner(room)
    size_is(ann, "15 80")
    owner.enter("/quit").sees("ended 0")
    size_is(ann, "47 100")
    room.say("/revoke bob")
    size_is(ann, "47 143")
    room.say("/revoke ann")
    ann.sees("revoked").resize(60, 20).sees("cropped from 143x47")
