"""Rooms that a release stored."""

import json
import re
import subprocess

from tests.stored import cases
from tests.stored.cases import TASK, WORK
from tests.stored.expected import assert_applied, assert_original, assert_shows_the_work, files
from tests.support.commands import cli, cli_json
from tests.support.containers import containers_of, podman
from tests.support.rooms import OpenRoom, ssh_words
from tests.support.scripted import shell
from tests.support.waiting import wait_until


def listed():
    return [(room["name"], room["state"]) for room in cli_json("room", "list", "--all")["rooms"]]


def test_a_closed_room_is_exported_in_every_format(unpack):
    stored = unpack(cases.room_closed)
    assert listed() == [(stored.name, "closed")]
    transcript = cli("room", "export", stored.name).stdout
    assert all(part in transcript for part in ("good morning", TASK, WORK, "echo $((6*7))", "tidied"))
    cast = cli("room", "export", stored.name, "--format", "cast").stdout
    header, *frames = map(json.loads, cast.splitlines())
    assert (header["version"], header["width"], header["title"]) == (2, 80, stored.name)
    assert "good morning" in "".join(text for _, _, text in frames)
    page = cli("room", "export", stored.name, "--format", "html").stdout
    said, frames = re.findall('type="application/json">(.*)</script>', page)
    assert ("good morning" in said, "good morning" in frames, "echo $((6*7))" in frames) == (
        True,
        False,
        True,
    )


def test_a_closed_room_is_applied_and_undone(unpack):
    stored = unpack(cases.room_closed)
    assert_shows_the_work(cli("room", "diff", stored.name).stdout)
    cli("room", "apply", stored.name)
    assert_applied(stored)
    cli("room", "undo", stored.name)
    assert_original(stored)


def test_a_room_that_was_opened_twice_gives_the_changes_of_both_openings(unpack):
    stored = unpack(cases.room_opened_twice)
    before = files(stored.project)
    cli("room", "apply", stored.name)
    made = {f"{word}.txt": ("-rw-r--r--", f"{word}\n".encode()) for word in ("first", "second")}
    assert files(stored.project) == before | made


def test_a_killed_room_is_closed_after_a_reboot(unpack):
    stored = unpack(cases.room_killed)
    podman("stop", "--time=0", f"codriver-{stored.name}")
    assert listed() == [(stored.name, "killed")]
    cli("room", "close", stored.name, "--apply")
    assert_applied(stored)
    assert containers_of(stored.name) == []


def test_a_killed_room_reopens_with_its_files_chat_invites_model_and_approvals(unpack, server):
    stored = unpack(cases.room_killed)
    server.routes["/api/chat"] = [shell("touch unapproved")]
    # The release's port may be taken here.
    with OpenRoom("--listen", "127.0.0.1:0", name=stored.name) as room:
        assert room.inside("cat /root/report.txt /workspace/notes.txt") == "report\none\ntwo\n"
        invite = room.invite("bob")
        assert (stored.folder / "host_key.pub").read_text().split()[1] in invite
        words = [word for word in ssh_words(invite)[:-1] if word != "-t"]
        ann = subprocess.run([*words, stored.facts["guest"]], stdin=subprocess.DEVNULL, capture_output=True)
        assert ann.returncode != 255, ann.stderr  # ssh's own code, when it is not let in

        room.say("/grant ai")
        room.say("/ai go on")
        wait_until(lambda: "touch unapproved" in cli("room", "export", room.name).stdout, seconds=30)
        room.say("/reject")
        assert "good morning" in cli("room", "export", room.name).stdout
    cli("room", "apply", stored.name)
    assert_applied(stored)
