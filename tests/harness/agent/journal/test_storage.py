import json

import pytest

from harness.agent.journal import storage
from harness.agent.journal.storage import FILE_NAME, Journal
from sandbox.errors import CodriverError
from tests.support.runs import play
from tests.support.scripted import shell


@pytest.fixture
async def written(box):
    with Journal.create() as log:
        played = await play(box, "hm", shell("cd /tmp; echo żółć"), "DONE: ok", journal=log)
    return played, log.folder


async def test_a_journal_gives_back_the_events_even_when_cut_at_any_byte(written):
    played, folder = written
    assert [entry.event for entry in storage.read(folder).entries] == played.events
    whole = (folder / FILE_NAME).read_bytes()
    begun = whole.index(b"\n", whole.index(b"\n") + 1)
    for size in range(begun, len(whole), 7):
        (folder / FILE_NAME).write_bytes(whole[:size])
        events = [entry.event for entry in storage.read(folder).entries if entry.event.type != "torn"]
        assert events == played.events[: len(events)] and len(events) >= whole[:size].count(b"\n") - 1
    (folder / FILE_NAME).write_bytes(b"\xef\xbb\xbf" + whole.replace(b"\n", b"\r\n\r\n"))
    assert storage.read(folder).history.outcome == played.outcome


async def test_damage_and_newer_versions_are_refused_by_name(written):
    _, folder = written
    header, *lines = (folder / FILE_NAME).read_text().splitlines()
    assert json.loads(header)["version"] == 3
    for content, cause in [
        ([header, *lines[:3], "garbage", *lines[3:]], "damaged at line 5"),
        ([header, lines[0], '{"at": 1, "event": {"type": "what"}}'], "damaged at line 3"),
        (['{"version": 99}', *lines], "Upgrade codriver"),
        ([], "no header"),
    ]:
        (folder / FILE_NAME).write_text("\n".join(content))
        with pytest.raises(CodriverError, match=cause):
            storage.read(folder)


def test_a_run_has_one_writer_and_a_refused_run_leaves_nothing():
    with Journal.create() as log:
        assert storage.is_running(log.folder)
        with pytest.raises(CodriverError, match="still going"):
            Journal(log.folder)
    assert not log.folder.exists()
