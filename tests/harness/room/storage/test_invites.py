"""Invites, and the folder that holds them."""

import pytest

from harness.room.errors import RoomError
from harness.room.storage.folder import RoomFolder
from harness.room.storage.invites import Invites


@pytest.mark.parametrize("name", ["", "..", "a/b", "-x", "a b", "x" * 41, "a\n"])
def test_a_room_name_cannot_leave_its_folder(name):
    with pytest.raises(RoomError, match="cannot be a room's name"):
        RoomFolder(name)


def test_an_invite_expires_unless_a_key_was_pinned(tmp_path):
    invites = Invites(tmp_path / "invites.json")
    used, unused = invites.issue(["ann", "bob"], now=0, seconds=60)
    invites.pin(invites.find(used), "ann's key")
    again = Invites(tmp_path / "invites.json")
    assert again.find(unused).admits("any key", 59, present=False)
    assert not again.find(unused).admits("any key", 59, present=True)
    assert not again.find(unused).admits("any key", 60, present=False)
    assert again.find(used).admits("ann's key", 999, present=True)
    assert not again.find(used).admits("another key", 1, present=False)
    assert not again.find(used).admits(None, 1, present=False)
    assert used not in (tmp_path / "invites.json").read_text()


def test_a_new_invite_replaces_the_old_and_a_refused_batch_changes_nothing(tmp_path):
    invites = Invites(tmp_path / "invites.json")
    (old,), (new,) = invites.issue(["ann"], 0, 60), invites.issue(["Ann"], 0, 60)
    with pytest.raises(RoomError, match="takes 250 guests"):
        invites.issue([f"g{n}" for n in range(250)], 0, 60)
    with pytest.raises(RoomError, match="twice"):
        invites.issue(["ann", "ANN"], 0, 60)
    assert (invites.find(old), invites.find(new).guest, invites.of("g0")) == (None, "Ann", None)


def test_a_newer_stored_format_is_refused(tmp_path):
    (tmp_path / "invites.json").write_text('{"version": 2}')
    with pytest.raises(RoomError, match="Upgrade"):
        Invites(tmp_path / "invites.json")


def test_a_guest_has_one_invite_each_for_ssh_and_web_and_a_token_opens_only_its_own(tmp_path):
    invites = Invites(tmp_path / "invites.json")
    (ssh,), (web,) = invites.issue(["ann"], 0, 60), invites.issue(["ANN"], 0, 60, way="web", roaming=True)
    invites.pin(invites.find(web, "web"), "a phone")
    assert (invites.find(ssh).guest, invites.find(web, "web").guest) == ("ann", "ann")
    assert (invites.find(web), invites.find(ssh, "web")) == (None, None)
    assert invites.find(web, "web").admits("a laptop", 999, present=True)
    invites.withdraw("ann")
    assert invites.of("ann") is None


def test_an_old_token_tells_what_became_of_it(tmp_path):
    invites = Invites(tmp_path / "invites.json")
    tokens = invites.issue(["ann", "bob", "cy", "dee"], 0, 60)
    invites.withdraw("ann")
    invites.withdraw("bob", "kicked")
    tokens += invites.issue(["cy"], 1, 999)
    invites.issue(["eve"], 60, 60)
    fates = map(Invites(tmp_path / "invites.json").ended, tokens)
    assert list(fates) == ["withdrawn", "kicked", "replaced", "expired", None]
